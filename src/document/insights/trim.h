/* A preview of the open level without its idle parts, each removed on top of those before. */

#pragma once

#include "document/insights/inquiry.h"

#define TYPE_TRIM (trim_get_type())
G_DECLARE_FINAL_TYPE(Trim, trim, APP, TRIM, Inquiry)

typedef enum {
  REMOVAL_GOES,
  REMOVAL_REFUSED,  /* the level keeps it */
  REMOVAL_UNPROVED, /* it was proved before the designer unticked or ticked another */
} RemovalState;

typedef struct {
  SkbPart part;
  RemovalState state;
  guint choice; /* the index of the first removal that is offered together with it */
} Removal;

/* One part, or a connected run of posts, spikes, ice, pits or ledge. */
typedef struct {
  guint n_parts;
  guint n_going;
  guint n_kept;
} Choice;

Trim *trim_new(Document *document);

/* The Removal: the kept parts, and then the others in the order found. A refusal moves none of them, though it may add more. */
const GArray *trim_get_removals(Trim *self);
guint trim_count_going(Trim *self);

/* Both take the index of a removal, and speak of its whole choice. */
Choice trim_get_choice(Trim *self, guint index);
char *trim_describe_choice(Trim *self, guint index);

/* For its whole choice, and a refusal also for the same terrain that touches it. It is one undo step,
 * since the level keeps the marks. The other removals are proved again. */
void trim_set_refused(Trim *self, guint index, gboolean refused);

void trim_set_wall_off(Trim *self, gboolean wall_off);

/* Once the work has ended or was stopped, and something goes. */
gboolean trim_can_apply(Trim *self);

/* One undo step. */
void trim_apply(Trim *self);
