#pragma once

#include "analysis/skb-difficulty.h"

#define SKB_N_MEASURES (SKB_MEASURE_WIN_CHANCE + 1)

typedef struct {
  guint n_pushes;
  guint n_living;
} SkbChoices;

struct _SkbDifficulty {
  double measures[SKB_N_MEASURES];
  gboolean is_sampled;
  char *solution;
  GArray *choices; /* before each push of the solution */
};
