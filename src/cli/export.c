#include "config.h"

#include "cli/check.h"
#include "cli/interrupt.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/text.h"
#include "cli/watch.h"
#include "export/target-write.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>
#include <stdio.h>

#define MAX_SENTENCES 20

typedef struct {
  const Call *call;
  SkbSolver *solver;
  gboolean despite_errors;
  gboolean trust_paths;
  gboolean force;
} Order;

static void
check_levels(TargetRun *run, Input *input, GCancellable *cancellable)
{
  const PackCheck listener = {{.progress = input_print_progress, .progress_data = input},
                              .found = check_warn_of_finding,
                              .data = input};

  target_run_check_levels(run, &listener, cancellable);
  if (run->is_partial)
    text_print_error(_("%s: The file was only partly read"), input->name);
}

static gboolean
write_targets(gpointer run, GCancellable *cancellable, GError **error)
{
  target_run_write(run, cancellable);
  if (target_run_count(run, TARGET_READY) == 0)
    return TRUE;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                      _("Interrupted, so not every target was written"));
  return FALSE;
}

static void
print_sentences(void (*print)(const char *format, ...), const char *name,
                const GPtrArray *sentences)
{
  for (guint i = 0; i < MIN(sentences->len, MAX_SENTENCES); i++)
    print("%s: %s", name, (const char *)g_ptr_array_index(sentences, i));
  if (sentences->len > MAX_SENTENCES)
    print(_("%s: More of the kind: %u"), name, sentences->len - MAX_SENTENCES);
}

static void
explain(const TargetRun *run, const TargetOutcome *outcome, const char *name)
{
  print_sentences(text_print_error, name, outcome->messages);
  print_sentences(text_print_error, name, outcome->obstacles);
  if (outcome->state == TARGET_BLOCKED && outcome->edits->len > 0)
    text_print_error(
        _("%s: Not written. The editor can take the changed levels into the pack; --force undoes the changes"),
        name);
  else if (outcome->state == TARGET_BLOCKED)
    text_print_error(
        _("%s: Not written. Give the target another place, or give --force to replace what is there"),
        name);
  if (outcome->state == TARGET_STOPPED)
    text_print_error(
        _("%s: Not written, because of the errors above. Mend them, leave those levels out with the option final-only, or give --despite-errors"),
        name);
  if (outcome->state != TARGET_REFUSED)
    return;

  for (char **place = outcome->doubtful_places; *place != NULL; place++) {
    g_autofree char *shown = g_filename_display_name(*place);

    if (g_strcmp0(*place, run->skin.outside) == 0 ||
        g_ptr_array_find_with_equal_func(run->sounds->outside, *place, g_str_equal, NULL))
      text_print_error(OUTSIDE_MESSAGE, name, shown);
    else
      text_print_error(
          _("%s: Not written: %s is outside the pack’s folder, is hidden, or has another format’s extension. If that is meant, give --trust-paths"),
          name, shown);
  }
}

static void
print_for_programs(const TargetOutcome *outcome)
{
  static const char *const states[] = {[TARGET_WRITTEN] = "written",
                                       [TARGET_STOPPED] = "stopped",
                                       [TARGET_REFUSED] = "refused",
                                       [TARGET_BLOCKED] = "refused",
                                       [TARGET_FAILED] = "failed"};
  g_autoptr(JsonObject) object = json_describe_file(skb_target_get_path(outcome->target));

  json_object_set_string_member(object, "format", skb_target_get_format(outcome->target));
  json_object_set_string_member(object, "state", states[outcome->state]);
  json_object_set_int_member(object, "levels", outcome->n_levels);
  json_object_set_int_member(object, "cut", outcome->n_cut);
  print_json(object);
}

static void
print_for_people(const TargetOutcome *outcome, const char *name)
{
  print_sentences(text_print, name, outcome->notes);
  if (outcome->n_cut == 0)
    text_print(ngettext("%s: Wrote %u level", "%s: Wrote %u levels", outcome->n_levels), name,
               outcome->n_levels);
  else
    text_print(ngettext("%s: Wrote %u level. Cut, and left out: %u",
                        "%s: Wrote %u levels. Cut, and left out: %u", outcome->n_levels),
               name, outcome->n_levels, outcome->n_cut);
}

static ExitStatus
report(const TargetRun *run, gboolean json)
{
  g_autofree char *here = skb_file_dup_real(".");

  for (guint i = 0; i < run->outcomes->len; i++) {
    const TargetOutcome *outcome = target_run_get(run, i);
    g_autofree char *name = place_dup_shown(skb_target_get_path(outcome->target), here);

    explain(run, outcome, name);
    if (json)
      print_for_programs(outcome);
    else if (outcome->state == TARGET_WRITTEN)
      print_for_people(outcome, name);
  }
  if (target_run_count(run, TARGET_FAILED) + target_run_count(run, TARGET_REFUSED) +
          target_run_count(run, TARGET_BLOCKED) >
      0)
    return STATUS_FAILED;
  return target_run_count(run, TARGET_STOPPED) > 0 ? STATUS_NO : STATUS_YES;
}

static Input *
read_pack(const Call *call, GError **error)
{
  g_autoptr(Input) input = input_read(call, call->arguments[0], BAD_LEVELS_WARN, error);
  if (input == NULL || skb_details_get_n_targets(skb_pack_get_details(input->pack)) > 0)
    return g_steal_pointer(&input);
  g_set_error(
      error, SKB_ERROR, SKB_ERROR_INVALID,
      _("%s: The pack has no export targets; add them in the editor’s Export dialog, or use convert"),
      input->name);
  return NULL;
}

static gboolean
has_passed(const TargetRun *run, guint index, const SkbLevel *level)
{
  if (index >= skb_pack_get_n_levels(run->pack) ||
      !skb_level_equal(level, skb_pack_get_level(run->pack, index)))
    return FALSE;
  for (guint i = 0; i < run->outcomes->len; i++)
    if (target_run_get(run, i)->state == TARGET_WRITTEN &&
        target_outcome_takes(run, target_run_get(run, i), index))
      return TRUE;
  return FALSE;
}

/* Spares the searches for the levels that an @earlier run has written. If two share an id it
 * spares none, since the check compares only the levels that it looks at. */
static void
take_over_results(TargetRun *run, const TargetRun *earlier)
{
  guint n_levels = skb_pack_get_n_levels(run->pack);
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < n_levels; i++) {
    const char *id = skb_level_get_id(skb_pack_get_level(run->pack, i));

    if (*id != '\0' && !g_hash_table_add(ids, (gpointer)id))
      return;
  }
  for (guint i = 0; i < n_levels; i++) {
    const SkbLevel *level = skb_pack_get_level(run->pack, i);
    /* After levels that were added or removed, the rest are as far from the end as they were. */
    guint from_end = i + skb_pack_get_n_levels(earlier->pack) - n_levels;
    guint before = has_passed(earlier, i, level) ? i : from_end;

    run->is_sound[i] = has_passed(earlier, before, level);
    if (run->is_sound[i])
      run->pars[i] = earlier->pars[before];
  }
}

/* Takes a run up to its writing. @earlier may be NULL. */
static TargetRun *
check_targets(const Order *order, Input *input, const TargetRun *earlier, GCancellable *cancellable)
{
  const char *path = order->call->arguments[0];
  TargetRun *targets = target_run_new(input->pack, path, order->solver);

  targets->numbers = &g_array_index(input->numbers, guint, 0);
  targets->is_partial = skb_reader_is_partial(input->reader);
  targets->is_forced = order->force;
  if (skb_reader_get_found_format(input->reader) == SKB_FORMAT_FOLDER)
    targets->origin = g_strdup(path);
  if (earlier != NULL)
    take_over_results(targets, earlier);

  target_run_add_saved(targets);
  target_run_check_places(targets, input->reader);
  if (order->trust_paths)
    target_run_change_states(targets, TARGET_REFUSED, TARGET_READY);
  check_levels(targets, input, cancellable);
  if (order->despite_errors)
    target_run_change_states(targets, TARGET_STOPPED, TARGET_READY);
  return targets;
}

static ExitStatus
export_once(const Order *order, GError **error)
{
  g_autoptr(Input) input = read_pack(order->call, error);
  if (input == NULL)
    return STATUS_FAILED;

  g_autoptr(TargetRun) targets = check_targets(order, input, NULL, NULL);
  return interrupt_run(write_targets, targets, error) ? report(targets, order->call->json)
                                                      : STATUS_FAILED;
}

/* Whatever goes wrong is only printed. @earlier is the last run that wrote anything. */
static void
export_again(const Order *order, TargetRun **earlier, GCancellable *cancellable)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(Input) input = read_pack(order->call, &error);
  g_autoptr(TargetRun) targets =
      input != NULL ? check_targets(order, input, *earlier, cancellable) : NULL;

  if (targets == NULL || !write_targets(targets, cancellable, &error)) {
    text_print_error("%s", error->message);
    return;
  }
  report(targets, order->call->json);
  fflush(stdout);
  if (target_run_count(targets, TARGET_WRITTEN) > 0) {
    g_clear_pointer(earlier, target_run_unref);
    *earlier = g_steal_pointer(&targets);
  }
}

static gboolean
keep_exporting(gpointer data, GCancellable *cancellable, GError **error)
{
  const Order *order = data;
  const char *path = order->call->arguments[0];
  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(TargetRun) earlier = NULL;

  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR))
    return call_refuse(error, _("%s: There is no such file or folder to watch"), name);
  text_print_error(_("%s: Watching for changes; Ctrl+C ends this"), name);
  while (!g_cancellable_is_cancelled(cancellable)) {
    /* It comes first, so that a save during the export is noticed. */
    g_autoptr(Watch) watch = watch_new(path);

    export_again(order, &earlier, cancellable);
    watch_wait(watch, cancellable);
  }
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("%s: No longer watching"), name);
  return FALSE;
}

static ExitStatus
run(Call *call, GError **error)
{
  g_autoptr(SkbSolver) solver = skb_solver_new();
  Order order = {call, solver};
  gboolean watches = FALSE;
  g_autofree char *time_limit = NULL;
  const GOptionEntry entries[] = {
      {"despite-errors", 0, 0, G_OPTION_ARG_NONE, &order.despite_errors,
       N_("Also write the targets whose levels have errors"), NULL},
      {"trust-paths", 0, 0, G_OPTION_ARG_NONE, &order.trust_paths,
       N_("Write wherever the pack says, and use its skin, also outside its own folder"), NULL},
      {"force", 0, 0, G_OPTION_ARG_NONE, &order.force,
       N_("Also replace files that the pack did not write, or that were changed since"), NULL},
      {"time-limit", 0, 0, G_OPTION_ARG_STRING, &time_limit,
       N_("Search each level for at most this long"), N_("SECONDS")},
      {"watch", 0, 0, G_OPTION_ARG_NONE, &watches,
       N_("Export again whenever the pack changes, until interrupted"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  double seconds = skb_solver_get_time_limit(solver);

  if (!call_parse(call, entries, 1, 1, error) || !call_parse_seconds(time_limit, &seconds, error))
    return STATUS_FAILED;
  if (call->level != NULL) {
    call_refuse(error, _("The targets say which levels they take, so --level has no use here"));
    return STATUS_FAILED;
  }
  skb_solver_set_time_limit(solver, seconds);
  if (watches)
    return interrupt_run(keep_exporting, &order, error) ? STATUS_YES : STATUS_FAILED;
  return export_once(&order, error);
}

const Command export_command = {"export", N_("PACK"),
                                N_("Check a pack, and write all its export targets"), run};
