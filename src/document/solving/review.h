/* What takes a look at the whole open level. Its first free letter follows an edit after a moment,
 * and then the work on its health goes on.
 *
 * Signal: "changed". */

#pragma once

#include "document/solving/health-finder.h"

#define TYPE_REVIEW (review_get_type())
G_DECLARE_FINAL_TYPE(Review, review, APP, REVIEW, GObject)

Review *review_new(Document *document, HealthFinder *health_finder);
SkbPiece review_get_fresh_letter(Review *self);
