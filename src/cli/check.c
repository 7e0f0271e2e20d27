#include "config.h"

#include "cli/check.h"

#include "cli/json.h"
#include "cli/text.h"

#include <glib/gi18n.h>

typedef struct {
  gboolean json;
  gboolean to_standard_error;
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
  void (*print)(const char *format, ...) = self->to_standard_error ? text_print_error : text_print;

  self->n_errors += is_error;
  self->n_warnings += !is_error;
  if (self->json)
    print_for_programs(self, &finding);
  else if (finding.message_has_place)
    print("%s [%s]", finding.message, finding.code);
  else
    /* Translators: a file, a level's number, what is wrong, and the code of that problem. */
    print(is_error ? _("%s: level %u: error: %s [%s]") : _("%s: level %u: warning: %s [%s]"),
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

/* Lists the indices of the levels that have errors. */
static GArray *
check_levels(Checker *self, const Input *input, LevelFilter wanted, gpointer data)
{
  GArray *faulty = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(Batch) batch =
      self->solver != NULL ? batch_new_checking(input, self->solver, wanted, data) : NULL;

  for (guint i = 0; i < input_get_n_levels(input); i++) {
    const SkbLevel *level = input_get_level(input, i);
    g_autoptr(SkbHealth) health =
        batch != NULL ? batch_take_health(batch, i) : skb_health_new(level, NULL, NULL);
    if (health == NULL)
      continue;

    const GPtrArray *problems = skb_health_get_problems(health);
    guint n_errors_before = self->n_errors;

    self->n_levels++;
    check_id(self, ids, input_get_number(input, i), level);
    for (guint k = 0; k < problems->len; k++)
      report_problem(self, input_get_number(input, i), g_ptr_array_index(problems, k));
    if (self->n_errors > n_errors_before)
      g_array_append_val(faulty, i);
  }
  return faulty;
}

GArray *
check_list_faulty_levels(const Input *input, SkbSolver *solver, LevelFilter wanted, gpointer data)
{
  Checker checker = {.to_standard_error = TRUE, .solver = solver, .path = input->name};

  return check_levels(&checker, input, wanted, data);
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

  g_array_unref(check_levels(self, input, NULL, NULL));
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
