#include "editor/dialogs/property.h"

#include "document/refusal.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(Property, property, G_TYPE_OBJECT)

static void
property_finalize(GObject *object)
{
  g_free(APP_PROPERTY(object)->name);
  g_free(APP_PROPERTY(object)->value);
  G_OBJECT_CLASS(property_parent_class)->finalize(object);
}

static void
property_class_init(PropertyClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = property_finalize;
}

static void
property_init(Property *self)
{
}

Property *
property_new(const char *name, const char *value)
{
  Property *self = g_object_new(TYPE_PROPERTY, NULL);

  self->name = g_strdup(name);
  self->value = g_strdup(value);
  return self;
}

gboolean
property_add_to(const Property *self, SkbDetails *details, GError **error)
{
  if (*self->name == '\0' && *self->value == '\0')
    return TRUE;
  if (skb_details_get_property(details, self->name) != NULL)
    return refuse(error, _("Two properties are named “%s”."), self->name);
  return skb_details_set_property(details, self->name, self->value, error);
}
