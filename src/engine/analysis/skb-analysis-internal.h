/* An analysis as the one store of what is known about a level. Work on another thread takes a copy,
 * and merges it back. Threads may share an analysis that none of them asks or changes. */

#pragma once

#include "analysis/skb-difficulty.h"
#include "analysis/skb-health.h"

typedef struct {
  guint n_moves;
  guint n_pushes;
} SkbScore;

/* Whether a level can be won, as far as that is known. The strings belong to the analysis. */
typedef struct {
  SkbVerdict answer;
  const char *solution; /* the best one, or NULL */
  SkbScore best;
  gboolean fewest;      /* it is proved that none has fewer pushes */
  gboolean stored_wins; /* the stored solution does */
  SkbScore stored;
  const char *reason;      /* for an answer other than "solved"; may be NULL */
  SkbStopCause stop_cause; /* why the answer, or the fewest pushes, are not known */
} SkbVerdictInfo;

/* Fewer pushes go first, then fewer moves. */
static inline gboolean
skb_score_beats(SkbScore self, SkbScore other)
{
  return self.n_pushes != other.n_pushes ? self.n_pushes < other.n_pushes
                                         : self.n_moves < other.n_moves;
}

/* The copy takes the limits of @solver, or of a new one if that is NULL, and tries anew what could
 * not be settled. */
SKB_API SkbAnalysis *skb_analysis_copy(const SkbAnalysis *self, SkbSolver *solver);

SKB_API gboolean skb_analysis_is_of_puzzle(const SkbAnalysis *self, const SkbLevel *level);

/* Takes the solutions and proofs of @other, unless that is NULL or of another puzzle. Returns
 * whether any of them was new. */
SKB_API gboolean skb_analysis_merge(SkbAnalysis *self, const SkbAnalysis *other);

/* Learns from LURD letters if they win. */
SKB_API void skb_analysis_offer(SkbAnalysis *self, const char *moves, GCancellable *cancellable);

/* These only read what is known. The open questions are the verdict and the pins. */
SKB_API SkbVerdictInfo skb_analysis_get_verdict(const SkbAnalysis *self);
SKB_API SkbDifficulty *skb_analysis_get_difficulty(const SkbAnalysis *self);
SKB_API guint skb_analysis_count_open_questions(const SkbAnalysis *self);

/* How many it has settled of the verdict, the fewest pushes, the needs, the pins and the boxes that must move.
 * The number never falls. */
SKB_API guint skb_analysis_count_answers(const SkbAnalysis *self);

/* Has the solver look for a solution of its own, which may beat those that were offered. */
SKB_API void skb_analysis_find_own_solution(SkbAnalysis *self, GCancellable *cancellable);

/* The moves that win after @moves by joining a known solution, or NULL. It searches nothing. */
SKB_API char *skb_analysis_find_way_on(SkbAnalysis *self, const char *moves,
                                       GCancellable *cancellable);

/* Does as skb_health_new(), from what is known. */
SKB_API SkbHealth *skb_analysis_check_health(SkbAnalysis *self, gboolean may_search,
                                             GCancellable *cancellable);
