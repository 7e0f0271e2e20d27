#include "common/property.h"

#include <glib/gi18n.h>

const char *
property_get(const SkbDetails *details, const char *name)
{
  const char *found = skb_details_find_name(details, name);

  return found != NULL ? skb_details_get_property(details, found) : "";
}

void
property_set(SkbDetails *details, const char *name, const char *value)
{
  const char *found = skb_details_find_name(details, name);
  g_autofree char *spelling = g_strdup(found != NULL ? found : name);

  if (*value == '\0')
    skb_details_remove_property(details, spelling);
  else
    skb_details_set_property(details, spelling, value, NULL);
}

gboolean
property_get_open_levels(const SkbDetails *details, guint *count, GError **error)
{
  g_autofree char *text = g_strstrip(g_strdup(property_get(details, PROPERTY_OPEN_LEVELS)));
  guint64 number = 0;

  if (*text != '\0' && !g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &number, NULL)) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
                _("The pack’s property “%s” must be a whole number, 1 or more"),
                PROPERTY_OPEN_LEVELS);
    return FALSE;
  }
  *count = (guint)number;
  return TRUE;
}
