#include "config.h"

#include "cli/input.h"
#include "cli/playtests-json.h"
#include "cli/text.h"
#include "reports/losing-moves.h"
#include "reports/report-set.h"

#include <glib/gi18n.h>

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
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (shortcut->avoided_pins >> mechanic & 1)
      text_print(_("  It goes round a pin: %s."), skb_mechanic_get_label(mechanic));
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

static GPtrArray *
read_reports(char *const *paths, GError **error)
{
  g_autoptr(ReportSet) reports = report_set_new();

  for (; *paths != NULL; paths++)
    if (!report_set_add_path(reports, g_str_equal(*paths, "-") ? "/dev/stdin" : *paths, error))
      return NULL;
  return report_set_list(reports);
}

static Status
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
  g_autoptr(GPtrArray) reports = input != NULL ? read_reports(call->arguments + 1, error) : NULL;
  if (reports == NULL)
    return STATUS_FAILED;

  g_autoptr(Findings) findings =
      findings_new(input->pack, (const guint *)input->numbers->data, reports, NULL);
  if (findings->n_strays > 0 && call->level == NULL)
    text_print_error(_("%s: Attempts at levels that this pack does not have: %u"), input->name,
                     findings->n_strays);
  if (findings->levels->len == 0 && !call->json)
    text_print("%s", _("No level was played."));
  for (guint i = 0; i < findings->levels->len; i++) {
    LevelFindings *level = findings->levels->pdata[i];

    losing_moves_find(level, solver, NULL);
    if (!call->json && i > 0)
      text_print("%s", "");
    (call->json ? print_json_findings : print_for_people)(level,
                                                          input_get_number(input, level->index));
  }
  return STATUS_YES;
}

const Command playtests_command = {"playtests", N_("PACK REPORT…"),
                                   N_("Sum up the reports that testers sent from the web game"),
                                   run};
