/* The reports about one pack: one for each tester, with all that they have sent. */

#pragma once

#include "reports/report.h"

typedef struct _ReportSet ReportSet;

typedef enum {
  REPORT_ADDED,
  REPORT_MERGED,  /* with an earlier one from its tester */
  REPORT_IGNORED, /* it brings nothing new */
} ReportFate;

ReportSet *report_set_new(void);
void report_set_free(ReportSet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReportSet, report_set_free)

ReportFate report_set_add(ReportSet *self, Report *report);
void report_set_remove(ReportSet *self, const char *tester);

/* The Reports, with their testers in the order of arrival. It holds references, so a job can take
 * it along. */
GPtrArray *report_set_list(const ReportSet *self);

/* All reports as text, one after the other. */
char *report_set_dup_text(const ReportSet *self);

/* Writes that text. An empty set removes the file instead. */
gboolean report_set_save(const ReportSet *self, const char *path, GError **error);

/* Where the reports about the pack in a file or folder are kept: beside it. */
char *report_set_dup_path(const char *pack_path);
