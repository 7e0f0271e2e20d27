#include "editor/panels/pin-button.h"

#include "document/signals.h"
#include "editor/style.h"
#include "editor/template.h"

#include <glib/gi18n.h>

#define MOST_FACTS 24 /* two moves of that many still fit in a pin */

struct _PinButton {
  AdwBin parent;
  Workspace *workspace;
  Pins *pins;
  OfferedMove move;
  GStrv facts; /* one for each check button in the box */

  GtkWidget *button;
  GtkPopover *popover;
  GtkCheckButton *after_check;
  GtkWidget *facts_box;
  GtkCheckButton *any_box_check;
  GtkLabel *sentence_label;
  GtkWidget *first_button;
  GtkWidget *pin_button;
};

G_DEFINE_FINAL_TYPE(PinButton, pin_button, ADW_TYPE_BIN)

static GStrv
list_ticked_facts(PinButton *self)
{
  g_autoptr(GStrvBuilder) ticked = g_strv_builder_new();
  char **fact = self->facts;

  for (GtkWidget *check = gtk_widget_get_first_child(self->facts_box); check != NULL;
       check = gtk_widget_get_next_sibling(check), fact++)
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
      g_strv_builder_add(ticked, *fact);
  return g_strv_builder_end(ticked);
}

/* NULL while no fact is ticked. */
static char *
compose(PinButton *self)
{
  g_auto(GStrv) ticked = list_ticked_facts(self);
  gboolean is_order = gtk_check_button_get_active(self->after_check);

  return pin_offer_compose(is_order ? pins_get_first_moment(self->pins) : NULL,
                           (const char *const *)ticked,
                           gtk_check_button_get_active(self->any_box_check));
}

static void
on_ticked(PinButton *self)
{
  g_autofree char *pin = compose(self);
  g_autofree char *sentence = pin != NULL ? skb_pin_describe(pin) : NULL;

  gtk_label_set_text(self->sentence_label, pin != NULL ? sentence : _("Tick what must happen"));
  gtk_widget_set_sensitive(self->pin_button, pin != NULL);
  gtk_widget_set_sensitive(self->first_button,
                           pin != NULL && !gtk_check_button_get_active(self->after_check));
}

static void
add_fact(PinButton *self, const char *fact, gboolean is_ticked)
{
  g_autofree char *words = skb_pin_describe(fact);
  GtkWidget *check = gtk_check_button_new_with_label(words);

  gtk_check_button_set_active(GTK_CHECK_BUTTON(check), is_ticked);
  signal_follow(check, "toggled", on_ticked, self);
  gtk_box_append(GTK_BOX(self->facts_box), check);
}

static void
offer_order(PinButton *self)
{
  const char *first = pins_get_first_moment(self->pins);
  g_autofree char *words = skb_pin_describe(first != NULL ? first : "");
  /* Translators: %s is what an earlier move does, such as "B falls". */
  g_autofree char *label = g_strdup_printf(_("Only after: %s"), words);

  gtk_label_set_text(GTK_LABEL(gtk_check_button_get_child(self->after_check)), label);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->after_check), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 label, -1);
  gtk_check_button_set_active(self->after_check, first != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->after_check), first != NULL);
}

static void
fill(GtkMenuButton *button, gpointer data)
{
  PinButton *self = data;
  gboolean names_a_box = FALSE;
  GtkWidget *check;

  while ((check = gtk_widget_get_first_child(self->facts_box)) != NULL)
    gtk_box_remove(GTK_BOX(self->facts_box), check);
  g_strfreev(self->facts);
  self->facts = pin_offer_list_facts(self->workspace, self->move);
  for (guint i = 0; i < MOST_FACTS && self->facts[i] != NULL; i++) {
    g_autofree char *wider = skb_pin_for_any_box(self->facts[i]);

    add_fact(self, self->facts[i], i == 0);
    names_a_box |= !g_str_equal(wider, self->facts[i]);
  }
  gtk_check_button_set_active(self->any_box_check, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->any_box_check), names_a_box);
  offer_order(self);
  on_ticked(self);
}

/* To untick the earlier move gives up the order. */
static void
on_closed(PinButton *self)
{
  if (!gtk_check_button_get_active(self->after_check))
    pins_set_first_moment(self->pins, NULL);
}

static void
on_first_clicked(PinButton *self)
{
  g_autofree char *moment = compose(self);

  gtk_popover_popdown(self->popover);
  pins_set_first_moment(self->pins, moment);
  workspace_notify(self->workspace, _("Now go to the move that must come later, and pin that"));
}

static void
on_pin_clicked(PinButton *self)
{
  g_autofree char *pin = compose(self);

  if (pin == NULL) /* the last tick may have gone since the key was pressed */
    return;

  g_autofree char *words = skb_pin_describe(pin);
  /* Translators: %s is a pin, such as "B falls before A reaches 5,2". */
  g_autofree char *notice = g_strdup_printf(_("Pinned: %s"), words);

  gtk_popover_popdown(self->popover);
  pins_set_first_moment(self->pins, NULL);
  pins_set(self->pins, pin, TRUE);
  workspace_notify(self->workspace, notice);
}

static void
pin_button_finalize(GObject *object)
{
  PinButton *self = APP_PIN_BUTTON(object);

  g_strfreev(self->facts);
  g_clear_object(&self->pins);
  G_OBJECT_CLASS(pin_button_parent_class)->finalize(object);
}

static void
pin_button_class_init(PinButtonClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = pin_button_finalize;
  template_load(klass, "pin-button");
  template_child(klass, PinButton, button);
  template_child(klass, PinButton, popover);
  template_child(klass, PinButton, after_check);
  template_child(klass, PinButton, facts_box);
  template_child(klass, PinButton, any_box_check);
  template_child(klass, PinButton, sentence_label);
  template_child(klass, PinButton, first_button);
  template_child(klass, PinButton, pin_button);
  template_callback(klass, on_ticked);
  template_callback(klass, on_closed);
  template_callback(klass, on_first_clicked);
  template_callback(klass, on_pin_clicked);
}

static void
pin_button_init(PinButton *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->button), fill, self, NULL);
}

static void
refresh(PinButton *self)
{
  gtk_widget_set_sensitive(self->button, pin_offer_is_available(self->workspace, self->move));
  style_set_class(self->button, "waiting", pins_get_first_moment(self->pins) != NULL);
}

/* What it offers is of a board that is gone. */
static void
on_board_changed(PinButton *self)
{
  gtk_popover_popdown(self->popover);
  refresh(self);
}

void
pin_button_bind(PinButton *self, Workspace *workspace, Pins *pins, OfferedMove move)
{
  self->workspace = workspace;
  self->pins = g_object_ref(pins);
  self->move = move;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 move == OFFER_PLANNED ? _("This Must Happen: the Move in the Plan")
                                                       : _("This Must Happen: the Last Move"),
                                 -1);
  signal_follow(workspace, "board-changed", on_board_changed, self);
  signal_follow(workspace_get_proposal(workspace), "planned", refresh, self);
  signal_follow(workspace_get_play_mode(workspace), "changed", refresh, self);
  signal_follow(pins, "changed", refresh, self);
  refresh(self);
}
