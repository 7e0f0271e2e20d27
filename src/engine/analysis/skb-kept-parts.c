#include "analysis/skb-kept-parts-internal.h"

#include "analysis/skb-part-private.h"
#include "model/skb-kept-cells-internal.h"
#include "model/skb-level-private.h"

typedef struct {
  GArray *cells;
  gboolean letters[SKB_N_LETTERS];
  gboolean portals[SKB_MAX_CHANNEL];
} Kept;

static void
kept_clear(Kept *self)
{
  g_array_unref(self->cells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Kept, kept_clear)

/* Takes @cells, which are on the board and in reading order. */
static Kept
kept_make(const SkbLevel *level, GArray *cells)
{
  Kept kept = {cells};

  for (guint i = 0; i < kept.cells->len; i++) {
    SkbPoint at = g_array_index(kept.cells, SkbPoint, i);
    const SkbCell *cell = skb_level_cell(level, at.x, at.y);

    if (skb_piece_is_letter(cell->piece))
      kept.letters[cell->piece - 'A'] = TRUE;
    if (cell->terrain == SKB_TERRAIN_PORTAL)
      kept.portals[cell->channel_index] = TRUE;
  }
  return kept;
}

static gboolean
has_cell(Kept *self, SkbPoint at)
{
  return g_array_binary_search(self->cells, &at, skb_compare_cells, NULL);
}

/* Whether a cell of the board is one of them, or belongs to the box or the portals of one. */
static gboolean
reaches_cell(Kept *self, const SkbLevel *level, SkbPoint at)
{
  const SkbCell *cell = skb_level_cell(level, at.x, at.y);

  return (skb_piece_is_letter(cell->piece) && self->letters[cell->piece - 'A']) ||
         (cell->terrain == SKB_TERRAIN_PORTAL && self->portals[cell->channel_index]) ||
         has_cell(self, at);
}

void
skb_level_set_parts_kept(SkbLevel *self, const GArray *parts, gboolean kept)
{
  g_autoptr(GArray) before = skb_level_read_kept_cells(self);
  g_autoptr(GArray) after = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(SkbPoint));

  for (guint i = 0; i < parts->len; i++)
    g_array_append_val(cells, g_array_index(parts, SkbPart, i).cell);
  g_array_sort(cells, skb_compare_cells);

  g_auto(Kept) changed = kept_make(self, cells);
  for (guint i = 0; i < before->len; i++) {
    SkbPoint at = g_array_index(before, SkbPoint, i);

    if (kept || !reaches_cell(&changed, self, at))
      g_array_append_val(after, at);
  }
  if (kept)
    g_array_append_vals(after, cells->data, cells->len);
  skb_level_write_kept_cells(self, after);
}

/* For a part of several cells, where @kept says whether it is kept; otherwise NULL. */
static gboolean *
find_flag(Kept *kept, const SkbLevel *level, const SkbPart *part)
{
  const SkbCell *cell = skb_level_cell(level, part->cell.x, part->cell.y);

  if (part->kind == SKB_PART_KIND_BOX && skb_piece_is_letter(cell->piece))
    return &kept->letters[cell->piece - 'A'];
  return part->kind == SKB_PART_KIND_PORTAL ? &kept->portals[cell->channel_index] : NULL;
}

/* A part of several cells is kept only the first time that it is asked about. */
static gboolean
take_if_kept(Kept *kept, const SkbLevel *level, const SkbPart *part)
{
  gboolean *flag = find_flag(kept, level, part);

  if (flag == NULL)
    return has_cell(kept, part->cell);

  gboolean is_kept = *flag;
  *flag = FALSE;
  return is_kept;
}

GArray *
skb_level_list_kept_parts(const SkbLevel *self)
{
  g_auto(Kept) kept = kept_make(self, skb_level_read_kept_cells(self));
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(SkbPart));

  for (int i = 0; kept.cells->len > 0 && i < (int)skb_level_get_area(self); i++) {
    SkbPart part = {.cell = {i % self->width, i / self->width}};

    if (!reaches_cell(&kept, self, part.cell))
      continue;
    for (; part.kind < SKB_N_PART_KINDS; part.kind++)
      if (skb_level_has_part(self, &part) && take_if_kept(&kept, self, &part))
        g_array_append_val(parts, part);
  }
  return parts;
}

GArray *
skb_level_list_unkept_parts(const SkbLevel *self)
{
  g_auto(Kept) kept = kept_make(self, skb_level_read_kept_cells(self));
  g_autoptr(GArray) all = skb_level_list_parts(self);
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(SkbPart));

  for (guint i = 0; i < all->len; i++)
    if (!take_if_kept(&kept, self, &g_array_index(all, SkbPart, i)))
      g_array_append_val(parts, g_array_index(all, SkbPart, i));
  return parts;
}
