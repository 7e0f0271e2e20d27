/* Figures and needs of every level of the open pack. */

#pragma once

#include "document/insights/inquiry.h"

#define TYPE_PACK_ANALYSIS (pack_analysis_get_type())
G_DECLARE_FINAL_TYPE(PackAnalysis, pack_analysis, APP, PACK_ANALYSIS, Inquiry)

typedef struct {
  gboolean is_in;
  guint n_boxes;
  SkbVerdict verdict;
  gboolean fewest; /* it is proved that no solution has fewer pushes */
  Score score;     /* of the solution with the fewest pushes known */
  SkbAnswer needs[SKB_N_MECHANICS];
} LevelStats;

/* What is drawn from all the levels so far. */
typedef struct {
  guint n_in;
  Score most;
  guint n_duplicates;
  guint first_needed[SKB_N_MECHANICS];    /* an index, or G_MAXUINT */
  gboolean first_proved[SKB_N_MECHANICS]; /* it is proved that no level before needs it */
} PackStats;

PackAnalysis *pack_analysis_new(Document *document);

const LevelStats *pack_analysis_get_level_stats(PackAnalysis *self, guint index);
const PackStats *pack_analysis_get_pack_stats(PackAnalysis *self);

/* The first level that is the same puzzle, which is @index unless that is a known duplicate. */
guint pack_analysis_get_original(PackAnalysis *self, guint index);
