/* Gives a map the true size of the tiles in the picture beside it. */

#include "formats/tiled/skb-picture-private.h"
#include "formats/tiled/skb-tmx-private.h"

static gboolean
is_own_tileset(const SkbXmlNode *node)
{
  return skb_xml_is(node, "tileset") &&
         g_str_equal(skb_xml_get(skb_xml_find(node, "image"), "source", ""), SKB_TILESET_PICTURE);
}

gint64
skb_tmx_get_own_tile_size(const SkbXmlNode *map)
{
  SKB_XML_FOR_EACH (node, map) {
    /* A designer who has spaced the tiles has also said how large they are. */
    if (is_own_tileset(node) && skb_tmx_get_size(node, "spacing") == 0 &&
        skb_tmx_get_size(node, "margin") == 0)
      return skb_tmx_get_size(node, "tilewidth");
  }
  return 0;
}

/* Whether anything is placed or sized in pixels, and so would shift on another grid. */
static gboolean
depends_on_grid(const SkbXmlNode *map)
{
  SKB_XML_FOR_EACH (node, map) {
    gboolean is_plain_layer = skb_xml_is(node, "layer") &&
                              skb_xml_get(node, "offsetx", NULL) == NULL &&
                              skb_xml_get(node, "offsety", NULL) == NULL;

    if (skb_xml_is(node, "tileset") ? !is_own_tileset(node)
                                    : skb_tmx_is_layer(node) && !is_plain_layer)
      return TRUE;
  }
  return FALSE;
}

static void
set_tile_size(SkbXmlNode *node, int size)
{
  skb_xml_set_int(node, "tilewidth", size);
  skb_xml_set_int(node, "tileheight", size);
}

void
skb_tmx_fit_picture(SkbWriter *writer, SkbXmlNode *map)
{
  gint64 declared = skb_tmx_get_own_tile_size(map);
  int size = declared != 0 ? skb_picture_get_tile_size(writer, writer->path) : 0;
  gboolean keeps_grid = depends_on_grid(map);

  if (declared == size)
    return;
  if (!keeps_grid)
    set_tile_size(map, size);
  SKB_XML_FOR_EACH (node, map) {
    if (!is_own_tileset(node))
      continue;

    SkbXmlNode *image = skb_xml_find(node, "image");
    set_tile_size(node, size);
    skb_xml_set_int(image, "width", (gint64)SKB_TILESET_COLUMNS * size);
    skb_xml_set_int(image, "height", skb_tmx_get_size(image, "height") / declared * size);
    if (keeps_grid)
      skb_xml_set(node, "tilerendersize", "grid");
  }
}
