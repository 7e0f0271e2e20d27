#pragma once

#include "model/skb-problem.h"
#include "rules/skb-game.h"

G_BEGIN_DECLS

/**
 * SkbReplay:
 * @SKB_REPLAY_WON: The position is solved.
 * @SKB_REPLAY_REJECTED: A move was rejected before that.
 * @SKB_REPLAY_UNFINISHED: The moves ran out before that.
 * @SKB_REPLAY_TOO_LONG: The moves take more than [const@MAX_REPLAY_STEPS] steps.
 *
 * How a replay ended.
 */
typedef enum {
  SKB_REPLAY_WON,
  SKB_REPLAY_REJECTED,
  SKB_REPLAY_UNFINISHED,
  SKB_REPLAY_TOO_LONG,
} SkbReplay;

/**
 * SkbMoveFunc:
 * @game: the game, after the move
 * @direction: where the pusher headed
 * @steps: (nullable): the move's steps, or `NULL` if it was rejected
 * @user_data: the caller's data
 *
 * Hears of one move of a replay.
 *
 * Returns: whether to go on
 *
 * Since: 1.1
 */
typedef gboolean (*SkbMoveFunc)(SkbGame *game, SkbDirection direction, const SkbStepList *steps,
                                gpointer user_data);

SKB_API char *skb_moves_expand(const char *text, GError **error);
SKB_API gboolean skb_game_play(SkbGame *self, const char *moves, SkbMoveFunc func,
                               gpointer user_data, GCancellable *cancellable, GError **error);
SKB_API SkbReplay skb_game_replay(SkbGame *self, const char *moves);
SKB_API SkbProblem *skb_level_check_solution(const SkbLevel *self);

G_END_DECLS
