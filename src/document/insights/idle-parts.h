/* The parts of the open level that it could do without, each on its own. */

#pragma once

#include "document/insights/inquiry.h"

#define TYPE_IDLE_PARTS (idle_parts_get_type())
G_DECLARE_FINAL_TYPE(IdleParts, idle_parts, APP, IDLE_PARTS, Inquiry)

IdleParts *idle_parts_new(Document *document);

/* The SkbPart that are proved idle, and those about which nothing could be proved. */
const GArray *idle_parts_get_idle(IdleParts *self);
const GArray *idle_parts_get_unknown(IdleParts *self);
