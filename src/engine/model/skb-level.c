#include "config.h"

#include "model/skb-details-private.h"
#include "model/skb-level-private.h"
#include "model/skb-move-list-private.h"

#include <glib/gi18n-lib.h>

/**
 * SkbLevel:
 *
 * A board with its push limit, its stored solution and its details.
 *
 * A level in the making may hold any combination of terrain, goals and pieces; see
 * [method@Level.find_problems]. Any number of threads may read a level that none changes.
 */

G_DEFINE_BOXED_TYPE(SkbLevel, skb_level, skb_level_ref, skb_level_unref)

static void
level_clear(gpointer data)
{
  SkbLevel *self = data;
  g_free(self->cells);
  skb_details_unref(self->details);
  g_free(self->id);
  g_free(self->solution);
  g_free(self->needs);
  g_clear_pointer(&self->move_lists, g_array_unref);
}

/**
 * skb_level_new:
 * @width: columns, from 1 to [const@MAX_SIDE]
 * @height: rows, from 1 to [const@MAX_SIDE]
 *
 * Makes a level of bare floor.
 *
 * Returns: (transfer full): the level
 */
SkbLevel *
skb_level_new(int width, int height)
{
  g_return_val_if_fail(width >= 1 && width <= SKB_MAX_SIDE, NULL);
  g_return_val_if_fail(height >= 1 && height <= SKB_MAX_SIDE, NULL);

  SkbLevel *self = g_atomic_rc_box_new0(SkbLevel);
  self->width = width;
  self->height = height;
  self->cells = g_new0(SkbCell, skb_level_get_area(self));
  self->details = skb_details_new();
  return self;
}

/**
 * skb_level_copy:
 * @self: a level
 *
 * Copies everything in a level, its id too.
 *
 * Returns: (transfer full): a level that shares nothing with @self
 */
SkbLevel *
skb_level_copy(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  SkbLevel *copy = g_atomic_rc_box_new0(SkbLevel);
  copy->width = self->width;
  copy->height = self->height;
  copy->cells = g_memdup2(self->cells, skb_level_get_area(self) * sizeof(SkbCell));
  copy->details = skb_details_new();
  skb_level_assign_metadata(copy, self);
  return copy;
}

/* Copies the whole struct and puts the board back, so that a new field cannot be left behind. */
void
skb_level_assign_metadata(SkbLevel *self, const SkbLevel *source)
{
  SkbLevel old = *self;

  *self = *source;
  self->width = old.width;
  self->height = old.height;
  self->cells = g_steal_pointer(&old.cells);
  self->id = g_strdup(self->id);
  self->solution = g_strdup(self->solution);
  self->needs = g_strdup(self->needs);
  self->move_lists = skb_move_lists_copy(self->move_lists);
  skb_details_assign(old.details, self->details);
  self->details = skb_details_ref(old.details);
  level_clear(&old);
}

/**
 * skb_level_ref:
 * @self: a level
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbLevel *
skb_level_ref(SkbLevel *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_level_unref:
 * @self: (transfer full): a level
 *
 * Drops a reference.
 */
void
skb_level_unref(SkbLevel *self)
{
  g_atomic_rc_box_release_full(self, level_clear);
}

/**
 * skb_level_same_puzzle:
 * @self: a level
 * @other: another level
 *
 * Compares what decides play: the boards, cell for cell, the push limits and the weights.
 *
 * Returns: whether they are the same
 */
gboolean
skb_level_same_puzzle(const SkbLevel *self, const SkbLevel *other)
{
  g_return_val_if_fail(self != NULL && other != NULL, FALSE);

  return self->width == other->width && self->height == other->height &&
         self->push_limit == other->push_limit &&
         memcmp(self->extra_weights, other->extra_weights, sizeof self->extra_weights) == 0 &&
         memcmp(self->cells, other->cells, skb_level_get_area(self) * sizeof(SkbCell)) == 0;
}

/**
 * skb_level_equal:
 * @self: a level
 * @other: another level
 *
 * Compares everything in two levels.
 *
 * Returns: whether they are the same
 */
gboolean
skb_level_equal(const SkbLevel *self, const SkbLevel *other)
{
  return skb_level_same_puzzle(self, other) && skb_details_equal(self->details, other->details) &&
         g_strcmp0(self->id, other->id) == 0 && g_strcmp0(self->solution, other->solution) == 0 &&
         g_strcmp0(self->needs, other->needs) == 0 &&
         skb_move_lists_equal(self->move_lists, other->move_lists);
}

gboolean
skb_level_has_terrain(const SkbLevel *self, SkbTerrain terrain)
{
  for (gsize i = 0; i < skb_level_get_area(self); i++)
    if (self->cells[i].terrain == terrain)
      return TRUE;
  return FALSE;
}

gboolean
skb_level_has_exit(const SkbLevel *self)
{
  for (gsize i = 0; i < skb_level_get_area(self); i++)
    if (self->cells[i].goal == SKB_GOAL_EXIT)
      return TRUE;
  return FALSE;
}

/**
 * skb_level_get_width:
 * @self: a level
 *
 * Measures the board.
 *
 * Returns: its columns
 */
int
skb_level_get_width(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->width;
}

/**
 * skb_level_get_height:
 * @self: a level
 *
 * Measures the board.
 *
 * Returns: its rows
 */
int
skb_level_get_height(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->height;
}

/**
 * skb_level_contains:
 * @self: a level
 * @x: any column
 * @y: any row
 *
 * Tells the board from what lies beyond its edge.
 *
 * Returns: whether the cell is on the board
 */
gboolean
skb_level_contains(const SkbLevel *self, int x, int y)
{
  g_return_val_if_fail(self != NULL, FALSE);
  return x >= 0 && y >= 0 && x < self->width && y < self->height;
}

/**
 * skb_level_get_terrain:
 * @self: a level
 * @x: any column
 * @y: any row
 *
 * Reads a cell's terrain.
 *
 * Returns: the terrain; beyond the edge, wall
 */
SkbTerrain
skb_level_get_terrain(const SkbLevel *self, int x, int y)
{
  return skb_level_contains(self, x, y) ? skb_level_cell(self, x, y)->terrain : SKB_TERRAIN_WALL;
}

/**
 * skb_level_set_terrain:
 * @self: a level
 * @x: a column of the board
 * @y: a row of the board
 * @terrain: the terrain
 *
 * Sets a cell's terrain. A change of terrain puts the cell on channel 1, if it has one.
 */
void
skb_level_set_terrain(SkbLevel *self, int x, int y, SkbTerrain terrain)
{
  g_return_if_fail(skb_level_contains(self, x, y));
  g_return_if_fail((guint)terrain < SKB_N_TERRAINS);

  SkbCell *cell = skb_level_cell(self, x, y);
  if (cell->terrain != terrain)
    cell->channel_index = 0;
  cell->terrain = terrain;
}

/**
 * skb_level_get_channel:
 * @self: a level
 * @x: any column
 * @y: any row
 *
 * Reads what ties a portal to its twin, and a plate to its gates.
 *
 * Returns: the channel, from 1 to [const@MAX_CHANNEL], or 0 where the terrain has none
 *
 * Since: 1.1
 */
guint
skb_level_get_channel(const SkbLevel *self, int x, int y)
{
  return skb_terrains[skb_level_get_terrain(self, x, y)].has_channel
             ? skb_level_cell(self, x, y)->channel_index + 1
             : 0;
}

/**
 * skb_level_set_channel:
 * @self: a level
 * @x: the column of a portal, a plate or a gate
 * @y: its row
 * @channel: from 1 to [const@MAX_CHANNEL]
 *
 * Sets a cell's channel.
 *
 * Since: 1.1
 */
void
skb_level_set_channel(SkbLevel *self, int x, int y, guint channel)
{
  g_return_if_fail(skb_level_get_channel(self, x, y) != 0);
  g_return_if_fail(channel >= 1 && channel <= SKB_MAX_CHANNEL);
  skb_level_cell(self, x, y)->channel_index = channel - 1;
}

/**
 * skb_level_get_goal:
 * @self: a level
 * @x: any column
 * @y: any row
 *
 * Reads a cell's goal.
 *
 * Returns: the goal; beyond the edge, none
 */
SkbGoal
skb_level_get_goal(const SkbLevel *self, int x, int y)
{
  return skb_level_contains(self, x, y) ? skb_level_cell(self, x, y)->goal : SKB_GOAL_NONE;
}

/**
 * skb_level_set_goal:
 * @self: a level
 * @x: a column of the board
 * @y: a row of the board
 * @goal: the goal
 *
 * Sets a cell's goal, and changes nothing else.
 */
void
skb_level_set_goal(SkbLevel *self, int x, int y, SkbGoal goal)
{
  g_return_if_fail(skb_level_contains(self, x, y));
  g_return_if_fail(goal == SKB_GOAL_NONE || goal == SKB_GOAL_PLAIN || goal == SKB_GOAL_EXIT ||
                   skb_piece_is_letter(goal));
  skb_level_cell(self, x, y)->goal = goal;
}

/**
 * skb_level_get_piece:
 * @self: a level
 * @x: any column
 * @y: any row
 *
 * Reads a cell's piece.
 *
 * Returns: the piece; beyond the edge, none
 */
SkbPiece
skb_level_get_piece(const SkbLevel *self, int x, int y)
{
  return skb_level_contains(self, x, y) ? skb_level_cell(self, x, y)->piece : SKB_PIECE_NONE;
}

/**
 * skb_level_set_piece:
 * @self: a level
 * @x: a column of the board
 * @y: a row of the board
 * @piece: the piece
 *
 * Sets a cell's piece, and changes nothing else.
 */
void
skb_level_set_piece(SkbLevel *self, int x, int y, SkbPiece piece)
{
  g_return_if_fail(skb_level_contains(self, x, y));
  g_return_if_fail(piece == SKB_PIECE_NONE || piece == SKB_PIECE_PUSHER || skb_piece_is_box(piece));
  skb_level_cell(self, x, y)->piece = piece;
}

SkbCellContent
skb_level_get_content(const SkbLevel *self, int x, int y)
{
  if (!skb_level_contains(self, x, y))
    return (SkbCellContent){SKB_TERRAIN_WALL};

  SkbCell cell = *skb_level_cell(self, x, y);
  return (SkbCellContent){cell.terrain, cell.goal, cell.piece,
                          skb_terrains[cell.terrain].has_channel ? cell.channel_index + 1 : 0};
}

/**
 * skb_level_get_glyph:
 * @self: a level
 * @x: any column
 * @y: any row
 *
 * Gets what a board row shows for a cell: its piece, else its goal, else its terrain.
 *
 * Returns: the glyph
 */
char
skb_level_get_glyph(const SkbLevel *self, int x, int y)
{
  SkbPiece piece = skb_level_get_piece(self, x, y);
  SkbGoal goal = skb_level_get_goal(self, x, y);

  if (goal == SKB_GOAL_PLAIN && piece == SKB_PIECE_CRATE)
    return '*';
  if (goal == SKB_GOAL_PLAIN && piece == SKB_PIECE_PUSHER)
    return '+';
  if (piece != SKB_PIECE_NONE)
    return (char)piece;
  if (goal != SKB_GOAL_NONE)
    return skb_goal_get_glyph(goal);
  return skb_terrain_get_glyph(skb_level_get_terrain(self, x, y));
}

/**
 * skb_level_find_piece:
 * @self: a level
 * @piece: what to look for
 * @cell: (out caller-allocates) (optional): the first cell that holds it, in reading order
 *
 * Looks for the pusher, a crate or a letter.
 *
 * Returns: whether the board holds the piece
 */
gboolean
skb_level_find_piece(const SkbLevel *self, SkbPiece piece, SkbPoint *cell)
{
  g_return_val_if_fail(self != NULL, FALSE);

  int area = (int)skb_level_get_area(self);
  for (int i = 0; i < area; i++) {
    if (self->cells[i].piece != piece)
      continue;
    if (cell != NULL)
      *cell = (SkbPoint){i % self->width, i / self->width};
    return TRUE;
  }
  return FALSE;
}

/**
 * skb_level_get_details:
 * @self: a level
 *
 * Gets the level's title, author, notes and properties, to read or to change.
 *
 * Returns: (transfer none): the details
 */
SkbDetails *
skb_level_get_details(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return self->details;
}

/**
 * skb_level_get_title:
 * @self: a level
 *
 * Gets the title from the level's details.
 *
 * Returns: the title, or `""`
 */
const char *
skb_level_get_title(const SkbLevel *self)
{
  return skb_details_get_title(skb_level_get_details(self));
}

/**
 * skb_level_get_id:
 * @self: a level
 *
 * Gets the name that outlives renaming, reordering and export, for a game's saved progress.
 *
 * Returns: the id, or `""`
 */
const char *
skb_level_get_id(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, "");
  return skb_text_field_get(self->id);
}

/**
 * skb_level_set_id:
 * @self: a level
 * @id: (nullable): the id
 * @error: return location for an error
 *
 * Sets or clears the id. It must not be all digits, which would read as a level's number.
 *
 * Returns: whether the id is allowed
 */
gboolean
skb_level_set_id(SkbLevel *self, const char *id, GError **error)
{
  g_return_val_if_fail(self != NULL, FALSE);

  if (id != NULL && *id != '\0' && id[strspn(id, "0123456789")] == '\0') {
    g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
                _("The id “%s” is all digits, which would read as a level’s number"), id);
    return FALSE;
  }
  skb_text_field_set(&self->id, id);
  return TRUE;
}

/**
 * skb_level_get_push_limit:
 * @self: a level
 *
 * Gets the pusher's strength.
 *
 * Returns: the most weight that one move may shift, or 0 for no limit
 */
guint
skb_level_get_push_limit(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->push_limit;
}

/**
 * skb_level_set_push_limit:
 * @self: a level
 * @push_limit: the most weight that one move may shift, up to `G_MAXINT`, or 0 for no limit
 *
 * Sets the pusher's strength. Classic Sokoban has a limit of 1.
 */
void
skb_level_set_push_limit(SkbLevel *self, guint push_limit)
{
  g_return_if_fail(self != NULL && push_limit <= G_MAXINT);
  self->push_limit = push_limit;
}

/**
 * skb_level_get_weight:
 * @self: a level
 * @box: a letter or a crate
 *
 * Gets how much of the push limit a box takes.
 *
 * Returns: its weight, which is 1 unless it was set
 *
 * Since: 1.1
 */
guint
skb_level_get_weight(const SkbLevel *self, SkbPiece box)
{
  g_return_val_if_fail(self != NULL && skb_piece_is_box(box), 1);
  return box == SKB_PIECE_CRATE ? 1 : self->extra_weights[box - 'A'] + 1;
}

/**
 * skb_level_set_weight:
 * @self: a level
 * @letter: a box's letter
 * @weight: from 1 to [const@MAX_WEIGHT]
 *
 * Sets the weight of a letter. It stays with the letter, whether or not the board has such a box.
 *
 * Since: 1.1
 */
void
skb_level_set_weight(SkbLevel *self, SkbPiece letter, guint weight)
{
  g_return_if_fail(self != NULL && skb_piece_is_letter(letter));
  g_return_if_fail(weight >= 1 && weight <= SKB_MAX_WEIGHT);
  self->extra_weights[letter - 'A'] = weight - 1;
}

/**
 * skb_level_get_solution:
 * @self: a level
 *
 * Gets the stored solution as it was written; see [func@moves_expand].
 *
 * Returns: the solution, or `""`
 */
const char *
skb_level_get_solution(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, "");
  return skb_text_field_get(self->solution);
}

/**
 * skb_level_set_solution:
 * @self: a level
 * @solution: (nullable): LURD moves
 *
 * Stores or clears the solution, without checking it.
 */
void
skb_level_set_solution(SkbLevel *self, const char *solution)
{
  g_return_if_fail(self != NULL);
  skb_text_field_set(&self->solution, solution);
}

/**
 * skb_level_get_needs:
 * @self: a level
 *
 * Gets the mechanics that the designer has pinned as necessary.
 *
 * Returns: their names, parted by spaces, or `""`
 */
const char *
skb_level_get_needs(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, "");
  return skb_text_field_get(self->needs);
}

/**
 * skb_level_set_needs:
 * @self: a level
 * @needs: (nullable): names of mechanics, parted by spaces
 *
 * Pins mechanics as necessary, or clears the pins.
 */
void
skb_level_set_needs(SkbLevel *self, const char *needs)
{
  g_return_if_fail(self != NULL);
  skb_text_field_set(&self->needs, needs);
}
