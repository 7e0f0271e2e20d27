#pragma once

#include "generator/skb-generator-internal.h"

/* Sets of shapes and of terrains have a bit for each. */
struct _SkbGenerator {
  int width;
  int height;
  SkbLevel *source; /* or NULL */
  SkbAim aim;
  GArray *kept;    /* SkbPoint */
  GPtrArray *pins; /* words, not yet checked */
  guint n_boxes;   /* 0 for any number */
  guint shapes;    /* 0 for any */
  gboolean has_exit;
  double min_difficulty;
  double max_difficulty;
  guint min_pushes;
  guint max_pushes; /* 0 leaves the range to the aim */
  guint allowed;
  guint forbidden;
  SkbSymmetry symmetry;
  guint32 seed;
  double seconds;
  guint n_threads;
};
