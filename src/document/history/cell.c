#include "document/history/cell.h"

#include <glib/gi18n.h>

Cell
cell_read(const SkbLevel *level, SkbPoint at)
{
  return (Cell){skb_level_get_terrain(level, at.x, at.y), skb_level_get_goal(level, at.x, at.y),
                skb_level_get_piece(level, at.x, at.y)};
}

void
cell_write(SkbLevel *level, SkbPoint at, Cell cell)
{
  skb_level_set_terrain(level, at.x, at.y, cell.terrain);
  skb_level_set_goal(level, at.x, at.y, cell.goal);
  skb_level_set_piece(level, at.x, at.y, cell.piece);
}

gboolean
cell_equal(Cell a, Cell b)
{
  return a.terrain == b.terrain && a.goal == b.goal && a.piece == b.piece;
}

Layer
cell_get_top_layer(Cell cell)
{
  if (cell.piece != SKB_PIECE_NONE)
    return LAYER_PIECE;
  return cell.goal != SKB_GOAL_NONE ? LAYER_GOAL : LAYER_TERRAIN;
}

char
ink_get_glyph(Ink ink)
{
  if (ink.layer == LAYER_TERRAIN)
    return skb_terrain_get_glyph(ink.value);
  return ink.layer == LAYER_GOAL ? skb_goal_get_glyph(ink.value) : (char)ink.value;
}

Cell
cell_paint(Cell cell, Ink ink)
{
  SkbTerrain terrain = cell.terrain;
  SkbGoal goal = cell.goal;
  SkbPiece piece = cell.piece;

  if (ink.layer == LAYER_PIECE && ink.value == SKB_PIECE_NONE)
    piece = SKB_PIECE_NONE;
  else if (ink.layer == LAYER_GOAL && ink.value == SKB_GOAL_NONE)
    goal = SKB_GOAL_NONE;
  else
    skb_paint_cell(ink_get_glyph(ink), &terrain, &goal, &piece);
  return (Cell){terrain, goal, piece};
}

char *
piece_dup_name(SkbPiece piece)
{
  if (skb_piece_is_letter(piece))
    return g_strdup_printf(_("Box %c"), (char)piece);
  return g_strdup(piece == SKB_PIECE_PUSHER ? _("Pusher") : _("Crate"));
}

char *
cell_describe(const SkbLevel *level, SkbPoint at)
{
  Cell cell = cell_read(level, at);
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(3, g_free, TRUE);

  if (cell.piece != SKB_PIECE_NONE)
    g_ptr_array_add(names, piece_dup_name(cell.piece));
  if (cell.goal == SKB_GOAL_PLAIN)
    g_ptr_array_add(names, g_strdup(_("Goal")));
  else if (cell.goal != SKB_GOAL_NONE)
    g_ptr_array_add(names, g_strdup_printf(_("Goal %c"), cell.goal));
  if (cell.terrain != SKB_TERRAIN_FLOOR || names->len == 0)
    g_ptr_array_add(names, g_strdup(skb_terrain_get_label(cell.terrain)));

  g_autofree char *list = g_strjoinv(", ", (char **)names->pdata);
  return g_strdup_printf("%d,%d: %s", at.x, at.y, list);
}

GArray *
points_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(SkbPoint));
}

CellRect
points_get_bounds(const GArray *points)
{
  CellRect bounds = {0};

  for (guint i = 0; i < points->len; i++)
    bounds = cell_rect_include(bounds, points_at(points, i));
  return bounds;
}
