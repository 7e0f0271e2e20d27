/* The searches. Each gives its solution as a path: a vector of SkbPush. */

#pragma once

#include "solver/skb-endings-private.h"
#include "solver/skb-state-private.h"

/* Finds the fewest of @optimal, if that is below @bound. */
SkbVerdict skb_search_fewest(const SkbPuzzle *puzzle, const SkbEndings *endings, SkbOptimal optimal,
                             guint bound, SkbVector *path);

/* Writes a path as LURD, with the shortest walks between its pushes. NULL if the budget stops. */
char *skb_path_spell(const SkbPuzzle *puzzle, const SkbVector *path);
void skb_path_reverse(SkbVector *path, guint first);
