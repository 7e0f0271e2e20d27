/* A pusher's cell and a direction, the engine's plan for them, and the stepper's place in it.
 *
 * Signals: "planned", for a new plan; "stepped", for a new stage or highlighted row. */

#pragma once

#include "document/play/plan-rows.h"
#include "document/play/stepper.h"

typedef enum {
  PROPOSAL_NONE,
  PROPOSAL_FROM_PUSHER, /* follows the pusher as it is repainted */
  PROPOSAL_FROM_CELL,
  PROPOSAL_PAST, /* a move that has been made in play: it is listed, but not drawn */
} ProposalKind;

#define TYPE_PROPOSAL (proposal_get_type())
G_DECLARE_FINAL_TYPE(Proposal, proposal, APP, PROPOSAL, GObject)

Proposal *proposal_new(void);

/* Plans on this board from now on, and clears the proposal. */
void proposal_set_board(Proposal *self, const SkbLevel *board);

/* Call it when the board has changed. */
void proposal_replan(Proposal *self);

/* FALSE if a change to these cells, an array of DirtyCell, cannot have changed the plan. */
gboolean proposal_is_affected(Proposal *self, const GArray *cells);

void proposal_clear(Proposal *self);
void proposal_set_from_pusher(Proposal *self, SkbDirection direction);
void proposal_set_from_cell(Proposal *self, SkbPoint cell, SkbDirection direction);

/* Turns a proposal from a cell where it stands; makes any other from the pusher. */
void proposal_set_direction(Proposal *self, SkbDirection direction);
void proposal_set_past(Proposal *self, SkbPlan *plan);

/* Proposes to push the box on @cell, toward @heading if the pusher can stand on that side. A
 * proposal that is locked gives way only to another that locks. */
gboolean proposal_probe(Proposal *self, SkbPoint cell, SkbDirection heading, gboolean lock,
                        GError **error);
void proposal_unlock(Proposal *self);

ProposalKind proposal_get_kind(Proposal *self);
SkbDirection proposal_get_direction(Proposal *self);
SkbPoint proposal_get_cell(Proposal *self);

/* NULL without a proposal, or when there is an obstacle to planning it. */
SkbPlan *proposal_get_plan(Proposal *self);
const char *proposal_get_obstacle(Proposal *self);

/* These need a plan. The bounds hold every cell that the move leaves, enters or changes, and the
 * rows are an array of PlanRow. */
CellRect proposal_get_bounds(Proposal *self);
const GArray *proposal_get_rows(Proposal *self);

/* The stepper */

SkbResolver proposal_get_resolver(Proposal *self);
void proposal_set_resolver(Proposal *self, SkbResolver resolver);

/* 0 when there is nothing to step through. */
guint proposal_get_n_stages(Proposal *self);
guint proposal_get_stage_index(Proposal *self);
const Stage *proposal_get_stage(Proposal *self);
void proposal_step(Proposal *self, int n_stages);

/* Goes to the next or the previous stage that ends a wave, or back to the first. */
void proposal_step_wave(Proposal *self, gboolean forwards);

/* How the board looks at a stage after the first. */
const MidMove *proposal_get_mid_move(Proposal *self);

/* The row that the designer points at, else the stepper's, else NULL. */
const PlanRow *proposal_get_lit(Proposal *self);

/* Points at one of the rows, or at the first that is about a cell. Both may be NULL. */
void proposal_point_at_row(Proposal *self, const PlanRow *row);
void proposal_point_at(Proposal *self, const SkbPoint *cell);
