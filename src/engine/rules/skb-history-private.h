/* The moves made, with just enough about each to take it back. */

#pragma once

#include "rules/skb-position-private.h"

typedef struct {
  guint n_boxes : 30;
  guint direction : 2;
} SkbRecord;

typedef struct {
  GArray *records; /* SkbRecord */
  GArray *boxes;   /* guint: the boxes that each record shifted, one record after the other */
  guint n_pushes;
} SkbHistory;

void skb_history_init(SkbHistory *self);
void skb_history_clear(SkbHistory *self);
void skb_history_record(SkbHistory *self, SkbDirection direction, const GArray *boxes);
const SkbRecord *skb_history_get_last(const SkbHistory *self);

/* Lists the steps of the last move, which has been made, forwards or as they would undo it. */
void skb_history_list_last(const SkbHistory *self, const SkbPosition *position, gboolean backwards,
                           SkbStepList *steps);

/* Takes back and forgets the last move, and leaves in @steps what that moved. */
void skb_history_undo(SkbHistory *self, SkbPosition *position, SkbStepList *steps);
