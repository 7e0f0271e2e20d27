#pragma once

#include "analysis/skb-difficulty.h"

#define SKB_N_MEASURES (SKB_MEASURE_WIN_CHANCE + 1)

typedef struct {
  guint n_pushes;
  guint n_living;
} SkbChoices;

/* What the formula takes, and tests/difficulty/fit.py chooses from. */
typedef enum {
  SKB_TERM_LUCK,
  SKB_TERM_BLIND_LUCK,
  SKB_TERM_FATAL,
  SKB_TERM_WIDTH,
  SKB_TERM_TRIES,
  SKB_TERM_MOVES,
  SKB_TERM_BOXES,
  SKB_TERM_CHANGES,
  SKB_TERM_AWAY,
  SKB_N_TERMS,
} SkbTerm;

struct _SkbDifficulty {
  double terms[SKB_N_TERMS];
  double measures[SKB_N_MEASURES];
  gboolean is_sampled;
  char *solution;
  GArray *choices; /* before each push of the solution */
};
