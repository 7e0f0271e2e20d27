/* The stages in which a resolver carries out a plan, to be walked forwards and backwards. */

#pragma once

#include <sokenban.h>

typedef enum {
  STAGE_START,
  /* The `plan` resolver */
  STAGE_MOVE,
  STAGE_ARRIVE,
  STAGE_REJECT,
  /* The `simulate` resolver */
  STAGE_MOVE_ALL,
  STAGE_RECORD,
  STAGE_CHECK,
  STAGE_REWIND,
} StageKind;

typedef struct {
  StageKind kind;
  const SkbStep *step; /* that moves or arrives; else NULL */
  guint n_moved;       /* how many steps are at their ends, counted from the farthest */
} Stage;

/* An array of Stage, valid as long as the plan. */
GArray *stages_new(const SkbPlan *plan, SkbResolver resolver);

char *stage_describe(const Stage *stage, const SkbPlan *plan);
