/* A level's status. People type the property, so letter case and spaces do not count. */

#pragma once

#include "common/property.h"

#define PROPERTY_STATUS "Status"

typedef enum {
  STATUS_NONE, /* also for a word that is none of the others */
  STATUS_DRAFT,
  STATUS_FINAL,
  STATUS_CUT,
  N_STATUSES,
} LevelStatus;

LevelStatus level_get_status(const SkbLevel *level);
LevelStatus status_parse(const char *value);

/* As the property has it, and as the designer reads it. */
const char *status_get_value(LevelStatus status);
const char *status_get_label(LevelStatus status);
