#pragma once

#include "generator/skb-generator.h"

/* Sets of mechanics and of terrains have a bit for each. */
struct _SkbGenerator {
  int width;
  int height;
  SkbLevel *source; /* or NULL */
  SkbAim aim;
  GArray *kept; /* SkbPoint */
  guint needs;
  guint min_pushes;
  guint max_pushes; /* 0 leaves the range to the aim */
  guint allowed;
  guint forbidden;
  SkbSymmetry symmetry;
  guint32 seed;
  double seconds;
  guint n_threads;
};
