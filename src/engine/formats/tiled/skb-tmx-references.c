/* A map that is saved in another folder must still find its files, and so must a tileset that
 * moves into a map. */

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

/* Has the paths in @root, which come from the file @from, name the same files from the file @to. */
static void
move_references(SkbWriter *writer, SkbXmlNode *root, const char *from, const char *to)
{
  if (skb_file_shares_folder(from, to))
    return;

  for (SkbXmlNode *node = root; node != NULL; node = skb_xml_walk(root, node, TRUE)) {
    const char *attribute = find_reference_attribute(node);
    const char *content = skb_xml_is(node, "property") ? skb_xml_get_text(node) : "";
    const char *reference = attribute != NULL ? skb_xml_get(node, attribute, content) : "";

    /* The picture beside a map goes along with it. */
    if (!is_relative(reference) || (root->parent == NULL && is_own_picture(node)))
      continue;

    g_autofree char *target = skb_file_resolve(from, reference);
    g_autofree char *moved = skb_file_refer(to, target);
    if (g_utf8_validate(moved, -1, NULL)) {
      skb_xml_set(node, attribute, moved);
    } else {
      g_autofree char *shown = skb_file_dup_shown(reference);
      skb_writer_lose_work(writer, _("The map no longer finds “%s”, whose path is not UTF-8."),
                           shown);
    }
  }
}

void
skb_tmx_move_references(SkbWriter *writer, SkbXmlNode *map)
{
  if (writer->base_path != NULL && writer->path != NULL)
    move_references(writer, map, writer->base_path, writer->path);
}

/* Adds the attributes, the text and the children of @source to @copy. */
static void
copy_tree(const SkbXmlNode *source, SkbXmlNode *copy)
{
  for (const SkbXmlNode *node = source; node != NULL;) {
    for (char **pair = node->attributes; pair != NULL && *pair != NULL; pair += 2)
      skb_xml_set(copy, pair[0], pair[1]);
    if (node->text != NULL)
      skb_xml_append_text(copy, node->text->str, -1);

    const SkbXmlNode *next = skb_xml_walk(source, node, TRUE);
    if (next != NULL) {
      for (; node != next->parent; node = node->parent)
        copy = copy->parent;
      copy = skb_xml_node_new(copy, next->name);
    }
    node = next;
  }
}

static gboolean
is_editor_settings(const SkbXmlNode *node, gpointer unused)
{
  return skb_xml_is(node, "editorsettings");
}

static void
embed_tileset(SkbWriter *writer, SkbTmx *map, SkbXmlNode *node)
{
  const char *path = NULL;
  const SkbXmlNode *tileset =
      skb_tmx_load_file(map, writer->base_path, node, "source", "tileset", &path, NULL);

  if (tileset == NULL) {
    g_autofree char *shown = skb_file_dup_shown(skb_xml_get(node, "source", ""));
    skb_writer_lose(writer, _("The tileset “%s” cannot be read, so it is not embedded."), shown);
    return;
  }

  g_autofree char *first_gid = g_strdup(skb_xml_get(node, "firstgid", "1"));
  copy_tree(tileset, node);
  skb_xml_set(node, "firstgid", first_gid);
  skb_xml_set(node, "source", NULL);
  skb_xml_set(node, "version", NULL);
  skb_xml_set(node, "tiledversion", NULL);
  skb_xml_remove_if(node, is_editor_settings, NULL);
  move_references(writer, node, path, writer->base_path);
}

void
skb_tmx_embed_tilesets(SkbWriter *writer, SkbTmx *map)
{
  SKB_XML_FOR_EACH (node, map->root) {
    if (skb_xml_is(node, "tileset") && skb_xml_get(node, "source", NULL) != NULL)
      embed_tileset(writer, map, node);
  }
  skb_tmx_note_picture(writer, map);
}
