/* The positions from which a level's difficulty is estimated. The level is first turned upright, so
 * that ties and samples fall the same way however it was turned or mirrored. */

#pragma once

#include "analysis/skb-analysis.h"
#include "analysis/skb-win-map-private.h"

typedef struct {
  SkbLevel *level;     /* upright */
  guint orientation;   /* for skb_moves_turn_back() */
  gboolean is_sampled; /* it has only the positions near one solution */
  SkbSolver limits;
  SkbBudget budget;
  SkbPlayfield field;
  SkbLayoutBounds bounds;
  SkbPushGraph graph;
  SkbWinMap map; /* in which the start leads to a win */
} SkbSurvey;

/* @analysis must have a solution. Returns NULL if it is cancelled, or the level is too large. */
SkbSurvey *skb_survey_new(const SkbAnalysis *analysis);
void skb_survey_free(SkbSurvey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbSurvey, skb_survey_free)
