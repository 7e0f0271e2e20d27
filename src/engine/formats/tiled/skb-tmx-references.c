/* A map that is saved in another folder must still find its files. */

#include "config.h"

#include "formats/tiled/skb-picture-private.h"
#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>

static const char *
find_reference_attribute(const SkbXmlNode *node)
{
  if (skb_xml_is(node, "tileset") || skb_xml_is(node, "image"))
    return "source";
  if (skb_xml_is(node, "object"))
    return "template";
  if (skb_xml_is(node, "export"))
    return "target";
  return g_str_equal(skb_xml_get(node, "type", ""), "file") ? "value" : NULL;
}

/* A drive letter counts as a URL's scheme, ":/" starts a file that is built into Tiled, and "." is
 * how Tiled writes that there is no export target. */
static gboolean
is_relative(const char *reference)
{
  return *reference != '\0' && !g_str_equal(reference, ".") && !g_path_is_absolute(reference) &&
         !g_str_has_prefix(reference, ":/") && g_uri_peek_scheme(reference) == NULL;
}

static gboolean
is_own_picture(const SkbXmlNode *node)
{
  return skb_xml_is(node, "image") && skb_xml_is(node->parent, "tileset") &&
         g_str_equal(skb_xml_get(node, "source", ""), SKB_TILESET_PICTURE);
}

void
skb_tmx_note_picture(SkbWriter *writer, const SkbTmx *map)
{
  SKB_XML_FOR_EACH (node, map->root) {
    if (writer->base_path != NULL && is_own_picture(skb_xml_find(node, "image")))
      skb_picture_add_source(writer, writer->base_path);
  }
}

void
skb_tmx_move_references(SkbWriter *writer, SkbXmlNode *map)
{
  if (writer->base_path == NULL || writer->path == NULL ||
      skb_file_shares_folder(writer->base_path, writer->path))
    return;

  for (SkbXmlNode *node = map; node != NULL; node = skb_xml_walk(map, node, TRUE)) {
    const char *attribute = find_reference_attribute(node);
    const char *content = skb_xml_is(node, "property") ? skb_xml_get_text(node) : "";
    const char *reference = attribute != NULL ? skb_xml_get(node, attribute, content) : "";

    if (!is_relative(reference) || is_own_picture(node))
      continue;

    g_autofree char *target = skb_file_resolve(writer->base_path, reference);
    g_autofree char *moved = skb_file_refer(writer->path, target);
    if (g_utf8_validate(moved, -1, NULL)) {
      skb_xml_set(node, attribute, moved);
    } else {
      g_autofree char *shown = skb_file_dup_shown(reference);
      skb_writer_lose_work(writer, _("The map no longer finds “%s”, whose path is not UTF-8."),
                           shown);
    }
  }
}
