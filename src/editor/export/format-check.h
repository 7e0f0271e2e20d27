/* Finds out on another thread whether a kind of export can hold a pack. */

#pragma once

#include "document/job.h"
#include "export/export-choice.h"

#include <sokenban-internal.h>

/* @objection is "" if it can. */
typedef void (*FormatCheckDoneFunc)(gpointer owner, const char *objection);

/* Tries a copy of the levels of @pack that the options take. */
void format_check_start(JobSlot *slot, gpointer owner, const ExportChoice *choice,
                        SkbTargetFlags flags, const SkbPack *pack, FormatCheckDoneFunc done);
