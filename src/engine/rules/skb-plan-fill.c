/* Works out a plan's views of a move: what pushes what, the steps of tiles, and routes. */

#include "rules/skb-plan-private.h"

static void
reach_boxes_ahead(SkbPlan *self, const CorePosition *position, guint piece)
{
  const SkbStep *leading = self->pieces.items[piece].route.first;
  SkbPoint offset = skb_point_subtract(leading->to, leading->from);

  CORE_FOR_EACH_TILE (tile, position, piece) {
    guint box = core_position_box_at(
        position, skb_point_add(core_position_tile_cell(position, tile), offset));

    if (box != SKB_NO_BOX && self->pieces.items[box].depth == 0) {
      self->pieces.items[box].depth = self->pieces.items[piece].depth + 1;
      CORE_APPEND(self->boxes) = box;
      self->weight += position->pieces[box].weight;
    }
  }
}

void
skb_plan_fill_push(SkbPlan *self, const CorePosition *position, SkbDirection direction)
{
  const SkbStepList *steps = &self->push.steps;

  core_plan_push(&self->push, position, direction);
  while (self->boxes.length > 0)
    self->pieces.items[self->boxes.items[--self->boxes.length]] = (SkbPlannedPiece){0};
  CORE_RESERVE(self->pieces, position->n_pieces);
  self->pieces.length = position->n_pieces;
  self->push_limit = position->board.push_limit;
  self->weight = 0;
  for (const SkbStep *step = steps->items; step < steps->items + steps->length; step++)
    self->pieces.items[step->box].route = (SkbRoute){step, step};

  /* Breadth first, since the planner's chains do not meet the boxes in order of distance. */
  reach_boxes_ahead(self, position, CORE_PUSHER);
  for (guint i = 0; i < self->boxes.length; i++)
    reach_boxes_ahead(self, position, self->boxes.items[i]);

  for (const SkbStep *step = steps->items; step < steps->items + steps->length; step++) {
    SkbPlannedPiece *pushed = &self->pieces.items[core_position_box_at(position, step->to)];
    if (pushed->cause == NULL && pushed->depth == self->pieces.items[step->box].depth + 1)
      pushed->cause = step;
  }
}

static void
add_tiles(SkbStepList *steps, const SkbEvent *event, const CorePosition *position)
{
  CORE_FOR_EACH_TILE (tile, position, event->piece) {
    SkbPoint from = core_event_tile_cell(event, position, tile);
    SkbStep step = {from, skb_point_add(from, event->offset), position->pieces[event->piece].glyph,
                    event->piece};

    if (event->passage != SKB_PASSAGE_NONE)
      core_step_set_passage(&step, event->passage, event->entry);
    CORE_APPEND(*steps) = step;
  }
}

static void
extend_routes(SkbPlan *self, const SkbPhase *slide)
{
  for (guint i = 0; i < slide->steps->length; i++) {
    const SkbStep *step = &slide->steps->items[i];
    SkbRoute *route = &self->pieces.items[step->box].route;

    if (route->last_wave < slide->wave && skb_point_equal(route->last->to, step->from))
      *route = (SkbRoute){route->first, step, slide->wave};
  }
}

static void
fill_phase(SkbPlan *self, SkbPhase *phase, const CorePosition *position)
{
  /* The push has its steps in order already. */
  if (phase == self->phases.items && !self->is_undo) {
    core_steps_append_all(phase->steps, &self->push.steps);
    return;
  }
  for (guint i = 0; i < phase->n_events; i++) {
    if (phase->kind == SKB_EVENT_GATE) {
      CORE_APPEND(self->gates) = phase->events[i].cell;
      phase->gates = &self->gates.items[self->gates.length - 1 - i];
      phase->n_opened += phase->events[i].value;
    } else if (phase->kind != SKB_EVENT_BLOCK) {
      add_tiles(phase->steps, &phase->events[i], position);
    }
  }
  if (phase->kind == SKB_EVENT_MOVE && !self->is_undo) {
    core_steps_order(phase->steps, self->push.direction);
    extend_routes(self, phase);
  } else {
    core_steps_sort(phase->steps, SKB_DIRECTION_DOWN); /* reading order */
  }
}

void
skb_plan_fill_phases(SkbPlan *self, const CorePosition *position, gboolean is_undo)
{
  const SkbEvent *events = self->events.list.items;

  self->is_undo = is_undo;
  self->phases.length = self->gates.length = 0;
  if (position->gates.length > 0)
    CORE_RESERVE(self->gates, self->events.list.length); /* so that phases can point into it */
  for (guint first = 0, end = 0; first < self->events.list.length; first = end) {
    while (end < self->events.list.length && events[end].kind == events[first].kind &&
           events[end].wave == events[first].wave)
      end++;

    SkbPhase *phase = &CORE_APPEND(self->phases);
    *phase = (SkbPhase){events[first].kind, events[first].wave, &events[first], end - first,
                        phase->steps != NULL ? phase->steps : skb_step_list_new()};
    phase->steps->length = 0;
    fill_phase(self, phase, position);
  }
}

void
skb_plan_fill(SkbPlan *self, const CorePosition *position, SkbDirection direction)
{
  skb_plan_fill_push(self, position, direction);
  core_events_foresee(&self->events, &self->push, position);
  skb_plan_fill_phases(self, position, FALSE);
}
