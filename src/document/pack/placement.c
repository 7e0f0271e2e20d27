#include "document/pack/placement.h"

#include <glib/gi18n.h>

static const struct {
  const char *value;
  const char *label;
} statuses[N_STATUSES] = {
    {"", NC_("status", "No Status")},
    {"draft", NC_("status", "Draft")},
    {"final", NC_("status", "Final")},
    {"cut", NC_("status", "Cut")},
};

/* The name as @details has it, or NULL. */
static const char *
find_name(const SkbDetails *details, const char *name)
{
  for (guint i = 0; i < skb_details_get_n_properties(details); i++)
    if (g_ascii_strcasecmp(skb_details_get_property_name(details, i), name) == 0)
      return skb_details_get_property_name(details, i);
  return NULL;
}

const char *
placement_get(const SkbDetails *details, const char *name)
{
  const char *found = find_name(details, name);

  return found != NULL ? skb_details_get_property(details, found) : "";
}

void
placement_set(SkbDetails *details, const char *name, const char *value)
{
  const char *found = find_name(details, name);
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

Status
level_get_status(const SkbLevel *level)
{
  return status_parse(placement_get(skb_level_get_details(level), PROPERTY_STATUS));
}

Status
status_parse(const char *value)
{
  g_autofree char *word = g_strstrip(g_strdup(value));

  for (Status status = 0; status < N_STATUSES; status++)
    if (g_ascii_strcasecmp(word, statuses[status].value) == 0)
      return status;
  return STATUS_NONE;
}

const char *
status_get_value(Status status)
{
  return statuses[status].value;
}

const char *
status_get_label(Status status)
{
  return g_dpgettext2(NULL, "status", statuses[status].label);
}
