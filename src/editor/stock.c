#include "editor/stock.h"

#include "config.h"
#include "editor/template.h"

#include <glib/gi18n.h>
#include <sokenban.h>

#define MAX_BODY_LINES 12

typedef struct {
  GArray *answers;
  void (*file_chosen)(gpointer data, const char *path);
  gpointer data;
  GDestroyNotify free_data;
  char *extension;
  char *path;
} Pending;

static void
pending_free(gpointer data)
{
  g_autofree Pending *pending = data;

  g_clear_pointer(&pending->answers, g_array_unref);
  g_free(pending->extension);
  g_free(pending->path);
  if (pending->free_data != NULL)
    pending->free_data(pending->data);
}

static void
on_handler_gone(gpointer pending, GClosure *closure)
{
  pending_free(pending);
}

static void
await_response(gpointer dialog, GCallback handler, Pending pending)
{
  g_signal_connect_data(dialog, "response", handler, g_memdup2(&pending, sizeof pending),
                        on_handler_gone, G_CONNECT_SWAPPED);
}

static void
on_answered(Pending *pending, const char *response, GtkWindow *dialog)
{
  const Answer *answer = &g_array_index(pending->answers, Answer, g_ascii_digit_value(*response));

  /* The answer may close the parent, which libadwaita would use again when the dialog is freed. */
  gtk_window_set_transient_for(dialog, NULL);
  if (answer->chosen != NULL)
    answer->chosen(pending->data);
}

static void
set_body(AdwMessageDialog *dialog, const char *body)
{
  g_autofree char *text = g_utf8_make_valid(body, -1);
  g_auto(GStrv) lines = g_strsplit(text, "\n", MAX_BODY_LINES + 1);

  if (g_strv_length(lines) <= MAX_BODY_LINES && strlen(text) < 600) {
    adw_message_dialog_set_body(dialog, text);
    return;
  }

  /* A long list would push the buttons off the screen. */
  GtkWidget *view =
      g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR, NULL);
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), text, -1);
  adw_message_dialog_set_extra_child(dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view,
                                                          "width-request", 420, "height-request",
                                                          240, NULL));
}

void
stock_ask(GtkWindow *parent, const char *heading, const char *body, const Answer *answers,
          gpointer data, GDestroyNotify free_data)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, NULL));
  GArray *kept = g_array_new(FALSE, FALSE, sizeof(Answer));

  set_body(dialog, body);
  for (const Answer *answer = answers; answer->label != NULL; answer++) {
    const char id[] = {(char)('0' + kept->len), '\0'};

    adw_message_dialog_add_response(dialog, id, answer->label);
    adw_message_dialog_set_response_appearance(dialog, id, answer->appearance);
    if (answer == answers || answer->appearance == ADW_RESPONSE_SUGGESTED)
      adw_message_dialog_set_default_response(dialog, id);
    g_array_append_vals(kept, answer, 1);
  }
  adw_message_dialog_set_close_response(dialog, "0");
  await_response(dialog, G_CALLBACK(on_answered), (Pending){kept, NULL, data, free_data});
  gtk_window_present(GTK_WINDOW(dialog));
}

void
stock_tell(GtkWindow *parent, const char *heading, const char *body)
{
  stock_ask(parent, heading, body, (const Answer[]){{_("_Close")}, {NULL}}, NULL, NULL);
}

static void
use_path(gpointer data)
{
  const Pending *pending = data;

  pending->file_chosen(pending->data, pending->path);
}

/* The chooser has only asked about replacing the name as it was typed. */
static void
complete_path(Pending *pending, GtkWindow *parent, const char *typed)
{
  g_autofree char *typed_name = g_path_get_basename(typed);
  gboolean lacks_extension = pending->extension != NULL && strchr(typed_name, '.') == NULL &&
                             !g_file_test(typed, G_FILE_TEST_EXISTS);

  pending->path = g_strconcat(typed, lacks_extension ? pending->extension : NULL, NULL);
  if (!lacks_extension || !g_file_test(pending->path, G_FILE_TEST_EXISTS)) {
    use_path(pending);
    return;
  }

  g_autofree char *name = g_filename_display_basename(pending->path);
  g_autofree char *body = g_strdup_printf(_("There is already a file named “%s”."), name);
  stock_ask(
      parent, _("Replace the File?"), body,
      (const Answer[]){{_("_Cancel")}, {_("_Replace"), use_path, ADW_RESPONSE_DESTRUCTIVE}, {NULL}},
      g_memdup2(pending, sizeof *pending), pending_free);
  *pending = (Pending){0};
}

static void
on_file_chosen(Pending *pending, int response, GtkFileChooser *chooser)
{
  GtkWindow *parent = gtk_native_dialog_get_transient_for(GTK_NATIVE_DIALOG(chooser));
  g_autoptr(GtkFileChooserNative) dialog = g_object_steal_data(G_OBJECT(parent), "file-chooser");
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;

  if (file == NULL)
    return;
  if (g_file_peek_path(file) != NULL)
    complete_path(pending, parent, g_file_peek_path(file));
  else
    stock_tell(parent, _("Not a Local File"),
               _("The editor can only use files that have a path on this computer."));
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
stock_choose_file(GtkWindow *parent, const FileQuestion *question, gpointer data,
                  GDestroyNotify free_data)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new(question->title, parent, question->action, NULL, NULL);
  Pending pending = {NULL, question->chosen, data, free_data};

  if (question->folder != NULL && g_file_test(question->folder, G_FILE_TEST_IS_DIR)) {
    g_autoptr(GFile) folder = g_file_new_for_path(question->folder);

    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
  }
  if (question->action == GTK_FILE_CHOOSER_ACTION_SAVE) {
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), question->name);
    pending.extension = g_strdup(strrchr(question->name, '.'));
  }
  if (question->levels_only)
    add_filters(GTK_FILE_CHOOSER(dialog));

  /* Nothing else keeps a native dialog, and it must not outlive its parent. */
  g_object_set_data_full(G_OBJECT(parent), "file-chooser", dialog, g_object_unref);
  await_response(dialog, G_CALLBACK(on_file_chosen), pending);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void
stock_show_about(GtkWindow *parent)
{
  adw_show_about_window(parent, "application-name", _("Sokenban Editor"), "application-icon",
                        APP_ID, "version", PACKAGE_VERSION, "comments",
                        _("Design push puzzles, and see what every push will do."), "license-type",
                        GTK_LICENSE_MIT_X11,
                        /* Translators: say here who or what made the translation. */
                        "translator-credits", _("translator-credits"), NULL);
}

void
stock_show_shortcuts(GtkWindow *parent)
{
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RESOURCES "shortcuts.ui");
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));

  gtk_window_set_transient_for(window, parent);
  gtk_window_present(window);
}
