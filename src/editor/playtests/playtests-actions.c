/* The actions of the Playtests page. */

#include "document/play/move-lists.h"
#include "editor/actions/action.h"
#include "editor/dialogs/file-chooser.h"
#include "editor/dialogs/message.h"
#include "editor/playtests/move-list-dialog.h"

#include <glib/gi18n.h>

static void
show_playtests(const Call *call)
{
  window_show_playtests(call->window);
  window_focus_canvas(call->window);
}

static gboolean
has_moved(const Call *call)
{
  return call_is_playing_design(call) &&
         skb_game_get_n_moves(play_mode_get_game(call->play_mode)) > 0;
}

static void
keep_moves(const Call *call)
{
  move_list_dialog_add(GTK_WINDOW(call->window), call->workspace);
}

static void
watch_move_list(const Call *call)
{
  const char *moves =
      move_lists_find(document_get_level(call->document), call_get_text(call), NULL);

  if (moves != NULL)
    workspace_cue_moves(call->workspace, moves, call->error);
  window_focus_canvas(call->window);
}

static void
change_move_list(const Call *call)
{
  move_list_dialog_change(GTK_WINDOW(call->window), call->workspace, call_get_text(call));
}

static void
remove_move_list(const Call *call)
{
  move_lists_remove(call->document, call_get_text(call));
  /* In play, Undo is for moves. */
  if (call_is_playing(call))
    workspace_notify(call->workspace,
                     _("The move list was removed. In Edit, Undo brings it back."));
  window_focus_canvas(call->window);
}

static const Shortcut *
find_shortcut(const Call *call)
{
  const LevelFindings *findings = report_analysis_get_level(
      window_get_report_analysis(call->window), document_get_entry(call->document));

  for (guint i = 0; findings != NULL && i < findings->shortcuts->len; i++) {
    const Shortcut *shortcut = findings->shortcuts->pdata[i];

    if (g_str_equal(shortcut->moves, call_get_text(call)))
      return shortcut;
  }
  return NULL;
}

static void
keep_shortcut(const Call *call)
{
  const SkbLevel *level = document_get_level(call->document);
  const Shortcut *shortcut = find_shortcut(call);

  if (shortcut == NULL || move_lists_forbid(level, shortcut->moves))
    return;

  g_autofree char *tester = report_dup_tester_label(shortcut->report);
  /* Translators: the name of a move list; %s is a tester's name. */
  g_autofree char *wanted = g_strdup_printf(_("Shortcut by %s"), tester);
  g_autofree char *name = move_lists_dup_free_name(level, wanted);

  if (move_lists_add(call->document, name, shortcut->moves, FALSE, call->error))
    workspace_notify(
        call->workspace,
        _("The shortcut is kept as “must not win”, and is a problem until you close it."));
  window_focus_canvas(call->window);
}

static void
add_report_file(gpointer window, const char *path)
{
  report_store_add_path(window_get_report_store(window), path);
}

static void
open_reports(const Call *call)
{
  FileQuestion question = {_("Open Playtest Reports"), GTK_FILE_CHOOSER_ACTION_OPEN,
                           .chosen = add_report_file, .several = TRUE};

  file_chooser_show(GTK_WINDOW(call->window), &question, call->window, NULL);
}

typedef struct {
  ReportStore *store;
  char *tester;
} ReportRemoval;

static void
report_removal_free(gpointer data)
{
  g_autofree ReportRemoval *removal = data;

  g_object_unref(removal->store);
  g_free(removal->tester);
}

static void
confirm_removal(gpointer data)
{
  const ReportRemoval *removal = data;

  report_store_remove(removal->store, removal->tester);
}

static void
remove_report(const Call *call)
{
  ReportRemoval removal = {g_object_ref(window_get_report_store(call->window)),
                           g_strdup(call_get_text(call))};

  message_ask(GTK_WINDOW(call->window), _("Remove the Report?"),
              _("This tester’s attempts at all levels go with it. Undo does not bring it back."),
              (const Answer[]){{_("_Cancel")},
                               {_("_Remove"), confirm_removal, ADW_RESPONSE_DESTRUCTIVE},
                               {NULL}},
              g_memdup2(&removal, sizeof removal), report_removal_free);
}

const Action playtests_actions[] = {
    {"show-playtests", show_playtests},
    {"keep-moves", keep_moves, has_moved},
    {"watch-move-list", watch_move_list, NULL, "s"},
    {"change-move-list", change_move_list, NULL, "s"},
    {"remove-move-list", remove_move_list, NULL, "s"},
    {"keep-shortcut", keep_shortcut, NULL, "s"},
    {"open-reports", open_reports},
    {"remove-report", remove_report, NULL, "s"},
    {NULL},
};
