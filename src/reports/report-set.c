#include "reports/report-set.h"

#include "reports/report-read.h"

#define LINE_WIDTH 64

struct _ReportSet {
  GQueue reports;
  GHashTable *links; /* a tester's id → the link of `reports` that holds the report */
};

ReportSet *
report_set_new(void)
{
  ReportSet *self = g_new0(ReportSet, 1);

  self->links = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
report_set_free(ReportSet *self)
{
  g_queue_clear_full(&self->reports, (GDestroyNotify)report_unref);
  g_hash_table_unref(self->links);
  g_free(self);
}

ReportFate
report_set_add(ReportSet *self, Report *report)
{
  GList *link = g_hash_table_lookup(self->links, report->tester);

  if (link == NULL) {
    g_queue_push_tail(&self->reports, report_ref(report));
    g_hash_table_insert(self->links, g_strdup(report->tester), self->reports.tail);
    return REPORT_ADDED;
  }

  Report *known = link->data;
  if (known->written >= report->written)
    return REPORT_IGNORED;
  link->data = report_ref(report);
  report_unref(known);
  return REPORT_REPLACED;
}

void
report_set_remove(ReportSet *self, const char *tester)
{
  GList *link = g_hash_table_lookup(self->links, tester);

  if (link == NULL)
    return;
  g_hash_table_remove(self->links, tester);
  report_unref(link->data);
  g_queue_delete_link(&self->reports, link);
}

gboolean
report_set_add_path(ReportSet *self, const char *path, GError **error)
{
  g_autoptr(GPtrArray) reports = report_read_path(path, error);

  for (guint i = 0; reports != NULL && i < reports->len; i++)
    report_set_add(self, g_ptr_array_index(reports, i));
  return reports != NULL;
}

GPtrArray *
report_set_list(const ReportSet *self)
{
  GPtrArray *reports = g_ptr_array_new_with_free_func((GDestroyNotify)report_unref);

  for (const GList *link = self->reports.head; link != NULL; link = link->next)
    g_ptr_array_add(reports, report_ref(link->data));
  return reports;
}

static void
append_escaped(GString *out, const char *text)
{
  for (; *text != '\0'; text++) {
    if (g_ascii_isalnum(*text) || *text == '-' || *text == ' ')
      g_string_append_c(out, *text == ' ' ? '+' : *text);
    else
      g_string_append_printf(out, "%%%02x", (guchar)*text);
  }
}

static void
append_attempt(GString *out, const ReportAttempt *attempt)
{
  g_string_append_printf(out, "level %u, ", attempt->level_number);
  append_escaped(out, attempt->level_id);
  g_string_append_printf(out, ", %s.\nattempt %" G_GINT64_FORMAT ",", attempt->fingerprint,
                         attempt->started);

  gsize length = strlen(attempt->events);
  for (gsize i = 0; i < length; i += LINE_WIDTH) {
    g_string_append_c(out, '\n');
    g_string_append_len(out, attempt->events + i, (gssize)MIN(LINE_WIDTH, length - i));
  }
  g_string_append(out, ".\n");
}

static void
append_report(GString *out, const Report *report)
{
  gsize start = out->len;

  g_string_append_printf(out, "BEGIN SOKENBAN REPORT %d.\npack ", REPORT_VERSION);
  append_escaped(out, report->pack_title);
  g_string_append_printf(out, ".\ntester %s, ", report->tester);
  append_escaped(out, report->name);
  g_string_append_printf(out, ".\nwritten %" G_GINT64_FORMAT ".\n", report->written);
  for (guint i = 0; i < report->attempts->len; i++)
    append_attempt(out, &g_array_index(report->attempts, ReportAttempt, i));
  g_string_append_printf(out, "END SOKENBAN REPORT %08x.\n\n",
                         report_compute_checksum(out->str + start, out->len - start));
}

char *
report_set_dup_text(const ReportSet *self)
{
  GString *out = g_string_new(NULL);

  for (const GList *link = self->reports.head; link != NULL; link = link->next)
    append_report(out, link->data);
  return g_string_free(out, FALSE);
}

gboolean
report_set_save(const ReportSet *self, const char *path, GError **error)
{
  if (self->reports.length == 0) {
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return !g_file_query_exists(file, NULL) || g_file_delete(file, NULL, error);
  }

  g_autofree char *text = report_set_dup_text(self);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  return skb_save_bytes(bytes, path, error);
}

char *
report_set_dup_path(const char *pack_path)
{
  g_autofree char *absolute = g_canonicalize_filename(pack_path, NULL);

  return g_strconcat(absolute, ".playtests.txt", NULL);
}
