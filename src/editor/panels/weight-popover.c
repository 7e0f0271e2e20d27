#include "editor/panels/weight-popover.h"

#include "document/edits/level-edits.h"
#include "document/signals.h"
#include "editor/label.h"
#include "editor/spin.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _WeightPopover {
  GtkPopover parent;
  Workspace *workspace;
  gboolean refreshing;

  GtkSpinButton *weight_spin;
  GtkSpinButton *limit_spin;
  GtkLabel *advice_label;
  GtkButton *offer_button;
};

G_DEFINE_FINAL_TYPE(WeightPopover, weight_popover, GTK_TYPE_POPOVER)

static Document *
get_document(WeightPopover *self)
{
  return workspace_get_document(self->workspace);
}

static guint
get_weight(WeightPopover *self)
{
  return box_get_weight(selection_get_box(workspace_get_selection(self->workspace)),
                        document_get_level(get_document(self)));
}

static const char *
get_advice(guint weight, guint limit)
{
  if (limit == 0)
    return weight > 1 ? _("A weight does nothing without a push limit.") : NULL;
  return weight > limit ? _("This box is too heavy to push.") : NULL;
}

static void
refresh(WeightPopover *self)
{
  guint weight = get_weight(self);
  guint limit = skb_level_get_push_limit(document_get_level(get_document(self)));
  const char *advice = get_advice(weight, limit);
  g_autofree char *offer = g_strdup_printf(_("Set the Limit to %u"), weight);

  self->refreshing = TRUE;
  gtk_spin_button_set_value(self->weight_spin, weight);
  gtk_spin_button_set_value(self->limit_spin, limit);
  self->refreshing = FALSE;
  label_show_text(self->advice_label, advice);
  gtk_button_set_label(self->offer_button, offer);
  gtk_widget_set_visible(GTK_WIDGET(self->offer_button), advice != NULL);
}

static void
on_weight_changed(WeightPopover *self)
{
  g_autoptr(GError) error = NULL;

  if (self->refreshing)
    return;
  selection_weigh_box(workspace_get_selection(self->workspace),
                      gtk_spin_button_get_value_as_int(self->weight_spin), &error);
  workspace_report(self->workspace, error);
  refresh(self);
}

static void
on_limit_changed(WeightPopover *self)
{
  if (self->refreshing)
    return;
  level_edit_set_push_limit(get_document(self), gtk_spin_button_get_value_as_int(self->limit_spin));
  refresh(self);
}

static void
accept_offer(WeightPopover *self)
{
  level_edit_set_push_limit(get_document(self), get_weight(self));
  gtk_popover_popdown(GTK_POPOVER(self));
}

/* Enter takes what was typed and closes, but stops at the offer if the level has no limit. */
static gboolean
on_key(WeightPopover *self, guint key)
{
  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) ||
      gtk_widget_is_focus(GTK_WIDGET(self->offer_button)))
    return GDK_EVENT_PROPAGATE;
  gtk_spin_button_update(self->weight_spin);
  gtk_spin_button_update(self->limit_spin);
  if (get_weight(self) > 1 && gtk_spin_button_get_value_as_int(self->limit_spin) == 0)
    gtk_widget_grab_focus(GTK_WIDGET(self->offer_button));
  else
    gtk_popover_popdown(GTK_POPOVER(self));
  return GDK_EVENT_STOP;
}

static void
weight_popover_class_init(WeightPopoverClass *klass)
{
  template_load(klass, "weight-popover");
  template_child(klass, WeightPopover, weight_spin);
  template_child(klass, WeightPopover, limit_spin);
  template_child(klass, WeightPopover, advice_label);
  template_child(klass, WeightPopover, offer_button);
  template_callback(klass, on_weight_changed);
  template_callback(klass, on_limit_changed);
  template_callback(klass, accept_offer);
  template_callback(klass, on_key);
}

static void
weight_popover_init(WeightPopover *self)
{
  self->refreshing = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  spin_ignore_right_click(self->weight_spin);
  spin_ignore_right_click(self->limit_spin);
  gtk_spin_button_set_range(self->weight_spin, 1, SKB_MAX_WEIGHT);
  gtk_spin_button_set_range(self->limit_spin, 0, G_MAXINT);
}

GtkWidget *
weight_popover_new(Workspace *workspace)
{
  WeightPopover *self = g_object_new(TYPE_WEIGHT_POPOVER, NULL);

  self->workspace = workspace;
  signal_follow(self, "show", refresh, self);
  return GTK_WIDGET(self);
}
