/* A level's chapter and status, which are its ordinary properties of those names. */

#pragma once

#include <sokenban.h>

#define PROPERTY_CHAPTER "Chapter"
#define PROPERTY_STATUS "Status"

typedef enum {
  STATUS_NONE, /* also for a word that is none of the others */
  STATUS_DRAFT,
  STATUS_FINAL,
  STATUS_CUT,
  N_STATUSES,
} Status;

/* @name is one of the two, and is found in any letter case. A value is "" for none. */
const char *placement_get(const SkbDetails *details, const char *name);
void placement_set(SkbDetails *details, const char *name, const char *value);

const char *level_get_chapter(const SkbLevel *level);
Status level_get_status(const SkbLevel *level);
Status status_parse(const char *value);

/* As the property has it, and as the designer reads it. */
const char *status_get_value(Status status);
const char *status_get_label(Status status);
