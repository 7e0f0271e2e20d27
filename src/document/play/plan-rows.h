/* A plan as the rows of a list: the steps of its push, and what follows by wave. */

#pragma once

#include <sokenban-internal.h>

typedef enum {
  PLAN_ROW_HEADING, /* of the rows up to the next; a push without effects has none */
  PLAN_ROW_STEP,
  PLAN_ROW_SLIDE, /* all of one piece's slide, under the wave that ends it */
  PLAN_ROW_FALL,
  PLAN_ROW_GATE_OPENS,
  PLAN_ROW_GATE_CLOSES,
  PLAN_ROW_CUT_SHORT,
} PlanRowKind;

typedef struct {
  PlanRowKind kind;
  guint wave;
  SkbPoint from;
  SkbPoint to;
  const SkbStep *step; /* of a slide, its last; NULL in a row without a piece */
  guint number;        /* of a step of the push, from 1; else 0 */
  gboolean is_blocked;
  SkbBlockReason reason;
  const SkbPhase *phase; /* of a fall or a gate */
} PlanRow;

/* An array of PlanRow, valid as long as the plan. */
GArray *plan_rows_new(const SkbPlan *plan);

gboolean plan_row_has_cell(const PlanRow *self);

/* Such as "2,0 → 5,0"; for a row without a cell, all its words. */
char *plan_row_dup_title(const PlanRow *self);

/* What blocks it, causes it or becomes of it. @board is the one that a rejection was planned on. */
char *plan_row_dup_note(const PlanRow *self, const SkbPlan *plan, const SkbLevel *board);

/* The whole row, for screen readers. */
char *plan_row_describe(const PlanRow *self, const SkbPlan *plan, const SkbLevel *board);
