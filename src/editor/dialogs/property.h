/* A property as it is being typed, whether or not it has a row on show. */

#pragma once

#include <sokenban.h>

#define TYPE_PROPERTY (property_get_type())
G_DECLARE_FINAL_TYPE(Property, property, APP, PROPERTY, GObject)

struct _Property {
  GObject parent;
  char *name;
  char *value;
  gboolean wants_focus; /* when it next gets a row */
};

Property *property_new(const char *name, const char *value);

/* An empty one adds nothing. A name that @details already has is refused. */
gboolean property_add_to(const Property *self, SkbDetails *details, GError **error);
