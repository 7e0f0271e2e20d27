/* What one click with the chosen material would do to the open level, for every cell. */

#pragma once

#include "document/insights/inquiry.h"
#include "document/tools/toolbox.h"

#define TYPE_WHAT_IF (what_if_get_type())
G_DECLARE_FINAL_TYPE(WhatIf, what_if, APP, WHAT_IF, Inquiry)

#define N_EFFECTS (SKB_EFFECT_REPAIRS + 1)
#define N_PIN_EFFECTS (SKB_PIN_EFFECT_BREAKS + 1)

typedef SkbEditOutcome Outcome;

WhatIf *what_if_new(Document *document, Toolbox *toolbox);

/* Whether the map is of the eraser, and not of the chosen material. */
gboolean what_if_is_erasing(WhatIf *self);

/* What the chosen material paints. A box has the value 0 when no fresh letter is left. */
Ink what_if_get_ink(WhatIf *self);

/* FALSE if painting changes nothing on the cell, or the answer is not in yet. */
gboolean what_if_get_outcome(WhatIf *self, SkbPoint cell, Outcome *outcome);

/* A cell that changes nothing but a pin counts under the pins alone. */
guint what_if_count(WhatIf *self, SkbEffect effect);
guint what_if_count_pins(WhatIf *self, SkbPinEffect effect);

/* The Outcome that repair, lengthen or shorten the level, or restore a pin. Those that are best for
 * the pins come first, then those that destroy nothing, then the longest levels. */
GArray *what_if_list_notable(WhatIf *self);

/* On how many cells a material other than the chosen one would repair a level that cannot be
 * won. A box is not tried: a crate stands for it. */
guint what_if_count_repairs(WhatIf *self, Material material);

/* "4,2: 6 pushes more; breaks the pin “A chain push”; buries a goal" */
char *what_if_describe(WhatIf *self, const Outcome *outcome);

/* Whether the board shows it. That nothing changes is shown only once it is proved of the pins too,
 * and not on a wall. */
gboolean outcome_is_marked(const Outcome *outcome, const SkbLevel *level);
