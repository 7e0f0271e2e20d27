/* The check of a pack's levels, which `sokenban check` and every export make. */

#pragma once

#include "export/batch.h"

typedef struct {
  guint index;
  SkbSeverity severity;
  const char *code;
  const char *message;
  const SkbPoint *cell; /* or NULL */
} Finding;

typedef struct {
  BatchOptions batch;     /* without a solver, nothing is searched */
  const guint *numbers;   /* of the levels, or NULL to count from 1 */
  const gboolean *wanted; /* for each level, or NULL for all */

  /* Called on the caller's thread, in the levels' order. `checked` may be NULL. */
  void (*found)(const Finding *finding, gpointer data);
  void (*checked)(guint index, gpointer data);
  gpointer data;
} PackCheck;

void pack_check_run(const PackCheck *self);
