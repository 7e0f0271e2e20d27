/* The `plan` resolver. A move is a push, then slides until nothing slides:
 *
 *   if (core_plan_push(plan, position, direction))
 *     do
 *       core_plan_commit(plan, position);
 *     while (core_plan_slide(plan, position));
 *
 * Each wave is planned on a position that is only read. */

#pragma once

#include "core/position.h"

typedef struct {
  unsigned step;
  SkbBlockReason reason;
} CoreBlocker;

typedef struct {
  bool moves;
  bool stops;   /* a slider that turns out to stay */
  bool is_high; /* known only on a board with ledges */
  SkbPassage passage;
  SkbPoint entry;
  SkbPoint offset;
} CorePieceMark;

typedef struct {
  unsigned step;     /* 1 + the index of its step, before the steps are ordered */
  unsigned follower; /* 1 + a slider that heads for its cell */
  bool collides;
  bool loops;
} CoreTileMark;

/* All zeroes is a plan of nothing. */
typedef struct {
  SkbDirection direction;
  unsigned wave;     /* 0 for the push */
  SkbStepList steps; /* of a push as attempted, of a slide as they will be made; in order */
  CORE_ARRAY(CoreBlocker) blockers; /* of a push */
  CoreNumbers pieces;               /* those that a push moves, the pusher first */
  CoreNumbers arrived;              /* the pieces of the last commit, if the board has effects */

  /* Scratch. The marks are all zeroes between plans. */
  const CorePosition *position;
  bool has_jumps;       /* through portals: only then can steps collide or loop */
  unsigned chain_start; /* the first step of the chain being followed */
  unsigned n_marked_tiles;
  CoreNumbers stopped;
  CORE_ARRAY(CorePieceMark) piece_marks;
  CORE_ARRAY(CoreTileMark) tile_marks;
} CorePlan;

void core_plan_clear(CorePlan *self);

/* Makes room for any wave on that board. Returns false if memory runs out. */
bool core_plan_reserve(CorePlan *self, const CorePosition *position);

/* Returns whether the push is legal. */
bool core_plan_push(CorePlan *self, const CorePosition *position, SkbDirection direction);

/* Plans the wave after the last commit. Returns whether anything slides. */
bool core_plan_slide(CorePlan *self, const CorePosition *position);

/* Carries the planned wave out, and lets the boxes that it leaves over pits fall. */
void core_plan_commit(CorePlan *self, CorePosition *position);
