#include "document/edits/carried-marks.h"

#include "document/edits/shapes.h"
#include "document/history/locks.h"

/* Where a rectangle's first cell has gone, and the cells right of it and below it. */
typedef struct {
  CellRect origin;
  SkbPoint corner;
  SkbPoint right;
  SkbPoint below;
} Placement;

struct CarriedMarks {
  Placement placement;

  /* As they were at the start */
  char *needs;
  GArray *kept;
  GArray *locks;
};

CarriedMarks *
carried_marks_new(Document *document, CellRect rect)
{
  const SkbLevel *level = document_get_level(document);
  CarriedMarks *self = g_new(CarriedMarks, 1);

  *self = (CarriedMarks){
      .placement = {rect, {rect.x, rect.y}, {rect.x + 1, rect.y}, {rect.x, rect.y + 1}},
      .needs = g_strdup(skb_level_get_needs(level)),
      .kept = skb_level_read_kept_cells(level),
      .locks = locks_list(document_get_entry(document)),
  };
  return self;
}

void
carried_marks_free(CarriedMarks *self)
{
  g_free(self->needs);
  g_array_unref(self->kept);
  g_array_unref(self->locks);
  g_free(self);
}

/* An SkbCellMap for a Placement. */
static SkbPoint
place(SkbPoint cell, gconstpointer data)
{
  const Placement *self = data;
  SkbPoint corner = self->corner;
  int x = cell.x - self->origin.x;
  int y = cell.y - self->origin.y;

  if (!cell_rect_contains(self->origin, cell))
    return cell;
  return (SkbPoint){corner.x + x * (self->right.x - corner.x) + y * (self->below.x - corner.x),
                    corner.y + x * (self->right.y - corner.y) + y * (self->below.y - corner.y)};
}

static SkbPoint
move_point(SkbPoint point, CellRect from, CellRect to, const SkbTransform *turn)
{
  SkbPoint inside = {point.x - from.x, point.y - from.y};

  if (turn != NULL)
    inside = skb_transform_point(*turn, inside, from.width, from.height);
  return (SkbPoint){to.x + inside.x, to.y + inside.y};
}

static void
move_locks(const CarriedMarks *self, Document *document, const Placement *before)
{
  for (guint i = 0; i < self->locks->len; i++) {
    SkbPoint left = place(points_at(self->locks, i), before);

    if (!point_equal(left, place(points_at(self->locks, i), &self->placement)))
      document_set_lock(document, left, FALSE);
  }
  for (guint i = 0; i < self->locks->len; i++) {
    SkbPoint reached = place(points_at(self->locks, i), &self->placement);

    if (!locks_has(document_get_entry(document), reached))
      document_set_lock(document, reached, TRUE);
  }
}

void
carried_marks_move(CarriedMarks *self, Document *document, CellRect from, CellRect to,
                   const SkbTransform *turn)
{
  Placement before = self->placement;
  g_autoptr(SkbLevel) marked = skb_level_copy(document_get_level(document));
  g_autoptr(GArray) kept = g_array_copy(self->kept);

  self->placement = (Placement){before.origin, move_point(before.corner, from, to, turn),
                                move_point(before.right, from, to, turn),
                                move_point(before.below, from, to, turn)};
  skb_level_set_needs(marked, self->needs);
  skb_level_move_pins(marked, place, &self->placement);
  for (guint i = 0; i < kept->len; i++)
    points_at(kept, i) = place(points_at(kept, i), &self->placement);
  if (kept->len > 0)
    skb_level_write_kept_cells(marked, kept);
  document_set_metadata(document, document_get_entry(document), marked);
  move_locks(self, document, &before);
}

static gboolean
has_tile(const GArray *tiles, SkbPoint cell)
{
  for (guint i = 0; i < tiles->len; i++)
    if (point_equal(points_at(tiles, i), cell))
      return TRUE;
  return FALSE;
}

/* A mark on terrain may be meant for that, so it stays there as well. */
void
carried_marks_follow_box(Document *document, const GArray *old_tiles, const GArray *new_tiles)
{
  const SkbLevel *level = document_get_level(document);
  g_autoptr(GArray) kept = skb_level_read_kept_cells(level);
  gboolean is_kept = FALSE;

  for (guint i = kept->len; i-- > 0;) {
    if (!has_tile(old_tiles, points_at(kept, i)))
      continue;
    is_kept = TRUE;
    if (cell_read(level, points_at(kept, i)).terrain == SKB_TERRAIN_FLOOR)
      g_array_remove_index_fast(kept, i);
  }
  if (!is_kept)
    return;

  g_autoptr(SkbLevel) marked = skb_level_copy(level);
  g_array_append_val(kept, points_at(new_tiles, 0));
  skb_level_write_kept_cells(marked, kept);
  document_set_metadata(document, document_get_entry(document), marked);
}
