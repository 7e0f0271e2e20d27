/* The options of an export target, in words. */

#pragma once

#include <sokenban.h>

typedef struct {
  SkbTargetFlags flag;
  const char *label;
  const char *description;
  const char *summary; /* for a list of options */
} TargetOption;

#define N_TARGET_OPTIONS 5

extern const TargetOption target_options[N_TARGET_OPTIONS];

/* The format and the options on one line. */
char *target_dup_summary(const SkbTarget *target);
