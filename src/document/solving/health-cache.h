/* The health of the last few boards that were open, so that undo need not search again. */

#pragma once

#include "document/health.h"

typedef struct _HealthCache HealthCache;

HealthCache *health_cache_new(void);
void health_cache_free(HealthCache *self);

void health_cache_add(HealthCache *self, const SkbLevel *level, const Health *health);

/* That of a level which differs from @level in its details at most; NULL if there is none. */
const Health *health_cache_find(HealthCache *self, const SkbLevel *level);
