#include "editor/panels/drag-scroll.h"

#include "document/signals.h"

#define EDGE 48.0      /* pixels */
#define TOP_SPEED 18.0 /* pixels a frame */

typedef struct {
  GtkWidget *list;
  double speed;
  guint tick;
} DragScroll;

static gboolean
scroll(GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  const DragScroll *self = data;
  GtkAdjustment *place = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));

  gtk_adjustment_set_value(place, gtk_adjustment_get_value(place) + self->speed);
  return G_SOURCE_CONTINUE;
}

static void
stop(GtkWidget *list)
{
  DragScroll *self = g_object_get_data(G_OBJECT(list), "drag-scroll");

  if (self->tick != 0)
    gtk_widget_remove_tick_callback(list, self->tick);
  self->tick = 0;
}

/* "leave" does not come if the row under the pointer is replaced, as it is by a drop. So the end of
 * the drag stops it too, and one from another program, whose end is not seen, does not scroll. */
static void
on_motion(DragScroll *self, double x, double y, GtkEventController *motion)
{
  GdkEvent *event = gtk_event_controller_get_current_event(motion);
  GdkDrag *drag = gdk_drop_get_drag(gdk_dnd_event_get_drop(event));
  double depth = MIN(y - EDGE, 0) + MAX(y + EDGE - gtk_widget_get_height(self->list), 0);

  self->speed = TOP_SPEED * depth / EDGE;
  if (self->tick != 0 || drag == NULL)
    return;
  self->tick = gtk_widget_add_tick_callback(self->list, scroll, self, NULL);
  signal_follow(drag, "dnd-finished", stop, self->list);
  signal_follow(drag, "cancel", stop, self->list);
}

void
drag_scroll_attach(GtkWidget *list)
{
  DragScroll *self = g_new0(DragScroll, 1);
  GtkEventController *motion = gtk_drop_controller_motion_new();

  self->list = list;
  g_object_set_data_full(G_OBJECT(list), "drag-scroll", self, g_free);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(stop), list);
  gtk_widget_add_controller(self->list, motion);
}
