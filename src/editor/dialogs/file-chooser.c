#include "editor/dialogs/file-chooser.h"

#include "editor/dialogs/message.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

typedef struct {
  void (*chosen)(gpointer data, const char *path);
  gpointer data;
  GDestroyNotify free_data;
  char *extension;
  char *path;
} Choice;

static void
choice_free(gpointer data)
{
  g_autofree Choice *choice = data;

  g_free(choice->extension);
  g_free(choice->path);
  if (choice->free_data != NULL)
    choice->free_data(choice->data);
}

static void
use_path(gpointer data)
{
  const Choice *choice = data;

  choice->chosen(choice->data, choice->path);
}

/* The chooser knows nothing of an added extension, so it has not asked about replacing that file. */
static void
complete_path(Choice *choice, GtkWindow *parent, const char *typed)
{
  g_autofree char *typed_name = g_path_get_basename(typed);
  gboolean lacks_extension = choice->extension != NULL && strchr(typed_name, '.') == NULL &&
                             !g_file_test(typed, G_FILE_TEST_EXISTS);

  g_free(choice->path);
  choice->path = g_strconcat(typed, lacks_extension ? choice->extension : NULL, NULL);
  if (!lacks_extension || !g_file_test(choice->path, G_FILE_TEST_EXISTS)) {
    use_path(choice);
    return;
  }

  g_autofree char *name = g_filename_display_basename(choice->path);
  g_autofree char *body = g_strdup_printf(_("There is already a file named “%s”."), name);
  message_ask(
      parent, _("Replace the File?"), body,
      (const Answer[]){{_("_Cancel")}, {_("_Replace"), use_path, ADW_RESPONSE_DESTRUCTIVE}, {NULL}},
      g_memdup2(choice, sizeof *choice), choice_free);
  *choice = (Choice){0};
}

static void
on_file_chosen(Choice *choice, int response, GtkFileChooser *chooser)
{
  GtkWindow *parent = gtk_native_dialog_get_transient_for(GTK_NATIVE_DIALOG(chooser));
  g_autoptr(GtkFileChooserNative) dialog = g_object_steal_data(G_OBJECT(parent), "file-chooser");
  g_autoptr(GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(GTK_FILE_CHOOSER(dialog)) : NULL;

  for (guint i = 0; files != NULL && i < g_list_model_get_n_items(files); i++) {
    g_autoptr(GFile) file = g_list_model_get_item(files, i);

    if (g_file_peek_path(file) == NULL) {
      message_tell(parent, _("Not a Local File"),
                   _("The editor can only use files that have a path on this computer."));
      return;
    }
    complete_path(choice, parent, g_file_peek_path(file));
  }
}

static void
add_filters(GtkFileChooser *chooser)
{
  g_autoptr(GtkFileFilter) levels = gtk_file_filter_new();
  g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
  g_autoptr(GEnumClass) formats = g_type_class_ref(SKB_TYPE_FORMAT);

  gtk_file_filter_set_name(levels, _("Levels and Packs"));
  for (int format = formats->minimum; format <= formats->maximum; format++)
    for (const char *const *extension = skb_format_get_extensions(format); *extension != NULL;
         extension++)
      gtk_file_filter_add_suffix(levels, *extension + strspn(*extension, "."));
  gtk_file_filter_set_name(all, _("All Files"));
  gtk_file_filter_add_pattern(all, "*");
  gtk_file_chooser_add_filter(chooser, levels);
  gtk_file_chooser_add_filter(chooser, all);
}

void
file_chooser_show(GtkWindow *parent, const FileQuestion *question, gpointer data,
                  GDestroyNotify free_data)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new(question->title, parent, question->action, NULL, NULL);
  Choice *choice = g_memdup2(&(Choice){question->chosen, data, free_data}, sizeof *choice);

  if (question->folder != NULL && g_file_test(question->folder, G_FILE_TEST_IS_DIR)) {
    g_autoptr(GFile) folder = g_file_new_for_path(question->folder);

    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
  }
  if (question->action == GTK_FILE_CHOOSER_ACTION_SAVE) {
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), question->name);
    choice->extension = g_strdup(strrchr(question->name, '.'));
  }
  gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(dialog), question->several);
  if (question->levels_only)
    add_filters(GTK_FILE_CHOOSER(dialog));

  /* Nothing else keeps a native dialog, and it must not outlive its parent. */
  g_object_set_data_full(G_OBJECT(parent), "file-chooser", dialog, g_object_unref);
  g_object_set_data_full(G_OBJECT(dialog), "choice", choice, choice_free);
  g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_file_chosen), choice);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}
