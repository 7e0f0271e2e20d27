/* A selected rectangle of the open level, and the edits to it. */

#pragma once

#include "document/edits/carried-marks.h"

/* A region that has been pasted or moved remembers what it covers, and uncovers it when it moves
 * on, for as long as nothing else is edited. */
typedef struct {
  CellRect rect; /* empty when nothing is selected */
  SkbLevel *beneath;
  guint beneath_step;
  CarriedMarks *marks;
} Region;

void region_clear(Region *self);

/* The region's cells as a level of their own. */
SkbLevel *region_copy(const Region *self, Document *document);

/* Shows a move in an open step, and returns where the region is then. */
CellRect region_preview_move(const Region *self, Document *document, int dx, int dy);

/* Each of these is one undo step. A region stays on the board. */

void region_move(Region *self, Document *document, int dx, int dy);
gboolean region_transform(Region *self, Document *document, SkbTransform transform, GError **error);
void region_delete(Region *self, Document *document);

/* Pastes as near to @at as fits, and selects the result. The board grows if it must; boxes whose
 * letters are taken get fresh ones, and their goals and weights follow; portals whose channels
 * are taken get free ones; a pasted pusher replaces the level's. */
gboolean region_paste(Region *self, Document *document, const SkbLevel *patch, SkbPoint at,
                      GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Region, region_clear)
