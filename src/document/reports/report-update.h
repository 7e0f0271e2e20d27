/* One change to a pack's reports and to their file, as the data of a job. */

#pragma once

#include "reports/report.h"

typedef struct {
  /* What to do. Each may be NULL or empty. */
  GPtrArray *paths;   /* of files with new reports */
  GPtrArray *texts;   /* with new reports */
  GPtrArray *removed; /* testers' ids */
  SkbPack *pack;      /* that new reports must be about */
  char *file;         /* where the reports are kept */

  /* Of Report: those known before, and afterwards all, those of the file included. */
  GPtrArray *reports;

  /* What came of it. */
  guint n_added;
  guint n_merged;
  guint n_ignored;
  GString *failures; /* a line for each */
} ReportUpdate;

ReportUpdate *report_update_new(void);
void report_update_free(gpointer data);

/* It is never cancelled, as that would lose reports. A file that cannot be read is not written. */
void report_update_run(gpointer data, GCancellable *unused);

/* What became of the new reports, or NULL if none could be read. */
char *report_update_describe(const ReportUpdate *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReportUpdate, report_update_free)
