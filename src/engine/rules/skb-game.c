#include "rules/skb-game.h"

#include "model/skb-problem.h"
#include "rules/skb-game-private.h"
#include "rules/skb-plan-private.h"
#include "rules/skb-simulate-private.h"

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
  skb_position_clear(&self->position);
  skb_history_clear(&self->history);
  g_string_free(self->undone, TRUE);
  skb_plan_unref(self->plan);
  skb_step_list_free(self->steps);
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
  skb_position_init(&self->position, self->level);
  skb_history_init(&self->history);
  self->undone = g_string_new(NULL);
  self->plan = skb_plan_new();
  self->steps = skb_step_list_new();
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
  self->resolver = resolver;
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

  skb_position_plan(&self->position, self->position.pusher, direction, plan);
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

  if (!skb_position_check_free(&self->position, (SkbPoint){x, y}, error))
    return FALSE;
  skb_position_plan(&self->position, (SkbPoint){x, y}, direction, plan);
  return TRUE;
}

static const SkbStepList *
resolve(SkbGame *self, SkbDirection direction)
{
  if (self->resolver == SKB_RESOLVER_SIMULATE)
    return skb_simulate_move(&self->position, &self->history, direction, self->steps) ? self->steps
                                                                                      : NULL;

  if (!skb_game_plan(self, direction, self->plan))
    return NULL;
  skb_step_list_commit(self->plan->attempted, skb_position_apply_step, &self->position, NULL, NULL);
  skb_history_record(&self->history, direction, self->plan->moving_boxes);
  return self->plan->attempted;
}

/**
 * skb_game_move:
 * @self: a game
 * @direction: where the pusher heads
 *
 * Makes a move, and discards the moves waiting for redo. A rejected move leaves no trace; ask
 * [method@Game.plan] why it is rejected.
 *
 * Returns: (transfer none) (nullable): the steps, valid until the next move, undo or redo, or
 *   `NULL` if the move is rejected
 */
const SkbStepList *
skb_game_move(SkbGame *self, SkbDirection direction)
{
  g_return_val_if_fail(self != NULL && (guint)direction < SKB_N_DIRECTIONS, NULL);

  const SkbStepList *steps = resolve(self, direction);
  if (steps != NULL && self->undone->len > 0)
    g_string_truncate(self->undone, 0);
  return steps;
}

/**
 * skb_game_undo:
 * @self: a game
 *
 * Takes back the last move.
 *
 * Returns: (transfer none) (nullable): the steps that lead back, valid until the next move, undo or
 *   redo, or `NULL` at the start
 */
const SkbStepList *
skb_game_undo(SkbGame *self)
{
  if (skb_game_get_n_moves(self) == 0)
    return NULL;
  g_string_append_c(self->undone, (char)skb_history_get_last(&self->history)->direction);
  skb_history_undo(&self->history, &self->position, self->steps);
  return self->steps;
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
  if (skb_game_get_n_undone(self) == 0)
    return NULL;

  SkbDirection direction = (guchar)self->undone->str[self->undone->len - 1];
  g_string_truncate(self->undone, self->undone->len - 1);
  return resolve(self, direction);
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
  return self->position.n_goals > 0 && self->position.n_covered == self->position.n_goals;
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
  return self->history.records->len;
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
  return self->history.n_pushes;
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
  return (guint)self->undone->len;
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

  for (guint i = 0; i < n_moves; i++) {
    const SkbRecord *record = &g_array_index(self->history.records, SkbRecord, i);
    char letter = skb_direction_to_letter(record->direction);
    moves[i] = record->n_boxes > 0 ? g_ascii_toupper(letter) : letter;
  }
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
  *cell = self->position.pusher;
}

/**
 * skb_game_get_piece:
 * @self: a game
 * @x: any column
 * @y: any row
 *
 * Reads the present position. Terrain and goals never change; read them from the level.
 *
 * Returns: the piece on the cell
 */
SkbPiece
skb_game_get_piece(const SkbGame *self, int x, int y)
{
  g_return_val_if_fail(self != NULL, SKB_PIECE_NONE);

  if (skb_point_equal(self->position.pusher, (SkbPoint){x, y}))
    return SKB_PIECE_PUSHER;
  return self->position.boxes[skb_game_get_box(self, x, y)].piece;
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

  if (!skb_level_contains(self->level, x, y))
    return SKB_NO_BOX;
  return skb_position_box_at(&self->position, (SkbPoint){x, y});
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
  return self->position.n_boxes;
}

/**
 * skb_game_dup_position:
 * @self: a game
 *
 * Makes a level that starts from the present position. It has the game's level's details, and no
 * solution.
 *
 * Returns: (transfer full): the level
 */
SkbLevel *
skb_game_dup_position(const SkbGame *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  SkbLevel *level = skb_level_copy(self->level);
  skb_level_set_solution(level, NULL);
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      skb_level_cell(level, x, y)->piece = skb_game_get_piece(self, x, y);
  return level;
}
