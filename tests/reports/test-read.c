#include "report-texts.h"
#include "reports/report-read.h"
#include "support.h"

#include <sokenban-internal.h>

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
  g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) reports = report_read_text(text, length, "mail", problems, NULL);

  g_assert_cmpuint(reports->len, ==, 0);
  g_assert_cmpuint(problems->len, ==, 1);
  support_assert_contains(problems->pdata[0], part);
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
  g_autoptr(GPtrArray) reports = read_whole_reports(wide, size);
  assert_usual(reports->pdata[0]);
}

static void
test_it_survives_markup(void)
{
  const char *const changes[][2] = {
      {"\n", "<br>\n"},
      {"\n", "</span></div>\n<div dir=\"ltr\"><span style='font-size:11.0pt'>&gt; "},
      {" ", "&nbsp;"},
      {"+", "&#43;"},
      {".", "&#x2E;<o:p></o:p>"},
      {"rr", "r<wbr/>r"},
      {" ", "=C2=A0=\r\n"},
      {" ", "&nb=\r\nsp;<=\r\nb class=3D\"a\">"},
      {"BEGIN", "R&D says a<b\nBEGIN"},
      {"BEGIN", "=====BEGIN"},
  };
  g_autofree char *text = make_report_text(1, 1, ATTEMPT);

  for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
    g_autoptr(GString) mail = g_string_new(text);

    g_string_replace(mail, changes[i][0], changes[i][1], 0);
    g_string_append(mail, "> Bye");

    g_autoptr(Report) report = read_one_report(mail->str);
    assert_usual(report);
  }
}

static void
test_bad_reports_leave_the_whole_ones(void)
{
  g_autofree char *whole = make_report_text(1, 1, ATTEMPT);
  g_autofree char *thread = g_strdup_printf(
      "Paste all from \"BEGIN SOKENBAN REPORT 1.\" on.\n%.60s\n%s%sBEGIN SOKENBAN REPORT 9.\n%s%s",
      whole, whole, strstr(whole, "level"), strstr(whole, "END"), whole);
  g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) reports = report_read_text(thread, strlen(thread), "mail", problems, NULL);

  g_assert_cmpuint(reports->len, ==, 2);
  g_assert_cmpstr(((Report *)reports->pdata[0])->place, ==, "mail:5");
  assert_usual(reports->pdata[1]);
  g_assert_cmpuint(problems->len, ==, 3);
  support_assert_contains(problems->pdata[0], "mail:2: The report is cut off");
  support_assert_contains(problems->pdata[1], "mail:14: The start of the report is cut off");
  support_assert_contains(problems->pdata[2], "mail:15: The report is of version 9");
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
}

static void
test_what_is_no_report_is_refused(void)
{
  assert_refused("#@$.#", 5, "mail: There is no playtest report");
  assert_refused("BEGIN SOKENBAN REPORT 3. Anything", 33, "version 3");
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
  g_assert_null(report_read_path("/dev/zero", NULL, &error));
  support_assert_contains(error->message, "limit of 64 MiB");
}

/* Reports that have been sent depend on these bytes. */
static void
test_the_fingerprint_stays(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@A.|?a?");

  skb_level_set_push_limit(level, 3);
  skb_level_set_weight(level, 'A', 2);
  skb_level_set_weight(level, 'B', 2);

  g_autofree char *text = skb_level_dup_board_text(level);
  g_autofree char *fingerprint = skb_level_dup_fingerprint(level);
  g_assert_cmpstr(text, ==, "3 2 3\nA=2\n---?-?\n--.-a-\n@A----\n---1-1");
  g_assert_cmpstr(fingerprint, ==, "51d4d37c23c21b68");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/read/it-survives-a-mail", test_it_survives_a_mail);
  g_test_add_func("/read/it-survives-markup", test_it_survives_markup);
  g_test_add_func("/read/bad-reports-leave-the-whole-ones", test_bad_reports_leave_the_whole_ones);
  g_test_add_func("/read/every-cut-is-noticed", test_every_cut_is_noticed);
  g_test_add_func("/read/what-is-no-report-is-refused", test_what_is_no_report_is_refused);
  g_test_add_func("/read/limits", test_limits);
  g_test_add_func("/read/the-fingerprint-stays", test_the_fingerprint_stays);
  return g_test_run();
}
