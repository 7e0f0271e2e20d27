/* Writes a level as a Tiled map: into its earlier map if that can be, else as a new one. */

#include "config.h"

#include "formats/tiled/skb-picture-private.h"
#include "formats/tiled/skb-tiled-private.h"
#include "formats/tiled/skb-tmx-json-write-private.h"
#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>

static SkbXmlNode *
build_map(SkbWriter *writer, const SkbPack *pack, gboolean for_json, GError **error)
{
  if (skb_pack_get_n_levels(pack) > 1) {
    g_set_error(
        error, SKB_ERROR, SKB_ERROR_LOSSY,
        g_dngettext(GETTEXT_PACKAGE,
                    "A Tiled map holds one level, and the pack has %u; pick one, or write a folder",
                    "A Tiled map holds one level, and the pack has %u; pick one, or write a folder",
                    skb_pack_get_n_levels(pack)),
        skb_pack_get_n_levels(pack));
    return NULL;
  }

  g_autoptr(SkbDetails) no_details = skb_details_new();
  if (!skb_details_equal(skb_pack_get_details(pack), no_details))
    skb_writer_lose(writer,
                    _("A lone map does not keep the pack’s title, author, notes and properties."));

  const SkbLevel *level = skb_pack_get_level(pack, 0);
  g_autoptr(SkbXmlNode) map =
      writer->base != NULL ? skb_tmx_merge_into_base(writer, level, for_json) : NULL;
  if (map == NULL) {
    map = skb_tmx_new_map(level);
    writer->needs_all_tiles = TRUE;
  }
  skb_tmx_fit_picture(writer, map);
  return g_steal_pointer(&map);
}

gboolean
skb_tmx_write(SkbWriter *writer, const SkbPack *pack, GString *out, GError **error)
{
  g_autoptr(SkbXmlNode) map = build_map(writer, pack, FALSE, error);
  if (map == NULL)
    return FALSE;

  g_autoptr(SkbXmlOutput) output = skb_xml_output_new(writer, out);
  skb_tmx_drop_raw_json(writer, map);
  skb_xml_output_open(output, map);
  return TRUE;
}

gboolean
skb_tmj_write(SkbWriter *writer, const SkbPack *pack, GString *out, GError **error)
{
  g_autoptr(SkbXmlNode) map = build_map(writer, pack, TRUE, error);

  if (map != NULL)
    skb_tmx_write_json(writer, map, out);
  return map != NULL;
}

gboolean
skb_writer_fits_picture(SkbWriter *self, GBytes *map, const char *path)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbWriter) unheard = skb_writer_new();

  reader->path = path;

  g_autoptr(SkbTmx) opened = skb_tmx_open_earlier(unheard, reader, map);
  gint64 declared = opened != NULL ? skb_tmx_get_own_tile_size(opened->root) : 0;
  return declared == 0 || declared == skb_picture_get_tile_size(self, path);
}
