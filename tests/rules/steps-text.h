/* Steps as short text, so that a failed comparison can be read. */

#pragma once

#include <sokenban.h>

/* As in "A1,0>2,0", after a space unless it is the first. A step without a piece has no letter. */
void step_append(GString *text, const SkbStep *step);

/* NULL for NULL. */
char *steps_dup_text(const SkbStepList *steps);

/* As in "A1,0>2,0:wall @0,0>1,0:push-limit". */
char *blockers_dup_text(const SkbPlan *plan);

#define assert_steps(steps, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *steps_text = steps_dup_text(steps);                                           \
    g_assert_cmpstr(steps_text, ==, expected);                                                     \
  }                                                                                                \
  G_STMT_END
