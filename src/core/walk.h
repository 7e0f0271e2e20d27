#pragma once

#include "core/plan.h"

/* A shortest way for the pusher to a cell that pushes nothing, as LURD moves to free, or NULL. */
char *core_find_walk(const CorePosition *position, SkbPoint target);

/* The same to the nearest exit. */
char *core_find_walk_to_exit(const CorePosition *position);

/* core_find_walk() with a plan of the caller's. Returns false if memory runs out. */
bool core_try_find_walk(const CorePosition *position, CorePlan *plan, SkbPoint target,
                        char **moves);
