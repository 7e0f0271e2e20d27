#include "document/files/pack-parts.h"

static GBytes *
encode(const SkbPack *pack, guint first, guint n_levels, GError **error)
{
  g_autoptr(SkbPack) part = skb_pack_new();
  g_autoptr(SkbWriter) writer = skb_writer_new();

  if (first == 0)
    skb_details_assign(skb_pack_get_details(part), skb_pack_get_details(pack));
  for (guint i = 0; i < n_levels; i++)
    skb_pack_add_level(part, skb_pack_get_level(pack, first + i));

  GBytes *bytes = skb_writer_write_bytes(writer, part, NULL, NULL);
  if (bytes != NULL || n_levels > 1)
    return bytes;

  /* One level can be too large only by its text, which a text pack does not escape. */
  skb_writer_set_format(writer, SKB_FORMAT_SKB);
  return skb_writer_write_bytes(writer, part, NULL, error);
}

gboolean
pack_parts_save(const SkbPack *pack, const char *path, GError **error)
{
  g_autoptr(GString) all = g_string_new(NULL);
  guint n_levels = skb_pack_get_n_levels(pack);
  guint n_in_part = n_levels;

  for (guint first = 0; first < n_levels;) {
    n_in_part = MIN(n_in_part, n_levels - first);

    g_autoptr(GBytes) part = encode(pack, first, n_in_part, error);
    if (part == NULL && n_in_part == 1)
      return FALSE;
    if (part == NULL) {
      n_in_part = (n_in_part + 1) / 2;
      continue;
    }
    if (first > 0)
      g_string_append_c(all, '\0');
    g_string_append_len(all, g_bytes_get_data(part, NULL), (gssize)g_bytes_get_size(part));
    first += n_in_part;
  }

  g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_steal_pointer(&all));
  return skb_save_bytes(bytes, path, error);
}

static SkbPack *
decode(const char *text, const char *path, GError **error)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

  skb_reader_set_format(reader, *text == '<' ? SKB_FORMAT_XML : SKB_FORMAT_SKB);
  return skb_reader_read_bytes(reader, bytes, path, error);
}

SkbPack *
pack_parts_load(const char *path, GError **error)
{
  g_autofree char *all = NULL;
  gsize size = 0;

  if (!g_file_get_contents(path, &all, &size, error))
    return NULL;

  g_autoptr(SkbPack) pack = decode(all, path, error);
  for (gsize at = strlen(all) + 1; pack != NULL && at < size; at += strlen(all + at) + 1) {
    g_autoptr(SkbPack) part = decode(all + at, path, error);

    if (part == NULL)
      return NULL;
    for (guint i = 0; i < skb_pack_get_n_levels(part); i++)
      skb_pack_add_level(pack, skb_pack_get_level(part, i));
  }
  return g_steal_pointer(&pack);
}
