/* The colours of widgets: the board's theme, and CSS classes. */

#pragma once

#include "render/theme.h"

#include <adwaita.h>

/* In the look of the pack that the widget's window has open. */
const Theme *style_get_theme(GtkWidget *widget);

/* Redraws the widget when the theme changes. */
void style_redraw_on_change(GtkWidget *widget);

void style_set_class(GtkWidget *widget, const char *css_class, gboolean set);

/* Colours a label by a verdict; an unknown one is dim. */
void style_by_verdict(GtkWidget *label, SkbVerdict answer);
