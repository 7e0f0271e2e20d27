/* What is drawn from all the levels of the open pack. While it is active it has every level checked
 * and measured, and follows the answers and the edits.
 *
 * Signal: "changed", a few times a second at most while the answers come in. */

#pragma once

#include "document/reports/report-analysis.h"
#include "document/workspace.h"

#define TYPE_PACK_SUMMARY (pack_summary_get_type())
G_DECLARE_FINAL_TYPE(PackSummary, pack_summary, APP, PACK_SUMMARY, GObject)

typedef struct {
  guint n_graded[N_GRADES];
  guint n_measured;
  guint n_duplicates;
  GArray *curve; /* of double: each level's difficulty; negative if it has none or is cut */
  double hardest;
  guint first_needed[SKB_N_MECHANICS];    /* the index of a level that is not cut, or G_MAXUINT */
  gboolean first_proved[SKB_N_MECHANICS]; /* it is proved that no such level before needs it */
} PackStats;

PackSummary *pack_summary_new(Workspace *workspace);
void pack_summary_set_active(PackSummary *self, gboolean active);

/* What the checks find is counted after a delay. Putting that off starts the delay anew. */
void pack_summary_recount_soon(PackSummary *self);
void pack_summary_put_off_recount(PackSummary *self);

/* From then on it has what the testers' reports say. */
void pack_summary_follow_reports(PackSummary *self, ReportAnalysis *analysis);
gboolean pack_summary_has_reports(PackSummary *self);

/* NULL for a level that no tester has played. */
const LevelFindings *pack_summary_get_findings(PackSummary *self, LevelEntry *entry);

const PackStats *pack_summary_get_stats(PackSummary *self);

/* The chapters in the order in which they first appear. */
const char *const *pack_summary_get_chapters(PackSummary *self);

/* The first level that is the same puzzle, which is @index unless that is a known duplicate. */
guint pack_summary_get_original(PackSummary *self, guint index);
