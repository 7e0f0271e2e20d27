/* What feature-space search sees: the features of a position, and of each route from it. */

#pragma once

#include "solver/search/skb-packing-private.h"
#include "solver/search/skb-run-settings-private.h"
#include "solver/search/skb-strategy-private.h"

typedef struct {
  int n_done;        /* stages of the packing order */
  int n_in_turn;     /* those of them that are not ahead of it */
  int n_late;        /* boxes that the packing is about to shut out */
  int n_regions;     /* of the cells that the pusher may walk */
  int tightness;     /* passages that boxes close, counted from the present position */
  gboolean opens;    /* the pusher gets somewhere new */
  gboolean is_novel; /* the route was never on offer among positions with these features */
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
  const SkbRunSettings *settings;
  SkbPacking *packing;
  SkbFreeze *freeze;
  SkbRoutes routes;
  SkbBits *rest;
  SkbBits *region;

  SkbFeatures now;
  SkbVector list;
} SkbOptions;

void skb_options_init(SkbOptions *self, const SkbStrategy *strategy, const SkbRunSettings *settings,
                      SkbPacking *packing);

/* Fills in `now` and `list`. Only boxes on the @movable cells are moved, unless that is NULL. */
void skb_options_list(SkbOptions *self, SkbState *state, const SkbBits *reach,
                      const SkbBits *movable);
