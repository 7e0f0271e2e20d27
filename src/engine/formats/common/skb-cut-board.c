#include "config.h"

#include "formats/common/skb-cut-board-private.h"
#include "model/skb-level-private.h"

#include <glib/gi18n-lib.h>

/* Classic boards may have boxes on goals for a border. */
static gboolean
is_border(const SkbLevel *level, int x, int y)
{
  return skb_level_get_terrain(level, x, y) == SKB_TERRAIN_WALL ||
         skb_level_get_glyph(level, x, y) == '*';
}

/* The pusher, or else the first cell that has a wall above it and a wall to its left. */
static gboolean
find_inside(const SkbLevel *level, SkbPoint *cell)
{
  if (skb_level_find_piece(level, SKB_PIECE_PUSHER, cell))
    return TRUE;
  for (cell->y = 1; cell->y < level->height; cell->y++)
    for (cell->x = 1; cell->x < level->width; cell->x++)
      if (!is_border(level, cell->x, cell->y) && is_border(level, cell->x - 1, cell->y) &&
          is_border(level, cell->x, cell->y - 1))
        return TRUE;
  return FALSE;
}

/* The last row may be cut anywhere, so no way leads on along it. */
static gboolean
is_open_only_below(const SkbLevel *level, SkbPoint start)
{
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  g_autofree guint8 *seen = g_malloc0(skb_level_get_area(level));
  int bottom = level->height - 1;
  gboolean is_open = FALSE;

  g_array_append_val(queue, start);
  for (guint i = 0; i < queue->len; i++) {
    SkbPoint cell = g_array_index(queue, SkbPoint, i);
    if (cell.y == 0 || cell.x == 0 || (cell.x == level->width - 1 && cell.y < bottom))
      return FALSE;
    is_open |= cell.y == bottom;

    for (int direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
      SkbPoint next = skb_point_next(cell, direction);
      gboolean leads_on = cell.y < bottom || (i == 0 && next.y < bottom);
      if (leads_on && !is_border(level, next.x, next.y) && !seen[next.y * level->width + next.x]) {
        seen[next.y * level->width + next.x] = TRUE;
        g_array_append_val(queue, next);
      }
    }
  }
  return is_open;
}

static gboolean
has_only_walls(const SkbLevel *level)
{
  gboolean has_wall = FALSE;

  for (gsize i = 0; i < skb_level_get_area(level); i++) {
    SkbCell cell = level->cells[i];
    if (cell.piece != SKB_PIECE_NONE || cell.goal != SKB_GOAL_NONE ||
        (cell.terrain != SKB_TERRAIN_WALL && cell.terrain != SKB_TERRAIN_FLOOR))
      return FALSE;
    has_wall |= cell.terrain == SKB_TERRAIN_WALL;
  }
  return has_wall;
}

gboolean
skb_board_looks_cut(const SkbLevel *level)
{
  SkbPoint start;
  return find_inside(level, &start) ? is_open_only_below(level, start) : has_only_walls(level);
}

void
skb_reader_warn_of_cut(SkbReader *self, guint line)
{
  skb_reader_warn(
      self, line,
      _("The file ends in a board that looks unfinished, so it may be cut short; if it is whole, add an empty line"));
}

void
skb_board_mark_whole(const SkbLevel *level, GString *out)
{
  if (skb_board_looks_cut(level))
    g_string_append_c(out, '\n');
}
