#include "reports/report-set.h"

#include "reports/report-merge.h"
#include "reports/report-write.h"

#include <sokenban-internal.h>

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

  Report *merged = report_merge(link->data, report);
  if (merged == NULL)
    return REPORT_IGNORED;
  report_unref(link->data);
  link->data = merged;
  return REPORT_MERGED;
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

GPtrArray *
report_set_list(const ReportSet *self)
{
  GPtrArray *reports = g_ptr_array_new_with_free_func((GDestroyNotify)report_unref);

  for (const GList *link = self->reports.head; link != NULL; link = link->next)
    g_ptr_array_add(reports, report_ref(link->data));
  return reports;
}

char *
report_set_dup_text(const ReportSet *self)
{
  GString *out = g_string_new(NULL);

  for (const GList *link = self->reports.head; link != NULL; link = link->next)
    report_write(link->data, out);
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
