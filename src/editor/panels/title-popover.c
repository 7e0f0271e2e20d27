#include "editor/panels/title-popover.h"

#include "document/edits/pack-edits.h"
#include "editor/dialogs/long-text.h"
#include "editor/panels/row-in-view.h"

#include <glib/gi18n.h>

/* In pixels. */
#define LEAST_WIDTH 170
#define HALF_HEIGHT 17

G_DECLARE_FINAL_TYPE(TitlePopover, title_popover, APP, TITLE_POPOVER, GtkPopover)

struct _TitlePopover {
  GtkPopover parent;
  Document *document;
  LevelEntry *entry; /* NULL once the edit is given up */
  const char *done_action;
  GtkEditable *field;
};

G_DEFINE_FINAL_TYPE(TitlePopover, title_popover, GTK_TYPE_POPOVER)

static void
remove_popover(gpointer data)
{
  g_autoptr(TitlePopover) self = data;
  GtkWidget *host = gtk_widget_get_parent(GTK_WIDGET(self));

  if (host == NULL || gtk_widget_get_root(host) == NULL)
    return;
  gtk_box_remove(GTK_BOX(host), GTK_WIDGET(self));
  gtk_widget_activate_action(host, self->done_action, NULL);
}

/* A click elsewhere keeps what was typed, as Enter does. */
static void
title_popover_closed(GtkPopover *popover)
{
  TitlePopover *self = APP_TITLE_POPOVER(popover);
  g_autoptr(LevelEntry) entry = g_steal_pointer(&self->entry);

  if (entry != NULL) {
    g_autofree char *title =
        long_text_dup_line(self->field, skb_level_get_title(level_entry_get_level(entry)));

    pack_edit_set_title(self->document, entry, title);
  }
  g_idle_add_once(remove_popover, g_object_ref(self));
}

static gboolean
give_up(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  g_clear_object(&APP_TITLE_POPOVER(widget)->entry);
  gtk_popover_popdown(GTK_POPOVER(widget));
  return TRUE;
}

static void
title_popover_dispose(GObject *object)
{
  g_clear_object(&APP_TITLE_POPOVER(object)->entry);
  g_clear_object(&APP_TITLE_POPOVER(object)->document);
  G_OBJECT_CLASS(title_popover_parent_class)->dispose(object);
}

static void
title_popover_class_init(TitlePopoverClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = title_popover_dispose;
  GTK_POPOVER_CLASS(klass)->closed = title_popover_closed;
}

static void
title_popover_init(TitlePopover *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new();

  self->field = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Untitled"), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->field), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Title"), -1);
  g_signal_connect_swapped(self->field, "activate", G_CALLBACK(gtk_popover_popdown), self);
  gtk_popover_set_child(GTK_POPOVER(self), GTK_WIDGET(self->field));
  gtk_popover_set_has_arrow(GTK_POPOVER(self), FALSE);
  gtk_widget_add_css_class(GTK_WIDGET(self), "title-field");

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                       gtk_callback_action_new(give_up, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static GtkWidget *
find_title(GtkWidget *row)
{
  g_autoptr(GPtrArray) parts = g_ptr_array_new();

  g_ptr_array_add(parts, row);
  for (guint i = 0; i < parts->len; i++) {
    if (gtk_widget_has_css_class(parts->pdata[i], TITLE_CLASS))
      return parts->pdata[i];
    for (GtkWidget *child = gtk_widget_get_first_child(parts->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling(child))
      g_ptr_array_add(parts, child);
  }
  return NULL;
}

static GtkWidget *
find_selected_title(GtkWidget *list)
{
  for (GtkWidget *row = gtk_widget_get_first_child(list); row != NULL;
       row = gtk_widget_get_next_sibling(row))
    if ((gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED) != 0 && row_is_in_view(row))
      return find_title(row);
  return NULL;
}

gboolean
title_popover_show(GtkBox *host, GtkWidget *list, Document *document, const char *done_action)
{
  GtkWidget *title = find_selected_title(list);
  graphene_rect_t place;

  if (title == NULL || !gtk_widget_compute_bounds(title, GTK_WIDGET(host), &place))
    return FALSE;

  TitlePopover *self = g_object_new(title_popover_get_type(), NULL);
  int middle = (int)(place.origin.y + place.size.height / 2);
  self->document = g_object_ref(document);
  self->entry = g_object_ref(document_get_entry(document));
  self->done_action = done_action;
  long_text_set_entry(self->field, skb_level_get_title(document_get_level(document)));
  gtk_widget_set_size_request(GTK_WIDGET(self->field), MAX((int)place.size.width, LEAST_WIDTH), -1);
  gtk_box_append(host, GTK_WIDGET(self));
  gtk_popover_set_pointing_to(
      GTK_POPOVER(self),
      &(GdkRectangle){(int)place.origin.x,
                      CLAMP(middle - HALF_HEIGHT, 0, gtk_widget_get_height(GTK_WIDGET(host)) - 1),
                      (int)place.size.width, 1});
  gtk_popover_popup(GTK_POPOVER(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->field));
  return TRUE;
}
