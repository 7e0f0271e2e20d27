#include "editor/files/opener.h"

#include "document/edits/pack-edits.h"
#include "editor/dialogs/file-chooser.h"
#include "editor/dialogs/message.h"
#include "editor/files/last-level.h"
#include "editor/files/names.h"
#include "editor/files/reading.h"
#include "editor/files/saver.h"
#include "editor/settings.h"
#include "editor/template.h"
#include "reports/report-read.h"

#include <glib/gi18n.h>

static void
start_editing(Window *window)
{
  last_level_remember(window);
  workspace_edit(window_get_workspace(window));
  window_focus_canvas(window);
}

static void
open_blank(Window *window, const char *unused)
{
  g_autoptr(SkbPack) pack = pack_new_blank();

  start_editing(window);
  storage_open_untitled(window_get_storage(window), pack);
}

void
opener_open_blank(Window *window)
{
  saver_ask_if_modified(window, open_blank, NULL);
}

SkbPack *
opener_read_shipped(const char *name, GError **error)
{
  g_autofree char *resource = g_strconcat(RESOURCES "levels/", name, ".xml", NULL);
  g_autoptr(GBytes) bytes = g_resources_lookup_data(resource, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
  g_autoptr(SkbReader) reader = skb_reader_new();

  return bytes != NULL ? skb_reader_read_bytes(reader, bytes, resource, error) : NULL;
}

static void
open_shipped(Window *window, const char *name)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SkbPack) pack = opener_read_shipped(name, &error);

  start_editing(window);
  if (pack != NULL)
    storage_open_untitled(window_get_storage(window), pack);
  workspace_report(window_get_workspace(window), error);
}

void
opener_open_shipped(Window *window, const char *name)
{
  saver_ask_if_modified(window, open_shipped, name);
}

static void
tell_warnings(GtkWindow *window, const Opening *opening)
{
  g_autofree char *warnings = opening_dup_warnings(opening);

  if (*warnings != '\0')
    message_tell(window,
                 skb_reader_is_partial(opening->reader) ? _("The File Was Only Partly Read")
                                                        : _("The File Was Read with Warnings"),
                 warnings);
}

static void
replace_document(GtkWindow *window, const Opening *opening)
{
  start_editing(APP_WINDOW(window));
  storage_open(window_get_storage(APP_WINDOW(window)), opening);
  last_level_restore(APP_WINDOW(window));
  settings_add_recent(opening->path);
  tell_warnings(window, opening);
}

static void
add_levels(GtkWindow *window, const Opening *opening)
{
  g_autoptr(GError) error = NULL;

  start_editing(APP_WINDOW(window));
  if (pack_edit_add_levels(window_get_document(APP_WINDOW(window)), opening->pack, &error))
    tell_warnings(window, opening);
  else
    message_tell(window, _("The Levels Were Not Added"), error->message);
}

static void
open_file(Window *window, const char *path)
{
  reading_start(GTK_WINDOW(window), opening_new(path, NULL), replace_document);
}

/* A small file is read first, which spares the window a blank pack. */
Window *
opener_open_window(GtkApplication *application, const char *path, WindowFunc create)
{
  g_autoptr(Opening) opening = opening_new(path, NULL);
  gboolean large = opening_is_large(opening->path);

  if (!large)
    opening_run(opening, NULL);

  gboolean complete = reading_is_complete(opening);
  Window *window = create(application, complete ? opening->pack : NULL);

  gtk_window_present(GTK_WINDOW(window));
  if (complete) {
    storage_adopt(window_get_storage(window), opening);
    last_level_restore(window);
    settings_add_recent(opening->path);
    tell_warnings(GTK_WINDOW(window), opening);
  } else if (large) {
    reading_start(GTK_WINDOW(window), g_steal_pointer(&opening), replace_document);
  } else {
    reading_finish(GTK_WINDOW(window), g_steal_pointer(&opening), replace_document);
  }
  return window;
}

Window *
opener_find_window(GtkApplication *application, const char *path)
{
  for (const GList *link = gtk_application_get_windows(application); link != NULL;
       link = link->next)
    if (APP_IS_WINDOW(link->data) && storage_is_at(window_get_storage(link->data), path))
      return link->data;
  return NULL;
}

void
opener_open(Window *window, const char *path)
{
  Window *other = opener_find_window(gtk_window_get_application(GTK_WINDOW(window)), path);

  if (other != NULL && other != window)
    gtk_window_present(GTK_WINDOW(other));
  else
    saver_ask_if_modified(window, open_file, path);
}

static void
reload(gpointer window)
{
  Storage *storage = window_get_storage(window);

  if (storage_get_path(storage) != NULL)
    reading_start(window, opening_new(storage_get_path(storage), storage_get_encoding(storage)),
                  replace_document);
}

void
opener_reload(Window *window)
{
  if (document_is_modified(window_get_document(window)))
    message_ask(GTK_WINDOW(window), _("Discard Your Changes?"),
                _("Reloading replaces your changes with the file as it is now."),
                (const Answer[]){{_("_Cancel")},
                                 {_("_Discard and Reload"), reload, ADW_RESPONSE_DESTRUCTIVE},
                                 {NULL}},
                window, NULL);
  else
    reload(window);
}

static void
choose(Window *window, const char *title, void (*chosen)(gpointer window, const char *path))
{
  g_autofree char *folder = name_folder_of_pack(window_get_storage(window));
  FileQuestion question = {title, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, folder, TRUE, chosen};

  file_chooser_show(GTK_WINDOW(window), &question, window, NULL);
}

static void
open_chosen(gpointer window, const char *path)
{
  opener_open(window, path);
}

void
opener_choose(Window *window)
{
  choose(window, _("Open a Pack"), open_chosen);
}

static void
add_file(gpointer window, const char *path)
{
  reading_start(window, opening_new(path, NULL), add_levels);
}

void
opener_choose_levels(Window *window)
{
  choose(window, _("Add Levels"), add_file);
}

/* A report that was saved as a mail may come after long headers. */
static gboolean
holds_report(GFile *file)
{
  const gsize most = (gsize)256 * 1024;

  if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return FALSE;

  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
  g_autofree char *start = g_malloc(most);
  gsize length = 0;

  return stream != NULL &&
         g_input_stream_read_all(G_INPUT_STREAM(stream), start, most, &length, NULL, NULL) &&
         report_is_in_text(start, length);
}

static gboolean
on_drop(Window *window, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING(value)) {
    report_store_add_text(window_get_report_store(window), g_value_get_string(value));
    return TRUE;
  }

  g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
  for (const GSList *link = files; link != NULL; link = link->next) {
    const char *path = g_file_peek_path(link->data);

    if (path != NULL && holds_report(link->data))
      report_store_add_path(window_get_report_store(window), path);
    else if (path != NULL)
      add_file(window, path);
  }
  return TRUE;
}

void
opener_accept_drops(Window *window)
{
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};

  gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
