/* An order in which to bring the boxes to their targets, so that none shuts another out. */

#pragma once

#include "solver/puzzle/skb-routes-private.h"

/* A box comes to @to: from anywhere if @from is SKB_ABSENT, or else from where it was parked. */
typedef struct {
  const SkbKind *kind;
  SkbSpot from;
  SkbSpot to;
  int earliest; /* 1 + the stages after which it is in no other's way, or 0 */
} SkbStage;

typedef struct {
  const SkbPuzzle *puzzle;
  SkbStage *stages;
  int n_stages;
  int n_unordered; /* the first stages, for which no order is known */
  gboolean allows_ahead;
  SkbBits *spots;      /* where any stage leaves a box */
  guint16 *last_stage; /* by kind and anchor: the last stage that a box there can serve, plus 1 */
  guint16 *n_waiting;  /* by last stage: scratch */
  guint8 *is_packed;   /* by box: scratch */
} SkbPacking;

/* Makes room for the stages, in place of any before. @self must start as zeroes. */
void skb_packing_reset(SkbPacking *self, const SkbPuzzle *puzzle, int n_stages);

/* How many stages the position has behind it. */
int skb_packing_count_done(const SkbPacking *self, const SkbState *state);

/* How many later stages it has behind it too, out of turn but in no other's way. */
int skb_packing_count_ahead(const SkbPacking *self, const SkbState *state, int n_done);

/* How many boxes would be left without a stage that they can get to, if they stayed where they are
 * while the packing goes on from @n_done. */
int skb_packing_count_late(SkbPacking *self, const SkbState *state, int n_done);

static inline guint16 *
skb_packing_last_stage(const SkbPacking *self, const SkbKind *kind, int anchor)
{
  return &self->last_stage[(kind - self->puzzle->kinds) * self->puzzle->n_cells + anchor];
}
