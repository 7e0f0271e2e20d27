#pragma once

#include "core/steps.h"
#include "rules/skb-step.h"

/* Lets go of the metadata of the steps that it drops. */
void skb_step_list_truncate(SkbStepList *self, guint length);
