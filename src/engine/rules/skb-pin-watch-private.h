/* Follows a line of moves, and says how it stands with a pin. The search and the replay of a
 * solution both judge with this. For each move:
 *
 *   skb_pin_watch_push()        with its legal plan, before the first commit
 *   skb_pin_watch_wave()        with the events of each wave
 *   skb_pin_watch_end_move() */

#pragma once

#include "core/events.h"
#include "model/skb-pin-private.h"

/* A win keeps the pin only if it ends at SKB_PIN_STAGE_KEPT. The last two stages never change. */
typedef enum {
  SKB_PIN_STAGE_OPEN,
  SKB_PIN_STAGE_PREPARED, /* the first moment of an order has come, and the second has not */
  SKB_PIN_STAGE_KEPT,
  SKB_PIN_STAGE_BROKEN, /* the second moment has come too soon */
} SkbPinStage;

typedef struct {
  const SkbPin *pin;
  SkbPoint origin; /* the level's cell that is 0,0 on the position's board */
  SkbPinStage stage;
  SkbFactSet facts; /* those that are true of the move so far */
} SkbPinWatch;

void skb_pin_watch_push(SkbPinWatch *self, const CorePlan *push, const CorePosition *position);
void skb_pin_watch_wave(SkbPinWatch *self, const CoreEvents *events, const CorePosition *position);
void skb_pin_watch_end_move(SkbPinWatch *self);

/* Whether a move that shifts no box might be one of the pin's moments. */
gboolean skb_pin_heeds_walks(const SkbPin *self);

/* Whether an event makes a fact true. None does so for a chain or a push. */
gboolean skb_event_shows(const SkbEvent *event, const SkbFact *fact, const CorePosition *position,
                         SkbPoint origin);
