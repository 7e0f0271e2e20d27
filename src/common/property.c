#include "common/property.h"

const char *
property_find_name(const SkbDetails *details, const char *name)
{
  for (guint i = 0; i < skb_details_get_n_properties(details); i++)
    if (g_ascii_strcasecmp(skb_details_get_property_name(details, i), name) == 0)
      return skb_details_get_property_name(details, i);
  return NULL;
}
