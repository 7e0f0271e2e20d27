#include "config.h"

#include "cli/input.h"
#include "cli/playtests-json.h"
#include "cli/text.h"
#include "reports/level-finder.h"
#include "reports/losing-moves.h"
#include "reports/report-read.h"
#include "reports/report-set.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

static char *
dup_duration(guint64 seconds)
{
  return g_strdup_printf("%" G_GUINT64_FORMAT ":%02u", seconds / 60, (guint)(seconds % 60));
}

static char *
dup_outcome(const TesterFindings *tester)
{
  const PlayedAttempt *win = tester->first_win;
  const PlayedAttempt *last = tester->given_up;

  if (win != NULL)
    return g_strdup_printf(win->is_changed
                               ? _("Won, on a board that has changed. Moves: %u. Pushes: %u.")
                               : _("Won. Moves: %u. Pushes: %u."),
                           (guint)strlen(win->moves), win->n_pushes);
  if (last != NULL)
    return g_strdup_printf(_("Gave up at %d,%d. Moves: %u. Pushes: %u."), last->pusher.x,
                           last->pusher.y, (guint)strlen(last->moves), last->n_pushes);
  return g_strdup(_("Played a board that has changed."));
}

static void
print_testers(const LevelFindings *findings)
{
  g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);

  g_ptr_array_add(rows, g_strjoin("\t", _("Tester"), _("Time"), _("Restarts"), _("Outcome"), NULL));
  for (guint i = 0; i < findings->testers->len; i++) {
    const TesterFindings *tester = findings->testers->pdata[i];
    g_autofree char *label = report_dup_tester_label(tester->report);
    g_autofree char *time = dup_duration(tester->effort.seconds);
    g_autofree char *outcome = dup_outcome(tester);

    g_ptr_array_add(
        rows, g_strdup_printf("%s\t%s\t%u\t%s", label, time, tester->effort.n_restarts, outcome));
  }
  text_print_table(rows);
}

static void
print_losing_move(const LosingMove *move)
{
  const char *const directions[] = {_("Left"), _("Up"), _("Right"), _("Down")};

  /* Translators: %s is a direction. */
  text_print(_("Losing move: %s from %d,%d. Testers: %u. Times: %u."), directions[move->direction],
             move->from.x, move->from.y, move->n_testers, move->n_times);
  if (!move->is_exact)
    text_print("  %s", _("It may have been lost before that."));
}

static void
print_shortcut(const Shortcut *shortcut)
{
  g_autofree char *label = report_dup_tester_label(shortcut->report);

  /* Translators: the tester's name, and the moves. */
  text_print(_("Shortcut by %s: %s"), label, shortcut->moves);
  if (shortcut->is_shorter)
    text_print("  %s", _("It is shorter than the stored solution."));
  for (char **pin = shortcut->avoided_pins; *pin != NULL; pin++) {
    g_autofree char *words = skb_pin_describe(*pin);
    text_print(_("  It goes round a pin: %s."), words);
  }
}

static void
print_for_people(const LevelFindings *findings, guint number)
{
  text_print_heading(number, findings->level);
  text_print(_("Testers: %u. Solved by: %u."), findings->testers->len, findings->n_solved);
  print_testers(findings);
  if (findings->n_changed > 0)
    text_print(_("Attempts at a board that has changed since: %u."), findings->n_changed);
  for (guint i = 0; i < findings->losing_moves->len; i++)
    print_losing_move(findings->losing_moves->pdata[i]);
  if (findings->n_unjudged > 0)
    text_print(_("Lines of play that the solver could not judge in time: %u."),
               findings->n_unjudged);
  for (guint i = 0; i < findings->shortcuts->len; i++)
    print_shortcut(findings->shortcuts->pdata[i]);
}

/* Adds a file's reports about the pack to @set, and names each other one in @problems. */
static void
add_reports(ReportSet *set, const GPtrArray *reports, const LevelFinder *finder,
            GPtrArray *problems)
{
  for (guint i = 0; i < reports->len; i++) {
    g_autoptr(GError) problem = NULL;

    if (finder == NULL || level_finder_check_game(finder, reports->pdata[i], &problem))
      report_set_add(set, reports->pdata[i]);
    else
      g_ptr_array_add(problems, g_strdup(problem->message));
  }
}

/* Warns of each report that does not count. Fails if a file cannot be opened, or no report is whole. */
static GPtrArray *
read_reports(const SkbPack *pack, const char *pack_path, char *const *paths, GError **error)
{
  g_autoptr(ReportSet) set = report_set_new();
  g_autoptr(LevelFinder) finder = level_finder_new(pack);
  g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *kept_path = report_set_dup_path(pack_path);
  guint n_whole = 0;

  for (; *paths != NULL; paths++) {
    const char *path = g_str_equal(*paths, "-") ? "/dev/stdin" : *paths;
    g_autoptr(GPtrArray) reports = report_read_path(path, problems, error);

    if (reports == NULL)
      return NULL;
    /* The editor has checked those that it keeps, under the title that the pack had then. */
    add_reports(set, reports, skb_file_is_same(path, kept_path) ? NULL : finder, problems);
    n_whole += reports->len;
  }
  for (guint i = 0; i < problems->len; i++) {
    if (n_whole == 0 && i + 1 == problems->len)
      g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID, problems->pdata[i]);
    else
      text_print_error("%s", (const char *)problems->pdata[i]);
  }
  return n_whole > 0 ? report_set_list(set) : NULL;
}

static void
print_levels(const Call *call, const Input *input, const Findings *findings, SkbSolver *solver)
{
  guint n_printed = 0;

  for (guint i = 0; i < findings->levels->len; i++) {
    LevelFindings *level = findings->levels->pdata[i];
    guint number = skb_reader_get_level_number(input->reader, level->index);

    if (call->level != NULL && number != input_get_number(input, 0))
      continue;
    losing_moves_find(level, solver, NULL);
    if (!call->json && n_printed > 0)
      text_print("%s", "");
    (call->json ? print_json_findings : print_for_people)(level, number);
    n_printed++;
  }
  if (n_printed == 0 && !call->json)
    text_print("%s", _("No level was played."));
}

static ExitStatus
run(Call *call, GError **error)
{
  g_autofree char *time_limit = NULL;
  const GOptionEntry entries[] = {
      {"time-limit", 0, 0, G_OPTION_ARG_STRING, &time_limit,
       N_("Search each level for at most this long"), N_("SECONDS")},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(SkbSolver) solver = skb_solver_new();
  double seconds = skb_solver_get_time_limit(solver);

  if (!call_parse(call, entries, 2, G_MAXUINT, error) ||
      !call_parse_seconds(time_limit, &seconds, error))
    return STATUS_FAILED;
  skb_solver_set_time_limit(solver, seconds);

  g_autoptr(Input) input = input_read(call, call->arguments[0], BAD_LEVELS_WARN, error);
  if (input == NULL)
    return STATUS_FAILED;

  g_autoptr(GPtrArray) reports =
      read_reports(input->whole, call->arguments[0], call->arguments + 1, error);
  if (reports == NULL)
    return STATUS_FAILED;

  g_autoptr(Findings) findings = findings_new(input->whole, reports, NULL);
  if (findings->n_strays > 0)
    text_print_error(
        _("%s: Attempts that fit no level, as theirs was removed, or edited without an id: %u"),
        input->name, findings->n_strays);
  print_levels(call, input, findings, solver);
  return STATUS_YES;
}

const Command playtests_command = {"playtests", N_("PACK REPORT…"),
                                   N_("Sum up the reports that testers sent from the web game"),
                                   run};
