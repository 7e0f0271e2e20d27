#include "analysis/skb-witness-private.h"

#include "core/walk.h"
#include "model/skb-problem.h"
#include "rules/skb-moves.h"
#include "rules/skb-pin-watch-private.h"
#include "solver/skb-restrictions-private.h"

#define STEPS_BETWEEN_CHECKS 4096

typedef struct {
  SkbPoint from;
  SkbDirection direction;
  guint n_moves_before;
  guint64 layout_before;
} Push;

/* A witness in the making. */
typedef struct {
  const SkbDeadline *deadline;
  CorePosition position;
  CorePlan plan;
  CoreEvents events;
  SkbPinWatch watch; /* its pin may be NULL */
  GArray *trace;     /* may be NULL */
  GString *moves;
  SkbWitness *witness;
  guint64 layout; /* a hash of the cells that the boxes cover */
  guint64 n_steps;
  guint64 n_checked_steps;
} Replay;

static void
witness_clear(gpointer data)
{
  SkbWitness *self = data;

  g_free(self->moves);
  g_array_unref(self->pushes);
  g_free(self->moved);
  g_free(self->pusher_cells);
  g_free(self->box_cells);
}

SkbWitness *
skb_witness_ref(SkbWitness *self)
{
  return g_atomic_rc_box_acquire(self);
}

void
skb_witness_unref(SkbWitness *self)
{
  g_atomic_rc_box_release_full(self, witness_clear);
}

static void
replay_clear(Replay *replay)
{
  core_position_clear(&replay->position);
  core_plan_clear(&replay->plan);
  core_events_clear(&replay->events);
  if (replay->moves != NULL)
    g_string_free(replay->moves, TRUE);
  g_clear_pointer(&replay->witness, skb_witness_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Replay, replay_clear)

static gboolean
replay_start(Replay *replay, const SkbLevel *level, const SkbDeadline *deadline)
{
  if (!skb_level_check_playable(level, NULL))
    return FALSE;
  *replay = (Replay){.deadline = deadline, .moves = g_string_new(NULL)};
  core_position_init(&replay->position, skb_level_get_board(level));

  SkbWitness *witness = g_atomic_rc_box_new0(SkbWitness);
  witness->pushes = g_array_new(FALSE, FALSE, sizeof(Push));
  witness->moved = g_new0(guint8, replay->position.n_pieces);
  witness->pusher_cells = skb_region_new(level);
  witness->box_cells = skb_region_new(level);
  replay->witness = witness;
  return TRUE;
}

static gboolean
is_won(const Replay *replay)
{
  return core_position_is_solved(&replay->position);
}

static guint64
hash_cell(SkbPoint cell)
{
  guint64 bits = ((guint64)cell.y * SKB_MAX_SIDE + cell.x + 1) * 0x9E3779B97F4A7C15;

  return (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
}

/* Returns whether there is time to go on. */
static gboolean
make_wave(Replay *replay)
{
  SkbWitness *witness = replay->witness;
  const SkbStepList *steps = &replay->plan.steps;

  for (guint i = 0; i < steps->length; i++) {
    const SkbStep *step = &steps->items[i];

    skb_region_add(step->box == SKB_NO_BOX ? witness->pusher_cells : witness->box_cells, step->to);
    witness->moved[step->box] = TRUE;
    if (step->box != SKB_NO_BOX)
      replay->layout += hash_cell(step->to) - hash_cell(step->from);
  }
  core_events_empty(&replay->events);
  core_events_commit_wave(&replay->events, &replay->plan, &replay->position);
  skb_restrictions_note_events(&witness->broken, &replay->events, &replay->position);
  if (replay->watch.pin != NULL)
    skb_pin_watch_wave(&replay->watch, &replay->events, &replay->position);

  replay->n_steps += steps->length;
  if (replay->n_steps < replay->n_checked_steps + STEPS_BETWEEN_CHECKS)
    return TRUE;
  replay->n_checked_steps = replay->n_steps;
  return replay->n_steps <= SKB_MAX_REPLAY_STEPS && !skb_deadline_passed(replay->deadline);
}

static void
add_to_trace(GArray *trace, SkbFactSet facts)
{
  for (guint i = 0; i < trace->len; i++)
    if (g_array_index(trace, SkbFactSet, i) == facts)
      return;
  g_array_append_val(trace, facts);
}

/* Returns whether the move was made in full. */
static gboolean
make_move(Replay *replay, SkbDirection direction)
{
  Push push = {replay->position.pusher, direction, replay->moves->len, replay->layout};
  char letter = skb_direction_to_letter(direction);

  if (!core_plan_push(&replay->plan, &replay->position, direction))
    return FALSE;
  if (replay->plan.pieces.length > 1) {
    g_array_append_val(replay->witness->pushes, push);
    letter = g_ascii_toupper(letter);
  }
  g_string_append_c(replay->moves, letter);
  if (replay->watch.pin != NULL)
    skb_pin_watch_push(&replay->watch, &replay->plan, &replay->position);
  do {
    if (!make_wave(replay))
      return FALSE;
  } while (core_plan_slide(&replay->plan, &replay->position));
  if (replay->watch.pin != NULL)
    skb_pin_watch_end_move(&replay->watch);
  if (replay->trace != NULL)
    add_to_trace(replay->trace, replay->watch.facts);
  return TRUE;
}

/* Returns whether the level is won, or else all the moves were made. */
static gboolean
replay_moves(Replay *replay, const char *moves)
{
  SkbDirection direction;

  for (; *moves != '\0' && !is_won(replay); moves++)
    if (!skb_direction_from_letter(*moves, &direction) || !make_move(replay, direction))
      return FALSE;
  return TRUE;
}

static SkbWitness *
replay_finish(Replay *replay)
{
  if (!is_won(replay))
    return NULL;
  replay->witness->n_moves = replay->moves->len;
  replay->witness->moves = g_string_free(g_steal_pointer(&replay->moves), FALSE);
  return g_steal_pointer(&replay->witness);
}

SkbWitness *
skb_witness_new(const SkbLevel *level, const char *moves, const SkbDeadline *deadline)
{
  g_auto(Replay) replay = {0};

  if (!replay_start(&replay, level, deadline) || !replay_moves(&replay, moves))
    return NULL;
  return replay_finish(&replay);
}

gboolean
skb_moves_win_without(const SkbLevel *level, const char *moves, const SkbPin *pin,
                      const SkbDeadline *deadline)
{
  g_auto(Replay) replay = {0};

  if (!replay_start(&replay, level, deadline))
    return FALSE;
  replay.watch.pin = pin;
  return replay_moves(&replay, moves) && is_won(&replay) &&
         replay.watch.stage != SKB_PIN_STAGE_KEPT;
}

GArray *
skb_moves_trace(const SkbLevel *level, const char *moves, const SkbPin *pin,
                const SkbDeadline *deadline)
{
  g_autoptr(GArray) trace = g_array_new(FALSE, FALSE, sizeof(SkbFactSet));
  g_auto(Replay) replay = {0};

  if (!replay_start(&replay, level, deadline))
    return NULL;
  replay.watch.pin = pin;
  replay.trace = trace;
  return replay_moves(&replay, moves) && is_won(&replay) ? g_steal_pointer(&trace) : NULL;
}

SkbWitness *
skb_witness_new_like(const SkbLevel *level, const SkbWitness *model, const SkbDeadline *deadline)
{
  SkbWitness *same = skb_witness_new(level, model->moves, deadline);
  g_auto(Replay) replay = {0};

  if (same != NULL || !replay_start(&replay, level, deadline))
    return same;

  for (guint i = 0; i < model->pushes->len && !is_won(&replay); i++) {
    const Push *push = &g_array_index(model->pushes, Push, i);
    g_autofree char *walk = core_find_walk(&replay.position, push->from);

    if (walk == NULL || skb_deadline_passed(deadline) || !replay_moves(&replay, walk) ||
        !replay_moves(&replay, (const char[]){skb_direction_to_letter(push->direction), '\0'}))
      return NULL;
  }
  return replay_finish(&replay);
}

SkbWitness *
skb_witness_new_joining(const SkbLevel *level, const char *moves, const SkbWitness *model,
                        const SkbDeadline *deadline)
{
  g_auto(Replay) replay = {0};

  if (!replay_start(&replay, level, deadline) || !replay_moves(&replay, moves) || is_won(&replay))
    return NULL;

  /* From the end, so that a solution with a detour does not lead round in a circle. */
  for (guint i = model->pushes->len; i-- > 0;) {
    const Push *push = &g_array_index(model->pushes, Push, i);
    g_autofree char *walk =
        push->layout_before == replay.layout ? core_find_walk(&replay.position, push->from) : NULL;

    if (walk != NULL)
      return replay_moves(&replay, walk) &&
                     replay_moves(&replay, model->moves + push->n_moves_before)
                 ? replay_finish(&replay)
                 : NULL;
  }
  return NULL;
}

gboolean
skb_witness_survives(const SkbWitness *self, SkbPoint cell, SkbTerrain terrain)
{
  const SkbTerrainInfo *info = &skb_terrains[terrain];

  return (info->admits_pusher || !skb_region_has(self->pusher_cells, cell.x, cell.y)) &&
         (info->admits_box || !skb_region_has(self->box_cells, cell.x, cell.y));
}
