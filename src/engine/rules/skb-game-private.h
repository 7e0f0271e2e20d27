#pragma once

#include "rules/skb-game.h"
#include "rules/skb-history-private.h"

struct _SkbGame {
  SkbLevel *level;
  SkbResolver resolver;
  SkbPosition position;
  SkbHistory history;
  GString *undone;    /* the directions waiting for redo, the next one last */
  SkbPlan *plan;      /* reused by the `plan` resolver */
  SkbStepList *steps; /* reused by the `simulate` resolver and by undo */
};
