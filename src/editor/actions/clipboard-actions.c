/* The clipboard carries plain text: board rows while editing, and LURD moves in play. Testers'
 * reports can be pasted at any time. */

#include "document/edits/pack-edits.h"
#include "document/refusal.h"
#include "editor/actions/action.h"
#include "reports/report-read.h"

#include <glib/gi18n.h>

typedef gboolean (*PasteFunc)(Workspace *workspace, const char *text, GError **error);

typedef struct {
  Workspace *workspace;
  ReportStore *reports;
  PasteFunc paste; /* NULL where only reports are wanted */
} Request;

static GdkClipboard *
get_clipboard(const Call *call)
{
  return gtk_widget_get_clipboard(GTK_WIDGET(call->window));
}

static void
put_board(const Call *call, const SkbLevel *board)
{
  g_autofree char *text = skb_level_to_text(board);

  gdk_clipboard_set_text(get_clipboard(call), text);
}

static gboolean
copy_selection(const Call *call)
{
  g_autoptr(SkbLevel) patch = selection_copy(call->selection, call->error);

  if (patch != NULL)
    put_board(call, patch);
  return patch != NULL;
}

static void
copy(const Call *call)
{
  if (call_is_playing(call)) {
    g_autofree char *moves = skb_game_dup_moves(play_mode_get_game(call->play_mode));

    gdk_clipboard_set_text(get_clipboard(call), moves);
    workspace_notify(call->workspace, _("The moves were copied."));
  } else if (selection_is_empty(call->selection)) {
    put_board(call, document_get_level(call->document));
    workspace_notify(call->workspace, _("The whole level was copied."));
  } else {
    copy_selection(call);
  }
}

static void
cut(const Call *call)
{
  toolbox_select_spot(call->toolbox);
  if (copy_selection(call))
    selection_delete(call->selection, call->error);
}

static gboolean
paste_here(Workspace *workspace, const char *text, GError **error)
{
  Toolbox *toolbox = workspace_get_toolbox(workspace);
  SkbPoint spot;

  if (workspace_is_playing(workspace))
    return play_mode_load(workspace_get_play_mode(workspace), text, error);

  g_autoptr(SkbLevel) patch = skb_level_new_from_text(text, error);
  if (patch == NULL)
    return FALSE;
  if (!toolbox_get_spot(toolbox, &spot))
    spot = (SkbPoint){0, 0};
  toolbox_set_tool(toolbox, TOOL_MOVE);
  return selection_paste(workspace_get_selection(workspace), patch, spot, error);
}

static gboolean
paste_as_level(Workspace *workspace, const char *text, GError **error)
{
  g_autoptr(SkbLevel) level = skb_level_new_from_text(text, error);

  if (level == NULL)
    return FALSE;
  workspace_edit(workspace);
  return pack_edit_add_level(workspace_get_document(workspace), level, error);
}

static void
on_text(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr(Workspace) workspace = request->workspace;
  g_autoptr(ReportStore) reports = request->reports;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  g_autoptr(GError) error = NULL;

  if (text == NULL)
    refuse(&error, _("The clipboard holds no text."));
  else if (request->paste == NULL || report_is_in_text(text, strlen(text)))
    report_store_add_text(reports, text);
  else
    request->paste(workspace, text, &error);
  workspace_report(workspace, error);
}

static void
request_text(const Call *call, PasteFunc paste)
{
  Request request = {g_object_ref(call->workspace),
                     g_object_ref(window_get_report_store(call->window)), paste};

  gdk_clipboard_read_text_async(get_clipboard(call), NULL, on_text,
                                g_memdup2(&request, sizeof request));
  window_focus_canvas(call->window);
}

static void
paste(const Call *call)
{
  request_text(call, paste_here);
}

static void
paste_level(const Call *call)
{
  request_text(call, paste_as_level);
}

static void
paste_reports(const Call *call)
{
  request_text(call, NULL);
}

const Action clipboard_actions[] = {
    {"cut", cut, call_is_editing},
    {"copy", copy},
    {"paste", paste},
    {"paste-level", paste_level},
    {"paste-reports", paste_reports},
    {NULL},
};
