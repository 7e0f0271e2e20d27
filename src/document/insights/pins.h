/* The needs that the open level's designer has pinned, and what its health says about them.
 *
 * Signals: "changed"; "broken" (const char *message), when an edit breaks a pin that held. */

#pragma once

#include "document/workspace.h"

#define TYPE_PINS (pins_get_type())
G_DECLARE_FINAL_TYPE(Pins, pins, APP, PINS, GObject)

Pins *pins_new(Workspace *workspace);

/* One undo step. */
void pins_set(Pins *self, const char *pin, gboolean pinned);

/* The moment that waits for a second to make an order, or NULL. It goes when another level is
 * opened, or the board changes shape. */
void pins_set_first_moment(Pins *self, const char *moment);
const char *pins_get_first_moment(Pins *self);

/* Those SkbProblem of the level that are about its pins. After an edit they stay until the next
 * check is done, lest the page jump at each stroke. */
const GPtrArray *pins_get_problems(Pins *self);
gboolean pins_are_broken(Pins *self);
