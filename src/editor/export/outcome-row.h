/* A list's row for an export target, with what became of it. */

#pragma once

#include "export/target-run.h"

#include <adwaita.h>

/* @folder, the pack's, and @outcome may be NULL. */
AdwActionRow *outcome_row_new(const SkbTarget *target, const char *folder,
                              const TargetOutcome *outcome);

/* Adds a line for each of the first few @sentences, and one that counts the others. */
void outcome_append_sentences(GString *text, const GPtrArray *sentences);

/* What to tell of a run that has written all its targets. */
char *outcome_dup_notice(const TargetRun *run);
