#include "document/play/playtest.h"

#include "document/history/cell.h"
#include "document/refusal.h"
#include "document/signals.h"

#include <glib/gi18n.h>

struct _Playtest {
  GObject parent;
  Proposal *proposal;
  SkbLevel *start;
  SkbLevel *position;
  char *solution; /* the design's, which may be kept during play */
  SkbGame *game;
  GPtrArray *restarted; /* the games before each restart */
};

G_DEFINE_FINAL_TYPE(Playtest, playtest, G_TYPE_OBJECT)

static guint moved_signal;
static guint walked_signal;
static guint bumped_signal;
static guint jumped_signal;
static guint changed_signal;

static void
drop_game(Playtest *self)
{
  g_clear_pointer(&self->start, skb_level_unref);
  g_clear_pointer(&self->position, skb_level_unref);
  g_clear_pointer(&self->solution, g_free);
  g_clear_pointer(&self->game, skb_game_unref);
  g_ptr_array_set_size(self->restarted, 0);
}

static void
playtest_finalize(GObject *object)
{
  Playtest *self = APP_PLAYTEST(object);

  drop_game(self);
  g_ptr_array_unref(self->restarted);
  g_object_unref(self->proposal);
  G_OBJECT_CLASS(playtest_parent_class)->finalize(object);
}

static void
playtest_class_init(PlaytestClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = playtest_finalize;
  moved_signal = signal_declare(klass, "moved", G_TYPE_POINTER);
  walked_signal = signal_declare(klass, "walked", G_TYPE_STRING);
  bumped_signal = signal_declare(klass, "bumped", G_TYPE_NONE);
  jumped_signal = signal_declare(klass, "jumped", G_TYPE_NONE);
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
playtest_init(Playtest *self)
{
  self->restarted = g_ptr_array_new_with_free_func((GDestroyNotify)skb_game_unref);
}

Playtest *
playtest_new(Proposal *proposal)
{
  Playtest *self = g_object_new(TYPE_PLAYTEST, NULL);

  self->proposal = g_object_ref(proposal);
  return self;
}

gboolean
playtest_start(Playtest *self, const SkbLevel *level, GError **error)
{
  SkbGame *game = skb_game_new(level, error);

  if (game == NULL)
    return FALSE;
  drop_game(self);
  self->game = game;
  self->start = skb_level_copy(level);
  self->position = skb_level_copy(level);
  self->solution = g_strdup(skb_level_get_solution(level));
  proposal_set_board(self->proposal, self->position);
  g_signal_emit(self, changed_signal, 0);
  return TRUE;
}

void
playtest_stop(Playtest *self)
{
  drop_game(self);
  g_signal_emit(self, changed_signal, 0);
}

const SkbGame *
playtest_get_game(Playtest *self)
{
  return self->game;
}

const SkbLevel *
playtest_get_start(Playtest *self)
{
  return self->start;
}

const SkbLevel *
playtest_get_position(Playtest *self)
{
  return self->position;
}

guint
playtest_get_length(Playtest *self)
{
  return skb_game_get_n_moves(self->game) + skb_game_get_n_undone(self->game);
}

static SkbDirection
get_heading(const SkbStep *step)
{
  if (step->from.x != step->to.x)
    return step->to.x < step->from.x ? SKB_DIRECTION_LEFT : SKB_DIRECTION_RIGHT;
  return step->to.y < step->from.y ? SKB_DIRECTION_UP : SKB_DIRECTION_DOWN;
}

/* Lists the plan of the move that led here, if it was a push. */
static void
show_last_push(Playtest *self)
{
  g_autoptr(SkbPlan) plan = skb_plan_new();

  if (skb_game_plan_last(self->game, plan) && skb_plan_get_n_boxes(plan) > 0)
    proposal_set_past(self->proposal, plan);
  else
    proposal_clear(self->proposal);
}

static void
copy_piece(Playtest *self, SkbPoint at)
{
  skb_level_set_piece(self->position, at.x, at.y, skb_game_get_piece(self->game, at.x, at.y));
}

static void
finish_move(Playtest *self, const SkbStepList *made)
{
  g_autoptr(SkbStepList) steps = skb_step_list_copy(made);

  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    copy_piece(self, skb_step_list_get(steps, i)->from);
    copy_piece(self, skb_step_list_get(steps, i)->to);
  }
  show_last_push(self);
  g_signal_emit(self, moved_signal, 0, steps);
  g_signal_emit(self, changed_signal, 0);
}

static void
finish_jump(Playtest *self)
{
  CellRect board = cell_rect_of_level(self->position);

  FOR_EACH_CELL (at, board)
    copy_piece(self, at);
  show_last_push(self);
  g_signal_emit(self, jumped_signal, 0);
  g_signal_emit(self, changed_signal, 0);
}

gboolean
playtest_move(Playtest *self, SkbDirection direction)
{
  skb_game_set_resolver(self->game, proposal_get_resolver(self->proposal));

  const SkbStepList *steps = skb_game_move(self->game, direction);
  if (steps != NULL) {
    finish_move(self, steps);
  } else {
    proposal_set_from_pusher(self->proposal, direction);
    g_signal_emit(self, bumped_signal, 0);
  }
  return steps != NULL;
}

static gboolean
walk_to(Playtest *self, SkbPoint cell, GError **error)
{
  g_autofree char *moves = skb_game_find_walk(self->game, cell.x, cell.y);
  SkbPoint from;

  if (moves == NULL)
    return refuse(error, _("The pusher cannot walk to %d,%d."), cell.x, cell.y);
  if (*moves == '\0')
    return TRUE;

  skb_game_get_pusher(self->game, &from);
  skb_game_play(self->game, moves, NULL, NULL, NULL, NULL);
  copy_piece(self, from);
  copy_piece(self, cell);
  proposal_clear(self->proposal);
  g_signal_emit(self, walked_signal, 0, moves);
  g_signal_emit(self, changed_signal, 0);
  return TRUE;
}

gboolean
playtest_go_to(Playtest *self, SkbPoint cell, GError **error)
{
  SkbStep step = {.to = cell};

  skb_game_get_pusher(self->game, &step.from);
  if (ABS(cell.x - step.from.x) + ABS(cell.y - step.from.y) == 1)
    return playtest_move(self, get_heading(&step));
  return walk_to(self, cell, error);
}

gboolean
playtest_commit_proposal(Playtest *self, GError **error)
{
  SkbDirection direction = proposal_get_direction(self->proposal);

  return proposal_get_n_stages(self->proposal) > 0 &&
         walk_to(self, proposal_get_cell(self->proposal), error) && playtest_move(self, direction);
}

gboolean
playtest_can_undo(Playtest *self)
{
  return skb_game_get_n_moves(self->game) > 0 || self->restarted->len > 0;
}

void
playtest_undo(Playtest *self)
{
  const SkbStepList *steps = skb_game_undo(self->game);

  if (steps != NULL) {
    finish_move(self, steps);
  } else if (self->restarted->len > 0) {
    skb_game_unref(self->game);
    self->game = g_ptr_array_steal_index(self->restarted, self->restarted->len - 1);
    finish_jump(self);
  }
}

void
playtest_redo(Playtest *self)
{
  const SkbStepList *steps = skb_game_redo(self->game);

  if (steps != NULL)
    finish_move(self, steps);
}

void
playtest_seek(Playtest *self, guint n_moves)
{
  guint present = skb_game_get_n_moves(self->game);

  n_moves = MIN(n_moves, playtest_get_length(self));
  if (n_moves == present + 1) {
    playtest_redo(self);
  } else if (n_moves + 1 == present) {
    playtest_undo(self);
  } else if (n_moves != present) {
    for (; present < n_moves; present++)
      skb_game_redo(self->game);
    for (; present > n_moves; present--)
      skb_game_undo(self->game);
    finish_jump(self);
  }
}

static void
shelve_game(Playtest *self)
{
  if (playtest_get_length(self) == 0)
    return;
  g_ptr_array_add(self->restarted, self->game);
  self->game = skb_game_new(self->start, NULL);
}

void
playtest_restart(Playtest *self)
{
  shelve_game(self);
  finish_jump(self);
}

gboolean
playtest_load(Playtest *self, const char *text, GError **error)
{
  g_autofree char *moves = skb_moves_expand(text, error);
  SkbDirection rejected;

  if (moves == NULL)
    return FALSE;
  shelve_game(self);

  gboolean is_within_limit = skb_game_play(self->game, moves, NULL, NULL, NULL, error);
  finish_jump(self);
  if (!is_within_limit)
    return FALSE;
  if (!skb_direction_from_letter(moves[skb_game_get_n_moves(self->game)], &rejected))
    return TRUE;
  proposal_set_from_pusher(self->proposal, rejected);
  return refuse(error, _("Move %u is rejected."), skb_game_get_n_moves(self->game) + 1);
}

void
playtest_set_solution(Playtest *self, const char *solution)
{
  g_free(self->solution);
  self->solution = g_strdup(solution);
}

SkbLevel *
playtest_dup_new_start(Playtest *self)
{
  SkbLevel *level = skb_game_dup_position(self->game);
  g_autofree char *stored = skb_moves_expand(self->solution, NULL);
  guint n_moves = skb_game_get_n_moves(self->game);

  if (stored != NULL && strlen(stored) > n_moves) {
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);

    if (skb_game_replay(game, stored + n_moves) == SKB_REPLAY_WON)
      skb_level_set_solution(level, stored + n_moves);
  }
  return level;
}
