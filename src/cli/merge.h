/* Joins the packs that `convert` reads. */

#pragma once

#include "cli/input.h"

typedef struct {
  SkbPack *pack;
  GHashTable *ids; /* those that earlier inputs have taken, each with its last suffix */
} Merger;

Merger merger_make(void);
void merger_clear(Merger *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Merger, merger_clear)

/* Takes over the input's levels. The first input's details stand, and a later one's go to its levels. */
void merger_add(Merger *self, const Input *input);
