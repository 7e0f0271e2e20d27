#include "reports/report-write.h"

#define LINE_WIDTH 64

static void
append_field(GString *out, const char *before, const char *text)
{
  g_string_append(out, before);
  for (; *text != '\0'; text++) {
    if (g_ascii_isalnum(*text) || *text == ' ')
      g_string_append_c(out, *text == ' ' ? '+' : *text);
    else
      g_string_append_printf(out, "%%%02x", (guchar)*text);
  }
}

static void
append_heading(GString *out, const Report *report)
{
  g_string_append_printf(out, "BEGIN SOKENBAN REPORT %u.\n", report->version);
  append_field(out, "pack ", report->pack_title);
  if (report->version > 1) {
    append_field(out, ", ", report->pack_author);
    append_field(out, ", ", report->game_id);
  }
  append_field(out, ".\ntester ", report->tester);
  append_field(out, ", ", report->name);
  g_string_append_printf(out, ".\nwritten %" G_GINT64_FORMAT ".\n", report->written);
}

static void
append_attempt(GString *out, const ReportAttempt *attempt, guint version)
{
  g_string_append_printf(out, "level %u", attempt->level_number);
  append_field(out, ", ", attempt->level_id);
  append_field(out, ", ", attempt->fingerprint);
  if (version > 1)
    append_field(out, ", ", attempt->level_title);
  g_string_append_printf(out, ".\nattempt %" G_GINT64_FORMAT ",", attempt->started);
  if (version > 1)
    g_string_append_printf(out, " %" G_GINT64_FORMAT ",", attempt->last_moved);

  gsize length = strlen(attempt->events);
  for (gsize i = 0; i < length; i += LINE_WIDTH) {
    g_string_append_c(out, '\n');
    g_string_append_len(out, attempt->events + i, (gssize)MIN(LINE_WIDTH, length - i));
  }
  g_string_append(out, ".\n");
}

/* Writes the attempts from @first on, as many as fit but at least one. Returns the next. */
static guint
append_part(GString *out, const Report *report, guint first)
{
  gsize start = out->len;
  guint next = first;

  append_heading(out, report);
  for (; next < MIN(report->attempts->len, first + REPORT_MAX_ATTEMPTS); next++) {
    gsize before = out->len;

    append_attempt(out, report_get_attempt(report, next), report->version);
    if (next > first && out->len - start > REPORT_MAX_CHARACTERS) {
      g_string_truncate(out, before);
      break;
    }
  }
  g_string_append_printf(out, "END SOKENBAN REPORT %08x.\n\n",
                         report_compute_checksum(out->str + start, out->len - start));
  return next;
}

void
report_write(const Report *report, GString *out)
{
  guint next = 0;

  do
    next = append_part(out, report, next);
  while (next < report->attempts->len);
}
