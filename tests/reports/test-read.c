#include "report-texts.h"
#include "reports/board-text.h"
#include "reports/report-read.h"
#include "reports/report-set.h"
#include "support.h"

#define ATTEMPT "level 3, a-b, 0123456789abcdef.\nattempt 7, 12srrUzyx.\n"

static void
assert_usual(const Report *report)
{
  const ReportAttempt *attempt = &g_array_index(report->attempts, ReportAttempt, 0);

  g_assert_cmpstr(report->name, ==, "Café  1");
  g_assert_cmpuint(report->attempts->len, ==, 1);
  g_assert_cmpuint(attempt->level_number, ==, 3);
  g_assert_cmpstr(attempt->level_id, ==, "a-b");
  g_assert_cmpint(attempt->started, ==, 7);
  g_assert_cmpstr(attempt->events, ==, "12srrUzyx");
}

static void
assert_refused(const char *text, gsize length, const char *part)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(report_read_text(text, length, "mail", &error));
  support_assert_contains(error->message, part);
  g_assert_cmpint(report_is_in_text(text, length), ==, strstr(part, "no playtest") == NULL);
}

static void
assert_attempts_refused(const char *attempts, const char *part)
{
  g_autofree char *text = make_report_text(1, 1, attempts);

  assert_refused(text, strlen(text), part);
}

static void
test_it_survives_a_mail(void)
{
  g_autofree char *text = make_report_text(1, 1, ATTEMPT);

  for (guint width = 1; width < 40; width++) {
    g_autoptr(GString) mail =
        g_string_new("It starts with BEGIN SOKENBAN REPORT, right? \xe9\n```");

    for (guint i = 0; text[i] != '\0'; i++)
      g_string_append_printf(mail, "%s%c", i % width == 0 ? "\r\n> >\u00a0" : "", text[i]);
    g_string_append(mail, "```\n-- \nSent from a phone");

    g_autoptr(Report) report = read_one_report(mail->str);
    assert_usual(report);
  }

  gsize size = 0;
  g_autofree char *wide = g_convert(text, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  g_autoptr(GPtrArray) reports = report_read_text(wide, size, "wide", NULL);
  assert_usual(reports->pdata[0]);
}

static void
test_every_cut_is_noticed(void)
{
  g_autofree char *report = make_report_text(1, 1, ATTEMPT);
  g_autofree char *text = g_strconcat("Hello\n\n", report, NULL);
  gsize start = strlen("Hello\n\nBEGIN SOKENBAN REPORT");
  gsize end = strstr(text, "END") - text;

  for (gsize length = start; length < strlen(text) - strlen(".\n"); length++)
    assert_refused(text, length, "mail:3: The report is cut off");
  for (gsize skipped = start; skipped <= end; skipped++)
    assert_refused(text + skipped, strlen(text + skipped), "The start of the report is cut off");

  g_autoptr(GString) changed = g_string_new(text);
  g_string_replace(changed, "rrU", "rU", 1);
  assert_refused(changed->str, changed->len, "cut out or changed");

  /* A whole report must not hide the cut one before it. */
  g_string_assign(changed, text);
  g_string_append(g_string_truncate(changed, end - 5), report);
  assert_refused(changed->str, changed->len, "mail:3: Part of the report was cut out");
}

static void
test_what_is_no_report_is_refused(void)
{
  assert_refused("#@$.#", 5, "mail: There is no playtest report");
  assert_refused("BEGIN SOKENBAN REPORT 2. Anything", 33, "version 2");
  assert_attempts_refused("level 1, , 0123456789abcdef.\nattempt 7, 3r.\n", "not as the web game");
  assert_attempts_refused("level 1, , 0123456789abcdef.\nattempt 7, 99999999s.\n", "not as the");
  assert_attempts_refused("level 1, %ff, 0123456789abcdef.\nattempt 7, r.\n", "not as the");
  assert_attempts_refused("level 1, , 0123.\nattempt 7, r.\n", "not as the");
  assert_attempts_refused("level 1, , 0123456789abcdef.\n", "not as the");
}

static void
test_limits(void)
{
  g_autoptr(GString) attempts = g_string_new(NULL);
  g_autofree char *moves = g_strnfill(REPORT_MAX_CHARACTERS, 'r');
  g_autoptr(GError) error = NULL;

  for (guint i = 0; i <= REPORT_MAX_ATTEMPTS; i++)
    g_string_append(attempts, ATTEMPT);
  assert_attempts_refused(attempts->str, "limit of 10000 attempts");
  g_string_printf(attempts, "level 1, , 0123456789abcdef.\nattempt 7, %s.\n", moves);
  assert_attempts_refused(attempts->str, "limit of 2000000 characters");
  g_assert_null(report_read_path("/dev/zero", &error));
  support_assert_contains(error->message, "limit of 64 MiB");
}

static void
test_a_set_keeps_the_latest_of_each_tester(void)
{
  const struct {
    guint tester;
    guint written;
    const char *attempts;
    ReportFate fate;
  } arrivals[] = {
      {1, 5, "", REPORT_ADDED},   {2, 5, "", REPORT_ADDED},   {1, 6, ATTEMPT, REPORT_REPLACED},
      {1, 5, "", REPORT_IGNORED}, {2, 5, "", REPORT_IGNORED},
  };
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autofree char *path = report_set_dup_path(support_scratch_path(scratch, "maps/"));
  g_autoptr(ReportSet) set = report_set_new();
  g_autoptr(ReportSet) loaded = report_set_new();

  for (gsize i = 0; i < G_N_ELEMENTS(arrivals); i++) {
    g_autofree char *text =
        make_report_text(arrivals[i].tester, arrivals[i].written, arrivals[i].attempts);
    g_autoptr(Report) report = read_one_report(text);
    g_assert_cmpint(report_set_add(set, report), ==, arrivals[i].fate);
  }
  g_assert_true(report_set_save(set, path, NULL));
  g_assert_nonnull(support_scratch_read(scratch, "maps.playtests.txt"));
  g_assert_true(report_set_add_path(loaded, path, NULL));

  g_autoptr(GPtrArray) reports = report_set_list(loaded);
  g_assert_cmpuint(reports->len, ==, 2);
  assert_usual(reports->pdata[0]);

  report_set_remove(loaded, "0000000000000001");
  report_set_remove(loaded, "0000000000000002");
  g_assert_true(report_set_save(loaded, path, NULL));
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

/* Reports that have been sent depend on these bytes. */
static void
test_the_fingerprint_stays(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@A.|?a?");

  skb_level_set_push_limit(level, 3);
  skb_level_set_weight(level, 'A', 2);
  skb_level_set_weight(level, 'B', 2);

  g_autofree char *text = board_dup_text(level);
  g_autofree char *fingerprint = board_dup_fingerprint(level);
  g_assert_cmpstr(text, ==, "3 2 3\nA=2\n---?-?\n--.-a-\n@A----\n---1-1");
  g_assert_cmpstr(fingerprint, ==, "51d4d37c23c21b68");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/read/it-survives-a-mail", test_it_survives_a_mail);
  g_test_add_func("/read/every-cut-is-noticed", test_every_cut_is_noticed);
  g_test_add_func("/read/what-is-no-report-is-refused", test_what_is_no_report_is_refused);
  g_test_add_func("/read/limits", test_limits);
  g_test_add_func("/read/a-set-keeps-the-latest-of-each-tester",
                  test_a_set_keeps_the_latest_of_each_tester);
  g_test_add_func("/read/the-fingerprint-stays", test_the_fingerprint_stays);
  return g_test_run();
}
