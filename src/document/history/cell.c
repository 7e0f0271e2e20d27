#include "document/history/cell.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

Cell
cell_read(const SkbLevel *level, SkbPoint at)
{
  return skb_level_get_content(level, at.x, at.y);
}

void
cell_write(SkbLevel *level, SkbPoint at, Cell cell)
{
  skb_level_set_terrain(level, at.x, at.y, cell.terrain);
  if (cell.channel != 0)
    skb_level_set_channel(level, at.x, at.y, cell.channel);
  skb_level_set_goal(level, at.x, at.y, cell.goal);
  skb_level_set_piece(level, at.x, at.y, cell.piece);
}

gboolean
cell_equal(Cell a, Cell b)
{
  return a.terrain == b.terrain && a.goal == b.goal && a.piece == b.piece && a.channel == b.channel;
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

  guint8 channel = ink.layer == LAYER_TERRAIN ? MAX(ink.channel, 1) : cell.channel;
  return (Cell){terrain, goal, piece, skb_terrain_has_channel(terrain) ? channel : 0};
}

char *
piece_dup_name(SkbPiece piece)
{
  if (skb_piece_is_letter(piece))
    return g_strdup_printf(_("Box %c"), (char)piece);
  return g_strdup(piece == SKB_PIECE_PUSHER ? _("Pusher") : _("Crate"));
}

static char *
describe_piece(const SkbLevel *level, SkbPiece piece)
{
  if (!skb_piece_is_letter(piece) || skb_level_get_weight(level, piece) == 1)
    return piece_dup_name(piece);
  return g_strdup_printf(_("Box %c (weight %u)"), (char)piece, skb_level_get_weight(level, piece));
}

static char *
describe_terrain(const SkbLevel *level, SkbPoint at, Channels *channels)
{
  Cell cell = cell_read(level, at);
  gboolean occupied = cell.piece != SKB_PIECE_NONE;
  SkbPoint twin;

  switch (cell.terrain) {
  case SKB_TERRAIN_PORTAL:
    if (channels_count_portals(channels, level, cell.channel) == 2 &&
        channels_find_portal(channels, level, cell.channel, at, &twin))
      return g_strdup_printf(_("Portal %d (to %d,%d)"), cell.channel, twin.x, twin.y);
    return g_strdup_printf(_("Portal %d (unpaired)"), cell.channel);
  case SKB_TERRAIN_PLATE:
    return g_strdup_printf(occupied ? _("Plate %d (pressed)") : _("Plate %d"), cell.channel);
  case SKB_TERRAIN_GATE:
    if (occupied || (channels_get_open(channels, level) >> cell.channel & 1))
      return g_strdup_printf(_("Gate %d (open)"), cell.channel);
    return g_strdup_printf(_("Gate %d (closed)"), cell.channel);
  default:
    return g_strdup(skb_terrain_get_label(cell.terrain));
  }
}

char *
cell_describe(const SkbLevel *level, SkbPoint at, Channels *channels)
{
  Cell cell = cell_read(level, at);
  g_autoptr(Channels) own = channels == NULL ? channels_new() : NULL;
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(3, g_free, TRUE);

  if (cell.piece != SKB_PIECE_NONE)
    g_ptr_array_add(names, describe_piece(level, cell.piece));
  if (cell.goal == SKB_GOAL_PLAIN)
    g_ptr_array_add(names, g_strdup(_("Goal")));
  else if (cell.goal == SKB_GOAL_EXIT)
    g_ptr_array_add(names, g_strdup(_("Exit")));
  else if (cell.goal != SKB_GOAL_NONE)
    g_ptr_array_add(names, g_strdup_printf(_("Goal %c"), cell.goal));
  if (cell.terrain != SKB_TERRAIN_FLOOR || names->len == 0)
    g_ptr_array_add(names, describe_terrain(level, at, channels != NULL ? channels : own));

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
