/* Finds out which restrictions a move breaks, wave by wave. */

#pragma once

#include "core/plan.h"
#include "solver/skb-solver-private.h"

/* Commits the planned wave, and adds to @broken the restrictions that it does not keep to, other
 * than the pinned box and the number of pushes. */
static inline void
skb_restrictions_commit_wave(SkbRestrictions *broken, CorePlan *plan, CorePosition *position)
{
  const CoreBoard *board = &position->board;

  if (plan->is_slide)
    broken->no_events |= SKB_EVENT_SLIDE;
  else
    broken->no_chain |= plan->pieces.length > 2;

  for (guint i = 0; i < plan->steps.length; i++) {
    const SkbStep *step = &plan->steps.items[i];
    guint *terrains = step->box == CORE_PUSHER ? &broken->no_pusher_on : &broken->no_box_on;

    *terrains |= 1U << board->cells[core_board_index(board, step->to)].terrain;
    if (plan->has_jumps && core_step_get_portal(step) != NULL)
      broken->no_events |= SKB_EVENT_PORTAL;
  }

  core_plan_commit(plan, position);
  for (guint i = 0; i < plan->arrived.length; i++)
    if (position->pieces[plan->arrived.items[i]].has_fallen)
      broken->no_events |= SKB_EVENT_FALL;
}

/* Whether @broken, as gathered above, has any of @ban. */
static inline gboolean
skb_restrictions_meet(const SkbRestrictions *broken, const SkbRestrictions *ban)
{
  return (broken->no_chain && ban->no_chain) || (broken->no_box_on & ban->no_box_on) ||
         (broken->no_pusher_on & ban->no_pusher_on) || (broken->no_events & ban->no_events);
}
