#include "editor/panels/limit-button.h"

#include "document/edits/level-edits.h"
#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/label.h"
#include "editor/spin.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _LimitButton {
  AdwBin parent;
  Workspace *workspace;

  GtkMenuButton *button;
  GtkWidget *icon;
  GtkLabel *label;
  GtkPopover *popover;
  GtkSpinButton *spin;
};

G_DEFINE_FINAL_TYPE(LimitButton, limit_button, ADW_TYPE_BIN)

static guint
get_limit(LimitButton *self)
{
  const SkbLevel *idea = workspace_get_idea(self->workspace);

  return skb_level_get_push_limit(
      idea != NULL ? idea : document_get_level(workspace_get_document(self->workspace)));
}

static void
refresh(LimitButton *self)
{
  guint limit = get_limit(self);
  g_autofree char *words = g_strdup_printf(_("Push limit %u"), limit);
  g_autofree char *figure = g_strdup_printf("≤ %u", limit);

  label_show_text(self->label, gtk_widget_get_visible(self->icon) ? figure : words);
  if (g_strcmp0(words, gtk_widget_get_tooltip_text(GTK_WIDGET(self->button))) != 0)
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->button), words);
  accessible_name_controls(GTK_WIDGET(self));
  gtk_spin_button_set_value(self->spin, limit);
  gtk_widget_set_sensitive(GTK_WIDGET(self), workspace_get_idea(self->workspace) == NULL);
  /* An open popover would go with its button. */
  gtk_widget_set_visible(GTK_WIDGET(self),
                         limit > 0 || gtk_widget_get_visible(GTK_WIDGET(self->popover)));
}

static void
on_value_changed(LimitButton *self)
{
  guint limit = gtk_spin_button_get_value_as_int(self->spin);

  if (limit != get_limit(self))
    level_edit_set_push_limit(workspace_get_document(self->workspace), limit);
}

static gboolean
on_key(LimitButton *self, guint key)
{
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;
  gtk_spin_button_update(self->spin);
  gtk_popover_popdown(self->popover);
  return GDK_EVENT_STOP;
}

static void
limit_button_class_init(LimitButtonClass *klass)
{
  template_load(klass, "limit-button");
  template_child(klass, LimitButton, button);
  template_child(klass, LimitButton, icon);
  template_child(klass, LimitButton, label);
  template_child(klass, LimitButton, popover);
  template_child(klass, LimitButton, spin);
  template_callback(klass, on_key);
}

static void
limit_button_init(LimitButton *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  spin_ignore_right_click(self->spin);
  gtk_spin_button_set_range(self->spin, 0, G_MAXINT);
}

void
limit_button_bind(LimitButton *self, Workspace *workspace)
{
  self->workspace = workspace;
  signal_follow(workspace, "board-changed", refresh, self);
  signal_follow(workspace_get_document(workspace), "changed", refresh, self);
  signal_follow(self->popover, "closed", refresh, self);
  signal_follow(self->spin, "value-changed", on_value_changed, self);
  refresh(self);
}

void
limit_button_set_compact(LimitButton *self, gboolean compact)
{
  gtk_widget_set_visible(self->icon, compact);
  refresh(self);
}
