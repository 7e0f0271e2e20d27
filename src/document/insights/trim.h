/* A preview of the open level without its idle parts, each removed on top of those before. */

#pragma once

#include "document/insights/inquiry.h"

#define TYPE_TRIM (trim_get_type())
G_DECLARE_FINAL_TYPE(Trim, trim, APP, TRIM, Inquiry)

typedef enum {
  REMOVAL_GOES,
  REMOVAL_REFUSED,
  REMOVAL_UNPROVED, /* it went before a refusal changed, and has not been proved again */
} RemovalState;

typedef struct {
  SkbPart part;
  RemovalState state;
} Removal;

Trim *trim_new(Document *document);

/* The Removal in the order found. A refusal moves none of them, though it may add more. */
const GArray *trim_get_removals(Trim *self);
guint trim_count_going(Trim *self);

/* The other removals are proved again. An edit forgets the refusals. */
void trim_set_refused(Trim *self, guint index, gboolean refused);

void trim_set_wall_off(Trim *self, gboolean wall_off);

/* Once the work has ended or was stopped, and something goes. */
gboolean trim_can_apply(Trim *self);

/* One undo step. */
void trim_apply(Trim *self);
