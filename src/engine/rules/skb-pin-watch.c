#include "rules/skb-pin-watch-private.h"

static gboolean
is_who(SkbWho who, const CorePosition *position, guint piece)
{
  if (who == SKB_WHO_ANY)
    return TRUE;
  if (piece == CORE_PUSHER)
    return who == SKB_PIECE_PUSHER;
  return who == SKB_WHO_BOX || who == position->pieces[piece].glyph;
}

/* In a legal push, every tile that is in the way leaves its cell. */
static gboolean
has_push(const SkbFact *fact, const CorePlan *push, const CorePosition *position)
{
  for (guint i = 0; i < push->steps.length; i++) {
    const SkbStep *step = &push->steps.items[i];
    guint tile = core_position_tile_at(position, step->to);
    guint pushed = position->tiles[tile].piece;

    if (tile != CORE_NO_TILE && pushed != step->box && is_who(fact->who, position, step->box) &&
        is_who(fact->whom, position, pushed))
      return TRUE;
  }
  return FALSE;
}

void
skb_pin_watch_push(SkbPinWatch *self, const CorePlan *push, const CorePosition *position)
{
  guint n_boxes = push->pieces.length - 1;

  self->facts = 0;
  for (guint i = 0; i < self->pin->n_facts; i++) {
    const SkbFact *fact = &self->pin->facts[i];

    if ((fact->verb == SKB_VERB_CHAIN && n_boxes > 1) ||
        (fact->verb == SKB_VERB_PUSH && has_push(fact, push, position)))
      self->facts |= (SkbFactSet)1 << i;
  }
}

/* Whether the event's piece has a tile on the terrain, once it is shifted by @offset. */
static gboolean
touches(const SkbEvent *event, SkbPoint offset, const CorePosition *position, SkbTerrain terrain)
{
  CORE_FOR_EACH_TILE (tile, position, event->piece) {
    SkbPoint cell = skb_point_add(core_event_tile_cell(event, position, tile), offset);

    if (core_position_terrain_at(position, cell) == terrain)
      return TRUE;
  }
  return FALSE;
}

static gboolean
starts_on(const SkbEvent *event, const CorePosition *position, SkbTerrain terrain)
{
  return touches(event, (SkbPoint){0, 0}, position, terrain);
}

static gboolean
ends_on(const SkbEvent *event, const CorePosition *position, SkbTerrain terrain)
{
  return touches(event, event->offset, position, terrain);
}

static gboolean
ends_at(const SkbEvent *event, const CorePosition *position, SkbPoint origin, SkbPoint cell)
{
  SkbPoint offset = skb_point_add(origin, event->offset);

  CORE_FOR_EACH_TILE (tile, position, event->piece)
    if (skb_point_equal(skb_point_add(core_event_tile_cell(event, position, tile), offset), cell))
      return TRUE;
  return FALSE;
}

gboolean
skb_event_shows(const SkbEvent *event, const SkbFact *fact, const CorePosition *position,
                SkbPoint origin)
{
  if (event->kind != (fact->verb == SKB_VERB_FALL ? SKB_EVENT_FALL : SKB_EVENT_MOVE) ||
      !is_who(fact->who, position, event->piece))
    return FALSE;

  switch (fact->verb) {
  case SKB_VERB_MOVE:
  case SKB_VERB_FALL:
    return TRUE;
  case SKB_VERB_BOX_ON_SPIKES:
    return event->piece != CORE_PUSHER && ends_on(event, position, SKB_TERRAIN_SPIKES);
  case SKB_VERB_PUSHER_ON_POST:
    return event->piece == CORE_PUSHER && ends_on(event, position, SKB_TERRAIN_POST);
  case SKB_VERB_SLIDE:
    return event->wave > 0;
  case SKB_VERB_PORTAL:
    return event->passage == SKB_PASSAGE_PORTAL;
  case SKB_VERB_SQUEEZE:
    return event->passage == SKB_PASSAGE_GAP;
  case SKB_VERB_GATE:
    return ends_on(event, position, SKB_TERRAIN_GATE);
  case SKB_VERB_CLIMB:
    return !starts_on(event, position, SKB_TERRAIN_LEDGE) &&
           ends_on(event, position, SKB_TERRAIN_LEDGE);
  case SKB_VERB_DROP:
    return starts_on(event, position, SKB_TERRAIN_LEDGE) &&
           !starts_on(event, position, SKB_TERRAIN_RAMP) &&
           !ends_on(event, position, SKB_TERRAIN_LEDGE) &&
           !ends_on(event, position, SKB_TERRAIN_RAMP);
  case SKB_VERB_AT:
    return ends_at(event, position, origin, fact->cell);
  default:
    return FALSE; /* it is about the push as a whole */
  }
}

void
skb_pin_watch_wave(SkbPinWatch *self, const CoreEvents *events, const CorePosition *position)
{
  for (guint i = 0; i < self->pin->n_facts; i++)
    for (guint j = 0; j < events->list.length; j++)
      if (skb_event_shows(&events->list.items[j], &self->pin->facts[i], position, self->origin))
        self->facts |= (SkbFactSet)1 << i;
}

static gboolean
is_moment(const SkbPinWatch *self, SkbFactSet moment)
{
  return moment != 0 && (self->facts & moment) == moment;
}

void
skb_pin_watch_end_move(SkbPinWatch *self)
{
  gboolean is_prepared = self->pin->first == 0 || self->stage == SKB_PIN_STAGE_PREPARED;

  if (self->stage == SKB_PIN_STAGE_KEPT || self->stage == SKB_PIN_STAGE_BROKEN)
    return;
  if (is_moment(self, self->pin->then))
    self->stage = is_prepared ? SKB_PIN_STAGE_KEPT : SKB_PIN_STAGE_BROKEN;
  else if (is_moment(self, self->pin->first))
    self->stage = SKB_PIN_STAGE_PREPARED;
}

static gboolean
takes_a_box(const SkbFact *fact)
{
  return skb_who_is_box(fact->who) || fact->verb == SKB_VERB_CHAIN ||
         fact->verb == SKB_VERB_BOX_ON_SPIKES || fact->verb == SKB_VERB_FALL ||
         fact->verb == SKB_VERB_PUSH;
}

gboolean
skb_pin_heeds_walks(const SkbPin *self)
{
  SkbFactSet of_boxes = 0;

  for (guint i = 0; i < self->n_facts; i++)
    if (takes_a_box(&self->facts[i]))
      of_boxes |= (SkbFactSet)1 << i;
  return (self->then & of_boxes) == 0 || (self->first != 0 && (self->first & of_boxes) == 0);
}
