/* A level's status. People type the property, so letter case and spaces do not count. */

#pragma once

#include "properties/property.h"

#define PROPERTY_STATUS "Status"

typedef enum {
  STATUS_NONE, /* also for a word that is none of the others */
  STATUS_DRAFT,
  STATUS_FINAL,
  STATUS_CUT,
  N_STATUSES,
} Status;

Status level_get_status(const SkbLevel *level);
Status status_parse(const char *value);

/* As the property has it, and as the designer reads it. */
const char *status_get_value(Status status);
const char *status_get_label(Status status);
