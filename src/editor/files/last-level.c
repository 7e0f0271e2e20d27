#include "editor/files/last-level.h"

#include "editor/settings.h"

#define KEY "last-levels"
#define MAX_PACKS 50

static char *
dup_address(Window *window)
{
  const char *path = storage_get_path(window_get_storage(window));

  return path != NULL ? g_filename_to_uri(path, NULL, NULL) : NULL;
}

void
last_level_remember(Window *window)
{
  Document *document = window_get_document(window);
  g_autofree char *address = dup_address(window);

  if (address == NULL)
    return;

  g_autoptr(GVariant) before = g_settings_get_value(settings_get(), KEY);
  g_auto(GVariantBuilder) after = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{s(su)}"));
  g_variant_builder_add(&after, "{s(su)}", address, skb_level_get_id(document_get_level(document)),
                        document_get_index(document));
  for (gsize i = 0; i < MIN(g_variant_n_children(before), MAX_PACKS - 1); i++) {
    g_autoptr(GVariant) pack = g_variant_get_child_value(before, i);
    const char *other = NULL;

    g_variant_get_child(pack, 0, "&s", &other);
    if (!g_str_equal(other, address))
      g_variant_builder_add_value(&after, pack);
  }
  g_settings_set_value(settings_get(), KEY, g_variant_builder_end(&after));
}

void
last_level_restore(Window *window)
{
  Document *document = window_get_document(window);
  g_autofree char *address = dup_address(window);
  g_autoptr(GVariant) packs = g_settings_get_value(settings_get(), KEY);
  const char *id = NULL;
  guint index = 0;

  if (address != NULL && g_variant_lookup(packs, address, "(&su)", &id, &index))
    document_open_level(document, level_list_find_again(document_get_levels(document), id, index));
}
