#pragma once

#include "model/skb-pin-private.h"
#include "solver/skb-solver-internal.h"

#include <stdatomic.h>

/* What a move may do besides stepping onto terrain. */
typedef enum {
  SKB_FACT_SLIDE = 1 << 0,
  SKB_FACT_PORTAL = 1 << 1,
  SKB_FACT_FALL = 1 << 2,
} SkbFacts;

/* Rules on top of a level's own. "Unsolvable" then proves that no solution keeps to them.
 * All zeroes restricts nothing. Pieces may start where they may not step. */
typedef struct {
  gboolean no_chain;  /* no push shifts two boxes or more */
  guint no_box_on;    /* a bit for each terrain that no box tile steps onto, in any wave */
  guint no_pusher_on; /* the same for the pusher */
  SkbFacts no_facts;
  gboolean pin_box; /* the box with a tile on `pinned` never moves */
  SkbPoint pinned;
  guint pushes_below;   /* unless 0: fewer pushes than this; the search is then for the fewest */
  const SkbPin *breaks; /* unless NULL: it does not keep this pin; only with SKB_OPTIMAL_NONE */
  gboolean tells_letters_apart; /* a playfield does not trade boxes of one shape */
} SkbRestrictions;

/* What a search keeps as low as it can. */
typedef enum {
  SKB_COST_NONE,
  SKB_COST_PUSHES,
  SKB_COST_MOVES,
  SKB_COST_PUSHES_THEN_MOVES,
} SkbCost;

/* What the searches that share one memory limit hold between them. */
typedef struct {
  atomic_size_t n_bytes;
  atomic_uint n_searches;
} SkbSharedMemory;

struct _SkbSolver {
  SkbOptimal optimal;
  double time_limit;
  gboolean counts_processor_time;
  guint64 memory_limit;
  guint64 work_limit; /* unless 0: stops like the time limit, but at the same point on every run */
  gboolean ignores_moves;  /* spends nothing on the moves of a solution with the fewest pushes */
  SkbSharedMemory *shared; /* NULL if each search has the limit to itself */
  guint only_strategy;     /* for tests: unless 0, the one strategy to use, counted from 1 */
  SkbSolverProgressFunc progress;
  gpointer progress_data;
  GDestroyNotify progress_destroy;
};

struct _SkbSolverResult {
  SkbVerdict verdict;
  char *solution;
  guint n_moves;
  guint n_pushes;
  SkbOptimal optimal;
  char *reason;
  gboolean has_cell;
  SkbPoint cell;
  SkbStopCause stop_cause;
  guint64 n_positions;
  double seconds;
};

SkbSolverResult *skb_solver_result_new(void);

/* The solver is only read, so a copy on the stack with other options will do. */
SkbSolverResult *skb_solver_solve_restricted(const SkbSolver *self, const SkbLevel *level,
                                             const SkbRestrictions *restrictions,
                                             GCancellable *cancellable);
