/* The solver's verdict on the open level, and what can be done with it. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_VERDICT_BUTTON (verdict_button_get_type())
G_DECLARE_FINAL_TYPE(VerdictButton, verdict_button, APP, VERDICT_BUTTON, GtkBox)

void verdict_button_bind(VerdictButton *self, Workspace *workspace);
void verdict_button_popup(VerdictButton *self);
