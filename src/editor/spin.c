#include "editor/spin.h"

static void
on_pressed(GtkGesture *click, int n_presses, double x, double y, GtkWidget *spin)
{
  GtkWidget *target = gtk_widget_pick(spin, x, y, GTK_PICK_DEFAULT);
  gboolean is_on_text = target != NULL && gtk_widget_get_ancestor(target, GTK_TYPE_TEXT) != NULL;

  gtk_gesture_set_state(click, is_on_text ? GTK_EVENT_SEQUENCE_DENIED : GTK_EVENT_SEQUENCE_CLAIMED);
}

void
spin_ignore_right_click(GtkSpinButton *spin)
{
  GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY,
                                           "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), spin);
  gtk_widget_add_controller(GTK_WIDGET(spin), click);
}
