/* The proposal's verdict in words, its steps, and the stepper. */

#pragma once

#include "document/insights/pins.h"

#include <gtk/gtk.h>

#define TYPE_PLAN_PANEL (plan_panel_get_type())
G_DECLARE_FINAL_TYPE(PlanPanel, plan_panel, APP, PLAN_PANEL, GtkBox)

void plan_panel_bind(PlanPanel *self, Workspace *workspace, Pins *pins);
