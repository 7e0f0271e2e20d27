/* A solution that has been played through, with what it did on the way. It never changes, so
 * threads may share it. */

#pragma once

#include "analysis/skb-analysis-internal.h"
#include "solver/puzzle/skb-region-private.h"
#include "solver/skb-solver-private.h"

/* When to stop working on a question. */
typedef struct {
  GCancellable *cancellable;
  gint64 time; /* on the monotonic clock */
} SkbDeadline;

static inline gboolean
skb_deadline_passed(const SkbDeadline *self)
{
  return g_cancellable_is_cancelled(self->cancellable) || g_get_monotonic_time() >= self->time;
}

typedef struct {
  char *moves;
  guint n_moves;
  GArray *pushes;         /* where the pusher stands for each, and where it heads */
  SkbRestrictions broken; /* those on chains, terrain and events that it does not keep to */
  guint8 *moved;          /* by box id */
  SkbRegion *pusher_cells;
  SkbRegion *box_cells;
} SkbWitness;

/* Plays LURD letters. Returns NULL unless they win in time. */
SkbWitness *skb_witness_new(const SkbLevel *level, const char *moves, const SkbDeadline *deadline);

/* Tries the witness of a similar level: as it is, and then with new walks between its pushes. */
SkbWitness *skb_witness_new_like(const SkbLevel *level, const SkbWitness *model,
                                 const SkbDeadline *deadline);

/* Plays @moves, and goes on as @model does if they leave the boxes as it has them before a push. */
SkbWitness *skb_witness_new_joining(const SkbLevel *level, const char *moves,
                                    const SkbWitness *model, const SkbDeadline *deadline);

/* Whether LURD letters win in time, and do not keep the pin. */
gboolean skb_moves_win_without(const SkbLevel *level, const char *moves, const SkbPin *pin,
                               const SkbDeadline *deadline);

/* For each move, the SkbFactSet of the pin's facts that are true of it, unless an earlier move has
 * the same. Returns NULL unless the moves win in time. */
GArray *skb_moves_trace(const SkbLevel *level, const char *moves, const SkbPin *pin,
                        const SkbDeadline *deadline);

SkbWitness *skb_witness_ref(SkbWitness *self);
void skb_witness_unref(SkbWitness *self);

static inline guint
skb_witness_get_n_pushes(const SkbWitness *self)
{
  return self->pushes->len;
}

static inline SkbScore
skb_witness_get_score(const SkbWitness *self)
{
  return (SkbScore){self->n_moves, self->pushes->len};
}

/* Whether it would still win if a cell had this terrain, where that forbids steps and changes
 * nothing else. */
gboolean skb_witness_survives(const SkbWitness *self, SkbPoint cell, SkbTerrain terrain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbWitness, skb_witness_unref)
