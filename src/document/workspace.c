#include "document/workspace.h"

#include "document/edits/letters.h"
#include "document/edits/level-edits.h"
#include "document/edits/portals.h"
#include "document/play/kept-moves.h"
#include "document/play/move-lists.h"
#include "document/signals.h"

#include <glib/gi18n.h>

/* Whatever reads the whole board waits this long after an edit, so that a stroke reaches the screen
 * first. On a large board the work would hold up the next stroke, so it waits longer. */
#define CATCH_UP_DELAY 40 /* ms */
#define LARGE_CATCH_UP_DELAY 150

struct _Workspace {
  GObject parent;
  Document *document;
  Selection *selection;
  Toolbox *toolbox;
  Proposal *proposal;
  PlayMode *play_mode;
  HealthFinder *health_finder;
  HintFinder *hint_finder;
  DeadCells *dead_cells;
  LevelEntry *idea; /* NULL unless one is being tried */
  SkbPiece fresh_letter;
  guint catch_up_source;

  const LevelEntry *shown; /* only compared */
  SkbHealth *announced;    /* the last check, if it had problems */
  guint planned_revision;
};

G_DEFINE_FINAL_TYPE(Workspace, workspace, G_TYPE_OBJECT)

static guint board_changed_signal;
static guint problems_changed_signal;
static guint notice_signal;

static void
workspace_finalize(GObject *object)
{
  Workspace *self = APP_WORKSPACE(object);

  g_clear_pointer(&self->announced, skb_health_unref);
  g_clear_object(&self->idea);
  g_clear_handle_id(&self->catch_up_source, g_source_remove);
  g_object_unref(self->dead_cells);
  g_object_unref(self->hint_finder);
  g_object_unref(self->health_finder);
  g_object_unref(self->play_mode);
  g_object_unref(self->toolbox);
  g_object_unref(self->proposal);
  g_object_unref(self->selection);
  g_object_unref(self->document);
  G_OBJECT_CLASS(workspace_parent_class)->finalize(object);
}

static void
workspace_class_init(WorkspaceClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = workspace_finalize;
  board_changed_signal = signal_declare(klass, "board-changed", G_TYPE_NONE);
  problems_changed_signal = signal_declare(klass, "problems-changed", G_TYPE_NONE);
  notice_signal = signal_declare(klass, "notice", G_TYPE_STRING);
}

static void
workspace_init(Workspace *self)
{
}

static gboolean
plays_design(Workspace *self)
{
  return workspace_is_playing(self) && self->idea == NULL;
}

/* Plays the open level as it is now, or leaves play if it is not playable. */
static void
restart_play(Workspace *self)
{
  g_autoptr(GError) error = NULL;

  if (!play_mode_start(self->play_mode, document_get_entry(self->document), &error))
    workspace_edit(self);
  workspace_report(self, error);
  g_signal_emit(self, board_changed_signal, 0);
}

static void
on_edited(Workspace *self)
{
  guint revision = level_entry_get_revision(document_get_entry(self->document));

  /* Planning again resets the stepper, so a change that leaves the level alone does not. */
  if (!workspace_is_playing(self) && revision != self->planned_revision)
    proposal_replan(self->proposal);
  self->planned_revision = revision;
}

static void
catch_up(gpointer data)
{
  Workspace *self = data;
  LetterSet taken = document_get_letters(self->document);

  self->catch_up_source = 0;
  /* Else the first stroke after a save would have to copy the board. */
  level_entry_prepare_change(document_get_entry(self->document));
  self->fresh_letter = letters_take_fresh(&taken, NULL);
  if (document_is_large(self->document))
    on_edited(self);
  g_signal_emit(self, problems_changed_signal, 0);
  health_finder_resume(self->health_finder);
}

static void
catch_up_soon(Workspace *self)
{
  g_clear_handle_id(&self->catch_up_source, g_source_remove);
  self->catch_up_source = g_timeout_add_once(
      document_is_large(self->document) ? LARGE_CATCH_UP_DELAY : CATCH_UP_DELAY, catch_up, self);
}

/* On a large board all waits for the stroke's end, however slowly that is drawn. */
static void
on_cells_changed(Workspace *self, const GArray *cells)
{
  if (document_is_large(self->document)) {
    g_clear_handle_id(&self->catch_up_source, g_source_remove);
    return;
  }
  catch_up_soon(self);
  if (proposal_is_affected(self->proposal, cells))
    on_edited(self);
}

/* A stroke that crosses cells without changing them has not paused. */
static void
on_pointer_moved(Workspace *self)
{
  if (self->catch_up_source != 0 && toolbox_get_gesture(self->toolbox) != NULL)
    catch_up_soon(self);
}

static void
on_step(Workspace *self)
{
  const SkbLevel *level = document_get_level(self->document);

  catch_up_soon(self);
  if (plays_design(self) && !skb_level_same_puzzle(level, play_mode_get_start(self->play_mode)))
    restart_play(self);
  if (plays_design(self))
    play_mode_set_solution(self->play_mode, skb_level_get_solution(level));
  if (!document_is_large(self->document))
    on_edited(self);
}

static void
on_board_changed(Workspace *self)
{
  gboolean same_level = self->shown == document_get_entry(self->document);

  self->shown = document_get_entry(self->document);
  catch_up_soon(self);
  if (self->idea != NULL)
    workspace_edit(self);
  if (workspace_is_playing(self)) {
    /* The same level may only have moved in the list; on_step() looks at its puzzle. */
    if (!same_level)
      restart_play(self);
  } else {
    if (!same_level || proposal_get_kind(self->proposal) != PROPOSAL_FROM_PUSHER)
      proposal_set_board(self->proposal, document_get_level(self->document));
    g_signal_emit(self, board_changed_signal, 0);
  }
  on_edited(self);
}

static void
on_health_changed(Workspace *self)
{
  SkbHealth *check =
      workspace_get_problems(self)->len > 0 ? workspace_get_health(self)->check : NULL;

  if (check == self->announced)
    return;
  g_clear_pointer(&self->announced, skb_health_unref);
  self->announced = check != NULL ? skb_health_ref(check) : NULL;
  g_signal_emit(self, problems_changed_signal, 0);
}

Workspace *
workspace_new(const SkbPack *pack)
{
  Workspace *self = g_object_new(TYPE_WORKSPACE, NULL);

  self->document = document_new(pack);
  self->selection = selection_new(self->document);
  self->proposal = proposal_new();
  self->toolbox = toolbox_new(self->document, self->selection, self->proposal);
  self->play_mode = play_mode_new(self->proposal);
  self->health_finder = health_finder_new(self->document);
  self->hint_finder = hint_finder_new(self->play_mode, self->health_finder);
  self->dead_cells = dead_cells_new(self->document, self->selection);

  signal_follow(self->health_finder, "changed", on_health_changed, self);
  signal_follow(self->document, "cells-changed", on_cells_changed, self);
  signal_follow(self->document, "changed", on_step, self);
  signal_follow(self->document, "board-changed", on_board_changed, self);
  signal_follow(self->toolbox, "moved", on_pointer_moved, self);
  signal_follow(self->toolbox, "refused", workspace_notify, self);
  signal_follow(self->play_mode, "notice", workspace_notify, self);
  on_board_changed(self);
  return self;
}

Document *
workspace_get_document(Workspace *self)
{
  return self->document;
}

Selection *
workspace_get_selection(Workspace *self)
{
  return self->selection;
}

Toolbox *
workspace_get_toolbox(Workspace *self)
{
  return self->toolbox;
}

Proposal *
workspace_get_proposal(Workspace *self)
{
  return self->proposal;
}

PlayMode *
workspace_get_play_mode(Workspace *self)
{
  return self->play_mode;
}

HealthFinder *
workspace_get_health_finder(Workspace *self)
{
  return self->health_finder;
}

HintFinder *
workspace_get_hint_finder(Workspace *self)
{
  return self->hint_finder;
}

DeadCells *
workspace_get_dead_cells(Workspace *self)
{
  return self->dead_cells;
}

const SkbLevel *
workspace_get_board(Workspace *self)
{
  return workspace_is_playing(self) ? play_mode_get_position(self->play_mode)
                                    : document_get_level(self->document);
}

char *
workspace_describe_cell(Workspace *self, SkbPoint cell)
{
  return cell_describe(workspace_get_board(self), cell,
                       workspace_is_playing(self) ? NULL : document_get_channels(self->document));
}

const Health *
workspace_get_health(Workspace *self)
{
  return level_entry_get_health(health_finder_get_entry(self->health_finder));
}

const GPtrArray *
workspace_get_problems(Workspace *self)
{
  return health_get_problems(workspace_get_health(self));
}

SkbPiece
workspace_get_fresh_letter(Workspace *self)
{
  return self->fresh_letter;
}

Ink
workspace_get_ink(Workspace *self, Material material)
{
  PaintSettings settings = *toolbox_get_settings(self->toolbox);

  settings.material = material;
  if (material == MATERIAL_PORTAL)
    settings.channel = portals_get_next_channel(self->document);
  return paint_settings_get_ink(&settings, workspace_get_fresh_letter(self));
}

void
workspace_go_to_problem(Workspace *self, const SkbProblem *problem)
{
  g_autoptr(GError) error = NULL;
  SkbProblemKind kind = skb_problem_get_kind(problem);
  const char *list = skb_problem_get_move_list(problem);
  const char *moves =
      list != NULL ? move_lists_find(document_get_level(self->document), list, NULL) : NULL;
  SkbPoint cell;

  if (kind == SKB_PROBLEM_SOLUTION_TOO_LONG || kind == SKB_PROBLEM_MOVE_LIST_TOO_LONG) {
    /* Another replay would take as long, and end in the same refusal. */
    workspace_notify(self, skb_problem_get_message(problem));
  } else if (moves != NULL) {
    workspace_cue_moves(self, moves, &error);
    workspace_report(self, error);
  } else if (skb_problem_get_subject(problem) == SKB_SUBJECT_SOLUTION) {
    if (workspace_play(self, &error))
      play_mode_load(self->play_mode, skb_level_get_solution(document_get_level(self->document)),
                     &error);
    workspace_report(self, error);
  } else if (skb_problem_get_cell(problem, &cell)) {
    workspace_edit(self);
    toolbox_set_cursor(self->toolbox, cell);
  }
}

gboolean
workspace_is_playing(Workspace *self)
{
  return play_mode_get_game(self->play_mode) != NULL;
}

/* @idea is NULL for the open level. */
static gboolean
start_play(Workspace *self, LevelEntry *idea, GError **error)
{
  toolbox_cancel(self->toolbox);
  if (!play_mode_start(self->play_mode, idea != NULL ? idea : document_get_entry(self->document),
                       error))
    return FALSE;
  g_set_object(&self->idea, idea);
  health_finder_set_idea(self->health_finder, idea);
  toolbox_set_resting(self->toolbox, TRUE);
  selection_clear(self->selection);
  g_signal_emit(self, board_changed_signal, 0);
  return TRUE;
}

gboolean
workspace_play(Workspace *self, GError **error)
{
  ProposalKind kind = proposal_get_kind(self->proposal);

  if (plays_design(self))
    return TRUE;
  if (!start_play(self, NULL, error))
    return FALSE;
  if (kind == PROPOSAL_FROM_PUSHER)
    proposal_set_from_pusher(self->proposal, proposal_get_direction(self->proposal));
  return TRUE;
}

void
workspace_edit(Workspace *self)
{
  if (!workspace_is_playing(self))
    return;
  proposal_set_board(self->proposal, document_get_level(self->document));
  play_mode_stop(self->play_mode);
  g_clear_object(&self->idea);
  health_finder_set_idea(self->health_finder, NULL);
  toolbox_set_resting(self->toolbox, FALSE);
  g_signal_emit(self, board_changed_signal, 0);
}

gboolean
workspace_try(Workspace *self, const SkbLevel *level, GError **error)
{
  g_autoptr(SkbLevel) copy = skb_level_copy(level);
  g_autoptr(LevelEntry) idea = level_entry_new(copy);

  return start_play(self, idea, error);
}

const SkbLevel *
workspace_get_idea(Workspace *self)
{
  return self->idea != NULL ? level_entry_get_level(self->idea) : NULL;
}

gboolean
workspace_cue_moves(Workspace *self, const char *moves, GError **error)
{
  g_autofree char *kept = g_strdup(moves); /* starting play may free them */

  return workspace_play(self, error) && play_mode_cue(self->play_mode, kept, error);
}

gboolean
workspace_cue_solution(Workspace *self, GError **error)
{
  const char *solution = workspace_get_health(self)->verdict.solution;

  return self->idea != NULL ? play_mode_cue(self->play_mode, solution, error)
                            : workspace_cue_moves(self, solution, error);
}

void
workspace_make_start(Workspace *self)
{
  g_autoptr(SkbLevel) start = play_mode_dup_new_start(self->play_mode);

  workspace_edit(self);
  kept_moves_set(document_get_entry(self->document), "", 0, FALSE);
  if (*skb_level_get_solution(start) == '\0')
    skb_level_set_solution(start, skb_level_get_solution(document_get_level(self->document)));
  level_edit_assign(self->document, start, _("Make Start"));
}

void
workspace_notify(Workspace *self, const char *message)
{
  g_signal_emit(self, notice_signal, 0, message);
}

void
workspace_report(Workspace *self, const GError *error)
{
  if (error != NULL)
    workspace_notify(self, error->message);
}
