#include "document/play/play-mode.h"

#include "document/history/cell.h"
#include "document/job.h"
#include "document/play/kept-moves.h"
#include "document/play/replay.h"
#include "document/refusal.h"
#include "document/signals.h"

#include <glib/gi18n.h>

/* A walk is animated if its moves times the board's cells stay below this: each may read every gate. */
#define MOST_CELLS_READ 20000000

/* A game with all its moves, those waiting for redo included. */
typedef struct {
  SkbGame *game;
  GString *moves;
  gboolean is_own; /* the level keeps it, as the designer's latest */
} Timeline;

struct _PlayMode {
  GObject parent;
  Proposal *proposal;
  LevelEntry *entry;
  SkbLevel *start;
  SkbLevel *position;
  char *solution; /* the design's, which may be kept during play */
  Timeline now;
  GArray *restarted; /* Timeline: those before each restart */
  JobSlot replay_job;
  GArray *waiting; /* SkbDirection: the moves asked for during the replay */
};

G_DEFINE_FINAL_TYPE(PlayMode, play_mode, G_TYPE_OBJECT)

static guint moved_signal;
static guint bumped_signal;
static guint jumped_signal;
static guint changed_signal;
static guint replaying_signal;
static guint cued_signal;
static guint notice_signal;

static void
timeline_clear(gpointer data)
{
  Timeline *timeline = data;

  timeline->is_own = FALSE;
  g_clear_pointer(&timeline->game, skb_game_unref);
  if (timeline->moves != NULL)
    g_string_free(g_steal_pointer(&timeline->moves), TRUE);
}

static void
keep_timeline(PlayMode *self)
{
  if (self->now.is_own)
    kept_moves_set(self->entry, self->now.moves->str, skb_game_get_n_moves(self->now.game),
                   skb_game_is_solved(self->now.game));
}

static void
drop_game(PlayMode *self)
{
  keep_timeline(self);
  g_clear_object(&self->entry);
  job_cancel(&self->replay_job);
  g_array_set_size(self->waiting, 0);
  g_clear_pointer(&self->start, skb_level_unref);
  g_clear_pointer(&self->position, skb_level_unref);
  g_clear_pointer(&self->solution, g_free);
  timeline_clear(&self->now);
  g_array_set_size(self->restarted, 0);
}

static void
play_mode_finalize(GObject *object)
{
  PlayMode *self = APP_PLAY_MODE(object);

  drop_game(self);
  g_array_unref(self->restarted);
  g_array_unref(self->waiting);
  g_object_unref(self->proposal);
  G_OBJECT_CLASS(play_mode_parent_class)->finalize(object);
}

static void
play_mode_class_init(PlayModeClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = play_mode_finalize;
  moved_signal = signal_declare(klass, "moved", G_TYPE_POINTER);
  bumped_signal = signal_declare(klass, "bumped", G_TYPE_NONE);
  jumped_signal = signal_declare(klass, "jumped", G_TYPE_NONE);
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
  replaying_signal = signal_declare(klass, "replaying", G_TYPE_NONE);
  cued_signal = signal_declare(klass, "cued", G_TYPE_NONE);
  notice_signal = signal_declare(klass, "notice", G_TYPE_STRING);
}

static void
play_mode_init(PlayMode *self)
{
  self->restarted = g_array_new(FALSE, FALSE, sizeof(Timeline));
  g_array_set_clear_func(self->restarted, timeline_clear);
  self->waiting = g_array_new(FALSE, FALSE, sizeof(SkbDirection));
}

PlayMode *
play_mode_new(Proposal *proposal)
{
  PlayMode *self = g_object_new(TYPE_PLAY_MODE, NULL);

  self->proposal = g_object_ref(proposal);
  return self;
}

void
play_mode_stop(PlayMode *self)
{
  drop_game(self);
  g_signal_emit(self, changed_signal, 0);
}

const SkbGame *
play_mode_get_game(PlayMode *self)
{
  return self->now.game;
}

const SkbLevel *
play_mode_get_start(PlayMode *self)
{
  return self->start;
}

const SkbLevel *
play_mode_get_position(PlayMode *self)
{
  return self->position;
}

guint
play_mode_get_length(PlayMode *self)
{
  return self->now.moves->len;
}

gboolean
play_mode_is_replaying(PlayMode *self)
{
  return job_is_running(&self->replay_job);
}

static void
cancel_replay(PlayMode *self)
{
  if (!play_mode_is_replaying(self))
    return;
  job_cancel(&self->replay_job);
  g_array_set_size(self->waiting, 0);
  g_signal_emit(self, replaying_signal, 0);
}

/* Lists the plan of the move that led here, unless that was a plain step. */
static void
show_move(PlayMode *self, SkbPlan *plan)
{
  if (skb_plan_get_n_boxes(plan) > 0 || skb_plan_has_effects(plan) ||
      skb_plan_get_phase(plan, 0)->events[0].passage != SKB_PASSAGE_NONE)
    proposal_set_past(self->proposal, plan);
  else
    proposal_clear(self->proposal);
}

/* After an undo or a jump, that plan is no longer at hand. */
static void
show_last_move(PlayMode *self)
{
  g_autoptr(SkbPlan) plan = skb_plan_new();

  if (skb_game_plan_last(self->now.game, plan))
    show_move(self, plan);
  else
    proposal_clear(self->proposal);
}

static void
copy_cell(PlayMode *self, SkbPoint at)
{
  SkbTerrain terrain = skb_game_get_terrain(self->now.game, at.x, at.y);

  if (terrain != skb_level_get_terrain(self->position, at.x, at.y))
    skb_level_set_terrain(self->position, at.x, at.y, terrain);
  skb_level_set_piece(self->position, at.x, at.y, skb_game_get_piece(self->now.game, at.x, at.y));
}

static void
finish_jump(PlayMode *self)
{
  CellRect board = cell_rect_of_level(self->position);

  FOR_EACH_CELL (at, board)
    copy_cell(self, at);
  show_last_move(self);
  g_signal_emit(self, jumped_signal, 0);
  g_signal_emit(self, changed_signal, 0);
}

static void
finish_moves(PlayMode *self, const GPtrArray *plans)
{
  g_autoptr(GArray) cells = points_new();
  SkbPlan *last = plans->pdata[plans->len - 1];

  /* Such a plan does not list every cell that has changed. A walk's is never cut short. */
  if (skb_plan_is_cut_short(last)) {
    finish_jump(self);
    return;
  }
  for (guint i = 0; i < plans->len; i++)
    skb_plan_add_cells(plans->pdata[i], cells);
  for (guint i = 0; i < cells->len; i++)
    copy_cell(self, points_at(cells, i));
  if (skb_plan_is_undo(last))
    show_last_move(self);
  else
    show_move(self, last);
  g_signal_emit(self, moved_signal, 0, plans);
  g_signal_emit(self, changed_signal, 0);
}

static void
finish_move(PlayMode *self, SkbPlan *plan)
{
  g_autoptr(GPtrArray) plans = g_ptr_array_new();

  g_ptr_array_add(plans, plan);
  finish_moves(self, plans);
}

/* The game has just made these moves, in place of those that waited for redo. */
static void
extend_timeline(PlayMode *self, const char *moves)
{
  g_string_truncate(self->now.moves, skb_game_get_n_moves(self->now.game) - strlen(moves));
  g_string_append(self->now.moves, moves);
  self->now.is_own = TRUE;
}

gboolean
play_mode_move(PlayMode *self, SkbDirection direction)
{
  if (play_mode_is_replaying(self)) {
    g_array_append_val(self->waiting, direction);
    return TRUE;
  }
  skb_game_set_resolver(self->now.game, proposal_get_resolver(self->proposal));

  g_autoptr(SkbPlan) plan = skb_plan_new();
  if (skb_game_move_with_plan(self->now.game, direction, plan)) {
    extend_timeline(self, (const char[]){skb_direction_to_letter(direction), '\0'});
    finish_move(self, plan);
  } else {
    proposal_set_from_pusher(self->proposal, direction);
    g_signal_emit(self, bumped_signal, 0);
  }
  return skb_plan_is_legal(plan);
}

/* A walk that wins on its way, as over an exit, ends there. */
static gboolean
walk_goes_on(SkbGame *game, SkbDirection direction, const SkbStepList *steps, gpointer was_won)
{
  return *(const gboolean *)was_won || !skb_game_is_solved(game);
}

static void
show_walk(PlayMode *self, char *moves, gboolean was_won)
{
  g_autoptr(GPtrArray) plans = g_ptr_array_new_with_free_func((GDestroyNotify)skb_plan_unref);
  SkbDirection direction;

  for (const char *move = moves; skb_direction_from_letter(*move, &direction); move++) {
    g_ptr_array_add(plans, skb_plan_new());
    skb_game_move_with_plan(self->now.game, direction, plans->pdata[plans->len - 1]);
    if (!walk_goes_on(self->now.game, direction, NULL, &was_won))
      break;
  }
  moves[plans->len] = '\0';
  extend_timeline(self, moves);
  finish_moves(self, plans);
}

static gboolean
walk_to(PlayMode *self, SkbPoint cell, GError **error)
{
  g_autofree char *moves = skb_game_find_walk(self->now.game, cell.x, cell.y);
  CellRect board = cell_rect_of_level(self->position);
  gboolean was_won = skb_game_is_solved(self->now.game);

  if (moves == NULL && skb_game_get_terrain(self->now.game, cell.x, cell.y) == SKB_TERRAIN_ICE)
    return refuse(error, _("No walk stops on the ice at %d,%d."), cell.x, cell.y);
  if (moves == NULL)
    return refuse(error, _("The pusher cannot walk to %d,%d."), cell.x, cell.y);
  if (*moves == '\0')
    return TRUE;
  if (strlen(moves) <= MOST_CELLS_READ / ((gsize)board.width * board.height)) {
    show_walk(self, moves, was_won);
    return TRUE;
  }

  guint n_before = skb_game_get_n_moves(self->now.game);
  gboolean has_arrived = skb_game_play(self->now.game, moves, walk_goes_on, &was_won, NULL, error);

  moves[skb_game_get_n_moves(self->now.game) - n_before] = '\0';
  extend_timeline(self, moves);
  finish_jump(self);
  return has_arrived;
}

static void
warn_if_one_way(PlayMode *self, SkbPoint origin)
{
  g_autofree char *way_back = skb_game_find_walk(self->now.game, origin.x, origin.y);

  if (way_back == NULL) {
    g_autofree char *words =
        g_strdup_printf(_("The pusher cannot walk back to %d,%d."), origin.x, origin.y);

    g_signal_emit(self, notice_signal, 0, words);
  }
}

gboolean
play_mode_go_to(PlayMode *self, SkbPoint cell, GError **error)
{
  SkbPoint pusher;

  cancel_replay(self);
  skb_game_get_pusher(self->now.game, &pusher);
  for (SkbDirection direction = 0; direction <= SKB_DIRECTION_DOWN; direction++)
    if (point_equal(point_advance(pusher, direction, 1), cell))
      return play_mode_move(self, direction);
  if (!walk_to(self, cell, error))
    return FALSE;
  if (!skb_game_is_solved(self->now.game))
    warn_if_one_way(self, pusher);
  return TRUE;
}

gboolean
play_mode_commit_proposal(PlayMode *self, GError **error)
{
  SkbDirection direction = proposal_get_direction(self->proposal);
  SkbPoint start = proposal_get_cell(self->proposal);
  SkbPoint pusher;

  if (proposal_get_n_stages(self->proposal) == 0)
    return FALSE;
  cancel_replay(self);
  /* There may be no way back from the cell. */
  if (proposal_get_kind(self->proposal) == PROPOSAL_FROM_CELL &&
      !skb_plan_is_legal(proposal_get_plan(self->proposal)))
    return refuse(error, _("The proposed move is rejected."));
  if (!walk_to(self, start, error))
    return FALSE;
  skb_game_get_pusher(self->now.game, &pusher);
  return !point_equal(pusher, start) || play_mode_move(self, direction);
}

gboolean
play_mode_can_undo(PlayMode *self)
{
  return skb_game_get_n_moves(self->now.game) > 0 || self->restarted->len > 0;
}

void
play_mode_undo(PlayMode *self)
{
  g_autoptr(SkbPlan) plan = skb_plan_new();

  cancel_replay(self);
  if (skb_game_undo_with_plan(self->now.game, plan)) {
    finish_move(self, plan);
  } else if (self->restarted->len > 0) {
    Timeline *last = &g_array_index(self->restarted, Timeline, self->restarted->len - 1);

    if (play_mode_get_length(self) > 0)
      keep_timeline(self);
    timeline_clear(&self->now);
    self->now = *last;
    self->now.is_own |= kept_moves_get(self->entry) == NULL;
    *last = (Timeline){0};
    g_array_set_size(self->restarted, self->restarted->len - 1);
    finish_jump(self);
  }
}

void
play_mode_redo(PlayMode *self)
{
  cancel_replay(self);

  g_autoptr(SkbPlan) plan = skb_plan_new();
  if (skb_game_redo_with_plan(self->now.game, plan))
    finish_move(self, plan);
}

static void
shelve_game(PlayMode *self)
{
  if (play_mode_get_length(self) == 0)
    return;
  keep_timeline(self);
  g_array_append_val(self->restarted, self->now);
  self->now = (Timeline){skb_game_new(self->start, NULL), g_string_new(NULL)};
}

/* Says what is wrong with the outcome, in the replay's error. */
static void
explain_replay(PlayMode *self, Replay *replay)
{
  SkbDirection rejected;

  if (replay->is_rejected && skb_direction_from_letter(replay->moves[replay->n_legal], &rejected)) {
    proposal_set_from_pusher(self->proposal, rejected);
    if (replay->kind == REPLAY_RESUME)
      refuse(&replay->error, _("Your moves stop here: move %u of %u is rejected."),
             replay->n_legal + 1, replay->stop);
    else
      refuse(&replay->error, _("Move %u is rejected."), replay->n_legal + 1);
  } else if (replay->expects_win && !skb_game_is_solved(self->now.game)) {
    refuse(&replay->error, _("Your moves no longer win."));
  }
}

static void
adopt_replay(PlayMode *self, Replay *replay)
{
  gboolean is_own = replay->kind == REPLAY_SEEK && self->now.is_own;

  if (replay->kind != REPLAY_SEEK)
    shelve_game(self);
  timeline_clear(&self->now);
  self->now =
      (Timeline){g_steal_pointer(&replay->game), g_string_new_len(replay->moves, replay->n_legal)};
  finish_jump(self);
  explain_replay(self, replay);

  /* If a move is rejected, all of them stay kept, for when the board is mended. */
  if (replay->kind == REPLAY_LOAD)
    kept_moves_set(self->entry, replay->moves, strlen(replay->moves), FALSE);
  if (replay->kind == REPLAY_LOAD || replay->kind == REPLAY_RESUME)
    is_own = replay->error == NULL && replay->moves[replay->n_legal] == '\0';
  self->now.is_own = is_own;
}

static void
finish_replay(gpointer owner, gpointer data)
{
  PlayMode *self = owner;
  Replay *replay = data;

  if (replay->error == NULL)
    adopt_replay(self, replay);
  g_signal_emit(self, replaying_signal, 0);
  if (replay->error != NULL)
    g_signal_emit(self, notice_signal, 0, replay->error->message);
  else if (replay->kind == REPLAY_CUE)
    g_signal_emit(self, cued_signal, 0);

  for (guint i = 0; i < self->waiting->len; i++)
    play_mode_move(self, g_array_index(self->waiting, SkbDirection, i));
  g_array_set_size(self->waiting, 0);
}

/* Takes over the moves of @request. */
static void
start_replay(PlayMode *self, Replay request)
{
  Replay *replay = g_memdup2(&request, sizeof request);

  replay->start = skb_level_ref(self->start);
  cancel_replay(self);
  job_start(&self->replay_job, self, replay_run, finish_replay, replay, replay_free);
  g_signal_emit(self, replaying_signal, 0);
}

gboolean
play_mode_start(PlayMode *self, LevelEntry *entry, GError **error)
{
  const SkbLevel *level = level_entry_get_level(entry);
  SkbGame *game = skb_game_new(level, error);

  if (game == NULL)
    return FALSE;
  drop_game(self);
  self->entry = g_object_ref(entry);
  self->now = (Timeline){game, g_string_new(NULL)};
  self->start = skb_level_copy(level);
  self->position = skb_level_copy(level);
  self->solution = g_strdup(skb_level_get_solution(level));
  proposal_set_board(self->proposal, self->position);
  g_signal_emit(self, changed_signal, 0);

  const KeptMoves *kept = kept_moves_get(entry);
  if (kept != NULL)
    start_replay(self, (Replay){REPLAY_RESUME, .moves = g_strdup(kept->moves), .stop = kept->n_made,
                                .expects_win = kept->has_won});
  return TRUE;
}

void
play_mode_seek(PlayMode *self, guint n_moves)
{
  SkbGame *game = self->now.game;
  guint present = skb_game_get_n_moves(game);

  cancel_replay(self);
  n_moves = MIN(n_moves, play_mode_get_length(self));
  if (n_moves == present + 1) {
    play_mode_redo(self);
  } else if (n_moves + 1 == present) {
    play_mode_undo(self);
  } else if (n_moves != present) {
    for (gint64 distance = 0;
         distance < REPLAY_BRIEF_DISTANCE && skb_game_get_n_moves(game) != n_moves;)
      distance += replay_measure(present < n_moves ? skb_game_redo(game) : skb_game_undo(game));
    finish_jump(self);
    if (skb_game_get_n_moves(game) != n_moves)
      start_replay(self,
                   (Replay){REPLAY_SEEK, .moves = g_strdup(self->now.moves->str), .stop = n_moves});
  }
}

void
play_mode_restart(PlayMode *self)
{
  cancel_replay(self);
  shelve_game(self);
  kept_moves_set(self->entry, "", 0, FALSE);
  finish_jump(self);
}

gboolean
play_mode_load(PlayMode *self, const char *text, GError **error)
{
  char *moves = skb_moves_expand(text, error);

  if (moves != NULL)
    start_replay(self, (Replay){REPLAY_LOAD, .moves = moves, .stop = G_MAXUINT});
  return moves != NULL;
}

gboolean
play_mode_cue(PlayMode *self, const char *text, GError **error)
{
  char *moves = skb_moves_expand(text, error);

  if (moves != NULL)
    start_replay(self, (Replay){REPLAY_CUE, .moves = moves});
  return moves != NULL;
}

void
play_mode_set_solution(PlayMode *self, const char *solution)
{
  g_free(self->solution);
  self->solution = g_strdup(solution);
}

SkbLevel *
play_mode_dup_new_start(PlayMode *self)
{
  SkbLevel *level = skb_game_dup_position(self->now.game);
  g_autofree char *stored = skb_moves_expand(self->solution, NULL);
  guint n_moves = skb_game_get_n_moves(self->now.game);

  if (stored != NULL && strlen(stored) > n_moves) {
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);

    if (g_ascii_strncasecmp(stored, self->now.moves->str, n_moves) == 0 ||
        replay_wins_briefly(game, stored + n_moves))
      skb_level_set_solution(level, stored + n_moves);
  }
  return level;
}

GStrv
play_mode_list_last_facts(PlayMode *self)
{
  SkbGame *game = self->now.game;
  SkbDirection direction = SKB_DIRECTION_LEFT;
  SkbPoint from;

  skb_game_undo(game);
  skb_direction_from_letter(self->now.moves->str[skb_game_get_n_moves(game)], &direction);
  skb_game_get_pusher(game, &from);

  g_autoptr(SkbLevel) before = skb_game_dup_position(game);
  skb_game_redo(game);
  return skb_level_list_facts(before, from, direction);
}
