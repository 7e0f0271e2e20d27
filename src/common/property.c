#include "common/property.h"

const char *
property_find_name(const SkbDetails *details, const char *name)
{
  for (guint i = 0; i < skb_details_get_n_properties(details); i++)
    if (g_ascii_strcasecmp(skb_details_get_property_name(details, i), name) == 0)
      return skb_details_get_property_name(details, i);
  return NULL;
}

const char *
property_get(const SkbDetails *details, const char *name)
{
  const char *found = property_find_name(details, name);

  return found != NULL ? skb_details_get_property(details, found) : "";
}

void
property_set(SkbDetails *details, const char *name, const char *value)
{
  const char *found = property_find_name(details, name);
  g_autofree char *spelling = g_strdup(found != NULL ? found : name);

  if (*value == '\0')
    skb_details_remove_property(details, spelling);
  else
    skb_details_set_property(details, spelling, value, NULL);
}
