/* What every solution of the open level has to do. */

#pragma once

#include "document/insights/inquiry.h"

#define TYPE_NEEDS (needs_get_type())
G_DECLARE_FINAL_TYPE(Needs, needs, APP, NEEDS, Inquiry)

typedef struct {
  SkbQuestion question;
  const char *pin; /* interned; unless NULL, the need is this pin and not a mechanic */
  gboolean is_in;
  SkbAnswer answer;
  char *without; /* with a "no", a solution that shows it */
} Finding;

Needs *needs_new(Document *document);

/* The mechanics come first, in their order; then the terrains that the level has;
 * then the boxes; then the level's other pins. All but the mechanics go at an edit, and come back if
 * the level can be won. */
guint needs_get_n_findings(Needs *self);
const Finding *needs_get_finding(Needs *self, guint index);
