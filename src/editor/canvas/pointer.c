#include "editor/canvas/pointer.h"

#include "editor/canvas/edges.h"
#include "editor/canvas/rulers.h"

#include <math.h>

typedef enum {
  OVER_CELLS,
  OVER_RULER,
  OVER_EDGE,
} Over;

struct _Pointer {
  GtkWidget *canvas;
  Workspace *workspace;
  Viewport *viewport;
  double x;
  double y;
  graphene_point_t in_window;
  double scrolled; /* toward the next step of zoom */
  RulerMenus *ruler_menus;

  Over over; /* it stays as it is while a button is held */
  gboolean held;
  gboolean panning;
  GtkOrientation ruler;
  EdgeMove edge_move;
  graphene_point_t grabbed; /* in cells */
};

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

static gboolean
moves_sideways(const EdgeMove *move)
{
  return move->side == SKB_DIRECTION_LEFT || move->side == SKB_DIRECTION_RIGHT;
}

static void
set_over(Pointer *self, Over over)
{
  const char *cursor = NULL;

  if (over == OVER_EDGE)
    cursor = moves_sideways(&self->edge_move) ? "ew-resize" : "ns-resize";
  else if (over == OVER_RULER && !workspace_is_playing(self->workspace))
    cursor = "pointer";
  if (over != OVER_CELLS || over != self->over) {
    gtk_widget_set_cursor_from_name(self->canvas, cursor);
    gtk_widget_queue_draw(self->canvas);
  }
  self->over = over;
}

static void
look_under(Pointer *self)
{
  SkbDirection side;

  if (rulers_pick(self->viewport, self->x, self->y, &self->ruler)) {
    set_over(self, OVER_RULER);
  } else if (!workspace_is_playing(self->workspace) &&
             edges_pick(self->viewport, self->x, self->y, &side)) {
    self->edge_move = (EdgeMove){.side = side};
    set_over(self, OVER_EDGE);
  } else {
    set_over(self, OVER_CELLS);
  }
}

static void
drag_edge(Pointer *self, graphene_point_t at)
{
  SkbPoint out = point_advance((SkbPoint){0}, self->edge_move.side, 1);
  float distance = (at.x - self->grabbed.x) * out.x + (at.y - self->grabbed.y) * out.y;

  self->edge_move = edge_move_make(workspace_get_board(self->workspace), self->edge_move.side,
                                   (int)roundf(distance));
  gtk_widget_queue_draw(self->canvas);
}

static void
move_to(Pointer *self, double x, double y)
{
  if (self->panning)
    viewport_pan(self->viewport, x - self->x, y - self->y);
  self->x = x;
  self->y = y;
  if (!self->held)
    look_under(self);

  graphene_point_t at = viewport_to_cells(self->viewport, x, y);
  SkbPoint cell = {floorf(at.x), floorf(at.y)};
  if (self->over == OVER_CELLS)
    toolbox_point(get_toolbox(self), cell,
                  find_push_direction(at.x - cell.x - 0.5, at.y - cell.y - 0.5));
  else if (self->over == OVER_EDGE && self->held && !self->panning)
    drag_edge(self, at);
  else
    toolbox_leave(get_toolbox(self));
}

/* GTK also reports a resting pointer after each layout. That must not displace the keyboard's cursor. */
static void
on_motion(Pointer *self, double x, double y)
{
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(self->canvas));
  graphene_point_t before = self->in_window;
  gboolean rests = gtk_widget_compute_point(self->canvas, window, &GRAPHENE_POINT_INIT(x, y),
                                            &self->in_window) &&
                   graphene_point_near(&before, &self->in_window, 0.01F);

  if (!rests || !toolbox_spot_is_cursor(get_toolbox(self)))
    move_to(self, x, y);
}

static void
on_leave(Pointer *self)
{
  if (!self->held)
    set_over(self, OVER_CELLS);
  toolbox_leave(get_toolbox(self));
}

/* The menu's actions work on the selection, which also shows what they will do. */
static void
click_ruler(Pointer *self)
{
  CellRect line = cell_rect_of_level(workspace_get_board(self->workspace));
  SkbPoint cell = cell_rect_clamp(line, (SkbPoint){self->grabbed.x, self->grabbed.y});

  if (self->ruler == GTK_ORIENTATION_HORIZONTAL)
    line = (CellRect){cell.x, 0, 1, line.height};
  else
    line = (CellRect){0, cell.y, line.width, 1};
  selection_set_rect(workspace_get_selection(self->workspace), line);
  ruler_menus_show(self->ruler_menus, self->ruler, self->x, self->y);
}

static void
click_in_play(Pointer *self)
{
  g_autoptr(GError) error = NULL;
  SkbPoint cell;

  if (toolbox_get_spot(get_toolbox(self), &cell))
    play_mode_go_to(workspace_get_play_mode(self->workspace), cell, &error);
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
  self->held = TRUE;
  self->grabbed = viewport_to_cells(self->viewport, x, y);
  if (button == GDK_BUTTON_MIDDLE) {
    self->panning = TRUE;
    gtk_widget_set_cursor_from_name(self->canvas, "grabbing");
  } else if (workspace_is_playing(self->workspace)) {
    click_in_play(self);
  } else if (self->over != OVER_CELLS) {
    toolbox_cancel(get_toolbox(self));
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
  gboolean edits = self->held && !self->panning && !workspace_is_playing(self->workspace);
  Over over = self->over;

  self->held = self->panning = FALSE;
  set_over(self, OVER_CELLS);
  gtk_widget_set_cursor(self->canvas, NULL);
  toolbox_release(get_toolbox(self));
  if (edits && over == OVER_RULER)
    click_ruler(self);
  if (edits && over == OVER_EDGE && self->edge_move.n_lines != 0)
    line_edit_move_edge(workspace_get_document(self->workspace), &self->edge_move);
}

/* Any key, such as Escape or one that changes the board, gives up the drag of an edge. */
static gboolean
on_key(Pointer *self)
{
  if (!self->held || self->over != OVER_EDGE)
    return GDK_EVENT_PROPAGATE;
  self->held = FALSE;
  set_over(self, OVER_CELLS);
  return GDK_EVENT_STOP;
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

Pointer *
pointer_attach(GtkWidget *canvas, Workspace *workspace, Viewport *viewport, RulerMenus *ruler_menus)
{
  Pointer *self = g_new(Pointer, 1);
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkGesture *drag = gtk_gesture_drag_new();

  *self = (Pointer){canvas, workspace, viewport, .ruler_menus = ruler_menus};
  g_object_set_data_full(G_OBJECT(canvas), "pointer", self, g_free);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);

  /* On Wayland a pointer can enter without a motion. */
  g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(canvas, keys);
  gtk_widget_add_controller(canvas, motion);
  gtk_widget_add_controller(canvas, scroll);
  gtk_widget_add_controller(canvas, GTK_EVENT_CONTROLLER(drag));
  return self;
}

const EdgeMove *
pointer_get_edge_move(const Pointer *self)
{
  return self->over == OVER_EDGE ? &self->edge_move : NULL;
}
