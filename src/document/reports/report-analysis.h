/* What the reports say about each level as it is now. It lags an edit by a moment.
 *
 * Signal: "changed". */

#pragma once

#include "document/reports/report-store.h"
#include "reports/findings.h"

#define TYPE_REPORT_ANALYSIS (report_analysis_get_type())
G_DECLARE_FINAL_TYPE(ReportAnalysis, report_analysis, APP, REPORT_ANALYSIS, GObject)

ReportAnalysis *report_analysis_new(Document *document, ReportStore *store);
ReportStore *report_analysis_get_store(ReportAnalysis *self);

/* NULL for a level that no tester has played. It is valid until the next change. */
const LevelFindings *report_analysis_get_level(ReportAnalysis *self, LevelEntry *entry);

/* The attempts that fit no level. */
guint report_analysis_get_n_strays(ReportAnalysis *self);
