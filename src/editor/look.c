#include "editor/look.h"

#include "document/signals.h"
#include "render/ground.h"
#include "render/picture.h"

#include <glib/gi18n.h>

const Theme *
look_get_theme(void)
{
  return theme_get(adw_style_manager_get_dark(adw_style_manager_get_default()));
}

void
look_redraw_on_change(GtkWidget *widget)
{
  signal_follow(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, widget);
}

void
look_set_class(GtkWidget *widget, const char *css_class, gboolean set)
{
  if (set)
    gtk_widget_add_css_class(widget, css_class);
  else
    gtk_widget_remove_css_class(widget, css_class);
}

static void
name_control(GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
look_name_controls(GtkWidget *root) // NOLINT(misc-no-recursion): as deep as the widgets are
{
  const char *tooltip = gtk_widget_get_tooltip_text(root);

  if (tooltip != NULL && !GTK_IS_LABEL(root) &&
      !(GTK_IS_BUTTON(root) && gtk_button_get_label(GTK_BUTTON(root)) != NULL)) {
    /* The first line is the name, and the rest is advice. */
    g_autofree char *name = g_strndup(tooltip, strcspn(tooltip, "\n"));

    name_control(root, name);
  }
  for (GtkWidget *child = gtk_widget_get_first_child(root); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    look_name_controls(child);
}

static void
draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Swatch *swatch = data;
  int size = MIN(width, height);

  if (!swatch->bare) {
    g_auto(Painter) painter = painter_begin(cr, look_get_theme(), size);

    painter_add_cell(&painter, (SkbPoint){0, 0}, 0, 0.18);
    painter_set_colour(
        &painter,
        swatch->terrain == SKB_TERRAIN_WALL ? painter.theme->wall : painter.theme->floor[0], 1);
    cairo_fill_preserve(cr);
    painter_set_colour(&painter, painter.theme->text, 0.25);
    cairo_clip_preserve(cr);
    painter_stroke(&painter, 2.0 / size, 0);
  }
  if (swatch->terrain != SKB_TERRAIN_FLOOR && swatch->terrain != SKB_TERRAIN_WALL) {
    g_auto(Painter) painter = painter_begin(cr, look_get_theme(), size);

    ground_draw_terrain(&painter, swatch->terrain, (SkbPoint){0, 0});
  }
  if (swatch->goal != SKB_GOAL_NONE)
    picture_draw_goal(cr, look_get_theme(), swatch->goal, size);
  if (swatch->piece != SKB_PIECE_NONE)
    picture_draw_piece(cr, look_get_theme(), swatch->piece, size);
}

void
look_show_swatch(GtkDrawingArea *area, Swatch swatch)
{
  gtk_drawing_area_set_draw_func(area, draw_swatch, g_memdup2(&swatch, sizeof swatch), g_free);
}

char *
look_describe_size(int width, int height)
{
  const char *mark = gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL ? "\u200e" : "";

  return g_strdup_printf("%s%d × %d", mark, width, height);
}

char *
look_describe_score(guint n_pushes, guint n_moves)
{
  g_autofree char *pushes = g_strdup_printf(ngettext("%u push", "%u pushes", n_pushes), n_pushes);
  g_autofree char *moves = g_strdup_printf(ngettext("%u move", "%u moves", n_moves), n_moves);

  /* Translators: a count of pushes and a count of moves, as in "12 pushes, 40 moves". */
  return g_strdup_printf(C_("score", "%s, %s"), pushes, moves);
}

void
look_show_answer(GtkWidget *label, SkbVerdict answer)
{
  look_set_class(label, "success", answer == SKB_VERDICT_SOLVED);
  look_set_class(label, "error", answer == SKB_VERDICT_UNSOLVABLE);
  look_set_class(label, "dim-label", answer == SKB_VERDICT_UNKNOWN);
}

void
look_name_row(GtkWidget *child, const char *name)
{
  if (gtk_widget_get_parent(child) != NULL)
    name_control(gtk_widget_get_parent(child), name);
}

void
look_set_menu_label(GtkMenuButton *button, GtkLabel *label, const char *text)
{
  if (g_str_equal(text, gtk_label_get_text(label)))
    return;
  gtk_label_set_text(label, text);
  name_control(GTK_WIDGET(button), text);
}

void
look_draw_thumbnail(GtkWidget *widget, cairo_t *cr, const SkbLevel *level)
{
  int scale = gtk_widget_get_scale_factor(widget);
  int width = gtk_widget_get_width(widget) * scale;
  int height = gtk_widget_get_height(widget) * scale;
  g_autoptr(cairo_surface_t) pixels =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr(cairo_t) pixels_cr = cairo_create(pixels);

  picture_draw_fitted(pixels_cr, look_get_theme(), level, width, height);
  cairo_surface_set_device_scale(pixels, scale, scale);
  cairo_set_source_surface(cr, pixels, 0, 0);
  cairo_paint(cr);
}
