#include "config.h"

#include "export/target-run.h"

#include "common/level-status.h"
#include "export/export-plan.h"
#include "export/target-pack.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

static void
outcome_free(gpointer data)
{
  g_autofree TargetOutcome *outcome = data;

  skb_target_unref(outcome->target);
  g_strfreev(outcome->doubtful_places);
  g_ptr_array_unref(outcome->messages);
  g_ptr_array_unref(outcome->notes);
  g_ptr_array_unref(outcome->obstacles);
  g_ptr_array_unref(outcome->edits);
  g_hash_table_unref(outcome->accepted);
}

TargetRun *
target_run_new(SkbPack *pack, const char *path, SkbSolver *solver)
{
  TargetRun *self = g_atomic_rc_box_new0(TargetRun);

  self->pack = skb_pack_ref(pack);
  self->path = g_strdup(path);
  self->solver = skb_solver_ref(solver);
  self->place = pack_place_new();
  self->outcomes = g_ptr_array_new_with_free_func(outcome_free);
  self->pars = g_new0(Par, skb_pack_get_n_levels(pack));
  self->errors = g_ptr_array_new_with_free_func(g_free);
  self->is_sound = g_new0(gboolean, skb_pack_get_n_levels(pack));
  self->analyses = g_new0(SkbAnalysis *, skb_pack_get_n_levels(pack));
  return self;
}

static void
run_clear(gpointer data)
{
  TargetRun *self = data;

  g_ptr_array_unref(self->outcomes);
  g_ptr_array_unref(self->errors);
  pack_place_free(self->place);
  pack_skin_clear(&self->skin);
  g_clear_pointer(&self->sounds, pack_sounds_free);
  for (guint i = 0; i < skb_pack_get_n_levels(self->pack); i++)
    g_clear_pointer(&self->analyses[i], skb_analysis_unref);
  g_free(self->analyses);
  g_free(self->is_sound);
  g_free(self->pars);
  g_free(self->origin);
  g_free(self->path);
  skb_solver_unref(self->solver);
  skb_pack_unref(self->pack);
}

TargetRun *
target_run_ref(TargetRun *self)
{
  return g_atomic_rc_box_acquire(self);
}

void
target_run_unref(gpointer self)
{
  g_atomic_rc_box_release_full(self, run_clear);
}

gboolean
target_outcome_takes(const TargetRun *self, const TargetOutcome *outcome, guint index)
{
  if (outcome->only_level != EVERY_LEVEL)
    return index == outcome->only_level;
  return outcome->saves_pack || options_take_level(skb_target_get_flags(outcome->target),
                                                   skb_pack_get_level(self->pack, index));
}

gboolean
target_outcome_writes_folder(const TargetOutcome *outcome)
{
  const ExportChoice *choice = target_get_choice(outcome->target);

  return choice != NULL && choice->layout != LAYOUT_FILE && outcome->only_level == EVERY_LEVEL;
}

void
target_outcome_fail(TargetOutcome *outcome, const char *message)
{
  outcome->state = TARGET_FAILED;
  g_ptr_array_set_size(outcome->messages, 0);
  g_ptr_array_add(outcome->messages, g_strdup(message));
}

/* A folder has no Save, so exporting all of it to its own place stands for that. */
static gboolean
is_own_folder(const TargetRun *self, const SkbTarget *target)
{
  const ExportChoice *choice = target_get_choice(target);
  g_autofree char *index = g_build_filename(skb_target_get_path(target), SKB_INDEX_NAME, NULL);

  return self->origin != NULL && choice != NULL && choice->layout == LAYOUT_INDEXED_FOLDER &&
         (skb_target_get_flags(target) & ~SKB_TARGET_FLAGS_WITH_CUT) == 0 &&
         (skb_file_is_same(self->origin, skb_target_get_path(target)) ||
          skb_file_is_same(self->origin, index));
}

static void
add_target(TargetRun *self, SkbTarget *target, gboolean is_saved, guint only_level)
{
  TargetOutcome *outcome = g_new(TargetOutcome, 1);

  *outcome = (TargetOutcome){
      .target = skb_target_ref(target),
      .is_saved = is_saved,
      .only_level = only_level,
      .saves_pack = !is_saved && is_own_folder(self, target),
      .messages = g_ptr_array_new_with_free_func(g_free),
      .notes = g_ptr_array_new_with_free_func(g_free),
      .obstacles = g_ptr_array_new_with_free_func(g_free),
      .edits = g_ptr_array_new_with_free_func(map_edit_free),
      .accepted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
  };
  for (guint i = 0; i < skb_pack_get_n_levels(self->pack); i++) {
    if (target_outcome_takes(self, outcome, i))
      outcome->n_levels++;
    else if (only_level == EVERY_LEVEL)
      outcome->n_cut += level_get_status(skb_pack_get_level(self->pack, i)) == STATUS_CUT;
  }
  g_ptr_array_add(self->outcomes, outcome);
}

void
target_run_add_saved(TargetRun *self)
{
  const SkbDetails *details = skb_pack_get_details(self->pack);

  for (guint i = 0; i < skb_details_get_n_targets(details); i++)
    add_target(self, skb_details_get_target(details, i), TRUE, EVERY_LEVEL);
}

void
target_run_add_unsaved(TargetRun *self, SkbTarget *target, guint only_level)
{
  add_target(self, target, FALSE, only_level);
}

TargetOutcome *
target_run_get(const TargetRun *self, guint index)
{
  return g_ptr_array_index(self->outcomes, index);
}

guint
target_run_get_number(const TargetRun *self, guint level_index)
{
  return self->numbers != NULL ? self->numbers[level_index] : level_index + 1;
}

guint
target_run_count(const TargetRun *self, TargetState state)
{
  guint count = 0;

  for (guint i = 0; i < self->outcomes->len; i++)
    count += target_run_get(self, i)->state == state;
  return count;
}

void
target_run_change_states(TargetRun *self, TargetState from, TargetState to)
{
  for (guint i = 0; i < self->outcomes->len; i++)
    if (target_run_get(self, i)->state == from)
      target_run_get(self, i)->state = to;
}

static gboolean
check_solutions(const TargetRun *self, const TargetOutcome *outcome, GError **error)
{
  if (target_get_choice(outcome->target)->content != CONTENT_ANIMATION)
    return TRUE;
  if (skb_target_get_flags(outcome->target) & SKB_TARGET_FLAGS_NO_SOLUTIONS) {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID,
                        _("An animation shows the solution, so it cannot leave solutions out"));
    return FALSE;
  }
  for (guint i = 0; i < skb_pack_get_n_levels(self->pack); i++) {
    if (target_outcome_takes(self, outcome, i) &&
        *skb_level_get_solution(skb_pack_get_level(self->pack, i)) == '\0') {
      g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
                  _("Level %u has no stored solution to animate"), target_run_get_number(self, i));
      return FALSE;
    }
  }
  return TRUE;
}

/* Whoever asks for a release of a pack or a kit would not expect it to hold the solutions. */
static gboolean
check_release(const SkbTarget *target, GError **error)
{
  if (!(skb_target_get_flags(target) & SKB_TARGET_FLAGS_RELEASE) ||
      target_get_choice(target)->content == CONTENT_WEB_GAME)
    return TRUE;
  g_set_error_literal(
      error, SKB_ERROR, SKB_ERROR_INVALID,
      _("Only a web game has the option “release”; to leave solutions out, use “no-solutions”"));
  return FALSE;
}

static void
add_outside_files(const TargetRun *self, TargetOutcome *outcome)
{
  const ExportChoice *choice = target_get_choice(outcome->target);
  g_autoptr(GStrvBuilder) places = g_strv_builder_new();

  g_strv_builder_addv(places, (const char **)outcome->doubtful_places);
  if (self->skin.outside != NULL && pack_skin_is_used_by(choice))
    g_strv_builder_add(places, self->skin.outside);
  for (guint i = 0; choice->content == CONTENT_WEB_GAME && i < self->sounds->outside->len; i++)
    g_strv_builder_add(places, self->sounds->outside->pdata[i]);
  g_strfreev(outcome->doubtful_places);
  outcome->doubtful_places = g_strv_builder_end(places);
}

static void
check_place(TargetRun *self, guint index)
{
  TargetOutcome *outcome = target_run_get(self, index);
  g_autoptr(GError) error = NULL;

  outcome->doubtful_places = target_list_doubtful_places(
      outcome->target, target_outcome_writes_folder(outcome), self->place, &error);
  if (error == NULL)
    add_outside_files(self, outcome);
  if (error != NULL ||
      !target_check_rivals(outcome->target, skb_pack_get_details(self->pack),
                           outcome->is_saved ? index : G_MAXUINT, self->place, &error) ||
      !check_release(outcome->target, &error) || !check_solutions(self, outcome, &error))
    target_outcome_fail(outcome, error->message);
  else if (outcome->n_levels == 0)
    target_outcome_fail(outcome, options_explain_no_level(skb_target_get_flags(outcome->target)));
  else if (outcome->doubtful_places[0] != NULL)
    outcome->state = TARGET_REFUSED;
}

void
target_run_check_places(TargetRun *self, const SkbReader *reader)
{
  if (self->path != NULL)
    pack_place_add(self->place, self->path, reader);
  self->skin = pack_skin_load(skb_pack_get_details(self->pack), self->path);
  self->sounds = pack_sounds_load(skb_pack_get_details(self->pack), self->path);
  for (guint i = 0; i < self->outcomes->len; i++)
    if (!target_run_get(self, i)->saves_pack)
      check_place(self, i);
}

/* A save takes levels as they are, and so does the picture of one level. */
static gboolean
needs_check(const TargetOutcome *outcome)
{
  return outcome->state == TARGET_READY && !outcome->saves_pack &&
         (outcome->only_level == EVERY_LEVEL ||
          target_get_choice(outcome->target)->content == CONTENT_LEVELS);
}

typedef struct {
  TargetRun *run;
  const PackCheck *listener;
} Checker;

static void
note_finding(const Finding *finding, gpointer data)
{
  const Checker *checker = data;
  TargetRun *self = checker->run;

  if (checker->listener != NULL)
    checker->listener->found(finding, checker->listener->data);
  if (finding->severity != SKB_SEVERITY_ERROR)
    return;
  g_ptr_array_add(self->errors,
                  g_strdup_printf(_("Level %u: %s"), target_run_get_number(self, finding->index),
                                  finding->message));
  for (guint i = 0; i < self->outcomes->len; i++) {
    TargetOutcome *outcome = target_run_get(self, i);

    if (needs_check(outcome) && target_outcome_takes(self, outcome, finding->index))
      outcome->state = TARGET_STOPPED;
  }
}

static void
count_level(guint index, gpointer data)
{
  const Checker *checker = data;

  checker->run->n_done++;
}

static gboolean
wants_check(const TargetRun *self, guint index)
{
  for (guint i = 0; i < self->outcomes->len && !self->is_sound[index]; i++)
    if (needs_check(target_run_get(self, i)) &&
        target_outcome_takes(self, target_run_get(self, i), index))
      return TRUE;
  return FALSE;
}

void
target_run_check_levels(TargetRun *self, const PackCheck *listener, GCancellable *cancellable)
{
  g_autofree gboolean *wanted = g_new(gboolean, skb_pack_get_n_levels(self->pack));
  Checker checker = {self, listener};
  PackCheck check = {listener != NULL ? listener->batch : (BatchOptions){0},
                     self->numbers,
                     wanted,
                     note_finding,
                     count_level,
                     &checker};

  check.batch.pack = self->pack;
  check.batch.solver = self->solver;
  check.batch.cancellable = cancellable;
  check.batch.analyses = self->analyses;
  self->n_done = self->n_to_do = 0;
  for (guint i = 0; i < skb_pack_get_n_levels(self->pack); i++) {
    wanted[i] = wants_check(self, i);
    self->n_to_do += wanted[i];
  }
  pack_check_run(&check);

  /* What was not read may be a level that is final, or a target. */
  if (!self->is_partial)
    return;
  g_ptr_array_insert(self->errors, 0, g_strdup(_("The file was only partly read")));
  for (guint i = 0; i < self->outcomes->len; i++) {
    TargetOutcome *outcome = target_run_get(self, i);

    if (needs_check(outcome) && outcome->only_level == EVERY_LEVEL)
      outcome->state = TARGET_STOPPED;
  }
}
