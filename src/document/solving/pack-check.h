/* The problems of all a pack's levels, found on another thread. */

#pragma once

#include <sokenban.h>

typedef struct {
  SkbPack *pack;
  guint n_troubled; /* levels */
  GString *report;  /* a problem a line, for the first levels that have any */
} PackCheck;

/* Takes over @pack, which nothing else may use. */
PackCheck *pack_check_new(SkbPack *pack);
void pack_check_free(gpointer data);

/* A JobWorkFunc. */
void pack_check_run(gpointer data, GCancellable *cancellable);
