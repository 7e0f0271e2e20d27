#include "config.h"

#include "cli/check.h"

#include "cli/json.h"
#include "cli/text.h"

#include <glib/gi18n.h>

typedef struct {
  gboolean json;
  SkbSolver *solver; /* NULL without --solve */
  const Input *input;
  guint n_levels;
  guint n_errors;
  guint n_warnings;
} Checker;

static void
print_for_programs(const Input *input, guint number, const Finding *finding)
{
  g_autoptr(JsonObject) object = json_object_new();

  json_object_set_string_member(object, "file", input->name);
  json_object_set_int_member(object, "level", number);
  json_object_set_string_member(object, "severity",
                                enum_get_nick(SKB_TYPE_SEVERITY, finding->severity));
  json_object_set_string_member(object, "code", finding->code);
  set_json_cell(object, "cell", finding->cell);
  json_object_set_string_member(object, "message", finding->message);
  print_json(object);
}

static char *
describe(const Input *input, const Finding *finding)
{
  gboolean is_error = finding->severity == SKB_SEVERITY_ERROR;

  /* Translators: a file, a level's number, what is wrong, and the code of that problem. */
  return g_strdup_printf(
      is_error ? _("%s: level %u: error: %s [%s]") : _("%s: level %u: warning: %s [%s]"),
      input->name, input_get_number(input, finding->index), finding->message, finding->code);
}

void
check_warn_of_finding(const Finding *finding, gpointer input)
{
  g_autofree char *line = describe(input, finding);

  text_print_error("%s", line);
}

static void
report(const Finding *finding, gpointer data)
{
  Checker *self = data;
  g_autofree char *line = self->json ? NULL : describe(self->input, finding);

  self->n_errors += finding->severity == SKB_SEVERITY_ERROR;
  self->n_warnings += finding->severity != SKB_SEVERITY_ERROR;
  if (self->json)
    print_for_programs(self->input, input_get_number(self->input, finding->index), finding);
  else
    text_print("%s", line);
}

/* The reader's message already starts with the file and the line. */
static void
report_bad_level(Checker *self, const BadLevel *bad)
{
  const Finding finding = {0, SKB_SEVERITY_ERROR, "unreadable-level", bad->message};

  self->n_errors++;
  if (self->json)
    print_for_programs(self->input, bad->number, &finding);
  else
    text_print("%s [%s]", finding.message, finding.code);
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

  self->input = input;
  self->n_levels += input->bad_levels->len + input_get_n_levels(input);
  for (guint i = 0; i < input->bad_levels->len; i++)
    report_bad_level(self, &g_array_index(input->bad_levels, BadLevel, i));
  pack_check_run(&(PackCheck){{input->pack, self->solver, NULL, input_print_progress, input},
                              .numbers = (const guint *)input->numbers->data,
                              .found = report,
                              .data = self});
  self->input = NULL;
  return TRUE;
}

static ExitStatus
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
