#include "report-texts.h"

#include "reports/report-read.h"

char *
make_report_text(guint tester, guint written, const char *attempts)
{
  g_autofree char *body = g_strdup_printf(
      "BEGIN SOKENBAN REPORT 1.\npack .\ntester %016x, Caf%%c3%%a9%%1b+%u.\nwritten %u.\n%s",
      tester, tester, written, attempts);

  return g_strdup_printf("%sEND SOKENBAN REPORT %08x.\n", body,
                         report_compute_checksum(body, strlen(body)));
}

Report *
read_one_report(const char *text)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) reports = report_read_text(text, strlen(text), "text", &error);

  g_assert_no_error(error);
  g_assert_cmpuint(reports->len, ==, 1);
  return report_ref(reports->pdata[0]);
}
