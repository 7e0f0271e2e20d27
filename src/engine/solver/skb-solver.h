#pragma once

#include "model/skb-level.h"
#include "solver/skb-solver-result.h"

G_BEGIN_DECLS

#define SKB_TYPE_SOLVER (skb_solver_get_type())

typedef struct _SkbSolver SkbSolver;

/**
 * SkbSolverProgressFunc:
 * @n_positions: how many positions the search has met
 * @seconds: how long it has run
 * @user_data: the caller's data
 *
 * Hears of a long search about ten times a second, on the thread that solves.
 */
typedef void (*SkbSolverProgressFunc)(guint64 n_positions, double seconds, gpointer user_data);

SKB_API GType skb_solver_get_type(void) G_GNUC_CONST;
SKB_API SkbSolver *skb_solver_new(void);
SKB_API SkbSolver *skb_solver_ref(SkbSolver *self);
SKB_API void skb_solver_unref(SkbSolver *self);

SKB_API SkbOptimal skb_solver_get_optimal(const SkbSolver *self);
SKB_API void skb_solver_set_optimal(SkbSolver *self, SkbOptimal optimal);
SKB_API double skb_solver_get_time_limit(const SkbSolver *self);
SKB_API void skb_solver_set_time_limit(SkbSolver *self, double seconds);
SKB_API guint64 skb_solver_get_memory_limit(const SkbSolver *self);
SKB_API void skb_solver_set_memory_limit(SkbSolver *self, guint64 bytes);
SKB_API void skb_solver_share_memory(SkbSolver *self, SkbSolver *other);
SKB_API void skb_solver_set_progress_func(SkbSolver *self, SkbSolverProgressFunc func,
                                          gpointer user_data, GDestroyNotify destroy);

SKB_API SkbSolverResult *skb_solver_solve(const SkbSolver *self, const SkbLevel *level,
                                          GCancellable *cancellable);
SKB_API SkbVerdict skb_solver_find_point_of_no_return(const SkbSolver *self, const SkbLevel *level,
                                                      const char *moves, guint *n_moves,
                                                      gboolean *exact, GCancellable *cancellable);

SKB_API GArray *skb_level_find_dead_cells(const SkbLevel *self, int x, int y,
                                          GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbSolver, skb_solver_unref)

G_END_DECLS
