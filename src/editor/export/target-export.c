#include "editor/export/target-export.h"

#include "document/edits/pack-edits.h"
#include "document/job.h"
#include "editor/dialogs/message.h"
#include "editor/export/consent.h"

#include <glib/gi18n.h>

#define CHECK_INTERVAL 50 /* ms */

struct _TargetExport {
  GtkWindow *dialog;
  TargetExportDoneFunc done;
  gpointer owner;

  TargetRun *run;
  GPtrArray *entries; /* the run's levels */
  guint n_checked;
  GPtrArray *asked_places; /* borrowed from the run */
  JobSlot job;
  guint check_source;
};

static void
start_job(TargetExport *self, JobWorkFunc work, JobDoneFunc done)
{
  job_start(&self->job, self, work, done, target_run_ref(self->run), target_run_unref);
}

static void
finish(gpointer data)
{
  TargetExport *self = data;

  self->done(self->owner, self->run);
}

static void
on_written_anyway(gpointer self, gpointer run)
{
  finish(self);
}

static void
write_anyway(gpointer data)
{
  TargetExport *self = data;

  target_run_change_states(self->run, TARGET_STOPPED, TARGET_READY);
  start_job(self, target_run_write, on_written_anyway);
}

static void
on_written(gpointer owner, gpointer run)
{
  TargetExport *self = owner;
  guint n_stopped = target_run_count(run, TARGET_STOPPED);

  if (n_stopped == 0) {
    finish(self);
    return;
  }

  g_autofree char *heading = g_strdup_printf(
      ngettext("Errors Stopped %u Target", "Errors Stopped %u Targets", n_stopped), n_stopped);
  message_ask(
      self->dialog, heading,
      _("Mend the levels that have errors, or take only final levels and give these another status."),
      (const Answer[]){{_("_Cancel"), finish},
                       {_("_Export Anyway"), write_anyway, ADW_RESPONSE_DESTRUCTIVE},
                       {NULL}},
      self, NULL);
}

static gboolean
follow_check(gpointer data)
{
  TargetExport *self = data;

  for (; self->n_checked < self->entries->len; self->n_checked++) {
    const Health *health = level_entry_get_health(self->entries->pdata[self->n_checked]);

    if (health_get_grade(health) == GRADE_ERRORS)
      target_run_stop_at(self->run, self->n_checked);
    else if (!health_reaches(health, DEPTH_CHECK) && target_run_takes(self->run, self->n_checked))
      return G_SOURCE_CONTINUE;
  }
  self->check_source = 0;
  start_job(self, target_run_write, on_written);
  return G_SOURCE_REMOVE;
}

static void
wait_for_check(TargetExport *self)
{
  self->check_source = g_timeout_add(CHECK_INTERVAL, follow_check, self);
}

static void
allow_places(gpointer data)
{
  TargetExport *self = data;

  for (guint i = 0; i < self->asked_places->len; i++)
    consent_give(self->run->path, self->asked_places->pdata[i]);
  target_run_change_states(self->run, TARGET_REFUSED, TARGET_READY);
  wait_for_check(self);
}

/* The places are in a list that scrolls, so that none is cut off or pushed out of sight. */
static void
ask_about_places(TargetExport *self)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < self->asked_places->len; i++) {
    g_autofree char *shown = g_filename_display_name(self->asked_places->pdata[i]);
    g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", shown);
  }

  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE, "wrap-mode", PANGO_WRAP_CHAR,
                   "css-classes", (const char *[]){"monospace", NULL}, NULL);
  AdwMessageDialog *question = message_ask(
      self->dialog, _("Write to These Places?"),
      _("They are outside the pack’s folder, are hidden, or have another format’s extension. What is there now is replaced."),
      (const Answer[]){{_("_Cancel"), finish},
                       {_("_Write There"), allow_places, ADW_RESPONSE_DESTRUCTIVE},
                       {NULL}},
      self, NULL);
  adw_message_dialog_set_extra_child(
      question, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                             GTK_POLICY_NEVER, "overlay-scrolling", FALSE,
                             "propagate-natural-height", TRUE, "max-content-height", 200, NULL));
}

static void
on_places_checked(gpointer owner, gpointer data)
{
  TargetExport *self = owner;
  TargetRun *run = data;

  for (guint i = 0; i < run->n_targets; i++) {
    TargetOutcome *outcome = &run->outcomes[i];
    guint n_before = self->asked_places->len;

    if (outcome->state != TARGET_REFUSED)
      continue;
    for (char **place = outcome->doubtful_places; *place != NULL; place++)
      if (!consent_is_given(run->path, *place))
        g_ptr_array_add(self->asked_places, *place);
    if (self->asked_places->len == n_before)
      outcome->state = TARGET_READY;
  }
  if (self->asked_places->len > 0)
    ask_about_places(self);
  else
    wait_for_check(self);
}

static void
check_places(gpointer run, GCancellable *cancellable)
{
  target_run_check_places(run, NULL);
}

TargetExport *
target_export_start(Window *window, GtkWindow *dialog, TargetExportDoneFunc done, gpointer owner)
{
  TargetExport *self = g_new(TargetExport, 1);
  Document *document = window_get_document(window);
  Storage *storage = window_get_storage(window);
  LevelList *levels = document_get_levels(document);

  /* Games hang progress on ids, so they must be the same in the next export. */
  pack_edit_give_ids(document);

  g_autoptr(SkbPack) shared = document_dup_pack(document);
  g_autoptr(SkbPack) pack = skb_pack_copy(shared);
  g_autoptr(SkbSolver) solver = job_new_solver();

  *self = (TargetExport){
      .dialog = dialog,
      .done = done,
      .owner = owner,
      .run = target_run_new(pack, storage_get_path(storage), solver),
      .entries = g_ptr_array_new_with_free_func(g_object_unref),
      .asked_places = g_ptr_array_new(),
  };
  self->run->origin = g_strdup(storage_get_map_path(storage));
  for (guint i = 0; i < level_list_get_length(levels); i++)
    g_ptr_array_add(self->entries, g_object_ref(level_list_get(levels, i)));
  start_job(self, check_places, on_places_checked);
  return self;
}

void
target_export_free(TargetExport *self)
{
  job_cancel(&self->job);
  g_clear_handle_id(&self->check_source, g_source_remove);
  g_ptr_array_unref(self->asked_places);
  g_ptr_array_unref(self->entries);
  target_run_unref(self->run);
  g_free(self);
}
