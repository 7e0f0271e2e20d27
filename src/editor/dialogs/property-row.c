#include "editor/dialogs/property-row.h"

#include "document/refusal.h"
#include "editor/accessible.h"
#include "editor/dialogs/dialog.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _PropertyRow {
  GtkBox parent;
  GtkEditable *name_entry;
  GtkTextView *value_view;
};

G_DEFINE_FINAL_TYPE(PropertyRow, property_row, GTK_TYPE_BOX)

static void
remove_row(GtkWidget *self)
{
  gtk_box_remove(GTK_BOX(gtk_widget_get_parent(self)), self);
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
}

GtkWidget *
property_row_new(const char *name, const char *value)
{
  PropertyRow *self = g_object_new(TYPE_PROPERTY_ROW, NULL);

  gtk_editable_set_text(self->name_entry, name);
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->value_view), value, -1);
  return GTK_WIDGET(self);
}

gboolean
property_row_add_to(PropertyRow *self, SkbDetails *details, GError **error)
{
  const char *name = gtk_editable_get_text(self->name_entry);
  g_autofree char *value = dialog_dup_text(self->value_view);

  if (*name == '\0' && *value == '\0')
    return TRUE;
  if (skb_details_get_property(details, name) != NULL)
    return refuse(error, _("Two properties are named “%s”."), name);
  return skb_details_set_property(details, name, value, error);
}
