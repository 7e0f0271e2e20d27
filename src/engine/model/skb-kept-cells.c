#include "model/skb-kept-cells-internal.h"

#include "model/skb-details-internal.h"

#define PROPERTY "Kept cells"

/* As the level has it, in any letter case. */
static const char *
find_property_name(const SkbLevel *self)
{
  const char *name = skb_details_find_name(skb_level_get_details(self), PROPERTY);

  return name != NULL ? name : PROPERTY;
}

const char *
skb_level_get_kept_cells(const SkbLevel *self)
{
  const char *text =
      skb_details_get_property(skb_level_get_details(self), find_property_name(self));

  return text != NULL ? text : "";
}

int
skb_compare_cells(gconstpointer first, gconstpointer second)
{
  const SkbPoint *a = first;
  const SkbPoint *b = second;

  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static int
fetch_number(const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch(match, group);

  return (int)CLAMP(g_ascii_strtoll(digits, NULL, 10), -1, SKB_MAX_SIDE);
}

/* A cell is two numbers with a comma between them, so a stray number shifts none of the others. */
static GArray *
parse_cells(const char *text)
{
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(SkbPoint));

  if (*text == '\0')
    return cells;

  g_autoptr(GRegex) pair = g_regex_new("(-?[0-9]+) *, *(-?[0-9]+)", G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(pair, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL))
    g_array_append_vals(cells, &(SkbPoint){fetch_number(match, 1), fetch_number(match, 2)}, 1);
  return cells;
}

static GArray *
sort_those_on_board(const SkbLevel *self, const GArray *cells)
{
  GArray *sorted = g_array_new(FALSE, FALSE, sizeof(SkbPoint));

  for (guint i = 0; i < cells->len; i++) {
    SkbPoint cell = g_array_index(cells, SkbPoint, i);

    if (skb_level_contains(self, cell.x, cell.y))
      g_array_append_val(sorted, cell);
  }
  g_array_sort(sorted, skb_compare_cells);
  return sorted;
}

GArray *
skb_level_read_kept_cells(const SkbLevel *self)
{
  g_autoptr(GArray) cells = parse_cells(skb_level_get_kept_cells(self));

  return sort_those_on_board(self, cells);
}

void
skb_level_write_kept_cells(SkbLevel *self, const GArray *cells)
{
  g_autofree char *name = g_strdup(find_property_name(self));
  g_autoptr(GArray) sorted = sort_those_on_board(self, cells);
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < sorted->len; i++) {
    const SkbPoint *cell = &g_array_index(sorted, SkbPoint, i);

    if (i == 0 || skb_compare_cells(cell, cell - 1) != 0)
      g_string_append_printf(text, "%d,%d ", cell->x, cell->y);
  }
  if (sorted->len > 0)
    skb_details_set_property(skb_level_get_details(self), name, g_strchomp(text->str), NULL);
  else
    skb_details_remove_property(skb_level_get_details(self), name);
}

void
skb_level_move_kept_cells(SkbLevel *self, SkbCellMap map, gconstpointer data)
{
  g_autoptr(GArray) cells = parse_cells(skb_level_get_kept_cells(self));

  for (guint i = 0; i < cells->len; i++)
    g_array_index(cells, SkbPoint, i) = map(g_array_index(cells, SkbPoint, i), data);
  if (cells->len > 0)
    skb_level_write_kept_cells(self, cells);
}
