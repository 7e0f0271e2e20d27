#include "editor/export/target-export.h"

#include "common/game-id.h"
#include "document/edits/pack-edits.h"
#include "document/job.h"
#include "document/play/shown-moves.h"
#include "editor/dialogs/message.h"
#include "editor/export/consent.h"
#include "editor/export/outcome-row.h"
#include "export/export-plan.h"
#include "export/level-facts.h"
#include "export/target-write.h"

#include <glib/gi18n.h>

struct _TargetExport {
  TargetOrder order;
  TargetRun *run;
  JobSlot job;
  GCancellable *check;     /* while the levels are checked */
  GPtrArray *asked_places; /* borrowed from the run */
  gboolean asked_about_errors;
};

static void begin(TargetExport *self);
static void write_ready(TargetExport *self);

static void
finish(gpointer data)
{
  TargetExport *self = data;

  self->order.done(self->order.owner, self->run);
}

static void
accept_obstacles(gpointer data)
{
  TargetExport *self = data;

  for (guint i = 0; i < self->run->outcomes->len; i++) {
    TargetOutcome *outcome = target_run_get(self->run, i);

    for (guint k = 0; k < outcome->obstacles->len; k++)
      g_hash_table_add(outcome->accepted, g_strdup(outcome->obstacles->pdata[k]));
  }
  target_run_change_states(self->run, TARGET_BLOCKED, TARGET_READY);
  write_ready(self);
}

/* The pack has changed then, so the run starts over. */
static void
take_edits(gpointer data)
{
  TargetExport *self = data;
  Document *document = window_get_document(self->order.window);

  document_begin(document, _("Take Changes from Maps"));
  for (guint i = 0; i < self->run->outcomes->len; i++) {
    const GPtrArray *edits = target_run_get(self->run, i)->edits;

    for (guint k = 0; k < edits->len; k++) {
      const MapEdit *edit = edits->pdata[k];
      LevelEntry *entry = level_list_get(document_get_levels(document), edit->index);
      g_autoptr(SkbLevel) level = level_dup_with_facts(level_entry_get_level(entry), edit->in_map,
                                                       (const char *const *)edit->keys);

      pack_replace_level(document, edit->index, level);
    }
  }
  document_commit(document);
  begin(self);
}

static void
ask_about_obstacles(TargetExport *self)
{
  g_autoptr(GString) text = g_string_new(NULL);
  gboolean has_edits = FALSE;

  for (guint i = 0; i < self->run->outcomes->len; i++) {
    const TargetOutcome *outcome = target_run_get(self->run, i);
    g_autofree char *place =
        place_dup_shown(skb_target_get_path(outcome->target), self->run->place->folder);

    if (outcome->state != TARGET_BLOCKED)
      continue;
    if (self->run->outcomes->len > 1)
      g_string_append_printf(text, "%s%s", text->len > 0 ? "\n\n" : "", place);
    outcome_append_sentences(text, outcome->obstacles);
    has_edits |= outcome->edits->len > 0;
  }
  message_ask(self->order.dialog, _("Exporting Would Lose Something"), text->str,
              (const Answer[]){{_("_Cancel"), finish},
                               {_("_Export Anyway"), accept_obstacles, ADW_RESPONSE_DESTRUCTIVE},
                               {has_edits ? _("_Take Changes into Pack") : NULL, take_edits,
                                ADW_RESPONSE_SUGGESTED},
                               {NULL}},
              self, NULL);
}

static void
write_despite_errors(gpointer data)
{
  TargetExport *self = data;

  target_run_change_states(self->run, TARGET_STOPPED, TARGET_READY);
  write_ready(self);
}

static void
leave_stopped(gpointer self)
{
  write_ready(self);
}

static void
ask_about_errors(TargetExport *self)
{
  guint n_stopped = target_run_count(self->run, TARGET_STOPPED);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *heading = g_strdup_printf(
      ngettext("Errors Stopped %u Target", "Errors Stopped %u Targets", n_stopped), n_stopped);

  self->asked_about_errors = TRUE;
  outcome_append_sentences(text, self->run->errors);
  message_ask(
      self->order.dialog, self->order.unsaved != NULL ? _("Errors Stopped the Export") : heading,
      text->str,
      (const Answer[]){{_("_Cancel"), leave_stopped},
                       {_("_Export Anyway"), write_despite_errors, ADW_RESPONSE_DESTRUCTIVE},
                       {NULL}},
      self, NULL);
}

static void
merge_analyses_back(const TargetExport *self)
{
  LevelList *levels = document_get_levels(window_get_document(self->order.window));
  guint n_levels = MIN(level_list_get_length(levels), skb_pack_get_n_levels(self->run->pack));

  for (guint i = 0; i < n_levels; i++)
    if (self->run->analyses[i] != NULL)
      level_entry_merge_analysis(level_list_get(levels, i), self->run->analyses[i]);
}

static void
on_written(gpointer owner, gpointer run)
{
  TargetExport *self = owner;
  gboolean may_ask = self->order.dialog != NULL;

  merge_analyses_back(self);
  if (may_ask && target_run_count(run, TARGET_STOPPED) > 0 && !self->asked_about_errors)
    ask_about_errors(self);
  else if (may_ask && target_run_count(run, TARGET_BLOCKED) > 0)
    ask_about_obstacles(self);
  else
    finish(self);
}

/* A cancelled run may still be swapping the files that the next one is about to judge. */
static void
write_in_turn(gpointer run, GCancellable *cancellable)
{
  G_LOCK_DEFINE_STATIC(writing);

  G_LOCK(writing);
  target_run_write(run, cancellable);
  G_UNLOCK(writing);
}

static void
write_ready(TargetExport *self)
{
  job_start(&self->job, self, write_in_turn, on_written, target_run_ref(self->run),
            target_run_unref);
}

/* Skipping the check ends it without cancelling its job, so it has a cancellable of its own. */
typedef struct {
  TargetRun *run;
  GCancellable *cancellable;
} Check;

static void
check_free(gpointer data)
{
  g_autofree Check *check = data;

  target_run_unref(check->run);
  g_object_unref(check->cancellable);
}

static void
check_levels(gpointer data, GCancellable *unused)
{
  const Check *check = data;

  target_run_check_levels(check->run, NULL, check->cancellable);
}

static void
on_checked(gpointer owner, gpointer check)
{
  TargetExport *self = owner;

  g_clear_object(&self->check);
  write_ready(self);
}

static void
start_check(TargetExport *self)
{
  self->check = g_cancellable_new();

  Check check = {target_run_ref(self->run), g_object_ref(self->check)};
  job_start(&self->job, self, check_levels, on_checked, g_memdup2(&check, sizeof check),
            check_free);
}

static void
allow_places(gpointer data)
{
  TargetExport *self = data;

  for (guint i = 0; i < self->asked_places->len; i++)
    consent_give(self->run->path, self->asked_places->pdata[i]);
  target_run_change_states(self->run, TARGET_REFUSED, TARGET_READY);
  start_check(self);
}

/* The places are in a list that scrolls, so that none is cut off or pushed out of sight. */
static void
ask_about_places(TargetExport *self)
{
  gboolean has_input = FALSE;
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < self->asked_places->len; i++) {
    g_autofree char *shown = g_filename_display_name(self->asked_places->pdata[i]);
    guint first = i;

    has_input |= g_strcmp0(self->asked_places->pdata[i], self->run->skin.outside) == 0 ||
                 g_ptr_array_find_with_equal_func(self->run->sounds->outside,
                                                  self->asked_places->pdata[i], g_str_equal, NULL);

    /* Several targets may draw with the skin. */
    g_ptr_array_find_with_equal_func(self->asked_places, self->asked_places->pdata[i], g_str_equal,
                                     &first);
    if (first == i)
      g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", shown);
  }

  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE, "wrap-mode", PANGO_WRAP_CHAR,
                   "css-classes", (const char *[]){"monospace", NULL}, NULL);
  AdwMessageDialog *question = message_ask(
      self->order.dialog, has_input ? _("Use These Places?") : _("Write to These Places?"),
      has_input
          ? _("The skin or a sound is outside the pack’s folder, and would be put into the export. Any other place that is listed would be written to.")
          : _("They are outside the pack’s folder, are hidden, or have another format’s extension."),
      (const Answer[]){
          {_("_Cancel"), finish},
          {has_input ? _("_Use Them") : _("_Write There"), allow_places, ADW_RESPONSE_DESTRUCTIVE},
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

  for (guint i = 0; i < run->outcomes->len; i++) {
    TargetOutcome *outcome = target_run_get(run, i);
    guint n_before = self->asked_places->len;

    if (outcome->state != TARGET_REFUSED)
      continue;
    for (char **place = outcome->doubtful_places; *place != NULL; place++)
      if (!consent_is_given(run->path, *place))
        g_ptr_array_add(self->asked_places, *place);
    if (self->asked_places->len == n_before)
      outcome->state = TARGET_READY;
  }
  if (self->asked_places->len > 0 && self->order.dialog != NULL)
    ask_about_places(self);
  else
    start_check(self);
}

static void
check_places(gpointer run, GCancellable *cancellable)
{
  target_run_check_places(run, NULL);
}

/* Games hang progress on ids, so they must be the same in the next export. A picture has none. */
static void
give_ids(const TargetOrder *order)
{
  Document *document = window_get_document(order->window);
  g_autofree char *game_id = game_id_dup_new(document_get_details(document),
                                             storage_get_path(window_get_storage(order->window)));

  if (!order->one_level)
    pack_edit_give_ids(document, game_id);
  else if (target_get_choice(order->unsaved)->content == CONTENT_LEVELS)
    pack_edit_give_ids(document, NULL);
}

/* The animation of one level shows the moves that are on the screen. */
static SkbPack *
copy_pack(const TargetOrder *order)
{
  Workspace *workspace = window_get_workspace(order->window);
  Document *document = window_get_document(order->window);
  g_autoptr(SkbPack) shared = document_dup_pack(document);
  SkbPack *pack = skb_pack_copy(shared);

  if (order->one_level && target_get_choice(order->unsaved)->content == CONTENT_ANIMATION) {
    g_autoptr(SkbLevel) level =
        level_dup_with_shown_moves(document_get_level(document), workspace_get_play_mode(workspace),
                                   workspace_get_proposal(workspace));

    skb_pack_remove_level(pack, document_get_index(document));
    skb_pack_insert_level(pack, document_get_index(document), level);
  }
  return pack;
}

static void
begin(TargetExport *self)
{
  Document *document = window_get_document(self->order.window);
  Storage *storage = window_get_storage(self->order.window);
  LevelList *levels = document_get_levels(document);

  give_ids(&self->order);

  g_autoptr(SkbPack) pack = copy_pack(&self->order);
  g_autoptr(SkbSolver) solver = job_new_solver();

  g_ptr_array_set_size(self->asked_places, 0);
  self->asked_about_errors = FALSE;
  g_clear_pointer(&self->run, target_run_unref);
  self->run = target_run_new(pack, storage_get_path(storage), solver);
  self->run->origin = g_strdup(storage_get_map_path(storage));
  self->run->is_partial = storage_is_partly_read(storage);
  for (guint i = 0; i < level_list_get_length(levels); i++) {
    const Health *health = level_entry_get_health(level_list_get(levels, i));

    self->run->is_sound[i] = health_get_grade(health) == GRADE_SOUND;
    if (health->analysis != NULL)
      self->run->analyses[i] = skb_analysis_ref(health->analysis);
  }
  if (self->order.unsaved == NULL)
    target_run_add_saved(self->run);
  else
    target_run_add_unsaved(self->run, self->order.unsaved,
                           self->order.one_level ? document_get_index(document) : EVERY_LEVEL);
  job_start(&self->job, self, check_places, on_places_checked, target_run_ref(self->run),
            target_run_unref);
}

TargetExport *
target_export_start(const TargetOrder *order)
{
  TargetExport *self = g_new(TargetExport, 1);

  *self = (TargetExport){*order, .asked_places = g_ptr_array_new()};
  if (order->unsaved != NULL)
    skb_target_ref(order->unsaved);
  begin(self);
  return self;
}

void
target_export_free(TargetExport *self)
{
  job_cancel(&self->job);
  g_cancellable_cancel(self->check);
  g_clear_object(&self->check);
  g_ptr_array_unref(self->asked_places);
  g_clear_pointer(&self->order.unsaved, skb_target_unref);
  target_run_unref(self->run);
  g_free(self);
}

double
target_export_get_fraction(const TargetExport *self)
{
  guint n_to_do = self->run->n_to_do;

  return n_to_do > 0 ? MIN(1, (double)self->run->n_done / n_to_do) : -1;
}

gboolean
target_export_is_checking(const TargetExport *self)
{
  return self->check != NULL;
}

void
target_export_skip_check(TargetExport *self)
{
  g_cancellable_cancel(self->check);
}
