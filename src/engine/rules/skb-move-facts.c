#include "rules/skb-move-facts-private.h"

#include "model/skb-level-private.h"
#include "rules/skb-pin-watch-private.h"
#include "rules/skb-rules-internal.h"

#define MOST_STEPS 200000

typedef struct {
  CorePosition position;
  CorePlan plan;
  CoreEvents events;
  GArray *facts;
  GHashTable *seen; /* the facts, as GBytes */
  guint64 n_steps;
} Gathering;

static void
add_fact(Gathering *self, SkbFact fact)
{
  if (g_hash_table_add(self->seen, g_bytes_new(&fact, sizeof fact)))
    g_array_append_val(self->facts, fact);
}

static SkbWho
get_glyph(const Gathering *self, guint piece)
{
  return piece == CORE_PUSHER ? SKB_PIECE_PUSHER : self->position.pieces[piece].glyph;
}

static void
add_pushes(Gathering *self)
{
  const SkbStepList *steps = &self->plan.steps;

  if (self->plan.pieces.length > 2)
    add_fact(self, (SkbFact){SKB_VERB_CHAIN});
  for (guint i = 0; i < steps->length; i++) {
    guint pushed = core_position_box_at(&self->position, steps->items[i].to);

    if (pushed != SKB_NO_BOX && pushed != steps->items[i].box)
      add_fact(self, (SkbFact){SKB_VERB_PUSH, get_glyph(self, steps->items[i].box),
                               get_glyph(self, pushed)});
  }
}

static void
add_event(Gathering *self, const SkbEvent *event)
{
  if (event->kind != SKB_EVENT_MOVE && event->kind != SKB_EVENT_FALL)
    return;
  for (SkbVerb verb = SKB_VERB_BOX_ON_SPIKES; verb < SKB_VERB_PUSH; verb++) {
    SkbFact fact = {verb, verb >= SKB_VERB_MOVE ? get_glyph(self, event->piece) : SKB_WHO_ANY};

    if (skb_event_shows(event, &fact, &self->position, (SkbPoint){0, 0}))
      add_fact(self, fact);
  }
}

/* Where the event takes the piece's foremost tile. */
static SkbPoint
find_front(const Gathering *self, const SkbEvent *event, SkbDirection direction)
{
  SkbPoint ahead = skb_point_next((SkbPoint){0, 0}, direction);
  SkbPoint front = event->cell;

  CORE_FOR_EACH_TILE (tile, &self->position, event->piece) {
    SkbPoint cell = core_event_tile_cell(event, &self->position, tile);

    if ((cell.x - front.x) * ahead.x + (cell.y - front.y) * ahead.y > 0)
      front = cell;
  }
  return skb_point_add(front, event->offset);
}

static void
add_resting_places(Gathering *self, SkbDirection direction)
{
  g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);

  for (guint i = self->events.list.length; i-- > 0;) {
    const SkbEvent *event = &self->events.list.items[i];

    if (event->kind == SKB_EVENT_MOVE && g_hash_table_add(placed, GUINT_TO_POINTER(event->piece)))
      add_fact(self, (SkbFact){SKB_VERB_AT, get_glyph(self, event->piece),
                               .cell = find_front(self, event, direction)});
  }
}

/* Returns whether to go on. */
static gboolean
add_move(Gathering *self, SkbDirection direction)
{
  if (!core_plan_push(&self->plan, &self->position, direction))
    return FALSE;
  add_pushes(self);
  core_events_empty(&self->events);
  do {
    self->n_steps += self->plan.steps.length;
    core_events_commit_wave(&self->events, &self->plan, &self->position);
  } while (self->n_steps < MOST_STEPS && core_plan_slide(&self->plan, &self->position));

  for (guint i = 0; i < self->events.list.length; i++)
    add_event(self, &self->events.list.items[i]);
  add_resting_places(self, direction);
  return self->n_steps < MOST_STEPS;
}

GArray *
skb_level_gather_facts(const SkbLevel *self, SkbPoint from, const char *moves)
{
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  Gathering gathering = {.facts = g_array_new(FALSE, FALSE, sizeof(SkbFact)), .seen = seen};
  SkbDirection direction;

  core_position_init(&gathering.position, skb_level_get_board(self));
  gathering.position.pusher = from;
  while (*moves != '\0' && skb_direction_from_letter(*moves, &direction) &&
         add_move(&gathering, direction))
    moves++;
  core_position_clear(&gathering.position);
  core_plan_clear(&gathering.plan);
  core_events_clear(&gathering.events);
  return gathering.facts;
}

GStrv
skb_level_list_facts(const SkbLevel *self, SkbPoint from, SkbDirection direction)
{
  g_autoptr(GArray) facts =
      skb_level_gather_facts(self, from, (const char[]){skb_direction_to_letter(direction), '\0'});
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();

  g_array_sort(facts, skb_fact_compare_weights);
  for (guint i = 0; i < facts->len; i++) {
    SkbPin pin = {{g_array_index(facts, SkbFact, i)}, .n_facts = 1, .then = 1};
    g_autofree char *word = skb_pin_to_word(&pin);

    if (pin.facts[0].verb != SKB_VERB_MOVE || pin.facts[0].who != SKB_PIECE_PUSHER)
      g_strv_builder_add(words, word);
  }
  return g_strv_builder_end(words);
}
