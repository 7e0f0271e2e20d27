/* A solution in the making: a vector of SkbPush, without the walks between them. */

#pragma once

#include "solver/puzzle/skb-state-private.h"

#define SKB_EMPTY_PATH SKB_VECTOR_OF(SkbPush)

/* Does nothing if the memory has run out, which stops the budget. */
void skb_path_add(SkbVector *path, SkbBudget *budget, SkbPush push);

/* Reverses the pushes from @first on. */
void skb_path_reverse(SkbVector *path, guint first);

/* Takes needless pushes and walks out of a path that wins. */
void skb_path_tidy(SkbVector *path, const SkbPuzzle *puzzle);

/* The parts of tidying. Each leaves a path that wins, also if it stops at @last_work. */
void skb_path_shorten_legs(SkbVector *path, const SkbPuzzle *puzzle, guint64 last_work);
void skb_path_plan_footwork(SkbVector *path, const SkbPuzzle *puzzle, guint64 last_work);

/* Writes a path as LURD, with the shortest walks between its pushes. NULL if the budget stops. */
char *skb_path_spell(const SkbVector *path, const SkbPuzzle *puzzle);
