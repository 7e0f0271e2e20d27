#pragma once

#include "model/skb-details.h"

/* Absent text is stored as NULL and read as "". Stored text is always valid UTF-8. */
void skb_text_field_set(char **field, const char *text);

static inline const char *
skb_text_field_get(const char *field)
{
  return field != NULL ? field : "";
}

/* Whether a format uses this name as a key of its own, so that no property may bear it. */
gboolean skb_property_name_is_reserved(const char *name);
