#include "editor/insights/choice-strip.h"

#include "document/signals.h"
#include "editor/style.h"
#include "render/painter.h"

#include <glib/gi18n.h>

#define NO_PUSH (-1)
#define WIDEST_BAR 28
#define LEAST_SCALE 4 /* the choices that fill the height */

struct _ChoiceStrip {
  GtkDrawingArea parent;
  SkbDifficulty *difficulty;
  gboolean is_current;
  int n_pushes;
  int pointed;
  int chosen;
};

G_DEFINE_FINAL_TYPE(ChoiceStrip, choice_strip, GTK_TYPE_DRAWING_AREA)

static guint changed_signal;

static double
get_bar_width(ChoiceStrip *self)
{
  return MIN((double)gtk_widget_get_width(GTK_WIDGET(self)) / MAX(self->n_pushes, 1), WIDEST_BAR);
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  ChoiceStrip *self = APP_CHOICE_STRIP(area);
  g_auto(Painter) painter = painter_begin(cr, style_get_theme(GTK_WIDGET(self)), 1);
  double step = get_bar_width(self);
  double gap = step >= 5 ? 1 : 0;
  guint most = LEAST_SCALE;
  guint n_living;
  guint lit;

  for (int push = 0; push < self->n_pushes; push++) {
    guint n_choices = skb_difficulty_get_choices(self->difficulty, push, &n_living);
    most = MAX(most, n_choices);
  }
  if (choice_strip_get_push(self, &lit)) {
    cairo_rectangle(cr, lit * step, 0, MAX(step, 2), height);
    painter_set_colour(&painter, painter.theme->accent, 0.3);
    cairo_fill(cr);
  }

  double unit = (height - 4.0) / most;
  for (int push = 0; push < self->n_pushes; push++) {
    guint n_choices = skb_difficulty_get_choices(self->difficulty, push, &n_living);

    cairo_rectangle(cr, push * step + gap, height, step - 2 * gap, -unit * n_choices);
    painter_set_colour(&painter, painter.theme->text, 0.2);
    cairo_fill(cr);
    cairo_rectangle(cr, push * step + gap, height, step - 2 * gap, -unit * n_living);
    painter_set_colour(&painter, painter.theme->accent, 1);
    cairo_fill(cr);
  }
}

static void
announce(ChoiceStrip *self)
{
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit(self, changed_signal, 0);
}

static void
choose(ChoiceStrip *self, int push)
{
  self->chosen = CLAMP(push, 0, MAX(self->n_pushes - 1, 0));
  if (self->n_pushes > 0) {
    g_autofree char *words = choice_strip_describe(self, self->chosen);

    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 1.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)self->n_pushes,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, self->chosen + 1.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, words,
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  }
  announce(self);
}

static int
find_push_at(ChoiceStrip *self, double x)
{
  int push = (int)(x / get_bar_width(self));

  return x >= 0 && push < self->n_pushes ? push : NO_PUSH;
}

static void
point_at(ChoiceStrip *self, int push)
{
  if (push == self->pointed)
    return;
  self->pointed = push;
  announce(self);
}

static void
on_motion(ChoiceStrip *self, double x)
{
  point_at(self, find_push_at(self, x));
}

static void
on_leave(ChoiceStrip *self)
{
  point_at(self, NO_PUSH);
}

static void
on_pressed(ChoiceStrip *self, int n_presses, double x)
{
  if (find_push_at(self, x) == NO_PUSH)
    return;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  choose(self, find_push_at(self, x));
}

static gboolean
move_choice(GtkWidget *widget, GVariant *steps, gpointer data)
{
  ChoiceStrip *self = APP_CHOICE_STRIP(widget);

  self->pointed = NO_PUSH;
  choose(self, self->chosen + g_variant_get_int32(steps));
  return TRUE;
}

static void
choice_strip_finalize(GObject *object)
{
  g_clear_pointer(&APP_CHOICE_STRIP(object)->difficulty, skb_difficulty_unref);
  G_OBJECT_CLASS(choice_strip_parent_class)->finalize(object);
}

static void
choice_strip_class_init(ChoiceStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = choice_strip_finalize;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Left, 0, move_choice, "i", -1);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Right, 0, move_choice, "i", 1);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Home, 0, move_choice, "i", -G_MAXINT / 2);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_End, 0, move_choice, "i", G_MAXINT / 2);
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
choice_strip_init(ChoiceStrip *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkGesture *click = gtk_gesture_click_new();

  self->pointed = NO_PUSH;
  gtk_widget_set_focusable(widget, TRUE);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  style_redraw_on_change(widget);
  signal_follow(motion, "enter", on_motion, self);
  signal_follow(motion, "motion", on_motion, self);
  signal_follow(motion, "leave", on_leave, self);
  signal_follow(click, "pressed", on_pressed, self);
  g_signal_connect(self, "state-flags-changed", G_CALLBACK(announce), NULL);
  gtk_widget_add_controller(widget, motion);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
}

void
choice_strip_set_difficulty(ChoiceStrip *self, SkbDifficulty *difficulty)
{
  self->is_current = difficulty != NULL;
  if (difficulty == NULL || difficulty == self->difficulty) {
    announce(self);
    return;
  }
  g_clear_pointer(&self->difficulty, skb_difficulty_unref);
  self->difficulty = skb_difficulty_ref(difficulty);
  self->n_pushes = (int)skb_difficulty_get(difficulty, SKB_MEASURE_PUSHES);
  self->pointed = NO_PUSH;
  choose(self, 0);
}

gboolean
choice_strip_get_push(ChoiceStrip *self, guint *push)
{
  *push = self->pointed != NO_PUSH ? self->pointed : self->chosen;
  return self->is_current && self->n_pushes > 0 &&
         (self->pointed != NO_PUSH || gtk_widget_is_focus(GTK_WIDGET(self)));
}

char *
choice_strip_describe(ChoiceStrip *self, guint push)
{
  guint n_living;
  guint n_choices = skb_difficulty_get_choices(self->difficulty, push, &n_living);

  if (n_choices == 1)
    return g_strdup_printf(_("Push %u of %d: the only choice"), push + 1, self->n_pushes);
  return g_strdup_printf(ngettext("Push %u of %d: %u of %u choices keeps the level alive",
                                  "Push %u of %d: %u of %u choices keep the level alive", n_living),
                         push + 1, self->n_pushes, n_living, n_choices);
}
