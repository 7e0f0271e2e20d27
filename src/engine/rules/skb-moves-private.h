/* Checks the moves that a level keeps. */

#pragma once

#include "model/skb-move-list-private.h"
#include "rules/skb-moves.h"

/* In these, a list without a name is the stored solution. */

/* Gives the expanded moves, or else NULL and the @problem. */
char *skb_move_list_expand(const SkbMoveList *list, SkbProblem **problem);

/* Plays the expanded @moves on a new @game, which stays where they stop. Gives NULL if they do what
 * they must. After a cancellation the answer means nothing. */
SkbProblem *skb_move_list_check(const SkbMoveList *list, const char *moves, SkbGame *game,
                                GCancellable *cancellable);
