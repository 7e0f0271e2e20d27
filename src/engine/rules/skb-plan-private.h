#pragma once

#include "rules/skb-chain-planner.h"
#include "rules/skb-plan.h"
#include "rules/skb-position-private.h"
#include "rules/skb-step-private.h"

typedef struct {
  guint step;
  SkbBlockReason reason;
} SkbBlocker;

/* All zeroes for a box that does not move. */
typedef struct {
  gboolean moves;
  guint depth; /* the boxes on a shortest chain from the pusher, this one included */
  guint cause; /* 1 + the index of the step that first pushes it */
} SkbBoxMark;

struct _SkbPlan {
  SkbDirection direction;
  SkbStepList *attempted;
  GArray *blockers;     /* SkbBlocker */
  GArray *moving_boxes; /* guint */
  GArray *box_marks;    /* SkbBoxMark, by box */
  guint push_limit;

  /* The planner's scratch. It lives here so that planning only reads the position. */
  SkbChainPlanner *chains;
  const SkbPosition *position;
  SkbPoint pusher;
  GArray *planned_tiles; /* guint8, by tile */
};

SkbChainPlanner *skb_push_planner_new_chains(SkbPlan *plan);

/* Plans the move of a pusher that stands on a free cell, in place of the position's own. */
void skb_position_plan(const SkbPosition *position, SkbPoint pusher, SkbDirection direction,
                       SkbPlan *plan);
gboolean skb_position_check_free(const SkbPosition *position, SkbPoint cell, GError **error);
