#include "editor/files/saver.h"

#include "editor/dialogs/file-chooser.h"
#include "editor/dialogs/message.h"
#include "editor/export/export-on-save.h"
#include "editor/files/names.h"
#include "editor/settings.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

/* A save on its way through dialogs, each of which holds a reference. */
typedef struct {
  Window *window;
  Saving *saving;   /* NULL until a path is chosen */
  ProceedFunc then; /* may be NULL */
  char *argument;
} SaveTask;

static void
save_task_clear(gpointer data)
{
  SaveTask *task = data;

  g_clear_pointer(&task->saving, saving_free);
  g_free(task->argument);
}

static void
save_task_unref(gpointer task)
{
  g_rc_box_release_full(task, save_task_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SaveTask, save_task_unref)

static SaveTask *
save_task_new(Window *window, ProceedFunc then, const char *argument)
{
  SaveTask task = {window, NULL, then, g_strdup(argument)};

  toolbox_cancel(workspace_get_toolbox(window_get_workspace(window)));
  return g_rc_box_dup(sizeof task, &task);
}

static void
ask(SaveTask *task, const char *heading, const char *body, const Answer *answers)
{
  message_ask(GTK_WINDOW(task->window), heading, body, answers, g_rc_box_acquire(task),
              save_task_unref);
}

/* The designer may have gone on editing while the export ran. */
static void
resume(gpointer data)
{
  SaveTask *task = data;

  saver_ask_if_modified(task->window, task->then, task->argument);
}

static void
proceed(gpointer data)
{
  SaveTask *task = data;

  task->then(task->window, task->argument);
}

static gboolean
waits_for_export(SaveTask *task)
{
  return export_on_save_defer(task->window,
                              (Sequel){resume, g_rc_box_acquire(task), save_task_unref});
}

static void choose_path(gpointer data);

static void
report_failure(SaveTask *task, const GError *error)
{
  ask(task, _("The Pack Was Not Saved"), error->message,
      (const Answer[]){
          {_("_Cancel")}, {_("Save _As…"), choose_path, ADW_RESPONSE_SUGGESTED}, {NULL}});
}

static void
write_file(gpointer data)
{
  SaveTask *task = data;
  g_autoptr(GError) error = NULL;

  if (storage_commit_save(window_get_storage(task->window), task->saving, &error)) {
    settings_add_recent(task->saving->path);
    export_on_save_start(task->window);
    if (task->then != NULL && !waits_for_export(task))
      proceed(task);
  } else {
    report_failure(task, error);
  }
}

static void
save_to(gpointer data, const char *path)
{
  SaveTask *task = data;
  g_autoptr(GError) error = NULL;

  export_on_save_prepare(task->window, path);
  g_clear_pointer(&task->saving, saving_free);
  task->saving = storage_prepare_save(window_get_storage(task->window), path, &error);
  if (task->saving == NULL)
    report_failure(task, error);
  else if (*task->saving->risks == '\0')
    write_file(task);
  else
    ask(task, _("Saving Would Lose Something"), task->saving->risks,
        (const Answer[]){{_("_Cancel")},
                         {_("_Save Anyway"), write_file, ADW_RESPONSE_DESTRUCTIVE},
                         {_("Save _As…"), choose_path, ADW_RESPONSE_SUGGESTED},
                         {NULL}});
}

static void
choose_path(gpointer data)
{
  SaveTask *task = data;
  g_autofree char *folder = name_folder_of_pack(window_get_storage(task->window));
  g_autofree char *name =
      name_after_pack(window_get_document(task->window), window_get_storage(task->window), ".xml");
  FileQuestion question = {
      _("Save the Pack"), GTK_FILE_CHOOSER_ACTION_SAVE, name, folder, TRUE, save_to};

  file_chooser_show(GTK_WINDOW(task->window), &question, g_rc_box_acquire(task), save_task_unref);
}

static void
save(gpointer data)
{
  SaveTask *task = data;
  Storage *storage = window_get_storage(task->window);

  if (storage_has_file(storage))
    save_to(task, storage_get_path(storage));
  else
    choose_path(task);
}

void
saver_save(Window *window)
{
  g_autoptr(SaveTask) task = save_task_new(window, NULL, NULL);

  save(task);
}

void
saver_save_as(Window *window)
{
  g_autoptr(SaveTask) task = save_task_new(window, NULL, NULL);

  choose_path(task);
}

void
saver_ask_if_modified(Window *window, ProceedFunc then, const char *argument)
{
  g_autoptr(SaveTask) task = save_task_new(window, then, argument);
  Storage *storage = window_get_storage(window);
  g_autofree char *name = storage_dup_name(storage);
  g_autofree char *shown = user_text_dup_name(name);

  if (waits_for_export(task))
    return;
  storage_look_for_file(storage);

  g_autofree char *body =
      storage_is_missing(storage)
          ? g_strdup_printf(_("“%s” was deleted or moved, so this may be its last copy."), shown)
          : g_strdup_printf(_("“%s” has changes that are not saved."), shown);
  if (storage_has_unsaved_work(storage))
    ask(task, _("Save Changes?"), body,
        (const Answer[]){{_("_Cancel")},
                         {_("_Discard"), proceed, ADW_RESPONSE_DESTRUCTIVE},
                         {_("_Save"), save, ADW_RESPONSE_SUGGESTED},
                         {NULL}});
  else
    proceed(task);
}
