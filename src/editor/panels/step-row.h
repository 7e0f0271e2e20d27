/* One row of the proposal's plan. It follows the proposal by itself. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_STEP_ROW (step_row_get_type())
G_DECLARE_FINAL_TYPE(StepRow, step_row, APP, STEP_ROW, GtkBox)

GtkWidget *step_row_new(Workspace *workspace);
void step_row_set_index(StepRow *self, guint index);
