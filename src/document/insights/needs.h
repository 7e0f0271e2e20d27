/* What every solution of the open level has to do. */

#pragma once

#include "document/insights/inquiry.h"

#define TYPE_NEEDS (needs_get_type())
G_DECLARE_FINAL_TYPE(Needs, needs, APP, NEEDS, Inquiry)

typedef struct {
  SkbQuestion question;
  gboolean is_in;
  SkbAnswer answer;
  char *without; /* with a "no", a solution that shows it */
} Finding;

Needs *needs_new(Document *document);

/* The mechanics come first, in their order; then the level's other pins, its terrains and its boxes;
 * then the pins that were found for it. All but the mechanics go at an edit, and come back if the
 * level can be won. */
guint needs_get_n_findings(Needs *self);
const Finding *needs_get_finding(Needs *self, guint index);

/* NULL for a pin that has not been asked about. */
const Finding *needs_find_pin(Needs *self, const char *pin);

/* The pins that say what the level is about, as far as they are proved. */
const char *const *needs_get_about(Needs *self);
