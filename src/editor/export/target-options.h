/* The options of an export target, in words. */

#pragma once

#include "export/export-choice.h"

#include <sokenban-internal.h>

typedef struct {
  SkbTargetFlags flag;
  const char *label;
  const char *description;
  const char *summary; /* for a list of options */
} TargetOption;

#define N_TARGET_OPTIONS 7

extern const TargetOption target_options[N_TARGET_OPTIONS];

/* Those that make a difference to this kind of export. @choice is NULL if it is not known. */
SkbTargetFlags target_list_useful_options(const ExportChoice *choice, gboolean one_level);

/* On one line; "" for none. */
char *target_dup_options_summary(SkbTargetFlags flags);

/* The format and the options on one line. */
char *target_dup_summary(const SkbTarget *target);
