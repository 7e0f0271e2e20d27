#include "editor/style.h"

#include "document/signals.h"
#include "editor/look.h"

const Theme *
style_get_theme(GtkWidget *widget)
{
  Look *look = look_of_widget(widget);

  return skin_get_theme(look != NULL ? look_get_skin(look)->skin : NULL,
                        adw_style_manager_get_dark(adw_style_manager_get_default()));
}

void
style_redraw_on_change(GtkWidget *widget)
{
  signal_follow(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, widget);
}

void
style_set_class(GtkWidget *widget, const char *css_class, gboolean set)
{
  if (set)
    gtk_widget_add_css_class(widget, css_class);
  else
    gtk_widget_remove_css_class(widget, css_class);
}

void
style_by_verdict(GtkWidget *label, SkbVerdict answer)
{
  style_set_class(label, "success", answer == SKB_VERDICT_SOLVED);
  style_set_class(label, "error", answer == SKB_VERDICT_UNSOLVABLE);
  style_set_class(label, "dim-label", answer == SKB_VERDICT_UNKNOWN);
}
