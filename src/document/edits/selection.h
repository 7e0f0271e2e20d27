/* What the designer has selected on the open level: a rectangle, one box, or nothing.
 *
 * Signal: "changed". */

#pragma once

#include "document/edits/box.h"
#include "document/edits/region.h"

#define TYPE_SELECTION (selection_get_type())
G_DECLARE_FINAL_TYPE(Selection, selection, APP, SELECTION, GObject)

typedef enum {
  BOX_EDIT_DUPLICATE,
  BOX_EDIT_SPLIT,
  BOX_EDIT_STAMP_GOALS,
} BoxEdit;

Selection *selection_new(Document *document);

const Region *selection_get_region(Selection *self);

/* Its tiles are NULL unless a box is selected. */
const Box *selection_get_box(Selection *self);

gboolean selection_is_empty(Selection *self);
void selection_clear(Selection *self);
void selection_set_rect(Selection *self, CellRect rect);

/* Selects the piece on the cell, or nothing. */
void selection_set_box(Selection *self, SkbPoint at);

/* Edits. With nothing selected that they could work on, they are refused. */

SkbLevel *selection_copy(Selection *self, GError **error);
gboolean selection_delete(Selection *self, GError **error);
gboolean selection_move(Selection *self, int dx, int dy, GError **error);
gboolean selection_transform(Selection *self, SkbTransform transform, GError **error);

/* Pastes on the selected rectangle, or else at @at. A box that was copied alone is pasted as a box. */
gboolean selection_paste(Selection *self, const SkbLevel *patch, SkbPoint at, GError **error);

gboolean selection_edit_box(Selection *self, BoxEdit edit, GError **error);
gboolean selection_reletter_box(Selection *self, SkbPiece letter, GError **error);
gboolean selection_weigh_box(Selection *self, int weight, GError **error);
gboolean selection_merge_box(Selection *self, SkbPoint other, GError **error);
