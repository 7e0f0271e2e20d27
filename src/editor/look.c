#include "editor/look.h"

#include "document/signals.h"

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

void
look_show_text(GtkLabel *label, const char *text)
{
  if (text != NULL && !g_str_equal(text, gtk_label_get_text(label)))
    gtk_label_set_text(label, text);
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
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
