#include "config.h"

#include "cli/input.h"
#include "cli/json.h"
#include "cli/text.h"
#include "export/batch.h"

#include <glib/gi18n.h>

#define MIB (1 << 20)

static void
print_for_programs(guint number, const SkbSolverResult *result)
{
  g_autoptr(JsonObject) object = json_object_new();
  SkbVerdict verdict = skb_solver_result_get_verdict(result);
  SkbPoint cell;

  json_object_set_int_member(object, "level", number);
  json_object_set_string_member(object, "verdict", enum_get_nick(SKB_TYPE_VERDICT, verdict));
  json_object_set_double_member(object, "seconds", skb_solver_result_get_seconds(result));
  json_object_set_int_member(object, "positions",
                             (gint64)skb_solver_result_get_n_positions(result));
  if (verdict == SKB_VERDICT_SOLVED) {
    json_object_set_string_member(object, "solution", skb_solver_result_get_solution(result));
    json_object_set_int_member(object, "moves", skb_solver_result_get_n_moves(result));
    json_object_set_int_member(object, "pushes", skb_solver_result_get_n_pushes(result));
  } else {
    json_object_set_string_member(object, "reason", skb_solver_result_get_reason(result));
    set_json_cell(object, "cell", skb_solver_result_get_cell(result, &cell) ? &cell : NULL);
  }
  if (verdict == SKB_VERDICT_UNKNOWN)
    json_object_set_string_member(
        object, "limit",
        enum_get_nick(SKB_TYPE_STOP_CAUSE, (int)skb_solver_result_get_stop_cause(result)));
  print_json(object);
}

static void
print_solution(const SkbSolverResult *result)
{
  SkbOptimal optimal = skb_solver_result_get_optimal(result);

  text_print(optimal == SKB_OPTIMAL_MOVES    ? _("Solved. Moves: %u, the fewest. Pushes: %u.")
             : optimal == SKB_OPTIMAL_PUSHES ? _("Solved. Moves: %u. Pushes: %u, the fewest.")
                                             : _("Solved. Moves: %u. Pushes: %u."),
             skb_solver_result_get_n_moves(result), skb_solver_result_get_n_pushes(result));
  if (skb_solver_result_get_n_moves(result) > 0)
    text_print("%s", skb_solver_result_get_solution(result));
}

static void
print_for_people(guint number, const SkbLevel *level, const SkbSolverResult *result)
{
  SkbVerdict verdict = skb_solver_result_get_verdict(result);

  text_print_heading(number, level);
  if (verdict == SKB_VERDICT_SOLVED)
    print_solution(result);
  else
    /* Translators: %s is a sentence that gives the reason. */
    text_print(verdict == SKB_VERDICT_UNSOLVABLE ? _("Unsolvable. %s.") : _("Unknown. %s."),
               skb_solver_result_get_reason(result));
  text_print("%s", "");
}

static ExitStatus
solve_all(const Input *input, SkbSolver *solver, guint max_jobs, gboolean json)
{
  const BatchOptions options = {input->pack, solver, NULL, input_print_progress, (gpointer)input};
  g_autoptr(Batch) batch = batch_new_solving(&options, max_jobs);
  guint counts[SKB_VERDICT_UNSOLVABLE + 1] = {0};

  for (guint i = 0; i < input_get_n_levels(input); i++) {
    g_autoptr(SkbSolverResult) result = batch_take_result(batch, i);

    counts[skb_solver_result_get_verdict(result)]++;
    if (json)
      print_for_programs(input_get_number(input, i), result);
    else
      print_for_people(input_get_number(input, i), input_get_level(input, i), result);
  }
  if (!json)
    text_print(_("Solved: %u. Unsolvable: %u. Unknown: %u."), counts[SKB_VERDICT_SOLVED],
               counts[SKB_VERDICT_UNSOLVABLE], counts[SKB_VERDICT_UNKNOWN]);
  if (counts[SKB_VERDICT_UNSOLVABLE] > 0)
    return STATUS_NO;
  return counts[SKB_VERDICT_UNKNOWN] > 0 ? STATUS_UNKNOWN : STATUS_YES;
}

static gboolean
parse_optimal(const char *word, SkbOptimal *optimal, GError **error)
{
  if (word == NULL)
    return TRUE;
  if (g_ascii_strcasecmp(word, "moves") == 0)
    *optimal = SKB_OPTIMAL_MOVES;
  else if (g_ascii_strcasecmp(word, "pushes") == 0)
    *optimal = SKB_OPTIMAL_PUSHES;
  else
    return call_refuse(error, _("“%s” is not one of these: %s"), word, "moves, pushes");
  return TRUE;
}

static ExitStatus
run(Call *call, GError **error)
{
  g_autofree char *optimal = NULL;
  g_autofree char *time_limit = NULL;
  g_autofree char *memory_limit = NULL;
  g_autofree char *jobs = NULL;
  const GOptionEntry entries[] = {
      {"optimal", 0, 0, G_OPTION_ARG_STRING, &optimal, N_("Find a proven minimum"), "moves|pushes"},
      {"time-limit", 0, 0, G_OPTION_ARG_STRING, &time_limit,
       N_("Search each level for at most this long"), N_("SECONDS")},
      {"memory-limit", 0, 0, G_OPTION_ARG_STRING, &memory_limit,
       N_("Use at most this much memory for all searches together"), N_("MIB")},
      {"jobs", 0, 0, G_OPTION_ARG_STRING, &jobs, N_("Search at most this many levels at once"),
       "N"},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(SkbSolver) solver = skb_solver_new();
  SkbOptimal fewest = SKB_OPTIMAL_NONE;
  double seconds = skb_solver_get_time_limit(solver);
  guint n_mib = skb_solver_get_memory_limit(solver) / MIB;
  guint max_jobs = G_MAXUINT;

  if (!call_parse(call, entries, 1, 1, error) || !parse_optimal(optimal, &fewest, error) ||
      !call_parse_seconds(time_limit, &seconds, error) ||
      !call_parse_number(memory_limit, 1, G_MAXUINT, &n_mib, error) ||
      !call_parse_number(jobs, 1, G_MAXUINT, &max_jobs, error))
    return STATUS_FAILED;
  skb_solver_set_optimal(solver, fewest);
  skb_solver_set_time_limit(solver, seconds);
  skb_solver_set_memory_limit(solver, (guint64)n_mib * MIB);

  g_autoptr(Input) input = input_read(call, call->arguments[0], BAD_LEVELS_WARN, error);
  return input == NULL ? STATUS_FAILED : solve_all(input, solver, max_jobs, call->json);
}

const Command solve_command = {"solve", N_("FILE"),
                               N_("Solve each level, or prove that it cannot be won"), run};
