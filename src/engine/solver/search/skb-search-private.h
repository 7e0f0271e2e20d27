/* The searches over pushes. */

#pragma once

#include "solver/puzzle/skb-endings-private.h"
#include "solver/puzzle/skb-path-private.h"

/* Finds the least @cost. The pushes, or the moves if they alone count, must be below @bound. */
SkbVerdict skb_search_fewest(const SkbPuzzle *puzzle, const SkbEndings *endings, SkbCost cost,
                             guint bound, SkbVector *path);

#define SKB_N_STRATEGIES 4

typedef enum {
  SKB_TURN_GOES_ON,
  SKB_TURN_GIVES_UP,
  SKB_TURN_REFUTES, /* it has tried every position: there is no solution */
  SKB_TURN_SOLVES,
} SkbTurn;

/* The search for any solution. */
typedef struct SkbAnySearch SkbAnySearch;

SkbAnySearch *skb_any_search_new(const SkbPuzzle *puzzle, const SkbEndings *endings);

/* Searches a little. It gives up when the budget stops. */
SkbTurn skb_any_search_take_turn(SkbAnySearch *self);

/* Returns the tidied moves once it has solved, or NULL if the budget stops. */
char *skb_any_search_dup_moves(const SkbAnySearch *self);
