#pragma once

#include "rules/skb-step.h"

/* Not a GArray: a move costs tens of nanoseconds, and GArray's calls would double that. */
struct _SkbStepList {
  SkbStep *steps;
  guint length;
  guint capacity;
};

/* Takes over the step's metadata. */
SkbStep *skb_step_list_take(SkbStepList *self, SkbStep step);
void skb_step_list_truncate(SkbStepList *self, guint length);
