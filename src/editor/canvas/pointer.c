#include "editor/canvas/pointer.h"

#include <math.h>

typedef struct {
  GtkWidget *canvas;
  Workspace *workspace;
  Viewport *viewport;
  double x;
  double y;
  double scrolled; /* toward the next step of zoom */
  gboolean panning;
} Pointer;

static Toolbox *
get_toolbox(const Pointer *self)
{
  return workspace_get_toolbox(self->workspace);
}

/* A push comes from the side of the cell that is nearest. */
static SkbDirection
find_push_direction(double across, double down)
{
  if (fabs(across) > fabs(down))
    return across < 0 ? SKB_DIRECTION_RIGHT : SKB_DIRECTION_LEFT;
  return down < 0 ? SKB_DIRECTION_DOWN : SKB_DIRECTION_UP;
}

static void
move_to(Pointer *self, double x, double y)
{
  if (self->panning)
    viewport_pan(self->viewport, x - self->x, y - self->y);
  self->x = x;
  self->y = y;

  graphene_point_t at = viewport_to_cells(self->viewport, x, y);
  SkbPoint cell = {floorf(at.x), floorf(at.y)};
  toolbox_point(get_toolbox(self), cell,
                find_push_direction(at.x - cell.x - 0.5, at.y - cell.y - 0.5));
}

static void
on_leave(Pointer *self)
{
  toolbox_leave(get_toolbox(self));
}

static void
click_in_play(Pointer *self)
{
  g_autoptr(GError) error = NULL;
  SkbPoint cell;

  if (toolbox_get_spot(get_toolbox(self), &cell))
    playtest_go_to(workspace_get_playtest(self->workspace), cell, &error);
  workspace_report(self->workspace, error);
}

static void
on_drag_begin(Pointer *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button(gesture);

  gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus(self->canvas);
  toolbox_leave(get_toolbox(self));
  move_to(self, x, y);
  if (button == GDK_BUTTON_MIDDLE) {
    self->panning = TRUE;
    gtk_widget_set_cursor_from_name(self->canvas, "grabbing");
  } else if (workspace_is_playing(self->workspace)) {
    click_in_play(self);
  } else if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY) {
    toolbox_press(get_toolbox(self), button == GDK_BUTTON_SECONDARY);
  }
}

static void
on_drag_update(Pointer *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;
  double y;

  if (gtk_gesture_drag_get_start_point(gesture, &x, &y))
    move_to(self, x + dx, y + dy);
}

static void
on_drag_end(Pointer *self)
{
  self->panning = FALSE;
  gtk_widget_set_cursor(self->canvas, NULL);
  toolbox_release(get_toolbox(self));
}

static gboolean
on_scroll(Pointer *self, double dx, double dy, GtkEventController *controller)
{
  if (!(gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  /* A touchpad reports pixels, and a wheel its clicks. */
  gboolean by_wheel = gtk_event_controller_scroll_get_unit(
                          GTK_EVENT_CONTROLLER_SCROLL(controller)) == GDK_SCROLL_UNIT_WHEEL;
  self->scrolled -= by_wheel ? dy : dy / 30;

  int n_steps = (int)self->scrolled;
  self->scrolled -= n_steps;
  viewport_zoom(self->viewport, n_steps, self->x, self->y);
  gtk_widget_queue_draw(self->canvas);
  return GDK_EVENT_STOP;
}

void
pointer_attach(GtkWidget *canvas, Workspace *workspace, Viewport *viewport)
{
  Pointer *self = g_new(Pointer, 1);
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *drag = gtk_gesture_drag_new();

  *self = (Pointer){canvas, workspace, viewport};
  g_object_set_data_full(G_OBJECT(canvas), "pointer", self, g_free);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);

  g_signal_connect_swapped(motion, "motion", G_CALLBACK(move_to), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_widget_add_controller(canvas, motion);
  gtk_widget_add_controller(canvas, scroll);
  gtk_widget_add_controller(canvas, GTK_EVENT_CONTROLLER(drag));
}
