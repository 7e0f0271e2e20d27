/* Lists the events of a move. A piece is rigid, so one event stands for all of its tiles. */

#pragma once

#include "core/plan.h"
#include "core/skb-event.h"

/* A list is cut short before the wave that would take it past this many steps of tiles. */
#define CORE_MAX_LISTED_STEPS 2000000

/* A plate or a goal that a wave touches, as it was before. */
typedef struct {
  SkbPoint cell;
  bool was_pressed;
  bool was_covered;
} CoreWatchedCell;

/* All zeroes is empty. */
typedef struct {
  CORE_ARRAY(SkbEvent) list;
  bool lists_plates_and_goals; /* the owner's choice; core_events_foresee() may leave them out */
  bool is_cut_short;
  bool is_out_of_memory; /* and so cut short */
  unsigned n_steps;
  CORE_ARRAY(bool) was_open;           /* scratch, by gate */
  CORE_ARRAY(CoreWatchedCell) watched; /* scratch */
} CoreEvents;

void core_events_clear(CoreEvents *self);
void core_events_empty(CoreEvents *self); /* keeps its memory */

/* Does core_plan_commit(), and adds what happens: moves, then falls, plates, gates and goals. */
void core_events_commit_wave(CoreEvents *self, CorePlan *plan, CorePosition *position);

/* Lists what a planned push would lead to, or its rejection. A push that touches terrain with
 * effects is played on a copy of the position. */
void core_events_foresee(CoreEvents *self, const CorePlan *push, const CorePosition *position);

/* Turns the events of a move into those of its undo. A list that is cut short leaves none. */
void core_events_reverse(CoreEvents *self);

/* Where one tile of the event's piece is before the event. Any position of the game will do. */
static inline SkbPoint
core_event_tile_cell(const SkbEvent *self, const CorePosition *position, unsigned tile)
{
  return skb_point_add(self->cell,
                       skb_point_subtract(core_position_tile_cell(position, tile),
                                          core_position_piece_cell(position, self->piece)));
}
