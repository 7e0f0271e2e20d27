/* What all widgets share about light, dark and words. */

#pragma once

#include "render/theme.h"

#include <adwaita.h>

const Theme *look_get_theme(void);

/* Redraws the widget when the theme changes. */
void look_redraw_on_change(GtkWidget *widget);

void look_set_class(GtkWidget *widget, const char *css_class, gboolean set);

/* Makes the tooltip of each control under @root that has no text its accessible name too. */
void look_name_controls(GtkWidget *root);

/* Gives a GtkDrawingArea a piece, a goal or a terrain to show. */
typedef struct {
  SkbTerrain terrain;
  SkbGoal goal;
  SkbPiece piece;
  gboolean bare; /* no ground behind it */
} Swatch;

void look_show_swatch(GtkDrawingArea *area, Swatch swatch);

/* "12 × 9", in that order in a right-to-left language too. */
char *look_describe_size(int width, int height);

/* "12 pushes, 40 moves" */
char *look_describe_score(guint n_pushes, guint n_moves);

/* Colours a label by a verdict; an unknown one is dim. */
void look_show_answer(GtkWidget *label, SkbVerdict answer);

/* Names the list row that @child fills, for screen readers. */
void look_name_row(GtkWidget *child, const char *name);

/* Sets the text of a menu button's own label, and its accessible name. */
void look_set_menu_label(GtkMenuButton *button, GtkLabel *label, const char *text);

/* Fills @widget with a level. It is drawn as pixels, so showing it again costs next to nothing. */
void look_draw_thumbnail(GtkWidget *widget, cairo_t *cr, const SkbLevel *level);
