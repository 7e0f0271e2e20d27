/* What varies between the runs of feature-space search. A run that starts badly seldom recovers,
 * and no one setting suits every level, so several short runs beat one long one. A run goes on
 * while it gains, so a large level gets the time that it takes. */

#pragma once

#include "solver/puzzle/skb-shifts-private.h"

/* How a run gets its packing order; see skb-packing-planner.c. */
typedef enum {
  SKB_PLANNING_NONE,
  SKB_PLANNING_ANY_EXIT,
  SKB_PLANNING_FAR_EXITS,
  SKB_PLANNING_SHARED_EXITS, /* any number of boxes may take an exit that is no target */
} SkbPlanning;

typedef struct {
  guint run;        /* from 0 */
  guint64 patience; /* the work without progress after which it ends */
  SkbPlanning planning;
  guint carry_over;        /* how many eighths of its weight a position passes on */
  gboolean packs_ahead;    /* a stage counts early if it is in no earlier one's way */
  guint noise;             /* see skb_run_settings_add_noise() */
  gboolean groups_by_late; /* late boxes are a feature of the cells */
} SkbRunSettings;

SkbRunSettings skb_run_settings_for_run(guint run);

/* The weight of a position one route further on. Each route that no advisor chose adds to it. */
static inline guint
skb_run_settings_weigh(const SkbRunSettings *self, guint weight, gboolean is_advised)
{
  return weight * self->carry_over / 8 + (is_advised ? 0 : 8);
}

/* Adds less than `noise` to a route's length, the same for a whole run, so that runs break ties differently. */
static inline int
skb_run_settings_add_noise(const SkbRunSettings *self, int length, int from, int to)
{
  guint hash = ((guint)from << 16 | to) * (2 * self->run + 1) * 0x9e3779b9U;
  return length + (int)(((hash ^ hash >> 15) * 0x85ebca6bU >> 24) * self->noise >> 8);
}
