/* The Insights page of the side panel. Only the question on show is worked on, and drawn on the
 * canvas; the pins are checked even while the page is hidden. */

#pragma once

#include "document/insights/pins.h"
#include "editor/canvas/canvas.h"

#define TYPE_INSIGHTS_PANEL (insights_panel_get_type())
G_DECLARE_FINAL_TYPE(InsightsPanel, insights_panel, APP, INSIGHTS_PANEL, GtkBox)

/* The panel has to be a page of a GtkStack. */
void insights_panel_bind(InsightsPanel *self, Canvas *canvas, Pins *pins);

/* Shows the panel and gives it the focus. If it has the focus, goes back to the stack's first page
 * and to the canvas. */
void insights_panel_toggle(InsightsPanel *self);
