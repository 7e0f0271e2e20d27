#include "common/level-status.h"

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

LevelStatus
level_get_status(const SkbLevel *level)
{
  return status_parse(property_get(skb_level_get_details(level), PROPERTY_STATUS));
}

LevelStatus
status_parse(const char *value)
{
  g_autofree char *word = g_strstrip(g_strdup(value));

  for (LevelStatus status = 0; status < N_STATUSES; status++)
    if (g_ascii_strcasecmp(word, statuses[status].value) == 0)
      return status;
  return STATUS_NONE;
}

const char *
status_get_value(LevelStatus status)
{
  return statuses[status].value;
}

const char *
status_get_label(LevelStatus status)
{
  return g_dpgettext2(NULL, "status", statuses[status].label);
}
