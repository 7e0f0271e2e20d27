#include "editor/panels/swatch-picker.h"

#include "editor/style.h"
#include "editor/template.h"

#define SWATCH_SIZE 28

struct _SwatchPicker {
  GtkPopover parent;
  const char *action;
  Swatch model;
  const char *choices;
  int n_columns;

  GtkWidget *none_button;
  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(SwatchPicker, swatch_picker, GTK_TYPE_POPOVER)

static void
swatch_picker_class_init(SwatchPickerClass *klass)
{
  template_load(klass, "swatch-picker");
  template_child(klass, SwatchPicker, none_button);
  template_child(klass, SwatchPicker, grid);
}

static void
swatch_picker_init(SwatchPicker *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_add_css_class(GTK_WIDGET(self), "letters");
}

static void
wire_button(SwatchPicker *self, GtkWidget *button, const char *choice)
{
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", choice);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), self->action);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_popover_popdown), self);
}

static Swatch
make_swatch(Swatch model, char choice)
{
  if (g_ascii_isdigit(choice))
    return (Swatch){.terrain = model.terrain, .channel = choice - '0', .bare = TRUE};
  return model.goal != SKB_GOAL_NONE ? (Swatch){.goal = choice, .bare = TRUE}
                                     : (Swatch){.piece = choice, .bare = TRUE};
}

/* The buttons wait until they are needed, which keeps them out of the start-up time. */
static void
add_choices(SwatchPicker *self)
{
  if (gtk_widget_get_first_child(GTK_WIDGET(self->grid)) != NULL)
    return;
  for (int i = 0; self->choices[i] != '\0'; i++) {
    const char name[] = {self->choices[i], '\0'};
    GtkDrawingArea *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                        "content-height", SWATCH_SIZE, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", area, "has-frame", FALSE, NULL);

    miniature_show_swatch(area, make_swatch(self->model, *name));
    style_redraw_on_change(GTK_WIDGET(area));
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    wire_button(self, button, name);
    gtk_grid_attach(self->grid, button, i % self->n_columns, i / self->n_columns, 1, 1);
  }
}

static gboolean
on_key(SwatchPicker *self, guint key, guint code, GdkModifierType state)
{
  gunichar typed = gdk_keyval_to_unicode(key);

  if (typed > 'z' || typed == 0 || strchr(self->choices, g_ascii_toupper((char)typed)) == NULL ||
      (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  gtk_popover_popdown(GTK_POPOVER(self));
  gtk_widget_activate_action(GTK_WIDGET(self), self->action, "s",
                             (const char[]){g_ascii_toupper((char)typed), '\0'});
  return GDK_EVENT_STOP;
}

GtkWidget *
swatch_picker_new(const char *action, Swatch model, const char *none_label)
{
  SwatchPicker *self = g_object_new(TYPE_SWATCH_PICKER, NULL);
  GtkEventController *keys = gtk_event_controller_key_new();

  self->action = g_intern_string(action);
  self->model = model;
  self->choices = skb_terrain_has_channel(model.terrain) ? "123456789" : G_CSET_A_2_Z;
  self->n_columns = skb_terrain_has_channel(model.terrain) ? 3 : 7;
  if (none_label != NULL) {
    gtk_button_set_label(GTK_BUTTON(self->none_button), none_label);
    gtk_widget_set_visible(self->none_button, TRUE);
    wire_button(self, self->none_button, "");
  }
  g_signal_connect(self, "realize", G_CALLBACK(add_choices), NULL);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  return GTK_WIDGET(self);
}
