#include "document/play/replay.h"

void
replay_free(gpointer data)
{
  g_autofree Replay *replay = data;

  skb_level_unref(replay->start);
  g_free(replay->moves);
  g_clear_pointer(&replay->game, skb_game_unref);
  g_clear_error(&replay->error);
}

static gboolean
note_early_win(SkbGame *game, SkbDirection direction, const SkbStepList *steps, gpointer data)
{
  Replay *replay = data;

  if (skb_game_is_solved(game))
    replay->stop = MIN(replay->stop, skb_game_get_n_moves(game));
  return steps != NULL;
}

void
replay_run(gpointer data, GCancellable *cancellable)
{
  Replay *replay = data;

  replay->game = skb_game_new(replay->start, NULL);
  if (!skb_game_play(replay->game, replay->moves, replay->expects_win ? note_early_win : NULL,
                     replay, cancellable, &replay->error))
    return;
  replay->n_legal = skb_game_get_n_moves(replay->game);
  /* On resuming, a rejection among the moves that wait for redo does not count. */
  replay->is_rejected = replay->moves[replay->n_legal] != '\0' &&
                        (replay->kind != REPLAY_RESUME || replay->n_legal < replay->stop);
  while (!replay->is_rejected && skb_game_get_n_moves(replay->game) > replay->stop &&
         !g_cancellable_is_cancelled(cancellable))
    skb_game_undo(replay->game);
}

gint64
replay_measure(const SkbStepList *steps)
{
  gint64 distance = 0;

  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);

    distance += MAX(1, ABS(step->to.x - step->from.x) + ABS(step->to.y - step->from.y));
  }
  return distance;
}

static gboolean
go_on_briefly(SkbGame *game, SkbDirection direction, const SkbStepList *steps, gpointer data)
{
  gint64 *distance = data;

  if (steps == NULL || skb_game_is_solved(game))
    return FALSE;
  *distance += replay_measure(steps);
  return *distance < REPLAY_BRIEF_DISTANCE;
}

gboolean
replay_wins_briefly(SkbGame *game, const char *moves)
{
  gint64 distance = 0;

  if (!skb_game_is_solved(game))
    skb_game_play(game, moves, go_on_briefly, &distance, NULL, NULL);
  return skb_game_is_solved(game);
}
