#pragma once

#include "core/position.h"

/* A shortest way for the pusher to a cell that pushes nothing, as LURD moves to free(), or NULL. */
char *core_find_walk(const CorePosition *position, SkbPoint target);
