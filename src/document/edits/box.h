/* A lettered box, a crate or the pusher as one object, and the edits to it.
 *
 * Each edit is one undo step, or is refused and changes nothing. One that takes a Box that is not
 * const leaves it describing the result. */

#pragma once

#include "document/history/document.h"

typedef struct {
  SkbPiece piece;
  GArray *tiles; /* SkbPoint; NULL when there is no box */
} Box;

/* The object with a tile on the cell. */
Box box_find(const SkbLevel *level, SkbPoint at);
Box box_shifted(const Box *self, int dx, int dy);
void box_clear(Box *self);

/* 1 for anything but a lettered box. */
guint box_get_weight(const Box *self, const SkbLevel *level);

/* Whether @placed may take the place of @lifted, which is NULL for a new box. */
gboolean box_check_drop(const SkbLevel *level, const Box *placed, const Box *lifted,
                        GError **error);

gboolean box_move(Box *self, Document *document, int dx, int dy, GError **error);
gboolean box_transform(Box *self, Document *document, SkbTransform transform, GError **error);

/* Puts a copy, under a fresh letter, in the nearest place that has room. */
gboolean box_duplicate(Box *self, Document *document, GError **error);

/* Puts a box from box_from_level() as near to @at as there is room, on top of the terrain and goals
 * there. It keeps its letter if that is free. */
gboolean box_paste(Box *self, Document *document, const Box *copied, guint weight, SkbPoint at,
                   GError **error);

/* Its goals and its weight follow. If the letter is taken, the two boxes trade letters. */
gboolean box_reletter(Box *self, Document *document, SkbPiece letter, GError **error);

/* Gives each part after the first a fresh letter, and the same weight. */
gboolean box_split(const Box *self, Document *document, GError **error);

/* Takes in the box on that cell, and its goals. The greater weight stays. */
gboolean box_merge(Box *self, Document *document, SkbPoint at, GError **error);

/* A crate takes a fresh letter to bear a weight. */
gboolean box_weigh(Box *self, Document *document, int weight, GError **error);

void box_delete(const Box *self, Document *document);

/* Paints the box's shape as its goals, where it stands. The letter's earlier goals go, since the
 * box could not cover both. */
gboolean box_stamp_goals(const Box *self, Document *document, GError **error);

/* A box of @source as a board of its own, for the clipboard. */
SkbLevel *box_to_level(const Box *self, const SkbLevel *source);

/* The reverse. There is no box if the board holds anything else, or only the pusher. */
Box box_from_level(const SkbLevel *level);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Box, box_clear)
