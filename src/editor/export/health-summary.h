/* Says how the pack's levels stand, and has them all checked while it exists. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_HEALTH_SUMMARY (health_summary_get_type())
G_DECLARE_FINAL_TYPE(HealthSummary, health_summary, APP, HEALTH_SUMMARY, GtkBox)

void health_summary_follow(HealthSummary *self, Workspace *workspace, gboolean is_partly_read);
