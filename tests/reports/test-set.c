#include "report-texts.h"
#include "reports/report-set.h"
#include "support.h"

#define ATTEMPT(started, events)                                                                   \
  "level 1, a-b, 0123456789abcdef.\nattempt " #started ", " events ".\n"

static ReportFate
add(ReportSet *set, guint tester, guint written, const char *attempts)
{
  g_autofree char *text = make_report_text(tester, written, attempts);
  g_autoptr(Report) report = read_one_report(text);

  return report_set_add(set, report);
}

/* The first tester's Report, after the set was written and read again. */
static Report *
reread_first(const ReportSet *set)
{
  g_autofree char *text = report_set_dup_text(set);
  g_autoptr(GPtrArray) parts = read_whole_reports(text, strlen(text));
  g_autoptr(ReportSet) again = report_set_new();

  for (guint i = 0; i < parts->len; i++)
    report_set_add(again, parts->pdata[i]);

  g_autoptr(GPtrArray) reports = report_set_list(again);
  return report_ref(reports->pdata[0]);
}

static void
assert_events(const ReportSet *set, const char *expected)
{
  g_autoptr(Report) report = reread_first(set);
  g_autoptr(GString) events = g_string_new(NULL);

  for (guint i = 0; i < report->attempts->len; i++)
    g_string_append_printf(events, "%s%s", i > 0 ? " " : "", report_get_attempt(report, i)->events);
  g_assert_cmpstr(events->str, ==, expected);
}

static void
test_nothing_received_is_lost(void)
{
  g_autoptr(ReportSet) set = report_set_new();

  g_assert_cmpint(add(set, 1, 5, ATTEMPT(1, "uRR") ATTEMPT(2, "l")), ==, REPORT_ADDED);
  g_assert_cmpint(add(set, 2, 5, ATTEMPT(1, "d")), ==, REPORT_ADDED);
  g_assert_cmpint(add(set, 1, 5, ATTEMPT(1, "uRR") ATTEMPT(2, "l")), ==, REPORT_IGNORED);
  g_assert_cmpint(add(set, 1, 4, ATTEMPT(1, "u")), ==, REPORT_IGNORED);
  assert_events(set, "uRR l");

  g_assert_cmpint(add(set, 1, 7, ATTEMPT(1, "u") ATTEMPT(4, "r")), ==, REPORT_MERGED);
  assert_events(set, "uRR l r");
  g_assert_cmpint(add(set, 1, 6, ATTEMPT(2, "ll") ATTEMPT(3, "d")), ==, REPORT_MERGED);
  assert_events(set, "uRR ll d r");
  g_assert_cmpint(add(set, 1, 8, ATTEMPT(4, "r") ATTEMPT(4, "u")), ==, REPORT_MERGED);
  assert_events(set, "uRR ll d r u");
}

static void
test_both_versions_are_joined(void)
{
  g_autofree char *text = finish_report_text(
      "BEGIN SOKENBAN REPORT 2.\npack A+%2d+B, Me, a%2db.\ntester 0000000000000001, .\nwritten 1.\n"
      "level 1, , 0123456789abcdef, Hall%2c.\nattempt 2, 9, ll.\n");
  g_autoptr(Report) newer = read_one_report(text);
  g_autoptr(ReportSet) set = report_set_new();

  report_set_add(set, newer);
  add(set, 1, 5, ATTEMPT(3, "u"));
  assert_events(set, "u ll");

  g_autoptr(Report) report = reread_first(set);
  g_assert_cmpstr(report->pack_title, ==, "A - B");
  g_assert_cmpstr(report->pack_author, ==, "Me");
  g_assert_cmpstr(report->game_id, ==, "a-b");
  g_assert_cmpstr(report->name, ==, "Café  1");
  g_assert_cmpstr(report_get_attempt(report, 0)->level_id, ==, "a-b");
  g_assert_cmpstr(report_get_attempt(report, 1)->level_title, ==, "Hall,");
}

static void
test_a_tester_may_grow_past_the_limits_of_one_report(void)
{
  g_autoptr(ReportSet) set = report_set_new();
  g_autofree char *moves = g_strnfill(REPORT_MAX_CHARACTERS / 2, 'r');

  for (guint part = 0; part < 3; part++) {
    g_autoptr(GString) attempts = g_string_new(NULL);

    for (guint i = 0; i < REPORT_MAX_ATTEMPTS; i++)
      g_string_append_printf(attempts, "level 1, , 0123456789abcdef.\nattempt %u, %s.\n",
                             part * REPORT_MAX_ATTEMPTS + i, i < part ? moves + 300000 : "u");
    add(set, 1, part, attempts->str);
  }

  g_autoptr(Report) report = reread_first(set);
  g_assert_cmpuint(report->attempts->len, ==, 30000);
}

static void
test_its_file(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autofree char *path = report_set_dup_path(support_scratch_path(scratch, "maps/"));
  g_autoptr(ReportSet) set = report_set_new();

  add(set, 1, 1, ATTEMPT(1, "u"));
  add(set, 2, 1, "");
  g_assert_true(report_set_save(set, path, NULL));

  const char *text = support_scratch_read(scratch, "maps.playtests.txt");
  g_autoptr(GPtrArray) reports = read_whole_reports(text, strlen(text));
  g_assert_cmpuint(reports->len, ==, 2);

  report_set_remove(set, "0000000000000001");
  report_set_remove(set, "0000000000000002");
  g_assert_true(report_set_save(set, path, NULL));
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/set/nothing-received-is-lost", test_nothing_received_is_lost);
  g_test_add_func("/set/both-versions-are-joined", test_both_versions_are_joined);
  g_test_add_func("/set/a-tester-may-grow-past-the-limits-of-one-report",
                  test_a_tester_may_grow_past_the_limits_of_one_report);
  g_test_add_func("/set/its-file", test_its_file);
  return g_test_run();
}
