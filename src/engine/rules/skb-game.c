#include "rules/skb-game.h"

#include "core/walk.h"
#include "model/skb-level-private.h"
#include "model/skb-move-list.h"
#include "model/skb-problem.h"
#include "rules/skb-game-private.h"
#include "rules/skb-plan-private.h"

/**
 * SkbGame:
 *
 * A level being played, with undo and redo back to the start.
 *
 * A game has its own copy of the level. Its boxes, crates too, have ids from 1 to
 * [method@Game.get_n_boxes], given in the reading order of their first tiles at the start.
 */

G_DEFINE_BOXED_TYPE(SkbGame, skb_game, skb_game_ref, skb_game_unref)

static void
game_clear(gpointer data)
{
  SkbGame *self = data;
  core_game_clear(&self->core);
  skb_level_unref(self->level);
}

/**
 * skb_game_new:
 * @level: a level
 * @error: return location for why it is not playable
 *
 * Starts a game.
 *
 * Returns: (transfer full): the game, or `NULL` on an error
 */
SkbGame *
skb_game_new(const SkbLevel *level, GError **error)
{
  if (!skb_level_check_playable(level, error))
    return NULL;

  SkbGame *self = g_atomic_rc_box_new0(SkbGame);
  self->level = skb_level_copy(level);
  core_game_init(&self->core, skb_level_get_board(self->level));
  return self;
}

/**
 * skb_game_ref:
 * @self: a game
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbGame *
skb_game_ref(SkbGame *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_game_unref:
 * @self: (transfer full): a game
 *
 * Drops a reference.
 */
void
skb_game_unref(SkbGame *self)
{
  g_atomic_rc_box_release_full(self, game_clear);
}

/**
 * skb_game_set_resolver:
 * @self: a game
 * @resolver: how to decide the moves from now on
 *
 * Chooses the resolver. A game starts with `SKB_RESOLVER_PLAN`, which is the faster.
 */
void
skb_game_set_resolver(SkbGame *self, SkbResolver resolver)
{
  g_return_if_fail(self != NULL);
  self->core.resolver = resolver;
}

/**
 * skb_game_plan:
 * @self: a game
 * @direction: where the pusher would head
 * @plan: the plan to fill in
 *
 * Works out what a move would do, and changes nothing in the game.
 *
 * Returns: whether the move is legal
 */
gboolean
skb_game_plan(const SkbGame *self, SkbDirection direction, SkbPlan *plan)
{
  g_return_val_if_fail(self != NULL && plan != NULL && (guint)direction < SKB_N_DIRECTIONS, FALSE);
  skb_plan_fill(plan, &self->core.position, direction);
  return skb_plan_is_legal(plan);
}

/**
 * skb_game_plan_from:
 * @self: a game
 * @x: the column on which to stand the pusher
 * @y: the row on which to stand the pusher
 * @direction: where it heads
 * @plan: the plan to fill in
 * @error: return location for an error
 *
 * Works out what a move would do if the pusher stood on another free cell.
 *
 * Returns: whether the pusher can stand on the cell; if so, the plan may still be a rejection
 */
gboolean
skb_game_plan_from(const SkbGame *self, int x, int y, SkbDirection direction, SkbPlan *plan,
                   GError **error)
{
  g_return_val_if_fail(self != NULL && plan != NULL && (guint)direction < SKB_N_DIRECTIONS, FALSE);
  return skb_plan_fill_from(plan, &self->core.position, (SkbPoint){x, y}, direction, error);
}

/**
 * skb_game_plan_last:
 * @self: a game
 * @plan: the plan to fill in
 *
 * Gets the plan of the move that led here. To show an undo, call it first and play the plan
 * backwards. Steps that the game returned earlier are no longer valid.
 *
 * Returns: `FALSE` at the start, where no move has been made
 *
 * Since: 1.1
 */
gboolean
skb_game_plan_last(SkbGame *self, SkbPlan *plan)
{
  g_return_val_if_fail(self != NULL && plan != NULL, FALSE);

  return skb_game_undo(self) != NULL && skb_game_redo_with_plan(self, plan);
}

/**
 * skb_game_move:
 * @self: a game
 * @direction: where the pusher heads
 *
 * Makes a move, and discards the moves waiting for redo. A rejected move leaves no trace; ask
 * [method@Game.plan] why it is rejected.
 *
 * Each tile that moves has one step, from where it stood to where its last wave leaves it, be that
 * in a pit. [method@Game.plan_last] gives the waves.
 *
 * Returns: (transfer none) (nullable): the steps, valid until the next move, undo or redo, or
 *   `NULL` if the move is rejected
 */
const SkbStepList *
skb_game_move(SkbGame *self, SkbDirection direction)
{
  g_return_val_if_fail(self != NULL && (guint)direction < SKB_N_DIRECTIONS, NULL);
  return core_game_move(&self->core, direction, NULL);
}

gboolean
skb_game_move_with_plan(SkbGame *self, SkbDirection direction, SkbPlan *plan)
{
  skb_plan_fill_push(plan, &self->core.position, direction);
  core_game_move(&self->core, direction, &plan->events);
  skb_plan_fill_phases(plan, &self->core.position, FALSE);
  return skb_plan_is_legal(plan);
}

/**
 * skb_game_undo:
 * @self: a game
 *
 * Takes back the last move, with all its waves. Boxes that fell come out of their pits.
 *
 * Returns: (transfer none) (nullable): the steps that lead back, valid until the next move, undo or
 *   redo, or `NULL` at the start
 */
const SkbStepList *
skb_game_undo(SkbGame *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return core_game_undo(&self->core, NULL);
}

gboolean
skb_game_undo_with_plan(SkbGame *self, SkbPlan *plan)
{
  if (core_game_undo(&self->core, &plan->events) == NULL)
    return FALSE;
  skb_plan_fill_push(plan, &self->core.position, core_game_get_redo_direction(&self->core));
  skb_plan_fill_phases(plan, &self->core.position, TRUE);
  return TRUE;
}

/**
 * skb_game_redo:
 * @self: a game
 *
 * Makes the last move that was taken back.
 *
 * Returns: (transfer none) (nullable): the steps, valid until the next move, undo or redo, or
 *   `NULL` if no move is waiting
 */
const SkbStepList *
skb_game_redo(SkbGame *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return core_game_redo(&self->core, NULL);
}

gboolean
skb_game_redo_with_plan(SkbGame *self, SkbPlan *plan)
{
  if (self->core.undone.length == 0)
    return FALSE;
  skb_plan_fill_push(plan, &self->core.position, core_game_get_redo_direction(&self->core));
  core_game_redo(&self->core, &plan->events);
  skb_plan_fill_phases(plan, &self->core.position, FALSE);
  return TRUE;
}

/**
 * skb_game_find_walk:
 * @self: a game
 * @x: any column
 * @y: any row
 *
 * Finds a shortest way for the pusher to a cell that pushes nothing, as for a click. It may slide,
 * go through portals and open gates, so there need not be a way back.
 *
 * Returns: (transfer full) (nullable): LURD moves, or `NULL` if there is no way
 */
char *
skb_game_find_walk(const SkbGame *self, int x, int y)
{
  g_return_val_if_fail(self != NULL, NULL);
  return core_find_walk(&self->core.position, (SkbPoint){x, y});
}

/**
 * skb_game_is_solved:
 * @self: a game
 *
 * Tests for the win. Play may go on after it.
 *
 * Returns: whether the level has a goal and every goal is covered
 */
gboolean
skb_game_is_solved(const SkbGame *self)
{
  g_return_val_if_fail(self != NULL, FALSE);
  return core_position_is_solved(&self->core.position);
}

/**
 * skb_game_get_n_moves:
 * @self: a game
 *
 * Counts the moves that led here, pushes included.
 *
 * Returns: their number
 */
guint
skb_game_get_n_moves(const SkbGame *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->core.history.moves.length;
}

/**
 * skb_game_get_n_pushes:
 * @self: a game
 *
 * Counts the moves that shifted a box, however many each shifted.
 *
 * Returns: their number
 */
guint
skb_game_get_n_pushes(const SkbGame *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->core.history.n_pushes;
}

/**
 * skb_game_get_n_undone:
 * @self: a game
 *
 * Counts the moves waiting for redo.
 *
 * Returns: their number
 */
guint
skb_game_get_n_undone(const SkbGame *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->core.undone.length;
}

/**
 * skb_game_dup_moves:
 * @self: a game
 *
 * Writes down the moves that led here.
 *
 * Returns: (transfer full): LURD, with pushes in capitals
 */
char *
skb_game_dup_moves(const SkbGame *self)
{
  guint n_moves = skb_game_get_n_moves(self);
  char *moves = g_malloc0((gsize)n_moves + 1);

  for (guint i = 0; i < n_moves; i++)
    moves[i] = core_game_get_letter(&self->core, i);
  return moves;
}

/**
 * skb_game_get_pusher:
 * @self: a game
 * @cell: (out caller-allocates): where the pusher stands
 *
 * Finds the pusher.
 */
void
skb_game_get_pusher(const SkbGame *self, SkbPoint *cell)
{
  g_return_if_fail(self != NULL && cell != NULL);
  *cell = self->core.position.pusher;
}

/**
 * skb_game_get_terrain:
 * @self: a game
 * @x: any column
 * @y: any row
 *
 * Reads the present terrain, in which a filled pit is floor.
 *
 * Returns: the terrain; beyond the edge, wall
 *
 * Since: 1.1
 */
SkbTerrain
skb_game_get_terrain(const SkbGame *self, int x, int y)
{
  g_return_val_if_fail(self != NULL, SKB_TERRAIN_WALL);
  return core_position_terrain_at(&self->core.position, (SkbPoint){x, y});
}

/**
 * skb_game_is_gate_open:
 * @self: a game
 * @x: any column
 * @y: any row
 *
 * Reads the present state of a gate.
 *
 * Returns: whether the cell has a gate that is open
 *
 * Since: 1.1
 */
gboolean
skb_game_is_gate_open(const SkbGame *self, int x, int y)
{
  return skb_game_get_terrain(self, x, y) == SKB_TERRAIN_GATE &&
         core_position_is_gate_open(&self->core.position, (SkbPoint){x, y});
}

/**
 * skb_game_get_piece:
 * @self: a game
 * @x: any column
 * @y: any row
 *
 * Reads the present position. Goals never change; read them from the level.
 *
 * Returns: the piece on the cell
 */
SkbPiece
skb_game_get_piece(const SkbGame *self, int x, int y)
{
  g_return_val_if_fail(self != NULL, SKB_PIECE_NONE);
  return core_position_glyph_at(&self->core.position, (SkbPoint){x, y});
}

/**
 * skb_game_get_box:
 * @self: a game
 * @x: any column
 * @y: any row
 *
 * Finds which box has a tile on a cell.
 *
 * Returns: the box's id, or [const@NO_BOX]
 */
guint
skb_game_get_box(const SkbGame *self, int x, int y)
{
  g_return_val_if_fail(self != NULL, SKB_NO_BOX);
  return core_position_box_at(&self->core.position, (SkbPoint){x, y});
}

/**
 * skb_game_get_n_boxes:
 * @self: a game
 *
 * Counts the lettered boxes and the crates.
 *
 * Returns: their number, which is the highest id
 */
guint
skb_game_get_n_boxes(const SkbGame *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->core.position.n_pieces - 1;
}

/**
 * skb_game_dup_position:
 * @self: a game
 *
 * Makes a level that starts from the present position. It has the game's level's details, no
 * solution or move list, and floor for each filled pit.
 *
 * Returns: (transfer full): the level
 */
SkbLevel *
skb_game_dup_position(const SkbGame *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  SkbLevel *level = skb_level_copy(self->level);
  skb_level_set_solution(level, NULL);
  skb_level_assign_move_lists(level, NULL);
  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      SkbCell *cell = skb_level_cell(level, x, y);
      cell->terrain = core_position_terrain_at(&self->core.position, (SkbPoint){x, y});
      cell->piece = core_position_glyph_at(&self->core.position, (SkbPoint){x, y});
    }
  }
  return level;
}
