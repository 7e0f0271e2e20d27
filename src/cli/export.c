#include "config.h"

#include "cli/check.h"
#include "cli/interrupt.h"
#include "cli/json.h"
#include "cli/text.h"
#include "export/target-write.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

#define MAX_SENTENCES 20

static void
check_levels(TargetRun *run, Input *input)
{
  const PackCheck listener = {{.progress = input_print_progress, .progress_data = input},
                              .found = check_warn_of_finding,
                              .data = input};

  target_run_check_levels(run, &listener, NULL);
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

    if (g_strcmp0(*place, run->skin.outside) == 0)
      text_print_error(
          _("%s: Not written: the skin %s is outside the pack’s folder. If it may be exported, give --trust-paths"),
          name, shown);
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
  g_autoptr(JsonObject) object = json_object_new();
  g_autofree char *file = g_filename_display_name(skb_target_get_path(outcome->target));

  json_object_set_string_member(object, "file", file);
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
  if (call->level != NULL) {
    call_refuse(error, _("The targets say which levels they take, so --level has no use here"));
    return NULL;
  }

  g_autoptr(Input) input = input_read(call, call->arguments[0], BAD_LEVELS_WARN, error);
  if (input == NULL || skb_details_get_n_targets(skb_pack_get_details(input->pack)) > 0)
    return g_steal_pointer(&input);
  g_set_error(
      error, SKB_ERROR, SKB_ERROR_INVALID,
      _("%s: The pack has no export targets; add them in the editor’s Export dialog, or use convert"),
      input->name);
  return NULL;
}

static ExitStatus
run(Call *call, GError **error)
{
  gboolean despite_errors = FALSE;
  gboolean trust_paths = FALSE;
  gboolean force = FALSE;
  g_autofree char *time_limit = NULL;
  const GOptionEntry entries[] = {
      {"despite-errors", 0, 0, G_OPTION_ARG_NONE, &despite_errors,
       N_("Also write the targets whose levels have errors"), NULL},
      {"trust-paths", 0, 0, G_OPTION_ARG_NONE, &trust_paths,
       N_("Write wherever the pack says, and use its skin, also outside its own folder"), NULL},
      {"force", 0, 0, G_OPTION_ARG_NONE, &force,
       N_("Also replace files that the pack did not write, or that were changed since"), NULL},
      {"time-limit", 0, 0, G_OPTION_ARG_STRING, &time_limit,
       N_("Search each level for at most this long"), N_("SECONDS")},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(SkbSolver) solver = skb_solver_new();
  double seconds = skb_solver_get_time_limit(solver);

  if (!call_parse(call, entries, 1, 1, error) || !call_parse_seconds(time_limit, &seconds, error))
    return STATUS_FAILED;
  skb_solver_set_time_limit(solver, seconds);

  g_autoptr(Input) input = read_pack(call, error);
  if (input == NULL)
    return STATUS_FAILED;

  g_autoptr(TargetRun) targets = target_run_new(input->pack, call->arguments[0], solver);
  targets->numbers = &g_array_index(input->numbers, guint, 0);
  targets->is_partial = skb_reader_is_partial(input->reader);
  targets->is_forced = force;
  if (skb_reader_get_found_format(input->reader) == SKB_FORMAT_FOLDER)
    targets->origin = g_strdup(call->arguments[0]);

  target_run_add_saved(targets);
  target_run_check_places(targets, input->reader);
  if (trust_paths)
    target_run_change_states(targets, TARGET_REFUSED, TARGET_READY);
  check_levels(targets, input);
  if (despite_errors)
    target_run_change_states(targets, TARGET_STOPPED, TARGET_READY);
  return interrupt_run(write_targets, targets, error) ? report(targets, call->json) : STATUS_FAILED;
}

const Command export_command = {"export", N_("PACK"),
                                N_("Check a pack, and write all its export targets"), run};
