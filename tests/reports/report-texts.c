#include "report-texts.h"

#include "reports/report-read.h"

char *
finish_report_text(const char *body)
{
  return g_strdup_printf("%sEND SOKENBAN REPORT %08x.\n", body,
                         report_compute_checksum(body, strlen(body)));
}

char *
make_report_text(guint tester, guint written, const char *attempts)
{
  g_autofree char *body = g_strdup_printf(
      "BEGIN SOKENBAN REPORT 1.\npack .\ntester %016x, Caf%%c3%%a9%%1b+%u.\nwritten %u.\n%s",
      tester, tester, written, attempts);

  return finish_report_text(body);
}

GPtrArray *
read_whole_reports(const char *text, gsize length)
{
  g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
  GPtrArray *reports = report_read_text(text, length, "text", problems, NULL);

  g_assert_cmpstr(problems->len > 0 ? problems->pdata[0] : NULL, ==, NULL);
  return reports;
}

Report *
read_one_report(const char *text)
{
  g_autoptr(GPtrArray) reports = read_whole_reports(text, strlen(text));

  g_assert_cmpuint(reports->len, ==, 1);
  return report_ref(reports->pdata[0]);
}
