/* A Tiled map as a level. */

#include "config.h"

#include "formats/common/skb-foreign-tile-private.h"
#include "formats/common/skb-move-lists-private.h"
#include "formats/common/skb-weights-private.h"
#include "formats/tiled/skb-tiled-private.h"
#include "formats/tiled/skb-tmx-private.h"
#include "model/skb-format-version-private.h"

#include <glib/gi18n-lib.h>

#define MAX_FOREIGN_TILES 1000
#define KEYS_IN_MESSAGE 12

static gboolean
read_properties(SkbTmx *map, SkbLevel *level, GError **error)
{
  const SkbXmlNode *properties = skb_xml_find(map->root, "properties");
  if (properties == NULL)
    return TRUE;

  /* Tiled leaves the version as it is, whatever a designer adds there. */
  map->reader->version = core_get_newest_version();
  SKB_XML_FOR_EACH (property, properties) {
    const char *name = skb_xml_get(property, "name", "");
    const char *value = skb_tmx_get_value(property);

    if (!skb_xml_is(property, "property") || g_ascii_strcasecmp(name, SKB_VERSION_PROPERTY) == 0)
      continue;
    if (value == NULL) {
      g_autofree char *shown = skb_text_excerpt(name);
      skb_reader_warn(map->reader, property->line,
                      _("The property “%s” is not text, so only a Tiled map can keep it"), shown);
    } else if (g_ascii_strcasecmp(name, SKB_WEIGHTS_PROPERTY) == 0) {
      if (!skb_weights_read(map->reader, level, value, property->line, error))
        return FALSE;
    } else if (g_ascii_strcasecmp(name, SKB_MOVES_PROPERTY) == 0) {
      if (!skb_move_lists_read(map->reader, level, value, property->line, error))
        return FALSE;
    } else if (!skb_reader_set_foreign_key(map->reader, level, name, value, property->line,
                                           error)) {
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
is_listed(const SkbReader *reader, const SkbForeignTile *tile)
{
  for (guint i = 0; i < reader->foreign_tiles->len; i++)
    if (g_str_equal(skb_reader_get_foreign_tile(reader, i)->key, tile->key))
      return TRUE;
  return FALSE;
}

/* Hands the tiles that were not understood to the reader, and lists the first of their keys. */
static char *
report_foreign_tiles(SkbTmx *map)
{
  GString *keys = g_string_new(NULL);
  guint n_foreign = 0;

  for (guint i = 0; i < map->used_tiles->len && n_foreign < MAX_FOREIGN_TILES; i++) {
    const SkbTmxTile *tile = g_ptr_array_index(map->used_tiles, i);
    if (tile->meaning.kind != SKB_MEANING_UNKNOWN)
      continue;

    g_autoptr(SkbForeignTile) foreign = skb_tmx_describe_tile(map, tile);
    if (n_foreign <= KEYS_IN_MESSAGE)
      g_string_append_printf(keys, "%s%s", n_foreign > 0 ? ", " : "",
                             n_foreign < KEYS_IN_MESSAGE ? foreign->key : "…");
    n_foreign++;
    if (map->reader->foreign_tiles->len < MAX_FOREIGN_TILES && !is_listed(map->reader, foreign))
      g_ptr_array_add(map->reader->foreign_tiles, g_steal_pointer(&foreign));
  }
  return g_string_free(keys, FALSE);
}

static gboolean
is_bare_floor(const SkbLevel *level)
{
  for (gsize i = 0; i < skb_level_get_area(level); i++)
    if (level->cells[i].terrain != 0 || level->cells[i].goal != 0 || level->cells[i].piece != 0)
      return FALSE;
  return TRUE;
}

static gboolean
uses_tile_that_is(const SkbTmx *map, SkbMeaningKind kind)
{
  for (guint i = 0; i < map->used_tiles->len; i++)
    if (((const SkbTmxTile *)g_ptr_array_index(map->used_tiles, i))->meaning.kind == kind)
      return TRUE;
  return FALSE;
}

static gboolean
fail_meaningless(const SkbTmx *map, GError **error)
{
  for (guint i = 0; i < map->tilesets->len; i++) {
    const SkbTmxTileset *tileset = g_ptr_array_index(map->tilesets, i);
    if (tileset->problem != NULL) {
      g_propagate_error(error, g_error_copy(tileset->problem));
      return FALSE;
    }
  }
  return skb_reader_fail(map->reader, 0, error, SKB_ERROR_INVALID,
                         _("The map has no tile that means anything"));
}

static gboolean
check_understood(SkbTmx *map, const SkbLevel *level, GError **error)
{
  gboolean is_bare = is_bare_floor(level);
  gboolean has_floor = uses_tile_that_is(map, SKB_MEANING_CELL);

  if (!uses_tile_that_is(map, SKB_MEANING_UNKNOWN))
    return !is_bare || has_floor || skb_tmx_has_own_tileset(map) || fail_meaningless(map, error);
  if (skb_tmx_has_own_tileset(map) && (!is_bare || has_floor))
    return TRUE;

  g_autofree char *keys = report_foreign_tiles(map);
  if (!is_bare) {
    skb_reader_warn(
        map->reader, 0,
        _("These tiles or objects are not understood, and count as decoration unless they are mapped: %s"),
        keys);
    return TRUE;
  }

  g_autofree char *first = g_strndup(keys, strcspn(keys, ","));
  return skb_reader_fail(
      map->reader, 0, error, SKB_ERROR_UNSUPPORTED,
      _("The map’s tiles are not understood; say what they are with a mapping, such as --map %s=wall. It uses %s"),
      first, keys);
}

static void
warn_of_unread_tilesets(const SkbTmx *map)
{
  for (guint i = 0; i < map->tilesets->len; i++) {
    const SkbTmxTileset *tileset = g_ptr_array_index(map->tilesets, i);
    if (tileset->problem == NULL)
      continue;

    g_autofree char *shown = skb_file_dup_shown(skb_xml_get(tileset->node, "source", ""));
    skb_reader_warn(map->reader, tileset->first_gid != 0 ? tileset->node->line : 0,
                    _("The tileset “%s” cannot be read, so the map is read without it"), shown);
  }
}

gboolean
skb_tmx_read(SkbReader *reader, SkbSpan text, GError **error)
{
  g_autoptr(SkbTmx) map = skb_tmx_open(reader, text, error);
  g_autoptr(SkbLevel) level = map != NULL ? skb_tmx_make_board(map, error) : NULL;

  if (level == NULL || !check_understood(map, level, error) || !read_properties(map, level, error))
    return FALSE;
  warn_of_unread_tilesets(map);
  /* A writer goes by what the map itself says, and knows of no mapping. */
  if (reader->members == NULL && (reader->tile_mapping == NULL || reader->tile_mapping->len == 0)) {
    reader->map = g_steal_pointer(&map);
    reader->free_map = (GDestroyNotify)skb_tmx_free;
  }
  return skb_reader_take_level(reader, g_steal_pointer(&level), NULL, error);
}
