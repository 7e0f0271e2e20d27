/* What one input did in play, for whatever shows it. */

#pragma once

#include <sokenban.h>

typedef struct {
  GPtrArray *plans; /* SkbPlan */
  gboolean backwards;
  GArray *cells; /* SkbPoint: where a piece, a pit or a gate has changed */
} PlayedMoves;

PlayedMoves played_moves_make(gboolean backwards);
void played_moves_clear(PlayedMoves *self);

/* Adds both ends of the steps that a game returned. */
void played_moves_add_cells(PlayedMoves *self, const SkbStepList *steps);

/* Adds the plan of the game's last move, and its gates. The game's steps are then invalid. */
void played_moves_add_last_plan(PlayedMoves *self, SkbGame *game);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PlayedMoves, played_moves_clear)
