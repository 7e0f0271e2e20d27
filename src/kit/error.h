#pragma once

#include "kit/sokenban-play.h"

/* Fills @error unless it is NULL, and returns false. The format knows %d, %c and %s. */
bool kit_fail(SkpError *error, unsigned line, const char *format, ...);

bool kit_fail_for_memory(SkpError *error);
