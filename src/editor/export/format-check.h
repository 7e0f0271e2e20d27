/* Finds out whether a kind of export can hold a pack. */

#pragma once

#include "document/job.h"
#include "export/export-choice.h"

#include <sokenban-internal.h>

/* @objection is "" if it can. */
typedef void (*FormatCheckDoneFunc)(gpointer owner, const char *objection);

/* Judges the levels of @pack that the options take. @done is called at once, unless a copy of them
 * must be written on another thread. */
void format_check_start(JobSlot *slot, gpointer owner, const ExportChoice *choice,
                        SkbTargetFlags flags, const SkbPack *pack, FormatCheckDoneFunc done);
