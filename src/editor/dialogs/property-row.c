#include "editor/dialogs/property-row.h"

#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/dialogs/long-text.h"
#include "editor/dialogs/property.h"
#include "editor/template.h"

G_DECLARE_FINAL_TYPE(PropertyRow, property_row, APP, PROPERTY_ROW, GtkBox)

struct _PropertyRow {
  GtkBox parent;
  GListStore *properties;
  Property *property; /* NULL unless the fields show one */

  GtkEditable *name_entry;
  GtkTextView *value_view;
};

G_DEFINE_FINAL_TYPE(PropertyRow, property_row, GTK_TYPE_BOX)

static void
remove_row(PropertyRow *self)
{
  guint position = 0;

  if (g_list_store_find(self->properties, self->property, &position))
    g_list_store_remove(self->properties, position);
}

static void
keep_typing(PropertyRow *self)
{
  if (self->property == NULL)
    return;
  g_free(self->property->name);
  g_free(self->property->value);
  self->property->name = g_strdup(long_text_get_entry(self->name_entry));
  self->property->value = long_text_dup_view(self->value_view);
}

static void
property_row_class_init(PropertyRowClass *klass)
{
  template_load(klass, "property-row");
  template_child(klass, PropertyRow, name_entry);
  template_child(klass, PropertyRow, value_view);
  template_callback(klass, remove_row);
}

static void
property_row_init(PropertyRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  accessible_name_controls(GTK_WIDGET(self));
  signal_follow(self->name_entry, "changed", keep_typing, self);
  signal_follow(gtk_text_view_get_buffer(self->value_view), "changed", keep_typing, self);
}

static void
set_up(GListStore *properties, GtkListItem *item)
{
  PropertyRow *self = g_object_new(property_row_get_type(), NULL);

  self->properties = properties;
  gtk_list_item_set_activatable(item, FALSE);
  gtk_list_item_set_child(item, GTK_WIDGET(self));
}

static void
take_focus(gpointer data)
{
  g_autoptr(PropertyRow) self = data;

  if (self->property != NULL)
    gtk_widget_grab_focus(GTK_WIDGET(self->name_entry));
}

static void
bind_row(GtkListItemFactory *factory, GtkListItem *item)
{
  PropertyRow *self = APP_PROPERTY_ROW(gtk_list_item_get_child(item));
  Property *property = gtk_list_item_get_item(item);

  long_text_set_entry(self->name_entry, property->name);
  long_text_set_view(self->value_view, property->value);
  self->property = property;
  if (property->wants_focus)
    g_idle_add_once(take_focus, g_object_ref(self));
  property->wants_focus = FALSE;
}

static void
unbind_row(GtkListItemFactory *factory, GtkListItem *item)
{
  APP_PROPERTY_ROW(gtk_list_item_get_child(item))->property = NULL;
}

GtkListItemFactory *
property_row_make_factory(GListStore *properties)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  signal_follow(factory, "setup", set_up, properties);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
  g_signal_connect(factory, "unbind", G_CALLBACK(unbind_row), NULL);
  return factory;
}
