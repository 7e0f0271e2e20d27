/* Chooses the goals of a draft. */

#pragma once

#include "generator/skb-order-private.h"

/* What a score loses for each thing that the order demands and the level lacks, and for each flaw. */
#define SKB_COST_OF_UNMET 40.0
#define SKB_COST_OF_FLAW 12.0

/* What an attempt likes, which stays the same from draft to draft. */
typedef struct {
  double ambition;        /* 1 for a level of middling length */
  gboolean spares_crates; /* they get no goals, and so are tools */
  SkbTerrain theme;       /* one that no pin takes, but a box is to use; or floor */
} SkbFancy;

typedef struct {
  SkbLevel *level; /* with the goals, or NULL */
  double score;
  gboolean meets_order; /* as far as the searches can tell */
  guint n_pushes;
  guint64 work;
} SkbGuess;

/* Finds the goals that promise the best level. It gives no level if none scores at least @bar. */
SkbGuess skb_goals_choose(const SkbLevel *draft, const SkbOrder *order, SkbFancy fancy, double bar,
                          GCancellable *cancellable);
