#pragma once

#include "analysis/skb-mechanic-internal.h"
#include "solver/skb-solver-private.h"

/* Everything that the engine knows about a mechanic. The texts are not yet translated. */
typedef struct {
  const char *name;
  const char *label;
  SkbRestrictions ban;
  SkbTerrain shown_with; /* floor for one that is shown on every level */
} SkbMechanicInfo;

extern const SkbMechanicInfo skb_mechanics[SKB_N_MECHANICS];

/* Returns whether the word is the name of a mechanic. */
gboolean skb_mechanic_find(const char *word, SkbMechanic *mechanic);

/* For the public interface, which knows a pin only as a mechanic. Any other pin gets a number beyond
 * the members, good for its name and its label. */
SkbMechanic skb_mechanic_for_pin(const char *word);
