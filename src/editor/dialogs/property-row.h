/* A property's name and value, with a button that removes the row from its box. */

#pragma once

#include <gtk/gtk.h>
#include <sokenban.h>

#define TYPE_PROPERTY_ROW (property_row_get_type())
G_DECLARE_FINAL_TYPE(PropertyRow, property_row, APP, PROPERTY_ROW, GtkBox)

GtkWidget *property_row_new(const char *name, const char *value);

/* An empty row adds nothing. A name that @details already has is refused. */
gboolean property_row_add_to(PropertyRow *self, SkbDetails *details, GError **error);
