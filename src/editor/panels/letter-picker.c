#include "editor/panels/letter-picker.h"

#include "editor/miniature.h"
#include "editor/style.h"
#include "editor/template.h"

#define N_COLUMNS 7
#define SWATCH_SIZE 28

struct _LetterPicker {
  GtkPopover parent;
  const char *action;
  gboolean for_goals;

  GtkWidget *none_button;
  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(LetterPicker, letter_picker, GTK_TYPE_POPOVER)

static void
letter_picker_class_init(LetterPickerClass *klass)
{
  template_load(klass, "letter-picker");
  template_child(klass, LetterPicker, none_button);
  template_child(klass, LetterPicker, grid);
}

static void
letter_picker_init(LetterPicker *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_add_css_class(GTK_WIDGET(self), "letters");
}

static void
wire_button(LetterPicker *self, GtkWidget *button, const char *letter)
{
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", letter);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), self->action);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_popover_popdown), self);
}

/* The buttons wait until they are needed, which keeps them out of the start-up time. */
static void
add_letters(LetterPicker *self)
{
  if (gtk_widget_get_first_child(GTK_WIDGET(self->grid)) != NULL)
    return;
  for (int letter = 'A'; letter <= 'Z'; letter++) {
    const char name[] = {(char)letter, '\0'};
    GtkDrawingArea *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                        "content-height", SWATCH_SIZE, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", area, "has-frame", FALSE, NULL);

    miniature_show_swatch(area, self->for_goals ? (Swatch){.goal = letter, .bare = TRUE}
                                                : (Swatch){.piece = letter, .bare = TRUE});
    style_redraw_on_change(GTK_WIDGET(area));
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    wire_button(self, button, name);
    gtk_grid_attach(self->grid, button, (letter - 'A') % N_COLUMNS, (letter - 'A') / N_COLUMNS, 1,
                    1);
  }
}

static gboolean
on_key(LetterPicker *self, guint key, guint code, GdkModifierType state)
{
  gunichar typed = gdk_keyval_to_unicode(key);

  if (typed > 'z' || !g_ascii_isalpha(typed) || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  gtk_popover_popdown(GTK_POPOVER(self));
  gtk_widget_activate_action(GTK_WIDGET(self), self->action, "s",
                             (const char[]){g_ascii_toupper((char)typed), '\0'});
  return GDK_EVENT_STOP;
}

GtkWidget *
letter_picker_new(const char *action, gboolean for_goals, const char *none_label)
{
  LetterPicker *self = g_object_new(TYPE_LETTER_PICKER, NULL);
  GtkEventController *keys = gtk_event_controller_key_new();

  self->action = g_intern_string(action);
  self->for_goals = for_goals;
  if (none_label != NULL) {
    gtk_button_set_label(GTK_BUTTON(self->none_button), none_label);
    gtk_widget_set_visible(self->none_button, TRUE);
    wire_button(self, self->none_button, "");
  }
  g_signal_connect(self, "realize", G_CALLBACK(add_letters), NULL);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  return GTK_WIDGET(self);
}
