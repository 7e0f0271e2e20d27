#pragma once

#include "analysis/skb-mechanic.h"
#include "solver/skb-solver-private.h"

/* Everything that the engine knows about a mechanic. The texts are not yet translated. */
typedef struct {
  const char *name;
  const char *label;
  SkbRestrictions ban;
  SkbTerrain terrain; /* that it takes; floor for a chain */
} SkbMechanicInfo;

extern const SkbMechanicInfo skb_mechanics[SKB_N_MECHANICS];

/* Returns whether the word is the name of a mechanic. */
gboolean skb_mechanic_find(const char *word, SkbMechanic *mechanic);

/* Whether the level has what the mechanic takes. */
gboolean skb_level_allows(const SkbLevel *self, SkbMechanic mechanic);

/* The words of all the mechanics, pinned or not, and then the level's other pins. */
GStrv skb_level_list_needs(const SkbLevel *self);
