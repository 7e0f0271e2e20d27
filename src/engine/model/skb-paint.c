/* Which terrain, goal and piece may share a cell, and which gives way when one is painted. */

#include "model/skb-cell-private.h"
#include "model/skb-level-internal.h"

/* A crate would fall at once, but a tile of a larger box can hang over a pit. */
static gboolean
can_hold_piece(SkbTerrain terrain, SkbPiece piece)
{
  return skb_terrain_admits(terrain, piece) &&
         !(skb_terrains[terrain].swallows_boxes && piece == SKB_PIECE_CRATE);
}

static gboolean
can_hold_goal(SkbTerrain terrain)
{
  return skb_terrains[terrain].admits_pusher || skb_terrains[terrain].admits_box;
}

gboolean
skb_paint_cell(char glyph, SkbTerrain *terrain, SkbGoal *goal, SkbPiece *piece)
{
  g_return_val_if_fail(terrain != NULL && goal != NULL && piece != NULL, FALSE);

  if (glyph == SKB_PIECE_PUSHER || skb_piece_is_box(glyph)) {
    *piece = (guchar)glyph;
    if (!can_hold_piece(*terrain, *piece))
      *terrain = SKB_TERRAIN_FLOOR;
    return TRUE;
  }
  if (glyph == SKB_GOAL_PLAIN || glyph == SKB_GOAL_EXIT || g_ascii_islower(glyph)) {
    *goal = (guchar)g_ascii_toupper(glyph);
    if (!can_hold_goal(*terrain))
      *terrain = SKB_TERRAIN_FLOOR;
    return TRUE;
  }
  for (SkbTerrain painted = 0; painted < SKB_N_TERRAINS; painted++) {
    if (skb_terrain_get_glyph(painted) != glyph)
      continue;
    *terrain = painted;
    if (!can_hold_piece(painted, *piece))
      *piece = SKB_PIECE_NONE;
    if (!can_hold_goal(painted))
      *goal = SKB_GOAL_NONE;
    return TRUE;
  }
  return FALSE;
}
