/* What makes a level worth keeping. Scores have no unit, and more is better. */

#pragma once

#include "generator/skb-order-private.h"

/* The pushes that lead to an ending. */
typedef struct {
  int n_pushes;
  int n_walks;     /* the moves between them */
  int n_hauls;     /* pushes that merely go on with the one before */
  int n_away;      /* pushes that lead away from the goals */
  int n_changes;   /* pushes that shift other boxes than the one before */
  int n_leaps;     /* pushes that carry a box further than a cell */
  int n_fillers;   /* boxes that go to their goals in one straight run, and are then done with */
  int n_unmoved;   /* boxes */
  double n_orders; /* how many ways are as short */
} SkbWay;

/* Two quick guesses, which steer the search. Their sum scores a draft. */
double skb_taste_score_way(const SkbWay *way, const SkbOrder *order, double ambition);
double skb_taste_score_board(const SkbLevel *draft, const SkbOrder *order, int n_positions);

/* Analyses with searches that are bounded by work, not by the clock. */
SkbAnalysis *skb_taste_analyse(const SkbLevel *level);

/* How much the special terrains on free cells matter: the least that the fewest pushes change if one
 * of them is floor. It is G_MAXINT if there is none, or if the level then cannot be won. */
int skb_taste_weigh_terrains(const SkbLevel *level, guint n_pushes, const SkbOrder *order,
                             GCancellable *cancellable);

/* Counts, of a level that can be won: a start that is not clean, goals that do not read as their
 * boxes, a need that no box has a part in, and a terrain that does not matter. */
int skb_taste_count_flaws(SkbAnalysis *analysis, const SkbOrder *order, GCancellable *cancellable);

/* The changes of box, and the pushes that lead away from the goals. */
double skb_taste_count_twists(const SkbDifficulty *difficulty);

/* Scores a proved level. */
double skb_taste_score_level(const SkbLevel *level, const SkbDifficulty *difficulty,
                             const SkbOrder *order);
