/* A solution in the making: a vector of SkbPush, without the walks between them. */

#pragma once

#include "solver/puzzle/skb-state-private.h"

#define SKB_EMPTY_PATH SKB_VECTOR_OF(SkbPush)

/* Reverses the pushes from @first on. */
void skb_path_reverse(SkbVector *path, guint first);

/* Writes a path as LURD, with the shortest walks between its pushes and on to an exit. NULL if
 * the budget stops. */
char *skb_path_to_lurd(const SkbVector *path, const SkbPuzzle *puzzle);
