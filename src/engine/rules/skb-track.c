#include "rules/skb-track-private.h"

#include "core/walk.h"
#include "model/skb-level-internal.h"
#include "model/skb-level-private.h"
#include "rules/skb-game-private.h"

typedef struct {
  SkbPoint cell;
  guint move; /* the one that is made from there */
} Stop;

gboolean
skb_trial_is_spent(const SkbTrial *self)
{
  return self->game->core.work > self->most_work || g_cancellable_is_cancelled(self->cancellable);
}

static gboolean
make_move(SkbTrial *trial, char letter)
{
  SkbDirection direction;

  return !skb_trial_is_spent(trial) && skb_direction_from_letter(letter, &direction) &&
         core_game_move(&trial->game->core, direction, NULL) != NULL;
}

static void
go_back_to(SkbTrial *trial, guint n_moves)
{
  CoreGame *core = &trial->game->core;

  while (core->history.moves.length > n_moves)
    core_history_undo(&core->history, &core->position);
}

/* Returns whether the game is won. */
static gboolean
play(SkbTrial *trial, const char *moves)
{
  while (!skb_game_is_solved(trial->game) && make_move(trial, *moves))
    moves++;
  return skb_game_is_solved(trial->game);
}

static void
add_stop(SkbTrack *self, SkbPoint cell, guint move)
{
  g_array_append_vals(self->stops, &(Stop){cell, move}, 1);
}

/* Past a rejected move the capitals tell the pushes, but their cells only where each move takes the
 * pusher next door. Otherwise the track ends at the rejected move. */
static void
add_unplayed_stops(SkbTrack *self, const SkbGame *game)
{
  const CorePosition *position = &game->core.position;
  guint rejected = skb_game_get_n_moves(game);
  guint n_played = self->stops->len;
  SkbPoint cell = position->pusher;
  SkbDirection direction;

  if (!position->has_passages && !skb_level_has_terrain(game->level, SKB_TERRAIN_ICE)) {
    for (guint i = rejected; skb_direction_from_letter(self->moves[i], &direction); i++) {
      if (g_ascii_isupper(self->moves[i]))
        add_stop(self, cell, i);
      cell = skb_point_next(cell, direction);
    }
  }
  if (self->stops->len == n_played)
    add_stop(self, position->pusher, rejected);
}

static SkbTrack *
track_new(const char *moves, SkbReplay outcome)
{
  SkbTrack *self = g_atomic_rc_box_new(SkbTrack);

  *self = (SkbTrack){g_strdup(moves), g_array_new(FALSE, FALSE, sizeof(Stop)), outcome};
  return self;
}

SkbTrack *
skb_track_new(SkbTrial *trial, const char *moves)
{
  SkbTrack *self = track_new(moves, SKB_REPLAY_UNFINISHED);
  const CoreGame *core = &trial->game->core;
  guint n_made = 0;

  go_back_to(trial, 0);
  for (; !skb_game_is_solved(trial->game); n_made++) {
    SkbPoint from = core->position.pusher;

    if (!make_move(trial, moves[n_made]))
      break;
    self->moves[n_made] = core_game_get_letter(core, n_made);
    if (g_ascii_isupper(self->moves[n_made]))
      add_stop(self, from, n_made);
  }
  if (skb_game_is_solved(trial->game)) {
    self->outcome = SKB_REPLAY_WON;
    self->moves[n_made] = '\0';
  } else if (skb_trial_is_spent(trial)) {
    self->outcome = SKB_REPLAY_TOO_LONG;
  } else if (moves[n_made] != '\0') {
    self->outcome = SKB_REPLAY_REJECTED;
    add_unplayed_stops(self, trial->game);
  }
  return self;
}

SkbTrack *
skb_track_ref(SkbTrack *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
track_clear(gpointer data)
{
  SkbTrack *self = data;

  g_free(self->moves);
  g_array_unref(self->stops);
}

void
skb_track_unref(SkbTrack *self)
{
  g_atomic_rc_box_release_full(self, track_clear);
}

gboolean
skb_track_equal(const SkbTrack *self, const SkbTrack *other)
{
  guint n_stops = self->stops->len;

  return self->outcome == other->outcome && g_str_equal(self->moves, other->moves) &&
         n_stops == other->stops->len &&
         (n_stops == 0 ||
          memcmp(self->stops->data, other->stops->data, n_stops * sizeof(Stop)) == 0);
}

SkbTrack *
skb_track_dup_moved(const SkbTrack *self, SkbCellMap map, gconstpointer data)
{
  SkbTrack *moved = track_new(self->moves, self->outcome);

  for (guint i = 0; i < self->stops->len; i++) {
    Stop stop = g_array_index(self->stops, Stop, i);

    add_stop(moved, map(stop.cell, data), stop.move);
  }
  return moved;
}

/* Takes a shortest way that pushes nothing to @target, or without one to an exit. */
static gboolean
find_walk(SkbTrial *trial, const SkbPoint *target)
{
  CoreGame *core = &trial->game->core;

  core->work += skb_level_get_area(trial->game->level);
  if (skb_trial_is_spent(trial))
    return FALSE;

  char *walk = target != NULL ? core_find_walk(&core->position, *target)
                              : core_find_walk_to_exit(&core->position);
  if (walk == NULL)
    return FALSE;
  play(trial, walk);
  core_free(walk);
  return TRUE;
}

/* The old walk begins with the move @first. */
static gboolean
walk_to_stop(const SkbTrack *self, SkbTrial *trial, guint first, Stop stop)
{
  const CoreGame *core = &trial->game->core;
  guint n_moves = core->history.moves.length;
  guint n_pushes = core->history.n_pushes;

  while (first < stop.move && make_move(trial, self->moves[first]))
    first++;
  if (first == stop.move && core->history.n_pushes == n_pushes &&
      skb_point_equal(core->position.pusher, stop.cell))
    return TRUE;
  go_back_to(trial, n_moves);
  return find_walk(trial, &stop.cell);
}

/* Returns the first of the old moves that it has neither made nor replaced. */
static guint
make_pushes(const SkbTrack *self, SkbTrial *trial)
{
  guint next = 0;

  for (guint i = 0; i < self->stops->len && !skb_game_is_solved(trial->game); i++) {
    Stop stop = g_array_index(self->stops, Stop, i);

    if (!walk_to_stop(self, trial, next, stop))
      break;
    next = stop.move;
    if (skb_game_is_solved(trial->game) || !make_move(trial, self->moves[next]))
      break;
    next++;
  }
  return next;
}

/* Moves that stop short of the exit of their own accord are not led there. */
static gboolean
lacks_only_exit(const SkbTrack *self, const CorePosition *position, const char *rest)
{
  return self->outcome != SKB_REPLAY_UNFINISHED && strpbrk(rest, "LURD") == NULL &&
         position->n_exits > 0 && position->n_covered == position->n_goals;
}

char *
skb_track_follow(const SkbTrack *self, SkbTrial *trial, gboolean *wins)
{
  go_back_to(trial, 0);

  const char *rest = self->moves + make_pushes(self, trial);
  guint n_made = skb_game_get_n_moves(trial->game);

  *wins = play(trial, rest);
  if (!*wins) {
    go_back_to(trial, n_made);
    *wins = lacks_only_exit(self, &trial->game->core.position, rest) && find_walk(trial, NULL);
  }

  g_autofree char *made = skb_game_dup_moves(trial->game);
  if (!*wins && n_made == 0 && rest == self->moves)
    return NULL;
  return g_strconcat(made, *wins ? "" : rest, NULL);
}
