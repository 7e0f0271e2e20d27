/* One try at a level. Its outcome depends on the order and on its number alone. */

#pragma once

#include "generator/skb-order-private.h"

typedef struct {
  guint number;
  SkbLevel *level; /* NULL if it came to nothing */
  SkbDifficulty *difficulty;
  int n_flaws;  /* beyond those of the source */
  double merit; /* for choosing among attempts at one order */
} SkbAttempt;

/* Fills in what attempts must live up to. Call it before the first. */
void skb_attempt_measure_base(SkbOrder *order, GCancellable *cancellable);

SkbAttempt *skb_attempt_make(const SkbOrder *order, guint number, GCancellable *cancellable);
void skb_attempt_free(SkbAttempt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbAttempt, skb_attempt_free)
