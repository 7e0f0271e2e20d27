/* What is known about whether a level can be won. */

#pragma once

#include <sokenban.h>

typedef struct {
  guint n_moves;
  guint n_pushes;
} Score;

/* The work on a level, in order. */
typedef enum {
  VERDICT_STAGE_REPLAY, /* try the solutions at hand */
  VERDICT_STAGE_SEARCH, /* look for any solution */
  VERDICT_STAGE_FEWEST, /* prove the fewest pushes */
  VERDICT_STAGE_DONE,
} VerdictStage;

typedef struct {
  VerdictStage next;
  SkbVerdict answer;
  char *solution; /* the best one; unless the answer is "solved", one that won an earlier board */
  Score best;
  gboolean fewest;   /* it is proved that none has fewer pushes */
  gboolean own_wins; /* the stored solution wins */
  Score own;
  gboolean own_is_stale; /* it may have changed, and is to be replayed before the next stage */
  char *reason;          /* of an answer other than "solved"; may be NULL */
  SkbStopCause stop_cause;
} Verdict;

Verdict verdict_copy(const Verdict *self);
void verdict_clear(Verdict *self);

/* Keeps nothing but the solution, which may well win the changed board too. */
void verdict_forget(Verdict *self);

/* After a change that left the puzzle alone, but maybe not its stored solution. */
void verdict_forget_own(Verdict *self);

/* Does the next stage, on any thread. */
void verdict_advance(Verdict *self, const SkbLevel *level, SkbSolver *solver,
                     GCancellable *cancellable);

/* Takes what a check has found. Its search, if it made one, stands in for that stage. */
void verdict_take_check(Verdict *self, const SkbLevel *level, const SkbHealth *check,
                        GCancellable *cancellable);

/* There is something to show, though more work may improve it. */
gboolean verdict_is_in(const Verdict *self);

/* The solver has a shorter solution than the designer's own. */
gboolean verdict_beats_own(const Verdict *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Verdict, verdict_clear)
