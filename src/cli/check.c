#include "config.h"

#include "cli/batch.h"
#include "cli/json.h"
#include "cli/text.h"

#include <glib/gi18n.h>

typedef struct {
  gboolean json;
  SkbSolver *solver; /* NULL without --solve */
  const char *path;
  guint n_levels;
  guint n_errors;
  guint n_warnings;
} Checker;

typedef struct {
  guint number;
  SkbSeverity severity;
  const char *code;
  const char *message;
  const SkbPoint *cell;
  gboolean message_has_place;
} Finding;

static void
print_for_programs(const Checker *self, const Finding *finding)
{
  g_autoptr(JsonObject) object = json_object_new();

  json_object_set_string_member(object, "file", self->path);
  json_object_set_int_member(object, "level", finding->number);
  json_object_set_string_member(object, "severity",
                                enum_get_nick(SKB_TYPE_SEVERITY, finding->severity));
  json_object_set_string_member(object, "code", finding->code);
  set_json_cell(object, "cell", finding->cell);
  json_object_set_string_member(object, "message", finding->message);
  print_json(object);
}

static void
report(Checker *self, Finding finding)
{
  gboolean is_error = finding.severity == SKB_SEVERITY_ERROR;

  self->n_errors += is_error;
  self->n_warnings += !is_error;
  if (self->json)
    print_for_programs(self, &finding);
  else if (finding.message_has_place)
    text_print("%s [%s]", finding.message, finding.code);
  else
    /* Translators: a file, a level's number, what is wrong, and the code of that problem. */
    text_print(is_error ? _("%s: level %u: error: %s [%s]") : _("%s: level %u: warning: %s [%s]"),
               self->path, finding.number, finding.message, finding.code);
}

static void
report_problem(Checker *self, guint number, const SkbProblem *problem)
{
  SkbPoint cell;

  report(self, (Finding){number, skb_problem_get_severity(problem), skb_problem_get_code(problem),
                         skb_problem_get_message(problem),
                         skb_problem_get_cell(problem, &cell) ? &cell : NULL});
}

/* A stored solution that wins is proof enough. */
static gboolean
lacks_proof(const SkbLevel *level)
{
  g_autoptr(SkbProblem) broken_solution = skb_level_check_solution(level);
  return broken_solution != NULL || *skb_level_get_solution(level) == '\0';
}

static void
report_search(Checker *self, guint number, const SkbSolverResult *result)
{
  SkbVerdict verdict = skb_solver_result_get_verdict(result);
  SkbPoint cell;

  if (verdict != SKB_VERDICT_SOLVED)
    report(self,
           (Finding){number,
                     verdict == SKB_VERDICT_UNSOLVABLE ? SKB_SEVERITY_ERROR : SKB_SEVERITY_WARNING,
                     enum_get_nick(SKB_TYPE_VERDICT, verdict), skb_solver_result_get_reason(result),
                     skb_solver_result_get_cell(result, &cell) ? &cell : NULL});
}

static void
check_pins(Checker *self, guint number, const SkbLevel *level)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, self->solver);
  g_autoptr(GPtrArray) problems = skb_analysis_check_pins(analysis, NULL);

  for (guint i = 0; i < problems->len; i++)
    report_problem(self, number, g_ptr_array_index(problems, i));
}

/* @search is NULL for a level that needed none. */
static void
check_level(Checker *self, guint number, const SkbLevel *level, const SkbSolverResult *search)
{
  g_autoptr(GPtrArray) problems = skb_level_find_problems(level);
  guint n_errors_before = self->n_errors;

  self->n_levels++;
  for (guint i = 0; i < problems->len; i++)
    report_problem(self, number, g_ptr_array_index(problems, i));
  gboolean board_is_sound = self->n_errors == n_errors_before;

  g_autoptr(SkbProblem) broken_solution = skb_level_check_solution(level);
  if (broken_solution != NULL)
    report_problem(self, number, broken_solution);

  if (self->solver == NULL || !board_is_sound)
    return;
  if (search != NULL)
    report_search(self, number, search);
  check_pins(self, number, level);
}

/* A game hangs saved progress on an id. @ids has the number of the first level with each. */
static void
check_id(Checker *self, GHashTable *ids, guint number, const SkbLevel *level)
{
  const char *id = skb_level_get_id(level);
  guint first = GPOINTER_TO_UINT(g_hash_table_lookup(ids, id));

  if (first > 0) {
    g_autofree char *message = g_strdup_printf(_("Level %u has the same id"), first);
    report(self, (Finding){number, SKB_SEVERITY_ERROR, "duplicate-id", message});
  } else if (*id != '\0') {
    g_hash_table_insert(ids, (gpointer)id, GUINT_TO_POINTER(number));
  }
}

static gboolean
check_file(Checker *self, const Call *call, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(Input) input = input_read(call, path, BAD_LEVELS_LIST, &error);

  if (input == NULL) {
    text_print_error("%s", error->message);
    return FALSE;
  }

  self->path = input->name;
  for (guint i = 0; i < input->bad_levels->len; i++) {
    const BadLevel *bad = &g_array_index(input->bad_levels, BadLevel, i);
    self->n_levels++;
    report(self, (Finding){bad->number, SKB_SEVERITY_ERROR, "unreadable-level", bad->message,
                           .message_has_place = TRUE});
  }

  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(Batch) batch =
      self->solver != NULL ? batch_new(input, self->solver, G_MAXUINT, lacks_proof) : NULL;
  for (guint i = 0; i < input_get_n_levels(input); i++) {
    g_autoptr(SkbSolverResult) search = batch != NULL ? batch_take(batch, i) : NULL;
    check_id(self, ids, input_get_number(input, i), input_get_level(input, i));
    check_level(self, input_get_number(input, i), input_get_level(input, i), search);
  }
  self->path = NULL;
  return TRUE;
}

static Status
run(Call *call, GError **error)
{
  gboolean solve = FALSE;
  g_autofree char *time_limit = NULL;
  const GOptionEntry entries[] = {
      {"solve", 0, 0, G_OPTION_ARG_NONE, &solve,
       N_("Also prove that each level can be won, and that its pinned needs hold"), NULL},
      {"time-limit", 0, 0, G_OPTION_ARG_STRING, &time_limit,
       N_("Search each level for at most this long"), N_("SECONDS")},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(SkbSolver) solver = skb_solver_new();
  double seconds = skb_solver_get_time_limit(solver);

  if (!call_parse(call, entries, 1, G_MAXUINT, error) ||
      !call_parse_seconds(time_limit, &seconds, error))
    return STATUS_FAILED;

  Checker checker = {.json = call->json, .solver = solve ? solver : NULL};
  gboolean all_read = TRUE;

  skb_solver_set_time_limit(solver, seconds);
  for (guint i = 0; i < call->n_arguments; i++)
    all_read &= check_file(&checker, call, call->arguments[i]);
  if (!call->json && checker.n_levels > 0)
    text_print(_("Levels: %u. Errors: %u. Warnings: %u."), checker.n_levels, checker.n_errors,
               checker.n_warnings);
  if (!all_read)
    return STATUS_FAILED;
  return checker.n_errors == 0 ? STATUS_YES : STATUS_NO;
}

const Command check_command = {"check", N_("FILE…"),
                               N_("List problems, and replay stored solutions"), run};
