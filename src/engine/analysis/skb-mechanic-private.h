#pragma once

#include "analysis/skb-mechanic-internal.h"
#include "solver/skb-solver-private.h"

/* Everything that the engine knows about a mechanic. The texts are not yet translated. */
typedef struct {
  const char *name;
  SkbRestrictions ban;
  const char *label;
  const char *pin_broken;
  const char *pin_unproved;
  SkbTerrain shown_with; /* floor for one that is shown on every level */
} SkbMechanicInfo;

extern const SkbMechanicInfo skb_mechanics[SKB_N_MECHANICS];

/* Returns whether the word is the name of a mechanic. */
gboolean skb_mechanic_find(const char *word, SkbMechanic *mechanic);
