/* What takes a look at the whole open level: its problems and its first free letter. They follow an
 * edit after a moment, and then the search for its verdict goes on. The stored solution is replayed
 * on another thread.
 *
 * Signal: "changed". */

#pragma once

#include "document/solving/verdict-finder.h"

#define TYPE_REVIEW (review_get_type())
G_DECLARE_FINAL_TYPE(Review, review, APP, REVIEW, GObject)

Review *review_new(Document *document, VerdictFinder *verdict_finder);
const GPtrArray *review_get_problems(Review *self);
void review_set_pin_problems(Review *self, const GPtrArray *problems);
SkbPiece review_get_fresh_letter(Review *self);

/* As skb_level_check_solution(), for any thread; NULL if it is cancelled. */
SkbProblem *level_check_solution(const SkbLevel *level, GCancellable *cancellable);
