#pragma once

#include "model/skb-cell.h"

G_BEGIN_DECLS

#define SKB_TYPE_SOLVER_RESULT (skb_solver_result_get_type())

typedef struct _SkbSolverResult SkbSolverResult;

/**
 * SkbVerdict:
 * @SKB_VERDICT_UNKNOWN: The search stopped before it had an answer.
 * @SKB_VERDICT_SOLVED: There are moves that win, and the ordinary rules have replayed them.
 * @SKB_VERDICT_UNSOLVABLE: It is proved that no moves win.
 *
 * Whether a level can be won.
 */
typedef enum {
  SKB_VERDICT_UNKNOWN,
  SKB_VERDICT_SOLVED,
  SKB_VERDICT_UNSOLVABLE,
} SkbVerdict;

/**
 * SkbOptimal:
 * @SKB_OPTIMAL_NONE: Any solution.
 * @SKB_OPTIMAL_PUSHES: A solution with the fewest pushes.
 * @SKB_OPTIMAL_MOVES: A solution with the fewest moves.
 *
 * What a solution has the fewest of. Later releases may add members.
 */
typedef enum {
  SKB_OPTIMAL_NONE,
  SKB_OPTIMAL_PUSHES,
  SKB_OPTIMAL_MOVES,
} SkbOptimal;

/**
 * SkbStopCause:
 * @SKB_STOP_CAUSE_NONE: The search ended with an answer.
 * @SKB_STOP_CAUSE_TIME: The time ran out.
 * @SKB_STOP_CAUSE_MEMORY: The memory ran out.
 * @SKB_STOP_CAUSE_CANCELLED: The caller cancelled.
 * @SKB_STOP_CAUSE_SIZE: The board is too large to search.
 *
 * Why a verdict is unknown. Later releases may add members.
 */
typedef enum {
  SKB_STOP_CAUSE_NONE,
  SKB_STOP_CAUSE_TIME,
  SKB_STOP_CAUSE_MEMORY,
  SKB_STOP_CAUSE_CANCELLED,
  SKB_STOP_CAUSE_SIZE,
} SkbStopCause;

SKB_API GType skb_solver_result_get_type(void) G_GNUC_CONST;
SKB_API SkbSolverResult *skb_solver_result_ref(SkbSolverResult *self);
SKB_API void skb_solver_result_unref(SkbSolverResult *self);

SKB_API SkbVerdict skb_solver_result_get_verdict(const SkbSolverResult *self);
SKB_API const char *skb_solver_result_get_solution(const SkbSolverResult *self);
SKB_API guint skb_solver_result_get_n_moves(const SkbSolverResult *self);
SKB_API guint skb_solver_result_get_n_pushes(const SkbSolverResult *self);
SKB_API SkbOptimal skb_solver_result_get_optimal(const SkbSolverResult *self);
SKB_API const char *skb_solver_result_get_reason(const SkbSolverResult *self);
SKB_API gboolean skb_solver_result_get_cell(const SkbSolverResult *self, SkbPoint *cell);
SKB_API SkbStopCause skb_solver_result_get_stop_cause(const SkbSolverResult *self);
SKB_API guint64 skb_solver_result_get_n_positions(const SkbSolverResult *self);
SKB_API double skb_solver_result_get_seconds(const SkbSolverResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbSolverResult, skb_solver_result_unref)

G_END_DECLS
