/* Finds out which restrictions a move breaks, from its events. */

#pragma once

#include "core/events.h"
#include "solver/skb-solver-private.h"

/* Adds to @broken the restrictions that the events do not keep to, other than the pinned box and
 * the number of pushes. */
static inline void
skb_restrictions_note_events(SkbRestrictions *broken, const CoreEvents *events,
                             const CorePosition *position)
{
  const CoreBoard *board = &position->board;
  guint n_pushed = 0;

  for (guint i = 0; i < events->list.length; i++) {
    const SkbEvent *event = &events->list.items[i];
    guint *terrains = event->piece == CORE_PUSHER ? &broken->no_pusher_on : &broken->no_box_on;

    if (event->kind == SKB_EVENT_FALL)
      broken->no_facts |= SKB_FACT_FALL;
    if (event->kind != SKB_EVENT_MOVE)
      continue;
    if (event->wave > 0)
      broken->no_facts |= SKB_FACT_SLIDE;
    else
      n_pushed += event->piece != CORE_PUSHER;
    if (event->passage == SKB_PASSAGE_PORTAL)
      broken->no_facts |= SKB_FACT_PORTAL;
    CORE_FOR_EACH_TILE (tile, position, event->piece) {
      SkbPoint to = skb_point_add(core_event_tile_cell(event, position, tile), event->offset);
      *terrains |= 1U << board->cells[core_board_index(board, to)].terrain;
    }
  }
  broken->no_chain |= n_pushed > 1;
}

/* Whether @broken, as gathered above, has any of @ban. */
static inline gboolean
skb_restrictions_meet(const SkbRestrictions *broken, const SkbRestrictions *ban)
{
  return (broken->no_chain && ban->no_chain) || (broken->no_box_on & ban->no_box_on) ||
         (broken->no_pusher_on & ban->no_pusher_on) || (broken->no_facts & ban->no_facts);
}
