#include "config.h"

#include "model/skb-level-private.h"
#include "model/skb-problem-private.h"
#include "rules/skb-game-private.h"
#include "rules/skb-moves-private.h"
#include "rules/skb-run-length-private.h"

#include <glib/gi18n-lib.h>

/**
 * skb_moves_expand:
 * @text: LURD moves in any case, with run lengths and groups, as in `2(3lU)`
 * @error: return location for an error
 *
 * Reads moves as people write them. White space counts for nothing, even inside a count, and so
 * does the `*` that marks a saved game's position. The result has at most [const@MAX_MOVES] moves.
 *
 * Returns: (transfer full): one letter a move, in the case written, or `NULL` on an error
 */
char *
skb_moves_expand(const char *text, GError **error)
{
  g_return_val_if_fail(text != NULL, NULL);

  g_autoptr(GString) joined = g_string_new(NULL);
  for (const char *at = text; *at != '\0'; at++) {
    if (g_ascii_isspace(*at) || *at == '*')
      continue;
    if (!g_ascii_isdigit(*at) && strchr("lurdLURD()", *at) == NULL) {
      gunichar found = g_utf8_get_char_validated(at, -1);
      char shown[8] = {0};
      g_unichar_to_utf8(g_unichar_validate(found) && g_unichar_isgraph(found) ? found : '?', shown);
      g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
                  _("“%s”, character %lu, is not a move: use l, u, r and d"), shown,
                  (gulong)(at - text) + 1);
      return NULL;
    }
    g_string_append_c(joined, *at);
  }
  return skb_run_length_expand(joined->str, SKB_MAX_MOVES, error);
}

/**
 * skb_game_play:
 * @self: a game
 * @moves: moves from [func@moves_expand]
 * @func: (scope call) (closure user_data) (nullable): called after each move, made or rejected
 * @user_data: data for @func
 * @cancellable: (nullable): stops the replay from another thread
 * @error: return location for an error
 *
 * Plays moves, also past a win, until none is left or @func says to stop. Without @func it stops at
 * the first that is rejected. The game stays where it stopped.
 *
 * Returns: `FALSE` if it was cancelled, or took more than [const@MAX_REPLAY_STEPS] steps
 *
 * Since: 1.1
 */
gboolean
skb_game_play(SkbGame *self, const char *moves, SkbMoveFunc func, gpointer user_data,
              GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail(self != NULL && moves != NULL, FALSE);

  /* A few bytes of run lengths could otherwise shift a thousand boxes ten million times. */
  guint64 most_work = self->core.work + SKB_MAX_REPLAY_STEPS;
  SkbDirection direction;

  for (; skb_direction_from_letter(*moves, &direction); moves++) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
    if (self->core.work > most_work) {
      g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
                  _("The moves take more than the replay limit of %d steps"), SKB_MAX_REPLAY_STEPS);
      return FALSE;
    }
    const SkbStepList *steps = core_game_move(&self->core, direction, NULL);
    if (func != NULL ? !func(self, direction, steps, user_data) : steps == NULL)
      break;
  }
  return TRUE;
}

static gboolean
go_on_until_solved(SkbGame *game, SkbDirection direction, const SkbStepList *steps, gpointer data)
{
  return steps != NULL && !skb_game_is_solved(game);
}

static SkbReplay
replay(SkbGame *self, const char *moves, GCancellable *cancellable)
{
  guint n_before = skb_game_get_n_moves(self);

  if (!skb_game_is_solved(self) &&
      !skb_game_play(self, moves, go_on_until_solved, NULL, cancellable, NULL))
    return SKB_REPLAY_TOO_LONG;
  if (skb_game_is_solved(self))
    return SKB_REPLAY_WON;
  return moves[skb_game_get_n_moves(self) - n_before] == '\0' ? SKB_REPLAY_UNFINISHED
                                                              : SKB_REPLAY_REJECTED;
}

/**
 * skb_game_replay:
 * @self: a game
 * @moves: moves from [func@moves_expand]
 *
 * Plays moves until the position is solved, a move is rejected, none is left, or they have taken
 * too many steps. The game stays there, so its counters say how far it came.
 *
 * Returns: which of these it was
 */
SkbReplay
skb_game_replay(SkbGame *self, const char *moves)
{
  g_return_val_if_fail(self != NULL && moves != NULL, SKB_REPLAY_UNFINISHED);
  return replay(self, moves, NULL);
}

char *
skb_move_list_expand(const SkbMoveList *list, SkbProblem **problem)
{
  g_autoptr(GError) error = NULL;
  char *moves = skb_moves_expand(list->moves, &error);

  if (moves == NULL && list->name == NULL)
    *problem = skb_problem_new(SKB_PROBLEM_SOLUTION_UNREADABLE, NULL,
                               _("The stored solution cannot be read: %s"), error->message);
  else if (moves == NULL)
    *problem =
        skb_problem_new(SKB_PROBLEM_MOVE_LIST_UNREADABLE, NULL,
                        _("The move list “%s” cannot be read: %s"), list->name, error->message);
  return moves;
}

static SkbProblem *
explain_rejected(const char *name, const SkbGame *game, const char *moves)
{
  g_autoptr(SkbPlan) plan = skb_plan_new();
  guint n_made = skb_game_get_n_moves(game);
  SkbDirection direction;
  SkbBlockReason reason;

  skb_direction_from_letter(moves[n_made], &direction);
  skb_game_plan(game, direction, plan);

  const SkbStep *step = skb_plan_get_blocker(plan, 0, &reason);
  const SkbPoint *cell = reason == SKB_BLOCK_REASON_EDGE ? &step->from : &step->to;
  g_autofree char *why = skb_plan_describe(plan);

  if (name == NULL)
    return skb_problem_new(SKB_PROBLEM_SOLUTION_REJECTED, cell,
                           /* Translators: %s is whole sentences that say why. */
                           _("The stored solution breaks at move %u. %s"), n_made + 1, why);
  return skb_problem_new(SKB_PROBLEM_MOVE_LIST_REJECTED, cell,
                         /* Translators: the last %s is whole sentences that say why. */
                         _("The move list “%s” breaks at move %u. %s"), name, n_made + 1, why);
}

static SkbProblem *
explain_unfinished(const char *name, guint n_moves)
{
  if (name == NULL)
    return skb_problem_new(
        SKB_PROBLEM_SOLUTION_UNFINISHED, NULL,
        g_dngettext(GETTEXT_PACKAGE, "The stored solution ends after %u move without winning",
                    "The stored solution ends after %u moves without winning", n_moves),
        n_moves);
  return skb_problem_new(
      SKB_PROBLEM_MOVE_LIST_UNFINISHED, NULL,
      g_dngettext(GETTEXT_PACKAGE, "The move list “%s” ends after %u move without winning",
                  "The move list “%s” ends after %u moves without winning", n_moves),
      name, n_moves);
}

static SkbProblem *
explain_too_long(const char *name)
{
  if (name == NULL)
    return skb_problem_new(SKB_PROBLEM_SOLUTION_TOO_LONG, NULL,
                           _("The stored solution takes more than the replay limit of %d steps"),
                           SKB_MAX_REPLAY_STEPS);
  return skb_problem_new(SKB_PROBLEM_MOVE_LIST_TOO_LONG, NULL,
                         _("The move list “%s” takes more than the replay limit of %d steps"), name,
                         SKB_MAX_REPLAY_STEPS);
}

SkbProblem *
skb_move_list_check(const SkbMoveList *list, const char *moves, SkbGame *game,
                    GCancellable *cancellable)
{
  SkbReplay outcome = replay(game, moves, cancellable);

  if (outcome == SKB_REPLAY_TOO_LONG)
    return explain_too_long(list->name);
  if ((outcome == SKB_REPLAY_WON) == list->must_win)
    return NULL;
  if (outcome == SKB_REPLAY_WON)
    return skb_problem_new(SKB_PROBLEM_MOVE_LIST_WINS, NULL,
                           _("The move list “%s” must not win, but wins at move %u"), list->name,
                           skb_game_get_n_moves(game));
  if (outcome == SKB_REPLAY_REJECTED)
    return explain_rejected(list->name, game, moves);
  return explain_unfinished(list->name, skb_game_get_n_moves(game));
}

/**
 * skb_level_check_solution:
 * @self: a level
 *
 * Replays the stored solution. The problem's code is `solution-unreadable`, `solution-rejected`,
 * `solution-unfinished` or `solution-too-long`.
 *
 * Returns: (transfer full) (nullable): why it does not win; `NULL` if it wins, if there is none, or
 *   if the level is not playable
 */
SkbProblem *
skb_level_check_solution(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  SkbMoveList solution = {NULL, self->solution, TRUE};
  SkbProblem *problem = NULL;
  g_autofree char *moves =
      self->solution != NULL ? skb_move_list_expand(&solution, &problem) : NULL;
  g_autoptr(SkbGame) game = moves != NULL ? skb_game_new(self, NULL) : NULL;

  return game != NULL ? skb_move_list_check(&solution, moves, game, NULL) : problem;
}
