#include "export/export-json.h"

char *
export_dup_json(JsonObject *object, const char *also_escaped)
{
  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
  g_autofree char *json = json_to_string(node, FALSE);
  GString *text = g_string_new(NULL);

  /* JSON-GLib 1.6 leaves U+001F as it is, which strict parsers refuse. */
  for (const char *at = json; *at != '\0'; at++) {
    if (*at == '\x1f' || strchr(also_escaped, *at) != NULL)
      g_string_append_printf(text, "\\u%04x", (guint)*at);
    else
      g_string_append_c(text, *at);
  }
  return g_string_free(text, FALSE);
}
