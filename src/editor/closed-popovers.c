#include "editor/closed-popovers.h"

#include <gtk/gtk.h>

/* It must not stay without a surface, since the timer of a tooltip may still ask for that. */
static gboolean
renew_surface(gpointer popover)
{
  if (gtk_widget_get_realized(popover) && !gtk_widget_get_visible(popover)) {
    gtk_widget_unrealize(popover);
    gtk_widget_realize(popover);
  }
  return G_SOURCE_REMOVE;
}

/* The event that closes it is still on its way, so this waits, but not for the next frame. */
static gboolean
on_closed(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_idle_add_full(G_PRIORITY_HIGH, renew_surface, g_value_dup_object(values), g_object_unref);
  return TRUE;
}

void
closed_popovers_renew(void)
{
  g_type_class_ref(GTK_TYPE_POPOVER); /* which makes its signals */
  g_signal_add_emission_hook(g_signal_lookup("closed", GTK_TYPE_POPOVER), 0, on_closed, NULL, NULL);
}
