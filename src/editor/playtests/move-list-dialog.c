#include "editor/playtests/move-list-dialog.h"

#include "document/play/move-lists.h"
#include "editor/dialogs/dialog.h"
#include "editor/template.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(MoveListDialog, move_list_dialog, APP, MOVE_LIST_DIALOG, AdwWindow)

struct _MoveListDialog {
  AdwWindow parent;
  Workspace *workspace;
  char *moves;    /* of a new list */
  char *old_name; /* of one that the level has */

  GtkEditable *name_entry;
  GtkCheckButton *must_win_button;
  GtkCheckButton *must_not_win_button;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE(MoveListDialog, move_list_dialog, ADW_TYPE_WINDOW)

static void
keep(MoveListDialog *self)
{
  Document *document = workspace_get_document(self->workspace);
  const char *name = gtk_editable_get_text(self->name_entry);
  gboolean must_win = gtk_check_button_get_active(self->must_win_button);
  g_autoptr(GError) error = NULL;

  if (self->old_name != NULL)
    move_lists_change(document, self->old_name, name, must_win, &error);
  else if (move_lists_add(document, name, self->moves, must_win, &error))
    gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))),
                               "win.show-playtests", NULL);
  if (error != NULL)
    dialog_show_error(self->error_label, error->message);
  else
    gtk_window_close(GTK_WINDOW(self));
}

static void
move_list_dialog_finalize(GObject *object)
{
  MoveListDialog *self = APP_MOVE_LIST_DIALOG(object);

  g_free(self->moves);
  g_free(self->old_name);
  G_OBJECT_CLASS(move_list_dialog_parent_class)->finalize(object);
}

static void
move_list_dialog_class_init(MoveListDialogClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = move_list_dialog_finalize;
  template_load(klass, "move-list-dialog");
  template_child(klass, MoveListDialog, name_entry);
  template_child(klass, MoveListDialog, must_win_button);
  template_child(klass, MoveListDialog, must_not_win_button);
  template_child(klass, MoveListDialog, error_label);
  template_callback(klass, keep);
}

static void
move_list_dialog_init(MoveListDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static MoveListDialog *
present(GtkWindow *parent, Workspace *workspace, const char *name, gboolean must_win)
{
  MoveListDialog *self = g_object_new(move_list_dialog_get_type(), NULL);

  self->workspace = workspace;
  gtk_editable_set_text(self->name_entry, name);
  gtk_check_button_set_active(must_win ? self->must_win_button : self->must_not_win_button, TRUE);
  dialog_present(self, parent, self->name_entry);
  return self;
}

void
move_list_dialog_add(GtkWindow *parent, Workspace *workspace)
{
  const SkbLevel *level = document_get_level(workspace_get_document(workspace));
  const SkbGame *game = play_mode_get_game(workspace_get_play_mode(workspace));
  g_autofree char *name = move_lists_dup_free_name(level, _("Moves"));
  gboolean must_win = move_lists_suggest_must_win(level, game);

  present(parent, workspace, name, must_win)->moves = skb_game_dup_moves(game);
}

void
move_list_dialog_change(GtkWindow *parent, Workspace *workspace, const char *name)
{
  const SkbLevel *level = document_get_level(workspace_get_document(workspace));
  gboolean must_win = FALSE;

  if (move_lists_find(level, name, &must_win) != NULL)
    present(parent, workspace, name, must_win)->old_name = g_strdup(name);
}
