#pragma once

#include "model/skb-problem.h"

/* @code is a static string; @cell is NULL for a problem of the whole level. */
SkbProblem *skb_problem_new(SkbSeverity severity, const char *code, const SkbPoint *cell,
                            const char *format, ...) G_GNUC_PRINTF(4, 5);

void skb_problem_set_move_list(SkbProblem *self, const char *name);
