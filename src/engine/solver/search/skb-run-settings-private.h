/* What varies between the runs of feature-space search. A run that starts badly seldom recovers,
 * and no one style suits every level, so several short runs beat one long one. */

#pragma once

#include "solver/puzzle/skb-shifts-private.h"

/* How a run gets its packing order; see skb-unpack.c. */
typedef enum {
  SKB_PLANNING_NONE,
  SKB_PLANNING_ANY_EXIT,
  SKB_PLANNING_FAR_EXITS,
} SkbPlanning;

typedef struct {
  guint run; /* from 0 */
  guint64 work;
  SkbPlanning planning;
  guint grudge;        /* how many eighths of a way's weight its next trip inherits */
  gboolean blurs;      /* see skb_style_blur() */
  gboolean files_late; /* late boxes are a feature of the cells */
} SkbStyle;

SkbStyle skb_style_for_run(guint run);

/* The weight of a way that is one trip longer. */
static inline guint
skb_style_weigh(const SkbStyle *self, guint weight, gboolean is_advised)
{
  return weight * self->grudge / 8 + (is_advised ? 0 : 8);
}

/* Adds a little to a trip's length, which is the same for a whole run, to break ties anew. */
static inline int
skb_style_blur(const SkbStyle *self, int length, int from, int to)
{
  guint hash = ((guint)from << 16 | to) * (2 * self->run + 1) * 0x9e3779b9U;
  return self->blurs ? length + (int)((hash ^ hash >> 15) * 0x85ebca6bU >> 30) : length;
}
