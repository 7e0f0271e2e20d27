/* The tilesets and templates that a map has in files of their own. */

#include "config.h"

#include "formats/tiled/skb-tmx-json-private.h"
#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>

#define MAX_FILES 1000

static GBytes *
read_referred_file(SkbTmx *self, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = skb_file_read(path, SKB_FILE_REGULAR, error);
  if (bytes == NULL)
    return NULL;

  self->n_file_bytes += g_bytes_get_size(bytes);
  if (self->n_file_bytes <= SKB_MAX_FILE_SIZE && g_hash_table_size(self->files) < MAX_FILES)
    return g_steal_pointer(&bytes);
  g_set_error(
      error, SKB_ERROR, SKB_ERROR_LIMIT,
      _("The map and the files that it refers to are past the limit of %d MiB or of %d files"),
      SKB_MAX_FILE_MIB, MAX_FILES);
  return NULL;
}

const SkbXmlNode *
skb_tmx_load_file(SkbTmx *self, const char *from, const SkbXmlNode *referrer, const char *attribute,
                  const char *root_name, const char **path, GError **error)
{
  const char *reference = skb_xml_get(referrer, attribute, "");
  g_autofree char *shown = skb_file_dup_shown(reference);

  if (from == NULL || strlen(reference) > SKB_LONGEST_REFERENCE) {
    skb_reader_fail(self->reader, referrer->line, error, SKB_ERROR_UNSUPPORTED,
                    _("The map refers to “%s”, which cannot be found from here"), shown);
    return NULL;
  }

  g_autofree char *resolved = skb_file_resolve(from, reference);
  SkbXmlNode *root = NULL;
  if (g_hash_table_lookup_extended(self->files, resolved, (gpointer *)path, (gpointer *)&root)) {
    if (skb_xml_is(root, root_name))
      return root;
    skb_reader_fail(self->reader, referrer->line, error, SKB_ERROR_INVALID,
                    _("“%s” is used both as a tileset and as a template"), shown);
    return NULL;
  }

  g_autoptr(GBytes) bytes = read_referred_file(self, resolved, error);
  g_autoptr(GBytes) text = bytes != NULL ? skb_text_decode(bytes, error) : NULL;
  if (text == NULL) {
    g_prefix_error(error, "%s: ", shown);
    skb_file_locate(from, referrer->line, error);
    return NULL;
  }

  const char *own_path = self->reader->path;
  self->reader->path = resolved;
  if (skb_tmx_is_json(skb_span_of_bytes(text), resolved))
    root = skb_tmx_parse_json(self->reader, skb_span_of_bytes(text), root_name, error);
  else
    root = skb_xml_parse(self->reader, skb_span_of_bytes(text), root_name, NULL, NULL, error);
  self->reader->path = own_path;
  if (root != NULL) {
    *path = resolved;
    g_hash_table_insert(self->files, g_steal_pointer(&resolved), root);
  }
  return root;
}
