#pragma once

#include "model/skb-problem-internal.h"

/* @cell is NULL for a problem of the whole level. */
SkbProblem *skb_problem_new(SkbProblemKind kind, const SkbPoint *cell, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

void skb_problem_set_move_list(SkbProblem *self, const char *name);
