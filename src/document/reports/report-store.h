/* The testers' reports about the open pack. They are kept in a file beside it, which Save As copies;
 * for an untitled pack they wait in memory. Changes are made in the background, in order.
 *
 * Signals:
 *   "changed"
 *   "added" (const char *message): what became of new reports
 *   "failed" (const char *message): a line for each thing that could not be read or written */

#pragma once

#include "document/files/storage.h"
#include "reports/report.h"

#define TYPE_REPORT_STORE (report_store_get_type())
G_DECLARE_FINAL_TYPE(ReportStore, report_store, APP, REPORT_STORE, GObject)

ReportStore *report_store_new(Document *document, Storage *storage);

/* Of Report, one for each tester. A change makes a new array, so a job may share it. */
GPtrArray *report_store_get_reports(ReportStore *self);

/* Each may hold any number of reports. */
void report_store_add_path(ReportStore *self, const char *path);
void report_store_add_text(ReportStore *self, const char *text);

void report_store_remove(ReportStore *self, const char *tester);
