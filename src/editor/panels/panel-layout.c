#include "editor/panels/panel-layout.h"

#include "document/signals.h"
#include "editor/settings.h"

/* Panels shrink and then fold before the middle gets narrower than this. */
#define ROOMY_MIDDLE 560

typedef struct {
  GtkWidget *widget;
  GtkWidget *handle;
  int width; /* as the designer has left it */
  gboolean wanted;
} Side;

struct _PanelLayout {
  GtkWidget parent;
  GtkWidget *middle;
  Side sides[N_PANELS];
  Side *unfolded; /* shown on request, though the window is too narrow for it */
  Side *dragged;
  int width_before_drag;
  guint announcement;
};

G_DEFINE_FINAL_TYPE(PanelLayout, panel_layout, GTK_TYPE_WIDGET)

static const struct {
  const char *shown;
  const char *width;
} keys[N_PANELS] = {{"show-levels", "levels-width"}, {"show-pages", "pages-width"}};

static guint changed_signal;

static int
measure_least(GtkWidget *widget, GtkOrientation orientation)
{
  int least = 0;

  gtk_widget_measure(widget, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

static int
measure_side(const Side *side)
{
  return measure_least(side->widget, GTK_ORIENTATION_HORIZONTAL) +
         measure_least(side->handle, GTK_ORIENTATION_HORIZONTAL);
}

static gboolean
is_shown(const Side *side)
{
  return gtk_widget_get_child_visible(side->widget);
}

static void
announce(gpointer data)
{
  PanelLayout *self = data;

  self->announcement = 0;
  g_signal_emit(self, changed_signal, 0);
}

static void
set_shown(PanelLayout *self, const Side *side, gboolean shown)
{
  if (shown == is_shown(side))
    return;
  gtk_widget_set_child_visible(side->widget, shown);
  gtk_widget_set_child_visible(side->handle, shown);
  /* Other widgets must not change in the middle of a layout. */
  if (self->announcement == 0)
    self->announcement = g_idle_add_once(announce, self);
}

/* The list of levels folds first. Returns the pixels that are left for the panels to grow by. */
static int
fold(PanelLayout *self, int width)
{
  Side *first = self->unfolded != NULL ? self->unfolded : &self->sides[PANEL_PAGES];
  Side *order[] = {first, &self->sides[first == self->sides ? PANEL_PAGES : PANEL_LEVELS]};
  int spare = width - MAX(ROOMY_MIDDLE, measure_least(self->middle, GTK_ORIENTATION_HORIZONTAL));

  gboolean all_fit = TRUE;
  for (int i = 0; i < N_PANELS; i++) {
    Side *side = order[i];

    all_fit &= !side->wanted || measure_side(side) <= spare;
    set_shown(self, side, side->wanted && (all_fit || side == self->unfolded));
    if (is_shown(side))
      spare -= measure_side(side);
  }
  if (all_fit)
    self->unfolded = NULL;
  return MAX(spare, 0);
}

static void
place(PanelLayout *self, GtkWidget *child, int x, int width)
{
  GtkWidget *widget = GTK_WIDGET(self);

  if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width(widget) - x - width;
  gtk_widget_size_allocate(child, &(GtkAllocation){x, 0, width, gtk_widget_get_height(widget)}, -1);
}

static void
panel_layout_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  PanelLayout *self = APP_PANEL_LAYOUT(widget);
  int spare = fold(self, width);
  int taken[N_PANELS] = {0};

  for (Panel panel = 0; panel < N_PANELS; panel++) {
    const Side *side = &self->sides[panel];

    if (!is_shown(side))
      continue;

    int least = measure_least(side->widget, GTK_ORIENTATION_HORIZONTAL);
    int size = CLAMP(side->width, least, least + spare);
    int line = measure_least(side->handle, GTK_ORIENTATION_HORIZONTAL);
    spare -= size - least;
    taken[panel] = size + line;
    place(self, side->widget, panel == PANEL_LEVELS ? 0 : width - size, size);
    place(self, side->handle, panel == PANEL_LEVELS ? size : width - size - line, line);
  }
  place(self, self->middle, taken[PANEL_LEVELS], width - taken[PANEL_LEVELS] - taken[PANEL_PAGES]);
}

/* Wide enough for the middle beside either panel. */
static void
panel_layout_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  PanelLayout *self = APP_PANEL_LAYOUT(widget);
  int middle = measure_least(self->middle, orientation);

  *minimum = middle;
  for (const Side *side = self->sides; side < self->sides + N_PANELS; side++)
    *minimum = MAX(*minimum, orientation == GTK_ORIENTATION_HORIZONTAL
                                 ? middle + measure_side(side)
                                 : measure_least(side->widget, orientation));
  *natural = *minimum;
}

static void
panel_layout_dispose(GObject *object)
{
  g_clear_handle_id(&APP_PANEL_LAYOUT(object)->announcement, g_source_remove);
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL;)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(panel_layout_parent_class)->dispose(object);
}

static void
panel_layout_class_init(PanelLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = panel_layout_dispose;
  widget_class->measure = panel_layout_measure;
  widget_class->size_allocate = panel_layout_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "panel-layout");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
on_drag_begin(PanelLayout *self, double x, double y, GtkGesture *gesture)
{
  const GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);

  for (Side *side = self->sides; side < self->sides + N_PANELS; side++) {
    if (picked == side->handle) {
      self->dragged = side;
      self->width_before_drag = gtk_widget_get_width(side->widget);
    }
  }
  gtk_gesture_set_state(gesture, self->dragged != NULL ? GTK_EVENT_SEQUENCE_CLAIMED
                                                       : GTK_EVENT_SEQUENCE_DENIED);
}

static void
on_drag_update(PanelLayout *self, double dx)
{
  if (self->dragged == NULL)
    return;

  gboolean on_left = (self->dragged == &self->sides[PANEL_LEVELS]) ==
                     (gtk_widget_get_direction(GTK_WIDGET(self)) != GTK_TEXT_DIR_RTL);
  self->dragged->width = self->width_before_drag + (int)(on_left ? dx : -dx);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void
on_drag_end(PanelLayout *self)
{
  Side *side = g_steal_pointer(&self->dragged);

  if (side == NULL)
    return;
  side->width = CLAMP(side->width, 0, gtk_widget_get_width(GTK_WIDGET(self)));
  g_settings_set_int(settings_get(), keys[side - self->sides].width, side->width);
}

static void
panel_layout_init(PanelLayout *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());

  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(self), drag);
}

void
panel_layout_start(PanelLayout *self)
{
  Side *start = &self->sides[PANEL_LEVELS];
  Side *end = &self->sides[PANEL_PAGES];

  start->widget = gtk_widget_get_first_child(GTK_WIDGET(self));
  start->handle = gtk_widget_get_next_sibling(start->widget);
  self->middle = gtk_widget_get_next_sibling(start->handle);
  end->handle = gtk_widget_get_next_sibling(self->middle);
  end->widget = gtk_widget_get_next_sibling(end->handle);

  for (Panel panel = 0; panel < N_PANELS; panel++) {
    Side *side = &self->sides[panel];

    side->wanted = g_settings_get_boolean(settings_get(), keys[panel].shown);
    side->width = g_settings_get_int(settings_get(), keys[panel].width);
    gtk_widget_set_cursor_from_name(side->handle, "col-resize");
    /* A handle is wider than its line, and must lie over both its neighbours. */
    gtk_widget_insert_before(side->handle, GTK_WIDGET(self), NULL);
  }
}

gboolean
panel_layout_shows(PanelLayout *self, Panel panel)
{
  return is_shown(&self->sides[panel]);
}

void
panel_layout_show(PanelLayout *self, Panel panel, gboolean shown)
{
  Side *side = &self->sides[panel];
  int width = gtk_widget_get_width(GTK_WIDGET(self));

  if (shown == is_shown(side))
    return;
  self->unfolded = shown ? side : NULL;
  fold(self, width);
  /* A panel that has merely folded away again comes back in a wider window. */
  if (shown || is_shown(side)) {
    side->wanted = shown;
    g_settings_set_boolean(settings_get(), keys[panel].shown, shown);
    self->unfolded = shown ? side : NULL;
    fold(self, width);
  }
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}
