#include "analysis/skb-witness-private.h"

#include "model/skb-level-private.h"
#include "rules/skb-moves.h"

#define STEPS_BETWEEN_CHECKS 4096

typedef struct {
  SkbPoint from;
  SkbDirection direction;
} Push;

/* A witness in the making. */
typedef struct {
  const SkbLevel *level;
  const SkbDeadline *deadline;
  SkbGame *game;
  SkbWitness *witness;
  guint n_unchecked_steps;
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
  g_clear_pointer(&replay->game, skb_game_unref);
  g_clear_pointer(&replay->witness, skb_witness_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Replay, replay_clear)

static gboolean
replay_start(Replay *replay, const SkbLevel *level, const SkbDeadline *deadline)
{
  *replay = (Replay){.level = level, .deadline = deadline, .game = skb_game_new(level, NULL)};
  if (replay->game == NULL)
    return FALSE;

  SkbWitness *witness = g_atomic_rc_box_new0(SkbWitness);
  witness->pushes = g_array_new(FALSE, FALSE, sizeof(Push));
  witness->moved = g_new0(guint8, skb_game_get_n_boxes(replay->game) + 1);
  witness->pusher_cells = skb_region_new(level);
  witness->box_cells = skb_region_new(level);
  replay->witness = witness;
  return TRUE;
}

static gboolean
note_move(SkbGame *game, SkbDirection direction, const SkbStepList *steps, gpointer data)
{
  Replay *replay = data;
  SkbWitness *witness = replay->witness;
  Push push = {.direction = direction};
  guint first_box = SKB_NO_BOX;

  if (steps == NULL)
    return FALSE;

  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    SkbTerrain terrain = skb_level_cell(replay->level, step->to.x, step->to.y)->terrain;

    if (step->box == SKB_NO_BOX) {
      push.from = step->from;
      skb_region_add(witness->pusher_cells, step->to);
      witness->broken.no_pusher_on |= 1U << terrain;
      continue;
    }
    if (first_box == SKB_NO_BOX)
      first_box = step->box;
    skb_region_add(witness->box_cells, step->to);
    witness->moved[step->box] = TRUE;
    witness->broken.no_chain |= step->box != first_box;
    witness->broken.no_box_on |= 1U << terrain;
  }
  if (first_box != SKB_NO_BOX)
    g_array_append_val(witness->pushes, push);

  replay->n_unchecked_steps += skb_step_list_get_length(steps);
  if (replay->n_unchecked_steps >= STEPS_BETWEEN_CHECKS) {
    replay->n_unchecked_steps = 0;
    if (skb_deadline_passed(replay->deadline))
      return FALSE;
  }
  return !skb_game_is_solved(game);
}

/* Returns whether the level is won, or else all the moves were made. */
static gboolean
replay_moves(Replay *replay, const char *moves)
{
  gsize n_after = skb_game_get_n_moves(replay->game) + strlen(moves);

  if (!skb_game_is_solved(replay->game))
    skb_game_play(replay->game, moves, note_move, replay, NULL, NULL);
  return skb_game_is_solved(replay->game) || skb_game_get_n_moves(replay->game) == n_after;
}

static SkbWitness *
replay_finish(Replay *replay)
{
  if (!skb_game_is_solved(replay->game))
    return NULL;
  replay->witness->moves = skb_game_dup_moves(replay->game);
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

SkbWitness *
skb_witness_new_like(const SkbLevel *level, const SkbWitness *model, const SkbDeadline *deadline)
{
  SkbWitness *same = skb_witness_new(level, model->moves, deadline);
  g_auto(Replay) replay = {0};

  if (same != NULL || !replay_start(&replay, level, deadline))
    return same;

  for (guint i = 0; i < model->pushes->len && !skb_game_is_solved(replay.game); i++) {
    const Push *push = &g_array_index(model->pushes, Push, i);
    g_autofree char *walk = skb_game_find_walk(replay.game, push->from.x, push->from.y);

    if (walk == NULL || skb_deadline_passed(deadline) || !replay_moves(&replay, walk) ||
        !replay_moves(&replay, (const char[]){skb_direction_to_letter(push->direction), '\0'}))
      return NULL;
  }
  return replay_finish(&replay);
}

gboolean
skb_witness_survives(const SkbWitness *self, SkbPoint cell, SkbTerrain terrain)
{
  const SkbTerrainInfo *info = &skb_terrains[terrain];

  return (info->admits_pusher || !skb_region_has(self->pusher_cells, cell.x, cell.y)) &&
         (info->admits_box || !skb_region_has(self->box_cells, cell.x, cell.y));
}
