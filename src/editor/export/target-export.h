/* Takes the pack's targets through a run: asks about doubtful places, waits for the check, writes,
 * and asks about errors. Something else must demand the check of the pack meanwhile. */

#pragma once

#include "editor/window.h"
#include "export/target-run.h"

typedef struct _TargetExport TargetExport;

/* It may free the export, and @run with it. */
typedef void (*TargetExportDoneFunc)(gpointer owner, TargetRun *run);

/* Questions are asked over @dialog. */
TargetExport *target_export_start(Window *window, GtkWindow *dialog, TargetExportDoneFunc done,
                                  gpointer owner);

/* Cancels what is left. */
void target_export_free(TargetExport *self);
