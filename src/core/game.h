/* A board being played by either resolver, with undo and redo. */

#pragma once

#include "core/events.h"
#include "core/simulate.h"

typedef struct {
  SkbResolver resolver;
  CorePosition position;
  CoreHistory history;
  CORE_ARRAY(uint8_t) undone; /* the directions waiting for redo, the next one last */
  uint64_t work;              /* what all moves have cost, made or not; see SKB_MAX_REPLAY_STEPS */
  CorePlan plan;
  CoreSimulation simulation;
  SkbStepList steps;
} CoreGame;

/* The board must be playable, and its cells must outlive the game. Returns false if memory runs
 * out; it must be cleared then too. */
bool core_game_init(CoreGame *self, CoreBoard board);
void core_game_clear(CoreGame *self);

/* The planner's part of a move: it lists no steps, and leaves the moves that wait for redo. After
 * core_plan_reserve() once and core_game_reserve_move() each time, only its events need memory. */
bool core_game_plan_and_commit(CoreGame *self, SkbDirection direction, CoreEvents *events);

/* Returns false if memory runs out. */
static inline bool
core_game_reserve_move(CoreGame *self)
{
  return CORE_TRY_RESERVE(self->history.moves, self->history.moves.length + 1) &&
         CORE_TRY_RESERVE(self->history.steps,
                          self->history.steps.length + self->position.n_pieces);
}

/* Each returns a step for each tile that moved, from where it stood to where it ends, or NULL if
 * nothing did. They are valid until the next of the three. @events may be NULL; else it gets what
 * happened, or why the move is rejected. With nothing to undo or redo it is left as it is. */
const SkbStepList *core_game_move(CoreGame *self, SkbDirection direction, CoreEvents *events);
const SkbStepList *core_game_undo(CoreGame *self, CoreEvents *events);
const SkbStepList *core_game_redo(CoreGame *self, CoreEvents *events);

/* The move's LURD letter, a capital for a push. */
char core_game_get_letter(const CoreGame *self, unsigned move);

/* A move must be waiting for redo. */
static inline SkbDirection
core_game_get_redo_direction(const CoreGame *self)
{
  return self->undone.items[self->undone.length - 1];
}
