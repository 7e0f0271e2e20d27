#pragma once

#include "core/events.h"
#include "rules/skb-rules-internal.h"

/* All zeroes for a box that stays. The pusher has only its route. */
typedef struct {
  SkbRoute route;
  guint depth;          /* the boxes on a shortest chain from the pusher, this one included */
  const SkbStep *cause; /* the step that first pushes it */
} SkbPlannedPiece;

/* Its push and its events come from the core, and the rest is worked out from those. */
struct _SkbPlan {
  CorePlan push;
  CoreEvents events;
  gboolean is_undo;
  guint push_limit;
  guint weight;                       /* of the boxes that move */
  CoreNumbers boxes;                  /* those that move, by depth */
  CORE_ARRAY(SkbPlannedPiece) pieces; /* by id */
  CORE_ARRAY(SkbPhase) phases;        /* those past its length keep their lists for the next move */
  CoreCells gates;                    /* of one phase after the other */
};

/* Plans the push and its causes, in the position before the move. */
void skb_plan_fill_push(SkbPlan *self, const CorePosition *position, SkbDirection direction);

/* Follows once the events are listed. The position gives the pieces' shapes. */
void skb_plan_fill_phases(SkbPlan *self, const CorePosition *position, gboolean is_undo);

/* Does both, for a move that is not made. */
void skb_plan_fill(SkbPlan *self, const CorePosition *position, SkbDirection direction);

/* Plans the move of a pusher that stands on @cell, in place of the position's own. */
gboolean skb_plan_fill_from(SkbPlan *self, const CorePosition *position, SkbPoint cell,
                            SkbDirection direction, GError **error);
