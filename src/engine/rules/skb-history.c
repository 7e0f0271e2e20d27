#include "rules/skb-history-private.h"
#include "rules/skb-step-private.h"

void
skb_history_init(SkbHistory *self)
{
  self->records = g_array_new(FALSE, FALSE, sizeof(SkbRecord));
  self->boxes = g_array_new(FALSE, FALSE, sizeof(guint));
  self->n_pushes = 0;
}

void
skb_history_clear(SkbHistory *self)
{
  g_array_unref(self->records);
  g_array_unref(self->boxes);
}

void
skb_history_record(SkbHistory *self, SkbDirection direction, const GArray *boxes)
{
  SkbRecord record = {.n_boxes = boxes->len, .direction = direction};

  g_array_append_val(self->records, record);
  if (boxes->len > 0) {
    g_array_append_vals(self->boxes, boxes->data, boxes->len);
    self->n_pushes++;
  }
}

const SkbRecord *
skb_history_get_last(const SkbHistory *self)
{
  return &g_array_index(self->records, SkbRecord, self->records->len - 1);
}

static void
list_step(SkbStepList *steps, SkbPoint now, SkbDirection back, gboolean backwards, SkbPiece piece,
          guint box)
{
  SkbPoint before = skb_point_next(now, back);
  skb_step_list_take(steps,
                     (SkbStep){backwards ? now : before, backwards ? before : now, piece, box});
}

void
skb_history_list_last(const SkbHistory *self, const SkbPosition *position, gboolean backwards,
                      SkbStepList *steps)
{
  const SkbRecord *record = skb_history_get_last(self);
  SkbDirection back = skb_direction_reverse(record->direction);

  skb_step_list_clear(steps);
  list_step(steps, position->pusher, back, backwards, SKB_PIECE_PUSHER, SKB_NO_BOX);
  for (guint i = self->boxes->len - record->n_boxes; i < self->boxes->len; i++) {
    guint id = g_array_index(self->boxes, guint, i);
    const SkbBox *box = &position->boxes[id];
    for (guint tile = box->first_tile; tile < box->first_tile + box->n_tiles; tile++)
      list_step(steps, position->tiles[tile].cell, back, backwards, box->piece, id);
  }
  skb_step_list_sort(steps, backwards ? back : record->direction);
}

void
skb_history_undo(SkbHistory *self, SkbPosition *position, SkbStepList *steps)
{
  guint n_boxes = skb_history_get_last(self)->n_boxes;

  skb_history_list_last(self, position, TRUE, steps);
  skb_step_list_commit(steps, skb_position_apply_step, position, NULL, NULL);

  self->n_pushes -= n_boxes > 0;
  g_array_set_size(self->boxes, self->boxes->len - n_boxes);
  g_array_set_size(self->records, self->records->len - 1);
}
