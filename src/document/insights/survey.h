/* Facts about every level of the open pack. */

#pragma once

#include "document/insights/inquiry.h"

#define TYPE_SURVEY (survey_get_type())
G_DECLARE_FINAL_TYPE(Survey, survey, APP, SURVEY, Inquiry)

typedef struct {
  gboolean is_in;
  guint n_boxes;
  SkbVerdict verdict;
  gboolean fewest; /* it is proved that no solution has fewer pushes */
  Score score;     /* of the solution with the fewest pushes known */
  SkbAnswer needs[SKB_N_MECHANICS];
} LevelFacts;

/* What is drawn from all the levels so far. */
typedef struct {
  guint n_in;
  Score most;
  guint n_duplicates;
  guint first_needed[SKB_N_MECHANICS];    /* an index, or G_MAXUINT */
  gboolean first_proved[SKB_N_MECHANICS]; /* it is proved that no level before needs it */
} PackFacts;

Survey *survey_new(Document *document);

const LevelFacts *survey_get_level_facts(Survey *self, guint index);
const PackFacts *survey_get_pack_facts(Survey *self);

/* The first level that is the same puzzle, which is @index unless that is a known duplicate. */
guint survey_get_original(Survey *self, guint index);
