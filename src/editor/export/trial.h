/* Finds out on another thread whether a kind of export can hold a pack. */

#pragma once

#include "document/job.h"
#include "export/export-task.h"

/* @objection is "" if it can. */
typedef void (*TrialDoneFunc)(gpointer owner, const char *objection);

/* Takes over @pack, which nothing else may use. */
void trial_start(JobSlot *slot, gpointer owner, const ExportChoice *choice, SkbPack *pack,
                 TrialDoneFunc done);
