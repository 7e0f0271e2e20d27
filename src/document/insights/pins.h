/* Holds the open level to the needs that its designer has pinned. It is active whenever the level
 * has any.
 *
 * Signal: "broken" (const char *message), when an edit breaks a pin that held. */

#pragma once

#include "document/insights/inquiry.h"

#define TYPE_PINS (pins_get_type())
G_DECLARE_FINAL_TYPE(Pins, pins, APP, PINS, Inquiry)

Pins *pins_new(Document *document);

/* One undo step. */
void pins_set(Pins *self, SkbMechanic mechanic, gboolean pinned);

/* The SkbProblem of skb_analysis_check_pins(); none while they are being checked. */
const GPtrArray *pins_get_problems(Pins *self);
gboolean pins_are_broken(Pins *self);

/* The last check was not of the open level. */
gboolean pins_are_of_another_level(Pins *self);
