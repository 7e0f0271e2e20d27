#include "core/preview.h"

void
core_preview_clear(CorePreview *self)
{
  core_plan_clear(&self->push);
  core_waves_clear(&self->waves);
  free(self->boxes.items);
  free(self->causes.items);
}

static void
reach_boxes_ahead(CorePreview *self, const CorePosition *position, unsigned piece)
{
  CORE_FOR_EACH_TILE (tile, position, piece) {
    SkbPoint to =
        skb_point_add(core_position_tile_cell(position, tile), self->causes.items[piece].offset);
    unsigned box = core_position_box_at(position, to);

    if (box != SKB_NO_BOX && self->causes.items[box].depth == 0) {
      self->causes.items[box].depth = self->causes.items[piece].depth + 1;
      CORE_APPEND(self->boxes) = box;
      self->weight += position->pieces[box].weight;
    }
  }
}

/* Chains run to the end of a lane, so they do not meet the boxes in order of distance. */
static void
find_causes(CorePreview *self, const CorePosition *position)
{
  while (self->boxes.length > 0)
    self->causes.items[self->boxes.items[--self->boxes.length]] = (CoreCause){0};
  CORE_RESERVE(self->causes, position->n_pieces);
  self->causes.length = position->n_pieces;
  self->weight = 0;

  for (unsigned i = 0; i < self->push.steps.length; i++) {
    const SkbStep *step = &self->push.steps.items[i];
    self->causes.items[step->box].offset = skb_point_subtract(step->to, step->from);
  }
  reach_boxes_ahead(self, position, CORE_PUSHER);
  for (unsigned i = 0; i < self->boxes.length; i++)
    reach_boxes_ahead(self, position, self->boxes.items[i]);

  for (unsigned i = 0; i < self->push.steps.length; i++) {
    const SkbStep *step = &self->push.steps.items[i];
    CoreCause *pushed = &self->causes.items[core_position_box_at(position, step->to)];
    if (pushed->step == 0 && pushed->depth == self->causes.items[step->box].depth + 1)
      pushed->step = i + 1;
  }
}

bool
core_preview_move(CorePreview *self, const CorePosition *position, SkbDirection direction)
{
  bool is_legal = core_plan_push(&self->push, position, direction);

  self->push_limit = position->board.push_limit;
  find_causes(self, position);
  core_waves_list(&self->waves, position, &self->push);
  return is_legal;
}
