#include "rules/skb-moves.h"
#include "solver/moves/skb-playfield-private.h"

/* The numbers of moves after which the level may have been lost. */
typedef struct {
  GArray *stops;
  gboolean walks_may_lose; /* where they may be one-way */
} Suspects;

static gboolean
note_move(SkbGame *game, SkbDirection direction, const SkbStepList *steps, gpointer data)
{
  Suspects *suspects = data;
  guint n_moves = skb_game_get_n_moves(game);

  if ((suspects->walks_may_lose ? n_moves : skb_game_get_n_pushes(game)) == suspects->stops->len)
    g_array_append_val(suspects->stops, n_moves);
  return steps != NULL;
}

static SkbVerdict
judge_after(const SkbSolver *solver, SkbGame *game, guint n_moves, GCancellable *cancellable)
{
  while (skb_game_get_n_moves(game) != n_moves && !g_cancellable_is_cancelled(cancellable))
    (skb_game_get_n_moves(game) > n_moves ? skb_game_undo : skb_game_redo)(game);

  g_autoptr(SkbLevel) position = skb_game_dup_position(game);
  g_autoptr(SkbSolverResult) result = skb_solver_solve(solver, position, cancellable);
  return result->verdict;
}

/**
 * skb_solver_find_point_of_no_return:
 * @self: a solver
 * @level: the level at its start
 * @moves: LURD without run lengths, as from [method@Game.dup_moves]; it ends at a rejected move
 * @n_moves: (out) (optional): after how many of the moves the level is proved lost; 0 if it is lost
 *   from the start, or if the verdict is not `SKB_VERDICT_UNSOLVABLE`
 * @exact: (out) (optional): whether the point is proved to be no earlier
 * @cancellable: (nullable): stops the search from another thread
 *
 * Finds the move that lost the level, by bisection. The solver's limits apply to each of the
 * searches, of which there are about as many as the number of moves has binary digits. Where one
 * of them ends unknown, the level may have been lost before @n_moves, and @exact is false.
 *
 * Returns: whether the level can still be won after all the moves
 */
SkbVerdict
skb_solver_find_point_of_no_return(const SkbSolver *self, const SkbLevel *level, const char *moves,
                                   guint *n_moves, gboolean *exact, GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL && level != NULL && moves != NULL, SKB_VERDICT_UNKNOWN);

  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  SkbVerdict verdict = SKB_VERDICT_UNSOLVABLE;
  SkbVerdict before = SKB_VERDICT_SOLVED;
  guint point = 0;

  if (game != NULL) {
    g_autoptr(GArray) stops = g_array_new(FALSE, TRUE, sizeof(guint));
    Suspects suspects = {stops, skb_level_needs_playfield(level)};

    g_array_set_size(stops, 1);
    if (!skb_game_play(game, moves, note_move, &suspects, cancellable, NULL))
      verdict = SKB_VERDICT_UNKNOWN;

    SkbSolver solver = *self;
    guint low = 0;
    guint lost = stops->len - 1;

    solver.optimal = SKB_OPTIMAL_NONE;
    if (verdict != SKB_VERDICT_UNKNOWN)
      verdict = judge_after(&solver, game, g_array_index(stops, guint, lost), cancellable);
    while (verdict == SKB_VERDICT_UNSOLVABLE && low < lost) {
      guint middle = low + (lost - low) / 2;
      SkbVerdict there =
          judge_after(&solver, game, g_array_index(stops, guint, middle), cancellable);
      if (there == SKB_VERDICT_UNSOLVABLE) {
        lost = middle;
      } else {
        low = middle + 1;
        before = there;
      }
    }
    point = verdict == SKB_VERDICT_UNSOLVABLE ? g_array_index(stops, guint, lost) : 0;
  }
  if (n_moves != NULL)
    *n_moves = point;
  if (exact != NULL)
    *exact = verdict == SKB_VERDICT_UNSOLVABLE && before == SKB_VERDICT_SOLVED;
  return verdict;
}
