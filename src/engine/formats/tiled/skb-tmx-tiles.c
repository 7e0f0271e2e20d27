/* The tilesets of a map, and what each tile in them means. */

#include "config.h"

#include "formats/common/skb-foreign-tile-private.h"
#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>

#define MAX_TILESETS 1000
#define MAX_USED_TILES 100000
#define LONGEST_NAME_IN_KEY 64

void
skb_tmx_tileset_free(SkbTmxTileset *tileset)
{
  g_hash_table_unref(tileset->described);
  g_hash_table_unref(tileset->tiles);
  g_clear_error(&tileset->problem);
  g_free(tileset->name);
  g_free(tileset);
}

static gboolean
index_tiles(SkbTmx *self, SkbTmxTileset *tileset, GError **error)
{
  SKB_XML_FOR_EACH (tile, tileset->node) {
    gint64 id = 0;
    if (!skb_xml_is(tile, "tile"))
      continue;
    if (!skb_xml_read_int(self->reader, tile, "id", 0, SKB_GID_MASK, &id, error))
      return FALSE;
    g_hash_table_insert(tileset->described, GUINT_TO_POINTER(id), tile);
  }
  return TRUE;
}

/* Tiled calls a tileset that it cannot read by its file's name. */
static char *
dup_name_of_file(const SkbXmlNode *reference)
{
  char *name = g_path_get_basename(skb_xml_get(reference, "source", ""));

  name[strcspn(name, ".")] = '\0';
  return name;
}

/* As in Tiled, a file that cannot be read matters only once one of its tiles is needed. */
static SkbTmxTileset *
load_tileset(SkbTmx *self, const SkbXmlNode *node, const char *path, GError **error)
{
  g_autoptr(GError) problem = NULL;

  if (skb_xml_get(node, "source", NULL) != NULL) {
    const SkbXmlNode *root =
        skb_tmx_load_file(self, path, node, "source", "tileset", &path, &problem);
    node = root != NULL ? root : node;
  }
  if (g_error_matches(problem, SKB_ERROR, SKB_ERROR_LIMIT) ||
      g_error_matches(problem, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_propagate_error(error, g_steal_pointer(&problem));
    return NULL;
  }
  for (guint i = 0; i < self->tilesets->len; i++)
    if (((SkbTmxTileset *)g_ptr_array_index(self->tilesets, i))->node == node)
      return g_ptr_array_index(self->tilesets, i);

  SkbTmxTileset *tileset = g_new(SkbTmxTileset, 1);
  *tileset = (SkbTmxTileset){
      .node = node,
      .image = skb_xml_find(node, "image"),
      .path = path,
      .name = problem != NULL ? dup_name_of_file(node) : g_strdup(skb_xml_get(node, "name", "")),
      .tile_width = skb_tmx_get_size(node, "tilewidth"),
      .tile_height = skb_tmx_get_size(node, "tileheight"),
      .described = g_hash_table_new(NULL, NULL),
      .tiles = g_hash_table_new_full(NULL, NULL, NULL, g_free),
  };
  tileset->problem = g_steal_pointer(&problem);
  tileset->is_own =
      tileset->problem == NULL &&
      (g_str_equal(tileset->name, SKB_TILESET_NAME) ||
       g_str_has_suffix(skb_xml_get(tileset->image, "source", ""), SKB_TILESET_PICTURE));
  g_ptr_array_add(self->tilesets, tileset);

  const SkbXmlNode *offset = skb_xml_find(node, "tileoffset");
  const char *own_path = self->reader->path;
  self->reader->path = path;
  gboolean indexed = index_tiles(self, tileset, error) &&
                     skb_tmx_read_number(self, offset, "x", &tileset->offset.x, error) &&
                     skb_tmx_read_number(self, offset, "y", &tileset->offset.y, error);
  self->reader->path = own_path;
  return indexed ? tileset : NULL;
}

static int
compare_uses(gconstpointer a, gconstpointer b)
{
  return (int)((const SkbTilesetUse *)a)->first_gid - (int)((const SkbTilesetUse *)b)->first_gid;
}

gboolean
skb_tmx_load_tilesets(SkbTmx *self, const SkbXmlNode *parent, const char *path, GArray *uses,
                      GError **error)
{
  SKB_XML_FOR_EACH (node, parent) {
    gint64 first_gid = 1;
    if (!skb_xml_is(node, "tileset"))
      continue;
    if (uses->len == MAX_TILESETS || self->tilesets->len == MAX_TILESETS)
      return skb_reader_fail(self->reader, node->line, error, SKB_ERROR_LIMIT,
                             _("The map has more tilesets than the limit of %d"), MAX_TILESETS);
    if (!skb_xml_read_int(self->reader, node, "firstgid", 1, SKB_GID_MASK, &first_gid, error))
      return FALSE;

    SkbTilesetUse use = {first_gid, load_tileset(self, node, path, error)};
    if (use.tileset == NULL)
      return FALSE;
    if (uses == self->uses)
      use.tileset->first_gid = first_gid;
    g_array_append_val(uses, use);
  }
  g_array_sort(uses, compare_uses);
  return TRUE;
}

gboolean
skb_tmx_has_own_tileset(const SkbTmx *self)
{
  for (guint i = 0; i < self->uses->len; i++)
    if (g_array_index(self->uses, SkbTilesetUse, i).tileset->is_own)
      return TRUE;
  return FALSE;
}

/* The tileset with the largest first gid that is not above @gid. */
static const SkbTilesetUse *
find_use(const GArray *uses, guint32 gid)
{
  guint low = 0;
  guint high = uses->len;

  while (low < high) {
    guint middle = (low + high) / 2;
    if (g_array_index(uses, SkbTilesetUse, middle).first_gid <= gid)
      low = middle + 1;
    else
      high = middle;
  }
  return low > 0 ? &g_array_index(uses, SkbTilesetUse, low - 1) : NULL;
}

/* A tileset's name and an id hold for every map of a game, which a gid does not. */
static char *
dup_key(const SkbTmx *self, const SkbTmxTile *tile)
{
  const char *name = tile->tileset->name;
  gboolean name_is_usable =
      *name != '\0' && strnlen(name, LONGEST_NAME_IN_KEY) < LONGEST_NAME_IN_KEY;

  for (guint i = 0; name_is_usable && tile->names.gid != 0 && i < self->tilesets->len; i++) {
    const SkbTmxTileset *other = g_ptr_array_index(self->tilesets, i);
    name_is_usable = other == tile->tileset || !g_str_equal(other->name, name);
  }
  if (!name_is_usable)
    return g_strdup_printf("%u", tile->names.gid);

  g_autofree char *escaped = g_uri_escape_string(name, NULL, TRUE);
  return g_strdup_printf("%s:%u", escaped, tile->names.id);
}

static void
fail_unread_tileset(const SkbTmx *self, const SkbTmxTile *tile, GError **error)
{
  const GError *problem = tile->tileset->problem;
  g_autofree char *key = dup_key(self, tile);

  g_set_error(
      error, problem->domain, problem->code,
      /* Translators: the first %s says why a tileset cannot be read. */
      _("%s. Without that tileset, each of its tiles needs a mapping, such as --map %s=wall"),
      problem->message, key);
}

static SkbTmxTile *
add_tile(SkbTmx *self, SkbTmxTileset *tileset, guint32 id, guint line, GError **error)
{
  if (++self->n_tiles > MAX_USED_TILES) {
    skb_reader_fail(self->reader, line, error, SKB_ERROR_LIMIT,
                    _("The map uses more different tiles than the limit of %d"), MAX_USED_TILES);
    return NULL;
  }

  SkbTmxTile *tile = g_new0(SkbTmxTile, 1);
  tile->tileset = tileset;
  tile->node = g_hash_table_lookup(tileset->described, GUINT_TO_POINTER(id));
  tile->names =
      (SkbTileNames){tileset->name, id, tileset->first_gid != 0 ? tileset->first_gid + id : 0,
                     skb_tmx_get_class(tile->node)};
  tile->properties = skb_tmx_read_properties(tile->node, (SkbTileProperties){"", ""});
  tile->is_mapped = skb_mapping_look_up(self->reader->tile_mapping, &tile->names, &tile->meaning);
  g_hash_table_insert(tileset->tiles, GUINT_TO_POINTER(id), tile);

  if (!tile->is_mapped && tileset->problem != NULL) {
    fail_unread_tileset(self, tile, error);
    return NULL;
  }
  if (!tile->is_mapped &&
      !skb_meaning_from_class(tile->names.class_name, tile->properties, &tile->meaning, error)) {
    skb_file_locate(tileset->path, tile->node != NULL ? tile->node->line : line, error);
    return NULL;
  }
  if (tile->node == NULL && !tile->is_mapped && tileset->is_own)
    skb_reader_warn(self->reader, line,
                    _("Sokenban’s tileset has no tile %u, so it counts as decoration"), id);
  return tile;
}

SkbTmxTile *
skb_tmx_find_tile(SkbTmx *self, const GArray *uses, guint32 gid, guint line, GError **error)
{
  const SkbTilesetUse *use = find_use(uses, gid);
  if (use == NULL) {
    skb_reader_fail(self->reader, line, error, SKB_ERROR_INVALID, _("No tileset has the tile %u"),
                    gid);
    return NULL;
  }

  guint32 id = gid - use->first_gid;
  SkbTmxTile *tile = g_hash_table_lookup(use->tileset->tiles, GUINT_TO_POINTER(id));
  return tile != NULL ? tile : add_tile(self, use->tileset, id, line, error);
}

/* In a collection of pictures, each tile has a size of its own. */
static double
measure_side(const SkbTmxTile *tile, const char *side, gint64 tileset_size, gint64 cell_size)
{
  const gint64 sizes[] = {skb_tmx_get_size(tile->node, side),
                          skb_tmx_get_size(skb_xml_find(tile->node, "image"), side), tileset_size};

  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
    if (sizes[i] > 0)
      return (double)sizes[i];
  return (double)cell_size;
}

SkbPixels
skb_tmx_measure_tile(const SkbTmx *self, const SkbTmxTile *tile)
{
  return (SkbPixels){measure_side(tile, "width", tile->tileset->tile_width, self->tile_width),
                     measure_side(tile, "height", tile->tileset->tile_height, self->tile_height)};
}

static void
place_in_sheet(const SkbTmxTile *tile, SkbForeignTile *foreign)
{
  const SkbXmlNode *node = tile->tileset->node;
  gint64 width = tile->tileset->tile_width;
  gint64 height = tile->tileset->tile_height;
  gint64 margin = skb_tmx_get_size(node, "margin");
  gint64 spacing = skb_tmx_get_size(node, "spacing");
  gint64 columns = skb_tmx_get_size(node, "columns");

  if (columns == 0)
    columns = (skb_tmx_get_size(tile->tileset->image, "width") - margin + spacing) /
              MAX(width + spacing, 1);
  columns = MAX(columns, 1);
  foreign->x = MIN(margin + tile->names.id % columns * (width + spacing), G_MAXINT);
  foreign->y = MIN(margin + tile->names.id / columns * (height + spacing), G_MAXINT);
  foreign->width = width;
  foreign->height = height;
}

static SkbForeignTile *
describe_shapes(const SkbTmxTile *shapes)
{
  SkbForeignTile *foreign = g_new0(SkbForeignTile, 1);
  g_autofree char *key = g_uri_escape_string(shapes->names.class_name, NULL, TRUE);

  /* A mapping would take "12" for a gid. */
  foreign->key = key[strspn(key, "0123456789-")] == '\0'
                     ? g_strdup_printf("%%%02X%s", *key, key + 1)
                     : g_steal_pointer(&key);
  foreign->name = skb_text_excerpt(shapes->names.class_name);
  foreign->n_uses = shapes->n_uses;
  return foreign;
}

SkbForeignTile *
skb_tmx_describe_tile(const SkbTmx *self, const SkbTmxTile *tile)
{
  if (tile->tileset == NULL)
    return describe_shapes(tile);

  SkbForeignTile *foreign = g_new0(SkbForeignTile, 1);
  const SkbXmlNode *own_image = skb_xml_find(tile->node, "image");
  const char *source =
      skb_xml_get(own_image != NULL ? own_image : tile->tileset->image, "source", "");
  const char *name = tile->names.class_name;

  if (*name == '\0' && own_image != NULL)
    name = strrchr(source, '/') != NULL ? strrchr(source, '/') + 1 : source;
  foreign->key = dup_key(self, tile);
  foreign->name = skb_text_excerpt(name);
  foreign->n_uses = tile->n_uses;

  if (own_image == NULL) {
    place_in_sheet(tile, foreign);
  } else {
    foreign->x = skb_tmx_get_size(tile->node, "x");
    foreign->y = skb_tmx_get_size(tile->node, "y");
    foreign->width = skb_tmx_get_size(tile->node, "width");
    foreign->height = skb_tmx_get_size(tile->node, "height");
  }
  if (tile->tileset->path != NULL && strnlen(source, SKB_LONGEST_REFERENCE) < SKB_LONGEST_REFERENCE)
    foreign->picture = skb_file_resolve(tile->tileset->path, source);
  if (foreign->picture != NULL && !skb_file_is_usable(foreign->picture))
    g_clear_pointer(&foreign->picture, g_free);
  return foreign;
}
