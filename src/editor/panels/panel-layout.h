/* Lays out the board between two side panels, which can be hidden and resized, and which fold away
 * in a narrow window. GtkPaned cannot fold and takes F6 and F8, and AdwFlap cannot be resized.
 *
 * Its children are, in order: a panel, a separator, the middle, a separator and a panel.
 *
 * Signal: "changed", when a panel has come or gone. */

#pragma once

#include <gtk/gtk.h>

typedef enum {
  PANEL_LEVELS,
  PANEL_PAGES,
  N_PANELS,
} Panel;

#define TYPE_PANEL_LAYOUT (panel_layout_get_type())
G_DECLARE_FINAL_TYPE(PanelLayout, panel_layout, APP, PANEL_LAYOUT, GtkWidget)

/* Call it once the children are in. Sizes and choices are kept in the settings. */
void panel_layout_start(PanelLayout *self);

gboolean panel_layout_shows(PanelLayout *self, Panel panel);

/* Where there is no room for both, the other panel gives way. */
void panel_layout_show(PanelLayout *self, Panel panel, gboolean shown);
