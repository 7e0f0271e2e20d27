/* What takes a look at the whole open level: its problems and its first free letter. They follow an
 * edit after a moment, and then the search for its verdict goes on.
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

/* A level's own SkbProblem, then @others, which may be NULL, then a broken stored solution. */
GPtrArray *level_find_all_problems(const SkbLevel *level, const GPtrArray *others);
