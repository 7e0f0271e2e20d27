#include "editor/files/saver.h"

#include "editor/files/names.h"
#include "editor/settings.h"
#include "editor/stock.h"

#include <glib/gi18n.h>

/* A save on its way through dialogs, each of which holds a reference. */
typedef struct {
  Window *window;
  char *path;
  SettledFunc then; /* may be NULL */
  char *argument;
} Errand;

static void
errand_clear(gpointer data)
{
  Errand *errand = data;

  g_free(errand->path);
  g_free(errand->argument);
}

static void
errand_unref(gpointer errand)
{
  g_rc_box_release_full(errand, errand_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Errand, errand_unref)

static Errand *
errand_new(Window *window, SettledFunc then, const char *argument)
{
  Errand errand = {window, NULL, then, g_strdup(argument)};

  toolbox_cancel(workspace_get_toolbox(window_get_workspace(window)));
  return g_rc_box_dup(sizeof errand, &errand);
}

static void
ask(Errand *errand, const char *heading, const char *body, const Answer *answers)
{
  stock_ask(GTK_WINDOW(errand->window), heading, body, answers, g_rc_box_acquire(errand),
            errand_unref);
}

static void
finish(gpointer data)
{
  Errand *errand = data;

  if (errand->then != NULL)
    errand->then(errand->window, errand->argument);
}

static void choose_path(gpointer data);

static void
report_failure(Errand *errand, const GError *error)
{
  ask(errand, _("The Pack Was Not Saved"), error->message,
      (const Answer[]){
          {_("_Cancel")}, {_("Save _As…"), choose_path, ADW_RESPONSE_SUGGESTED}, {NULL}});
}

static void
write_file(gpointer data)
{
  Errand *errand = data;
  g_autoptr(GError) error = NULL;

  if (storage_save(window_get_storage(errand->window), errand->path, &error)) {
    settings_add_recent(errand->path);
    finish(errand);
  } else {
    report_failure(errand, error);
  }
}

static void
save_to(gpointer data, const char *path)
{
  Errand *errand = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *risks = storage_dup_risks(window_get_storage(errand->window), path, &error);

  g_free(errand->path);
  errand->path = g_strdup(path);
  if (risks == NULL)
    report_failure(errand, error);
  else if (*risks == '\0')
    write_file(errand);
  else
    ask(errand, _("Saving Would Lose Something"), risks,
        (const Answer[]){{_("_Cancel")},
                         {_("_Save Anyway"), write_file, ADW_RESPONSE_DESTRUCTIVE},
                         {_("Save _As…"), choose_path, ADW_RESPONSE_SUGGESTED},
                         {NULL}});
}

static void
choose_path(gpointer data)
{
  Errand *errand = data;
  const char *path = storage_get_path(window_get_storage(errand->window));
  g_autofree char *folder = path != NULL ? g_path_get_dirname(path) : NULL;
  g_autofree char *name = name_after_pack(window_get_document(errand->window),
                                          window_get_storage(errand->window), ".xml");
  FileQuestion question = {
      _("Save the Pack"), GTK_FILE_CHOOSER_ACTION_SAVE, name, folder, TRUE, save_to};

  stock_choose_file(GTK_WINDOW(errand->window), &question, g_rc_box_acquire(errand), errand_unref);
}

static void
save(gpointer data)
{
  Errand *errand = data;
  Storage *storage = window_get_storage(errand->window);

  if (storage_has_file(storage))
    save_to(errand, storage_get_path(storage));
  else
    choose_path(errand);
}

void
saver_save(Window *window)
{
  g_autoptr(Errand) errand = errand_new(window, NULL, NULL);

  save(errand);
}

void
saver_save_as(Window *window)
{
  g_autoptr(Errand) errand = errand_new(window, NULL, NULL);

  choose_path(errand);
}

void
saver_settle(Window *window, SettledFunc then, const char *argument)
{
  g_autoptr(Errand) errand = errand_new(window, then, argument);
  g_autofree char *name = storage_dup_name(window_get_storage(window));
  g_autofree char *body = g_strdup_printf(_("“%s” has changes that are not saved."), name);

  if (document_is_modified(window_get_document(window)))
    ask(errand, _("Save Changes?"), body,
        (const Answer[]){{_("_Cancel")},
                         {_("_Discard"), finish, ADW_RESPONSE_DESTRUCTIVE},
                         {_("_Save"), save, ADW_RESPONSE_SUGGESTED},
                         {NULL}});
  else
    finish(errand);
}
