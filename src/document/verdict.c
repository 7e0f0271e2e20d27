#include "document/verdict.h"

#include "document/play/replay.h"

Verdict
verdict_copy(const Verdict *self)
{
  Verdict copy = *self;

  copy.solution = g_strdup(self->solution);
  copy.reason = g_strdup(self->reason);
  return copy;
}

void
verdict_clear(Verdict *self)
{
  g_free(self->solution);
  g_free(self->reason);
  *self = (Verdict){0};
}

void
verdict_forget(Verdict *self)
{
  g_free(self->reason);
  *self = (Verdict){.solution = self->solution};
}

void
verdict_forget_own(Verdict *self)
{
  self->own_wins = FALSE;
  self->own_is_stale = TRUE;
}

static gboolean
score_beats(Score a, Score b)
{
  return a.n_pushes != b.n_pushes ? a.n_pushes < b.n_pushes : a.n_moves < b.n_moves;
}

/* Keeps the moves if they win and are the best so far. Returns whether they win. */
static gboolean
offer_moves(Verdict *self, const SkbLevel *level, const char *text, Score *score,
            GCancellable *cancellable)
{
  if (text == NULL || *text == '\0')
    return FALSE;

  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  if (game == NULL || replay_to_win(game, text, cancellable) != SKB_REPLAY_WON)
    return FALSE;

  *score = (Score){skb_game_get_n_moves(game), skb_game_get_n_pushes(game)};
  if (self->answer != SKB_VERDICT_SOLVED || score_beats(*score, self->best)) {
    g_free(self->solution);
    self->solution = skb_game_dup_moves(game);
    self->best = *score;
    self->answer = SKB_VERDICT_SOLVED;
  }
  return TRUE;
}

static void
replay_own(Verdict *self, const SkbLevel *level, GCancellable *cancellable)
{
  self->own_wins = offer_moves(self, level, skb_level_get_solution(level), &self->own, cancellable);
  self->own_is_stale = FALSE;
}

static void
take_solution(Verdict *self, const SkbLevel *level, const SkbSolverResult *result,
              GCancellable *cancellable)
{
  const char *moves = skb_solver_result_get_solution(result);
  Score score;

  if (*moves == '\0') {
    /* The level is solved at the start. */
    g_free(self->solution);
    self->solution = g_strdup("");
    self->best = (Score){0};
    self->answer = SKB_VERDICT_SOLVED;
  } else if (!offer_moves(self, level, moves, &score, cancellable)) {
    return; /* cancelled, or past the replay limit */
  }
  self->fewest = skb_solver_result_get_optimal(result) == SKB_OPTIMAL_PUSHES;
}

static void
take_search(Verdict *self, const SkbLevel *level, const SkbSolverResult *result,
            GCancellable *cancellable)
{
  self->stop_cause = skb_solver_result_get_stop_cause(result);
  if (skb_solver_result_get_verdict(result) == SKB_VERDICT_SOLVED) {
    take_solution(self, level, result, cancellable);
  } else if (self->answer != SKB_VERDICT_SOLVED) {
    self->answer = skb_solver_result_get_verdict(result);
    g_free(self->reason);
    self->reason = g_strdup(skb_solver_result_get_reason(result));
  }
}

static VerdictStage
get_stage_after_search(const Verdict *self)
{
  return self->answer == SKB_VERDICT_SOLVED && !self->fewest ? VERDICT_STAGE_FEWEST
                                                             : VERDICT_STAGE_DONE;
}

void
verdict_advance(Verdict *self, const SkbLevel *level, SkbSolver *solver, GCancellable *cancellable)
{
  if (self->next == VERDICT_STAGE_REPLAY) {
    g_autofree char *earlier = g_strdup(self->solution);
    Score score;

    replay_own(self, level, cancellable);
    offer_moves(self, level, earlier, &score, cancellable);
    self->next = VERDICT_STAGE_SEARCH;
    return;
  }
  if (self->own_is_stale) {
    replay_own(self, level, cancellable);
    return;
  }

  gboolean proving = self->next == VERDICT_STAGE_FEWEST;
  skb_solver_set_optimal(solver, proving ? SKB_OPTIMAL_PUSHES : SKB_OPTIMAL_NONE);

  g_autoptr(SkbSolverResult) result = skb_solver_solve(solver, level, cancellable);
  take_search(self, level, result, cancellable);
  self->next = proving ? VERDICT_STAGE_DONE : get_stage_after_search(self);
}

void
verdict_take_check(Verdict *self, const SkbLevel *level, const SkbHealth *check,
                   GCancellable *cancellable)
{
  Score score;

  if (skb_health_get_search(check) != NULL) {
    take_search(self, level, skb_health_get_search(check), cancellable);
    self->next = get_stage_after_search(self);
  } else if (self->answer != SKB_VERDICT_SOLVED) {
    offer_moves(self, level, skb_health_get_solution(check), &score, cancellable);
  }
}

gboolean
verdict_is_in(const Verdict *self)
{
  return self->answer == SKB_VERDICT_SOLVED || self->next == VERDICT_STAGE_DONE;
}

gboolean
verdict_beats_own(const Verdict *self)
{
  return self->own_wins && score_beats(self->best, self->own);
}
