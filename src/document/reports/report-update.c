#include "document/reports/report-update.h"

#include "reports/level-finder.h"
#include "reports/report-read.h"
#include "reports/report-set.h"

#include <glib/gi18n.h>

ReportUpdate *
report_update_new(void)
{
  ReportUpdate *self = g_new0(ReportUpdate, 1);

  self->paths = g_ptr_array_new_with_free_func(g_free);
  self->texts = g_ptr_array_new_with_free_func(g_free);
  self->removed = g_ptr_array_new_with_free_func(g_free);
  self->failures = g_string_new(NULL);
  return self;
}

void
report_update_free(gpointer data)
{
  g_autofree ReportUpdate *self = data;

  g_ptr_array_unref(self->paths);
  g_ptr_array_unref(self->texts);
  g_ptr_array_unref(self->removed);
  g_clear_pointer(&self->pack, skb_pack_unref);
  g_free(self->file);
  g_clear_pointer(&self->reports, g_ptr_array_unref);
  g_string_free(self->failures, TRUE);
}

static void G_GNUC_PRINTF(3, 4)
    append_sentence(GString *words, const char *separator, const char *format, ...)
{
  va_list arguments;

  if (words->len > 0)
    g_string_append(words, separator);
  va_start(arguments, format);
  g_string_append_vprintf(words, format, arguments);
  va_end(arguments);
}

static gboolean
has_attempt_at_pack(const Report *report, const LevelFinder *finder)
{
  guint index = 0;
  gboolean is_changed = FALSE;

  for (guint i = 0; i < report->attempts->len; i++)
    if (level_finder_find(finder, report, report_get_attempt(report, i), &index, &is_changed))
      return TRUE;
  return FALSE;
}

static void
add_report(ReportUpdate *self, ReportSet *set, const LevelFinder *finder, Report *report)
{
  g_autoptr(GError) error = NULL;

  if (!level_finder_check_game(finder, report, &error)) {
    append_sentence(self->failures, "\n", "%s", error->message);
    return;
  }
  if (!has_attempt_at_pack(report, finder)) {
    g_autofree char *tester = report_dup_tester_label(report);

    append_sentence(self->failures, "\n",
                    _("The report from “%s” has no attempt at a level of this pack."), tester);
    return;
  }

  ReportFate fate = report_set_add(set, report);
  self->n_added += fate == REPORT_ADDED;
  self->n_merged += fate == REPORT_MERGED;
  self->n_ignored += fate == REPORT_IGNORED;
}

static GPtrArray *
read_source(const ReportUpdate *self, guint index, GPtrArray *problems, GError **error)
{
  if (index < self->paths->len)
    return report_read_path(self->paths->pdata[index], problems, error);

  const char *text = self->texts->pdata[index - self->paths->len];
  /* Translators: stands for a file's name in a message about pasted or dropped text. */
  return report_read_text(text, strlen(text), _("Text"), problems, error);
}

static void
add_new_reports(ReportUpdate *self, ReportSet *set)
{
  g_autoptr(LevelFinder) finder = level_finder_new(self->pack);

  for (guint i = 0; i < self->paths->len + self->texts->len; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) reports = read_source(self, i, problems, &error);

    if (reports == NULL)
      append_sentence(self->failures, "\n", "%s", error->message);
    for (guint j = 0; j < problems->len; j++)
      append_sentence(self->failures, "\n", "%s", (const char *)problems->pdata[j]);
    for (guint j = 0; reports != NULL && j < reports->len; j++)
      add_report(self, set, finder, reports->pdata[j]);
  }
}

/* Fails if any part of the file is unreadable, but adds its whole reports even then. */
static gboolean
add_kept_reports(ReportSet *set, const char *file, GError **error)
{
  g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) reports = report_read_path(file, problems, error);

  for (guint i = 0; reports != NULL && i < reports->len; i++)
    report_set_add(set, reports->pdata[i]);
  if (problems->len > 0)
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID, problems->pdata[0]);
  return reports != NULL && problems->len == 0;
}

void
report_update_run(gpointer data, GCancellable *unused)
{
  ReportUpdate *self = data;
  g_autoptr(ReportSet) set = report_set_new();
  g_autoptr(GError) error = NULL;
  gboolean differs_from_file = self->removed->len > 0;

  if (self->file != NULL && g_file_test(self->file, G_FILE_TEST_EXISTS) &&
      !add_kept_reports(set, self->file, &error))
    append_sentence(
        self->failures, "\n",
        _("The reports beside the pack cannot be read, so no others are saved there. %s"),
        error->message);
  for (guint i = 0; i < self->reports->len; i++)
    differs_from_file |= report_set_add(set, self->reports->pdata[i]) != REPORT_IGNORED;
  for (guint i = 0; i < self->removed->len; i++)
    report_set_remove(set, self->removed->pdata[i]);
  if (self->pack != NULL)
    add_new_reports(self, set);
  differs_from_file |= self->n_added + self->n_merged > 0;

  if (self->file != NULL && error == NULL && differs_from_file &&
      !report_set_save(set, self->file, &error))
    append_sentence(self->failures, "\n", _("The reports could not be saved beside the pack. %s"),
                    error->message);
  g_ptr_array_unref(self->reports);
  self->reports = report_set_list(set);
}

char *
report_update_describe(const ReportUpdate *self)
{
  g_autoptr(GString) words = g_string_new(NULL);

  if (self->n_added > 0)
    append_sentence(words, " ",
                    ngettext("%u report was added.", "%u reports were added.", self->n_added),
                    self->n_added);
  if (self->n_merged > 0)
    append_sentence(words, " ",
                    ngettext("%u report was joined to its tester’s earlier one.",
                             "%u reports were joined to their testers’ earlier ones.",
                             self->n_merged),
                    self->n_merged);
  if (self->n_ignored > 0)
    append_sentence(words, " ",
                    ngettext("%u report is no newer than the one that is kept.",
                             "%u reports are no newer than those that are kept.", self->n_ignored),
                    self->n_ignored);
  return words->len > 0 ? g_strdup(words->str) : NULL;
}
