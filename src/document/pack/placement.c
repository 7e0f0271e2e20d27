#include "document/pack/placement.h"

const char *
placement_get(const SkbDetails *details, const char *name)
{
  const char *found = property_find_name(details, name);

  return found != NULL ? skb_details_get_property(details, found) : "";
}

void
placement_set(SkbDetails *details, const char *name, const char *value)
{
  const char *found = property_find_name(details, name);
  g_autofree char *spelling = g_strdup(found != NULL ? found : name);

  if (*value == '\0')
    skb_details_remove_property(details, spelling);
  else
    skb_details_set_property(details, spelling, value, NULL);
}

const char *
level_get_chapter(const SkbLevel *level)
{
  return placement_get(skb_level_get_details(level), PROPERTY_CHAPTER);
}
