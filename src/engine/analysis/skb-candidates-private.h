/* The pins that might say what a level is about: those that every solution seen so far keeps. */

#pragma once

#include "analysis/skb-witness-private.h"

typedef struct _SkbCandidates SkbCandidates;

/* Makes them from the facts of one solution. */
SkbCandidates *skb_candidates_new(const SkbLevel *level, const char *solution,
                                  const SkbDeadline *deadline);
void skb_candidates_free(SkbCandidates *self);

/* Drops those that another solution does without. */
void skb_candidates_prune(SkbCandidates *self, const char *solution, const SkbDeadline *deadline);

/* Takes out the one that adds most to those accepted, and returns its word. NULL if none adds
 * enough. */
char *skb_candidates_take_best(SkbCandidates *self);

/* Says that the one taken last is proved. */
void skb_candidates_accept(SkbCandidates *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbCandidates, skb_candidates_free)
