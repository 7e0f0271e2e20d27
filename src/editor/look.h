/* What all widgets share about colours and figures. */

#pragma once

#include "render/theme.h"

#include <adwaita.h>

const Theme *look_get_theme(void);

/* Redraws the widget when the theme changes. */
void look_redraw_on_change(GtkWidget *widget);

void look_set_class(GtkWidget *widget, const char *css_class, gboolean set);

/* NULL hides the label. */
void look_show_text(GtkLabel *label, const char *text);

/* "12 × 9", in that order in a right-to-left language too. */
char *look_describe_size(int width, int height);

/* "12 pushes, 40 moves" */
char *look_describe_score(guint n_pushes, guint n_moves);

/* Colours a label by a verdict; an unknown one is dim. */
void look_show_answer(GtkWidget *label, SkbVerdict answer);
