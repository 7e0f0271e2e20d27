/* What is known about a level, and the searches that add to it. A "no" rests on a witness, a "yes"
 * on a search that ran out of positions. */

#pragma once

#include "analysis/skb-analysis-internal.h"
#include "analysis/skb-pins-internal.h"
#include "analysis/skb-witness-private.h"
#include "rules/skb-game.h"
#include "solver/skb-solver-private.h"

/* Whether every solution does some one thing. */
typedef struct {
  SkbWitness *without; /* the shortest known solution that does not */
  gboolean proved;
  gint64 failed_time; /* the time given to a search that ended without an answer */
} SkbNecessity;

struct _SkbAnalysis {
  SkbLevel *level;
  SkbSolver *solver;
  SkbGame *start; /* names the boxes; NULL if the level is not playable */
  SkbDeadline deadline;
  SkbSharedMemory *shared; /* with analyses that run beside it, if the solver shares with none */
  gboolean is_derived;     /* it may run on any thread, so it reports no progress */

  /* Those of the stored solution and the move lists that win, in that order. NULL until they are
   * replayed, and then it never changes. */
  GPtrArray *kept;
  gboolean stored_wins;

  /* What holds for the puzzle, and so is merged */
  gboolean unsolvable;
  SkbWitness *best;
  SkbWitness *found;       /* by the search for any solution */
  guint at_least;          /* no solution has fewer pushes */
  SkbSolverResult *search; /* the last for the verdict or for the fewest pushes */
  SkbNecessity *boxes;     /* by box id */
  GHashTable *pins;        /* word → SkbNecessity */
  SkbDifficulty *difficulty;
  gboolean has_saved_moves; /* the search for fewer moves has run to its end */

  gboolean tried_fewest_moves;
  gint64 failed_time_of_verdict;
  gint64 failed_time_of_fewest;
};

/* Learns from a solution, which may be NULL. */
void skb_analysis_record_solution(SkbAnalysis *self, SkbWitness *witness);

/* Learn whether a solution, which may be NULL, breaks a pin that is still open: that one, or each of
 * the level's. Each takes a replay. */
void skb_analysis_try_on_pin(SkbAnalysis *self, const char *word, SkbWitness *witness,
                             const SkbDeadline *deadline);
void skb_analysis_try_on_pins(SkbAnalysis *self, SkbWitness *witness, const SkbDeadline *deadline);

/* Returns NULL for a pin of which nothing is known. */
const SkbNecessity *skb_analysis_find_pin(const SkbAnalysis *self, const char *word);

/* The pin's entry in `pins`. */
SkbNecessity *skb_analysis_ensure_pin(SkbAnalysis *self, const char *word);

/* Replays the stored solution and the move lists, unless that is done. */
void skb_analysis_replay_kept(SkbAnalysis *self, const SkbDeadline *deadline);

/* Starts the clock for one question. */
void skb_analysis_begin(SkbAnalysis *self, GCancellable *cancellable);

/* Analyses an edited copy of the level, which it takes, starting from what is known of @self.
 * It only reads @self. If the edit @is_stricter, it allows no new solution, so proofs carry over. */
SkbAnalysis *skb_analysis_derive(const SkbAnalysis *self, SkbLevel *edited, gboolean is_stricter,
                                 const SkbDeadline *deadline);

/* These search only if what is known leaves their question open. */

SkbVerdict skb_analysis_settle_verdict(SkbAnalysis *self);

/* Tries for `found`, even if other solutions are known. */
void skb_analysis_settle_found(SkbAnalysis *self);

/* Once this says "solved", `best` has the fewest pushes. */
SkbVerdict skb_analysis_settle_fewest(SkbAnalysis *self);

/* After that, tries once for a `best` with fewer moves. */
void skb_analysis_save_moves(SkbAnalysis *self);

/* Whether this is the fewest pushes. */
SkbAnswer skb_analysis_settle_exactly(SkbAnalysis *self, guint n_pushes);

SkbAnswer skb_analysis_settle_box(SkbAnalysis *self, SkbPoint tile);
SkbAnswer skb_analysis_settle_pin(SkbAnalysis *self, const char *word);

static inline SkbAnswer
skb_necessity_get_answer(const SkbNecessity *self)
{
  if (self->without != NULL)
    return SKB_ANSWER_NO;
  return self->proved ? SKB_ANSWER_YES : SKB_ANSWER_UNKNOWN;
}

static inline SkbAnswer
skb_answer_negate(SkbAnswer answer)
{
  if (answer == SKB_ANSWER_UNKNOWN)
    return answer;
  return answer == SKB_ANSWER_NO ? SKB_ANSWER_YES : SKB_ANSWER_NO;
}

/* Whether terrain that stops a piece does nothing but forbid moves. On ice it also ends slides, and
 * so may open new ways. */
static inline gboolean
skb_level_obstacles_only_forbid(const SkbLevel *level)
{
  return !skb_level_has_terrain(level, SKB_TERRAIN_ICE);
}

static inline SkbDeadline
skb_deadline_in(double seconds, GCancellable *cancellable)
{
  const double forever = 1e9;
  double span = seconds > 0 ? MIN(seconds, forever) : forever;

  return (SkbDeadline){cancellable, g_get_monotonic_time() + (gint64)(span * G_USEC_PER_SEC)};
}
