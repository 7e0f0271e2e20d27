#include "editor/panels/selection-bar.h"

#include "document/signals.h"
#include "editor/keys/tooltips.h"
#include "editor/label.h"
#include "editor/panels/swatch-picker.h"
#include "editor/panels/weight-popover.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _SelectionBar {
  GtkBox parent;
  Workspace *workspace;

  GtkLabel *name_label;
  GtkWidget *box_buttons;
  GtkWidget *rect_buttons;
  GtkMenuButton *letter_button;
  GtkMenuButton *weight_button;
};

G_DEFINE_FINAL_TYPE(SelectionBar, selection_bar, GTK_TYPE_BOX)

static void
selection_bar_class_init(SelectionBarClass *klass)
{
  template_load(klass, "selection-bar");
  template_child(klass, SelectionBar, name_label);
  template_child(klass, SelectionBar, box_buttons);
  template_child(klass, SelectionBar, rect_buttons);
  template_child(klass, SelectionBar, letter_button);
  template_child(klass, SelectionBar, weight_button);
}

static void
selection_bar_init(SelectionBar *self)
{
  g_autofree char *key = tooltip_dup_key("win.choose-letter", NULL);
  /* Translators: %s is a key. */
  g_autofree char *tooltip = g_strdup_printf(_("Change Letter (%s)\nIts goals follow."), key);
  g_autofree char *weight_key = tooltip_dup_key("win.choose-weight", NULL);
  /* Translators: %s is a key. */
  g_autofree char *weight_tooltip = g_strdup_printf(_("Change Weight (%s)"), weight_key);

  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->weight_button), weight_tooltip);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->letter_button), tooltip);
  gtk_menu_button_set_popover(self->letter_button,
                              swatch_picker_new("win.reletter-box", (Swatch){.piece = 'A'}, NULL));
}

static void
refresh(SelectionBar *self)
{
  Selection *selection = workspace_get_selection(self->workspace);
  const Box *box = selection_get_box(selection);
  CellRect rect = selection_get_region(selection)->rect;
  gboolean wanted = !selection_is_empty(selection) &&
                    toolbox_get_gesture(workspace_get_toolbox(self->workspace)) == NULL;

  gtk_widget_set_visible(GTK_WIDGET(self), wanted);
  if (!wanted)
    return;

  g_autofree char *name =
      box->tiles != NULL ? piece_dup_name(box->piece) : label_dup_size(rect.width, rect.height);
  gtk_label_set_text(self->name_label, name);
  gtk_widget_set_visible(self->box_buttons, box->tiles != NULL && skb_piece_is_box(box->piece));
  gtk_widget_set_visible(self->rect_buttons, box->tiles == NULL);
}

void
selection_bar_bind(SelectionBar *self, Workspace *workspace)
{
  self->workspace = workspace;
  gtk_menu_button_set_popover(self->weight_button, weight_popover_new(workspace));
  signal_follow(workspace_get_selection(workspace), "changed", refresh, self);
  signal_follow(workspace_get_toolbox(workspace), "moved", refresh, self);
}

/* The bar may only just have appeared, and a popover needs its button's place. */
static gboolean
pop_up(GtkWidget *button, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_width(button) == 0)
    return G_SOURCE_CONTINUE;
  gtk_menu_button_popup(GTK_MENU_BUTTON(button));
  return G_SOURCE_REMOVE;
}

void
selection_bar_offer_letters(SelectionBar *self)
{
  gtk_widget_add_tick_callback(GTK_WIDGET(self->letter_button), pop_up, NULL, NULL);
}

void
selection_bar_offer_weights(SelectionBar *self)
{
  gtk_widget_add_tick_callback(GTK_WIDGET(self->weight_button), pop_up, NULL, NULL);
}
