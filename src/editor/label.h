/* The text of labels. */

#pragma once

#include "document/history/cell.h"

#include <gtk/gtk.h>

/* NULL hides the label. */
void label_show_text(GtkLabel *label, const char *text);

/* For a text that changes often: gtk_widget_set_tooltip_text() asks the display server where the
 * pointer is, each time. NULL is no tooltip. */
void label_set_tooltip(gpointer widget, const char *text);

/* "12 × 9", in that order in a right-to-left language too. */
char *label_dup_size(int width, int height);

/* "12 pushes, 40 moves" */
char *label_dup_score(guint n_pushes, guint n_moves);

/* "Wall", "Box C", or "Box" for a box that has no letter yet. */
char *label_dup_ink(Ink ink);
