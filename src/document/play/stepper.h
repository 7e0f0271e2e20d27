/* The stages in which a resolver carries out a plan, to be walked forwards and backwards. */

#pragma once

#include "document/play/mid-move.h"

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
  /* Both */
  STAGE_EFFECT, /* a phase after the push */
  STAGE_CUT_SHORT,
} StageKind;

typedef struct {
  StageKind kind;
  guint wave;
  const SkbStep *step;   /* that moves or arrives; else NULL */
  const SkbPhase *phase; /* of an effect, or the slide that is checked */
} Stage;

/* An array of Stage, valid as long as the plan. */
GArray *stages_new(const SkbPlan *plan, SkbResolver resolver);

/* Changes what the stage before it shows into what it shows. */
void stage_apply(const Stage *stage, const SkbPlan *plan, MidMove *mid_move);

char *stage_describe(const Stage *stage, const SkbPlan *plan);
