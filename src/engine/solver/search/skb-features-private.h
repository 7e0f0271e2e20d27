/* What feature-space search sees: the features of a position, and of each trip from it. */

#pragma once

#include "solver/search/skb-packing-private.h"
#include "solver/search/skb-run-settings-private.h"
#include "solver/search/skb-strategy-private.h"

typedef struct {
  int n_done;        /* stages of the packing order */
  int n_late;        /* boxes that the packing is about to shut out */
  int n_regions;     /* of the cells that the pusher may walk */
  int tightness;     /* passages that boxes close, counted from the surveyed position */
  gboolean opens;    /* the pusher gets somewhere new */
  gboolean is_novel; /* the trip was never on offer among positions with these features */
} SkbFeatures;

typedef struct {
  SkbShift shift;
  SkbFeatures features;
  guint64 rank; /* the lower, the more promising */
  gboolean is_advised;
  gboolean is_refused;
} SkbOption;

typedef struct {
  SkbSide side;
  const SkbStyle *style;
  SkbPacking *packing;
  SkbFreeze *freeze;
  SkbTrips trips;
  SkbBits *rest;
  SkbBits *region;

  SkbFeatures now;
  SkbVector options;
} SkbSurvey;

void skb_survey_init(SkbSurvey *self, const SkbStrategy *strategy, const SkbStyle *style,
                     SkbPacking *packing);

/* Fills in `now` and `options`. Only boxes on the @movable cells are moved, unless that is NULL. */
void skb_survey_take(SkbSurvey *self, SkbState *state, const SkbBits *reach,
                     const SkbBits *movable);
