#include "document/edits/selection.h"

#include "document/refusal.h"
#include "document/signals.h"

#include <glib/gi18n.h>

struct _Selection {
  GObject parent;
  Document *document;
  Region region;
  Box box;
  gboolean editing; /* the document's changes are the selection's own */
};

G_DEFINE_FINAL_TYPE(Selection, selection, G_TYPE_OBJECT)

static guint changed_signal;

static void
selection_finalize(GObject *object)
{
  Selection *self = APP_SELECTION(object);

  g_object_unref(self->document);
  region_clear(&self->region);
  box_clear(&self->box);
  G_OBJECT_CLASS(selection_parent_class)->finalize(object);
}

static void
selection_class_init(SelectionClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = selection_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
selection_init(Selection *self)
{
}

/* The box stays selected as it is painted on, for as long as one of its tiles is left. */
static void
follow_box(Selection *self)
{
  const SkbLevel *level = document_get_level(self->document);
  g_auto(Box) before = self->box;

  self->box = (Box){0};
  for (guint i = 0; before.tiles != NULL && self->box.tiles == NULL && i < before.tiles->len; i++)
    if (cell_read(level, points_at(before.tiles, i)).piece == before.piece)
      self->box = skb_piece_is_letter(before.piece)
                      ? (Box){before.piece, document_list_tiles(self->document, before.piece)}
                      : box_find(level, points_at(before.tiles, i));
}

static gboolean
any_piece_changed(const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    if (g_array_index(cells, DirtyCell, i).piece_changed)
      return TRUE;
  return FALSE;
}

static void
on_cells_changed(Selection *self, const GArray *cells)
{
  if (self->editing || self->box.tiles == NULL)
    return;
  if (any_piece_changed(cells))
    follow_box(self);
  g_signal_emit(self, changed_signal, 0);
}

static void
on_board_changed(Selection *self)
{
  if (!self->editing)
    selection_clear(self);
}

/* Once the step that put a region down is undone, other cells lie in its rectangle. */
static void
on_step(Selection *self)
{
  if (!self->editing && document_get_step_number(self->document) < self->region.beneath_step)
    selection_clear(self);
}

Selection *
selection_new(Document *document)
{
  Selection *self = g_object_new(TYPE_SELECTION, NULL);

  self->document = g_object_ref(document);
  signal_follow(document, "cells-changed", on_cells_changed, self);
  signal_follow(document, "board-changed", on_board_changed, self);
  signal_follow(document, "changed", on_step, self);
  return self;
}

const Region *
selection_get_region(Selection *self)
{
  return &self->region;
}

const Box *
selection_get_box(Selection *self)
{
  return &self->box;
}

gboolean
selection_is_empty(Selection *self)
{
  return self->box.tiles == NULL && cell_rect_is_empty(self->region.rect);
}

void
selection_clear(Selection *self)
{
  selection_set_rect(self, (CellRect){0});
}

void
selection_set_rect(Selection *self, CellRect rect)
{
  box_clear(&self->box);
  region_clear(&self->region);
  self->region.rect =
      cell_rect_intersect(rect, cell_rect_of_level(document_get_level(self->document)));
  g_signal_emit(self, changed_signal, 0);
}

void
selection_set_box(Selection *self, SkbPoint at)
{
  box_clear(&self->box);
  region_clear(&self->region);
  self->box = box_find(document_get_level(self->document), at);
  g_signal_emit(self, changed_signal, 0);
}

static gboolean
check_anything(Selection *self, GError **error)
{
  return !selection_is_empty(self) || refuse(error, _("Select a box or a rectangle first."));
}

static gboolean
check_box(Selection *self, GError **error)
{
  return self->box.tiles != NULL || refuse(error, _("Select a box first, with the Move tool."));
}

static void
begin_edit(Selection *self)
{
  document_commit(self->document);
  self->editing = TRUE;
}

static gboolean
end_edit(Selection *self, gboolean done)
{
  self->editing = FALSE;
  follow_box(self);
  g_signal_emit(self, changed_signal, 0);
  return done;
}

SkbLevel *
selection_copy(Selection *self, GError **error)
{
  if (!check_anything(self, error))
    return NULL;
  return self->box.tiles != NULL ? box_to_level(&self->box, document_get_level(self->document))
                                 : region_copy(&self->region, self->document);
}

gboolean
selection_delete(Selection *self, GError **error)
{
  if (!check_anything(self, error))
    return FALSE;
  begin_edit(self);
  if (self->box.tiles != NULL)
    box_delete(&self->box, self->document);
  else
    region_delete(&self->region, self->document);
  return end_edit(self, TRUE);
}

gboolean
selection_move(Selection *self, int dx, int dy, GError **error)
{
  if (!check_anything(self, error))
    return FALSE;
  begin_edit(self);
  if (self->box.tiles != NULL)
    return end_edit(self, box_move(&self->box, self->document, dx, dy, error));
  region_move(&self->region, self->document, dx, dy);
  return end_edit(self, TRUE);
}

gboolean
selection_transform(Selection *self, SkbTransform transform, GError **error)
{
  if (!check_anything(self, error))
    return FALSE;
  begin_edit(self);
  if (self->box.tiles != NULL)
    return end_edit(self, box_transform(&self->box, self->document, transform, error));
  return end_edit(self, region_transform(&self->region, self->document, transform, error));
}

gboolean
selection_paste(Selection *self, const SkbLevel *patch, SkbPoint at, GError **error)
{
  g_auto(Box) copied = box_from_level(patch);

  if (!cell_rect_is_empty(self->region.rect))
    at = (SkbPoint){self->region.rect.x, self->region.rect.y};
  begin_edit(self);

  gboolean done = copied.tiles != NULL
                      ? box_paste(&self->box, self->document, &copied,
                                  box_get_weight(&copied, patch), at, error)
                      : region_paste(&self->region, self->document, patch, at, error);
  if (done && copied.tiles != NULL)
    region_clear(&self->region);
  else if (done)
    box_clear(&self->box);
  return end_edit(self, done);
}

gboolean
selection_edit_box(Selection *self, BoxEdit edit, GError **error)
{
  if (!check_box(self, error))
    return FALSE;
  begin_edit(self);
  if (edit == BOX_EDIT_DUPLICATE)
    return end_edit(self, box_duplicate(&self->box, self->document, error));
  if (edit == BOX_EDIT_SPLIT)
    return end_edit(self, box_split(&self->box, self->document, error));
  return end_edit(self, box_stamp_goals(&self->box, self->document, error));
}

gboolean
selection_reletter_box(Selection *self, SkbPiece letter, GError **error)
{
  if (!check_box(self, error))
    return FALSE;
  begin_edit(self);
  return end_edit(self, box_reletter(&self->box, self->document, letter, error));
}

gboolean
selection_weigh_box(Selection *self, int weight, GError **error)
{
  if (!check_box(self, error))
    return FALSE;
  begin_edit(self);
  return end_edit(self, box_weigh(&self->box, self->document, weight, error));
}

gboolean
selection_merge_box(Selection *self, SkbPoint other, GError **error)
{
  if (!check_box(self, error))
    return FALSE;
  begin_edit(self);
  return end_edit(self, box_merge(&self->box, self->document, other, error));
}
