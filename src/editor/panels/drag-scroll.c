#include "editor/panels/drag-scroll.h"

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
on_motion(DragScroll *self, double x, double y)
{
  double depth = MIN(y - EDGE, 0) + MAX(y + EDGE - gtk_widget_get_height(self->list), 0);

  self->speed = TOP_SPEED * depth / EDGE;
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback(self->list, scroll, self, NULL);
}

static void
on_leave(DragScroll *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback(self->list, self->tick);
  self->tick = 0;
}

void
drag_scroll_attach(GtkWidget *list)
{
  DragScroll *self = g_new0(DragScroll, 1);
  GtkEventController *motion = gtk_drop_controller_motion_new();

  self->list = list;
  g_object_set_data_full(G_OBJECT(list), "drag-scroll", self, g_free);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(self->list, motion);
}
