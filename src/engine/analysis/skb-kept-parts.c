#include "analysis/skb-kept-parts-internal.h"

#include "analysis/skb-part-private.h"
#include "model/skb-level-private.h"

#define PROPERTY "Kept cells"

/* As the level has it, in any letter case. */
static const char *
find_property_name(const SkbLevel *self)
{
  const SkbDetails *details = skb_level_get_details(self);

  for (guint i = 0; i < skb_details_get_n_properties(details); i++)
    if (g_ascii_strcasecmp(skb_details_get_property_name(details, i), PROPERTY) == 0)
      return skb_details_get_property_name(details, i);
  return PROPERTY;
}

const char *
skb_level_get_kept_cells(const SkbLevel *self)
{
  const char *text =
      skb_details_get_property(skb_level_get_details(self), find_property_name(self));

  return text != NULL ? text : "";
}

static void
add_cell(GArray *cells, SkbPoint cell)
{
  if (cell.x >= 0 && cell.y >= 0 && cell.x < SKB_MAX_SIDE && cell.y < SKB_MAX_SIDE)
    g_array_append_val(cells, cell);
}

static int
compare_cells(gconstpointer first, gconstpointer second)
{
  const SkbPoint *a = first;
  const SkbPoint *b = second;

  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

/* Returns FALSE if there is no further number. */
static gboolean
read_number(const char **text, int *number)
{
  char *end = NULL;

  *text = strpbrk(*text, "0123456789");
  if (*text == NULL)
    return FALSE;

  guint64 value = g_ascii_strtoull(*text, &end, 10);
  *number = (int)MIN(value, SKB_MAX_SIDE);
  *text = end;
  return TRUE;
}

/* In reading order. Whatever parts the numbers, each two are a cell. */
static GArray *
read_cells(const SkbLevel *self)
{
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  const char *text = skb_level_get_kept_cells(self);
  SkbPoint cell;

  while (read_number(&text, &cell.x) && read_number(&text, &cell.y))
    add_cell(cells, cell);
  g_array_sort(cells, compare_cells);
  return cells;
}

static void
write_cells(SkbLevel *self, GArray *cells)
{
  g_autofree char *name = g_strdup(find_property_name(self));
  g_autoptr(GString) text = g_string_new(NULL);

  g_array_sort(cells, compare_cells);
  for (guint i = 0; i < cells->len; i++) {
    const SkbPoint *cell = &g_array_index(cells, SkbPoint, i);

    if (i == 0 || compare_cells(cell, cell - 1) != 0)
      g_string_append_printf(text, "%d,%d ", cell->x, cell->y);
  }
  if (cells->len > 0)
    skb_details_set_property(skb_level_get_details(self), name, g_strchomp(text->str), NULL);
  else
    skb_details_remove_property(skb_level_get_details(self), name);
}

void
skb_level_move_kept_cells(SkbLevel *self, SkbCellMap map, gconstpointer data, int width, int height)
{
  g_autoptr(GArray) cells = read_cells(self);
  g_autoptr(GArray) moved = g_array_new(FALSE, FALSE, sizeof(SkbPoint));

  for (guint i = 0; i < cells->len; i++) {
    SkbPoint cell = map(g_array_index(cells, SkbPoint, i), data);

    if (cell.x < width && cell.y < height)
      add_cell(moved, cell);
  }
  if (cells->len > 0)
    write_cells(self, moved);
}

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

/* Takes @cells, which are in reading order. */
static Kept
kept_make(const SkbLevel *level, GArray *cells)
{
  Kept kept = {cells};

  for (guint i = 0; i < kept.cells->len; i++) {
    SkbPoint at = g_array_index(kept.cells, SkbPoint, i);

    if (!skb_level_contains(level, at.x, at.y))
      continue;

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
  return g_array_binary_search(self->cells, &at, compare_cells, NULL);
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
  g_autoptr(GArray) before = read_cells(self);
  g_autoptr(GArray) after = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(SkbPoint));

  for (guint i = 0; i < parts->len; i++)
    add_cell(cells, g_array_index(parts, SkbPart, i).cell);
  g_array_sort(cells, compare_cells);

  g_auto(Kept) changed = kept_make(self, cells);
  for (guint i = 0; i < before->len; i++) {
    SkbPoint at = g_array_index(before, SkbPoint, i);

    if (skb_level_contains(self, at.x, at.y) && (kept || !reaches_cell(&changed, self, at)))
      add_cell(after, at);
  }
  if (kept)
    g_array_append_vals(after, cells->data, cells->len);
  write_cells(self, after);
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
  g_auto(Kept) kept = kept_make(self, read_cells(self));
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
  g_auto(Kept) kept = kept_make(self, read_cells(self));
  g_autoptr(GArray) all = skb_level_list_parts(self);
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(SkbPart));

  for (guint i = 0; i < all->len; i++)
    if (!take_if_kept(&kept, self, &g_array_index(all, SkbPart, i)))
      g_array_append_val(parts, g_array_index(all, SkbPart, i));
  return parts;
}
