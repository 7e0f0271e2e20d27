/* The designer's latest moves in a level. They last as long as its entry, and are not saved. */

#pragma once

#include "document/history/level-entry.h"

typedef struct {
  char *moves;  /* those waiting for redo included */
  guint n_made; /* how many of them are made */
  gboolean has_won;
} KeptMoves;

/* NULL if there are none. */
const KeptMoves *kept_moves_get(LevelEntry *entry);

/* Copies the moves. Empty ones leave the level with none. */
void kept_moves_set(LevelEntry *entry, const char *moves, guint n_made, gboolean has_won);
