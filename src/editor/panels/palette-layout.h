/* Lays out the palette's three children in a row: two groups of materials, and at the far end the
 * picker. Where the row is too short, the second group goes under the first. GtkFlowBox would pull
 * the groups apart, and the picker's changing text would decide where it breaks. */

#pragma once

#include <gtk/gtk.h>

#define TYPE_PALETTE_LAYOUT (palette_layout_get_type())
G_DECLARE_FINAL_TYPE(PaletteLayout, palette_layout, APP, PALETTE_LAYOUT, GtkLayoutManager)
