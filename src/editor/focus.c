#include "editor/focus.h"

#include "document/signals.h"

#define HOME_KEY "focus-home"

static gboolean
take_focus_from_button(gpointer popover)
{
  GtkRoot *root = gtk_widget_get_root(popover);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;

  if (root != NULL && !gtk_widget_get_visible(popover) &&
      (focus == NULL || gtk_widget_is_ancestor(focus, gtk_widget_get_parent(popover))))
    gtk_widget_grab_focus(g_object_get_data(popover, HOME_KEY));
  return G_SOURCE_REMOVE;
}

/* GTK 4.22 gives the focus to the popover's button after this signal. */
static void
on_closed(GtkWidget *home, GtkWidget *popover)
{
  gtk_widget_grab_focus(home);
  g_object_set_data(G_OBJECT(popover), HOME_KEY, home);
  if (GTK_IS_MENU_BUTTON(gtk_widget_get_parent(popover)))
    g_idle_add_full(G_PRIORITY_HIGH, take_focus_from_button, g_object_ref(popover), g_object_unref);
}

void
focus_keep_at(GtkWidget *root, GtkWidget *home) // NOLINT(misc-no-recursion): as deep as widgets are
{
  if (GTK_IS_POPOVER(root)) {
    signal_follow(root, "closed", on_closed, home);
    return;
  }
  if (GTK_IS_BUTTON(root) || GTK_IS_RANGE(root))
    gtk_widget_set_focus_on_click(root, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child(root); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    focus_keep_at(child, home);
}

static gboolean
on_key(GtkWidget *list, guint key, guint code, GdkModifierType state)
{
  if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab && key != GDK_KEY_KP_Tab)
    return GDK_EVENT_PROPAGATE;
  gtk_widget_set_can_focus(list, FALSE);
  g_signal_emit_by_name(gtk_widget_get_root(list), "move-focus",
                        (state & GDK_SHIFT_MASK) != 0 ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus(list, TRUE);
  return GDK_EVENT_STOP;
}

void
focus_tab_past_rows(GtkWidget *list)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), list);
  gtk_widget_add_controller(list, keys);
}
