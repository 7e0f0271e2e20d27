#include "config.h"

#include "core/notation.h"
#include "model/skb-cell-internal.h"
#include "model/skb-cell-private.h"

#include <glib/gi18n-lib.h>

static SkbPoint *
point_copy(const SkbPoint *point)
{
  return g_memdup2(point, sizeof *point);
}

G_DEFINE_BOXED_TYPE(SkbPoint, skb_point, point_copy, g_free)

/**
 * skb_direction_get_offset:
 * @direction: a direction
 * @dx: (out): the change of column
 * @dy: (out): the change of row
 *
 * Gets the way from a cell to its neighbour.
 */
void
skb_direction_get_offset(SkbDirection direction, int *dx, int *dy)
{
  *dx = *dy = 0;
  g_return_if_fail((guint)direction < SKB_N_DIRECTIONS);

  SkbPoint offset = skb_point_next((SkbPoint){0, 0}, direction);
  *dx = offset.x;
  *dy = offset.y;
}

/**
 * skb_direction_to_letter:
 * @direction: a direction
 *
 * Writes a direction in LURD notation.
 *
 * Returns: `l`, `u`, `r` or `d`
 */
char
skb_direction_to_letter(SkbDirection direction)
{
  g_return_val_if_fail((guint)direction < SKB_N_DIRECTIONS, '\0');
  return core_direction_letters[direction];
}

/**
 * skb_direction_from_letter:
 * @letter: any character
 * @direction: (out): what it means
 *
 * Reads a LURD letter of either case.
 *
 * Returns: whether it is one
 */
gboolean
skb_direction_from_letter(char letter, SkbDirection *direction)
{
  const char *found = memchr(core_direction_letters, g_ascii_tolower(letter), SKB_N_DIRECTIONS);
  *direction = found != NULL ? found - core_direction_letters : SKB_DIRECTION_LEFT;
  return found != NULL;
}

/**
 * skb_terrain_admits:
 * @terrain: a terrain
 * @piece: a piece
 *
 * Looks up the terrain table. Every terrain admits [const@PIECE_NONE], a gate counts as open, and
 * the piece counts as high enough for a ledge. No piece stays in a gap.
 *
 * Returns: whether the piece may enter the terrain
 */
gboolean
skb_terrain_admits(SkbTerrain terrain, SkbPiece piece)
{
  g_return_val_if_fail((guint)terrain < SKB_N_TERRAINS, FALSE);
  return piece == SKB_PIECE_NONE || core_terrain_admits(terrain, piece);
}

/**
 * skb_terrain_has_channel:
 * @terrain: a terrain
 *
 * Tells portals, plates and gates from the other terrains.
 *
 * Returns: whether its cells have a channel
 *
 * Since: 1.1
 */
gboolean
skb_terrain_has_channel(SkbTerrain terrain)
{
  g_return_val_if_fail((guint)terrain < SKB_N_TERRAINS, FALSE);
  return skb_terrains[terrain].has_channel;
}

gboolean
skb_terrain_is_high(SkbTerrain terrain)
{
  return skb_terrains[terrain].is_high;
}

gboolean
skb_terrain_needs_height(SkbTerrain terrain)
{
  return skb_terrains[terrain].needs_height;
}

gboolean
skb_terrain_lets_through(SkbTerrain terrain)
{
  return skb_terrains[terrain].lets_through;
}

/**
 * skb_terrain_get_glyph:
 * @terrain: a terrain
 *
 * Gets what a board row shows for a terrain.
 *
 * Returns: the glyph
 */
char
skb_terrain_get_glyph(SkbTerrain terrain)
{
  g_return_val_if_fail((guint)terrain < SKB_N_TERRAINS, '-');
  return skb_terrains[terrain].glyph;
}

/**
 * skb_terrain_get_label:
 * @terrain: a terrain
 *
 * Names a terrain for people.
 *
 * Returns: the translated name
 */
const char *
skb_terrain_get_label(SkbTerrain terrain)
{
  g_return_val_if_fail((guint)terrain < SKB_N_TERRAINS, "");
  return _(skb_terrains[terrain].label);
}

const char *
skb_terrain_get_help(SkbTerrain terrain)
{
  return skb_terrains[terrain].help != NULL ? _(skb_terrains[terrain].help) : "";
}

const char *
skb_terrain_get_refusal(SkbTerrain terrain)
{
  return skb_terrains[terrain].refusal != NULL ? _(skb_terrains[terrain].refusal) : "";
}

/**
 * skb_piece_is_letter:
 * @piece: a piece
 *
 * Tells a lettered tile from the other pieces.
 *
 * Returns: whether it is one
 */
gboolean
skb_piece_is_letter(SkbPiece piece)
{
  return core_piece_is_letter(piece);
}

/**
 * skb_piece_is_box:
 * @piece: a piece
 *
 * Tells what can be pushed from the pusher and from nothing.
 *
 * Returns: whether it is a crate or a lettered tile
 */
gboolean
skb_piece_is_box(SkbPiece piece)
{
  return core_piece_is_box(piece);
}

/**
 * skb_goal_accepts:
 * @goal: a goal
 * @piece: the piece on it
 *
 * Judges one goal. Nothing covers [const@GOAL_NONE], and only the pusher [const@GOAL_EXIT].
 *
 * Returns: whether the piece covers the goal
 */
gboolean
skb_goal_accepts(SkbGoal goal, SkbPiece piece)
{
  return core_goal_accepts(goal, piece);
}

/**
 * skb_goal_get_glyph:
 * @goal: a goal
 *
 * Gets what a board row shows for a goal.
 *
 * Returns: `.`, a small letter, `}` for an exit, or `-` for no goal
 */
char
skb_goal_get_glyph(SkbGoal goal)
{
  return core_get_goal_glyph(goal);
}
