/* Takes export targets through a run, and asks the designer wherever the command line would stop. */

#pragma once

#include "editor/window.h"
#include "export/target-run.h"

typedef struct _TargetExport TargetExport;

typedef struct {
  Window *window;
  GtkWindow *dialog;  /* over which questions are asked; with NULL, what is stopped stays so */
  SkbTarget *unsaved; /* NULL for the pack's own targets */
  gboolean one_level; /* that one is for the open level alone */

  /* It may free the export, and @run with it. */
  void (*done)(gpointer owner, TargetRun *run);
  gpointer owner;
} TargetOrder;

TargetExport *target_export_start(const TargetOrder *order);

/* Cancels what is left. */
void target_export_free(TargetExport *self);

/* How far the stage under way has come; negative if that is not known. */
double target_export_get_fraction(const TargetExport *self);

gboolean target_export_is_checking(const TargetExport *self);

/* Goes on with what the check has found so far. */
void target_export_skip_check(TargetExport *self);
