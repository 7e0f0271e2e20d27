#pragma once

#include "rules/skb-history-private.h"

/* The `simulate` resolver. Returns whether the move stands, and if so its steps in @steps. */
gboolean skb_simulate_move(SkbPosition *position, SkbHistory *history, SkbDirection direction,
                           SkbStepList *steps);
