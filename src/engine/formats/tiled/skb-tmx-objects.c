/* Objects, their templates, and the cells that they stand on. */

#include "config.h"

#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* What an object says about itself, or has from its template. */
typedef struct {
  SkbTmxShape shape;
  const char *class_name;
  const char *name;
  SkbTileProperties properties;
} ObjectInfo;

static const ObjectInfo no_info = {.class_name = "", .name = "", .properties = {"", ""}};

static gboolean
override_shape(SkbTmx *self, const SkbXmlNode *node, const GArray *uses, SkbTmxShape *shape,
               GError **error)
{
  gint64 gid = 0;

  SKB_XML_FOR_EACH (child, node) {
    if (skb_xml_is(child, "point")) {
      shape->kind = SKB_SHAPE_POINT;
    } else if (skb_xml_is(child, "text")) {
      shape->kind = SKB_SHAPE_TEXT;
    } else if (skb_xml_is(child, "polygon") || skb_xml_is(child, "polyline")) {
      shape->kind = SKB_SHAPE_LINE;
      shape->line = child;
    }
  }
  if (!skb_xml_read_int(self->reader, node, "gid", 0, G_MAXUINT32, &gid, error))
    return FALSE;
  if ((gid & SKB_GID_MASK) != 0) {
    shape->tile = skb_tmx_find_tile(self, uses, gid & SKB_GID_MASK, node->line, error);
    if (shape->tile == NULL)
      return FALSE;
    shape->gid = (gid & ~SKB_GID_MASK) | shape->tile->names.gid;
  }
  return skb_tmx_read_number(self, node, "x", &shape->position.x, error) &&
         skb_tmx_read_number(self, node, "y", &shape->position.y, error) &&
         skb_tmx_read_number(self, node, "width", &shape->size.x, error) &&
         skb_tmx_read_number(self, node, "height", &shape->size.y, error) &&
         skb_tmx_read_number(self, node, "rotation", &shape->rotation, error);
}

static gboolean
override_info(SkbTmx *self, const SkbXmlNode *node, const GArray *uses, ObjectInfo *info,
              GError **error)
{
  const char *class_name = skb_tmx_get_class(node);

  if (*class_name != '\0')
    info->class_name = class_name;
  info->name = skb_xml_get(node, "name", info->name);
  info->properties = skb_tmx_read_properties(node, info->properties);
  return override_shape(self, node, uses, &info->shape, error);
}

/* A template's gid counts in the template's own tileset. */
static const ObjectInfo *
load_template(SkbTmx *self, const SkbXmlNode *instance, GError **error)
{
  const char *map_path = self->reader->path;
  const char *path = NULL;
  const SkbXmlNode *root =
      skb_tmx_load_file(self, map_path, instance, "template", "template", &path, error);

  if (root == NULL)
    return NULL;
  if (g_hash_table_contains(self->templates, root))
    return g_hash_table_lookup(self->templates, root);

  g_autoptr(GArray) uses = g_array_new(FALSE, FALSE, sizeof(SkbTilesetUse));
  const SkbXmlNode *object = skb_xml_find(root, "object");
  ObjectInfo *info = g_memdup2(&no_info, sizeof no_info);
  g_hash_table_insert(self->templates, (gpointer)root, info);

  self->reader->path = path;
  gboolean loaded = skb_tmx_load_tilesets(self, root, path, uses, error) &&
                    (object == NULL || override_info(self, object, uses, info, error));
  self->reader->path = map_path;
  return loaded ? info : NULL;
}

/* Where in the object its x and y are, from 0 to 1. Tile objects hang from the bottom left. */
static SkbPixels
find_anchor(const SkbTmxTileset *tileset)
{
  static const char *const alignments[3][3] = {{"topleft", "top", "topright"},
                                               {"left", "center", "right"},
                                               {"bottomleft", "bottom", "bottomright"}};
  const char *alignment = skb_xml_get(tileset->node, "objectalignment", "");

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (g_str_equal(alignment, alignments[row][column]))
        return (SkbPixels){column / 2.0, row / 2.0};
  return (SkbPixels){0, 1};
}

/* Sets the corner and the size to those that Tiled draws. */
static void
measure(const SkbTmx *self, SkbTmxShape *shape)
{
  if (shape->tile == NULL) {
    if (shape->kind == SKB_SHAPE_POINT || shape->kind == SKB_SHAPE_LINE)
      shape->size = (SkbPixels){0};
    return;
  }

  const SkbTmxTileset *tileset = shape->tile->tileset;
  SkbPixels anchor = find_anchor(tileset);
  SkbPixels natural = skb_tmx_measure_tile(self, shape->tile);

  shape->size = (SkbPixels){shape->size.x > 0 ? shape->size.x : natural.x,
                            shape->size.y > 0 ? shape->size.y : natural.y};
  /* The tileset's offset is stretched with the tile. */
  shape->corner = (SkbPixels){(tileset->offset.x / natural.x - anchor.x) * shape->size.x,
                              (tileset->offset.y / natural.y - anchor.y) * shape->size.y};
}

static gboolean
read_info(SkbTmx *self, const SkbXmlNode *node, ObjectInfo *info, GError **error)
{
  const ObjectInfo *inherited =
      skb_xml_get(node, "template", NULL) != NULL ? load_template(self, node, error) : &no_info;
  if (inherited == NULL)
    return FALSE;

  *info = *inherited;
  if (!override_info(self, node, self->uses, info, error))
    return FALSE;
  measure(self, &info->shape);
  return TRUE;
}

SkbTmxShape
skb_tmx_get_shape(SkbTmx *self, const SkbXmlNode *object)
{
  ObjectInfo info = no_info;

  read_info(self, object, &info, NULL);
  return info.shape;
}

static gint64
to_cell(double pixel, gint64 cell_size)
{
  return (gint64)CLAMP(floor(pixel / (double)cell_size), G_MININT, G_MAXINT);
}

/* An object stands on the cell under its middle; a tall one, on that under its feet. Of two cells
 * that a wide one covers alike, it takes the first. */
static void
find_cell(const SkbTmx *self, const SkbTmxShape *shape, SkbTmxObject *object)
{
  SkbPixels size = shape->size;
  double angle = shape->rotation * G_PI / 180;
  double dx = shape->corner.x + size.x / 2 - (size.x > (double)self->tile_width ? 0.5 : 0);
  double dy = shape->corner.y + size.y - MIN(size.y, (double)self->tile_height) / 2;

  object->x = to_cell(shape->position.x + dx * cos(angle) - dy * sin(angle), self->tile_width);
  object->y = to_cell(shape->position.y + dx * sin(angle) + dy * cos(angle), self->tile_height);
}

/* A figure may reach into the cell above its own. A small shape of a terrain's class is more likely
 * drawn for a game's collisions than meant for its whole cell. */
static gboolean
marks_one_cell(const SkbTmx *self, const SkbTmxShape *shape, SkbCell cell)
{
  double columns = shape->size.x / (double)self->tile_width;
  double rows = shape->size.y / (double)self->tile_height;
  gboolean is_figure = cell.piece != SKB_PIECE_NONE && !skb_piece_is_letter(cell.piece);
  gboolean is_point = columns == 0 && rows == 0;

  if (columns >= 2 || rows > 2 || (rows == 2 && !is_figure))
    return FALSE;
  return shape->tile != NULL || (shape->kind != SKB_SHAPE_LINE && shape->kind != SKB_SHAPE_TEXT &&
                                 (cell.terrain == 0 || is_point || MIN(columns, rows) > 0.5));
}

/* An object goes by its class, else by its tile's, else by its name, as LDtk writes them. */
static const char *
get_label(const ObjectInfo *info)
{
  const SkbTmxTile *tile = info->shape.tile;

  if (*info->class_name != '\0')
    return info->class_name;
  return tile != NULL && *tile->names.class_name != '\0' ? tile->names.class_name : info->name;
}

static void
place_object(SkbTmx *self, SkbXmlNode *node, const ObjectInfo *info, SkbCell cell)
{
  SkbTmxObject object = {node, .cell = cell, .is_shape = info->shape.tile == NULL};

  find_cell(self, &info->shape, &object);
  if (!skb_cell_equal(cell, (SkbCell){0}) && !marks_one_cell(self, &info->shape, cell)) {
    g_autofree char *shown = skb_text_excerpt(get_label(info));
    skb_reader_warn(
        self->reader, node->line,
        object.is_shape
            ? _("The shape “%s” at %ld,%ld does not mark one cell, so it counts as decoration")
            : _("The object “%s” covers several cells, and counts only for %ld,%ld"),
        shown, (long)object.x, (long)object.y);
    if (object.is_shape)
      return;
  }
  if (!object.is_shape || !skb_cell_equal(cell, (SkbCell){0}))
    g_array_append_val(self->objects, object);
}

static gboolean
find_meaning(SkbTmx *self, const ObjectInfo *info, SkbMeaning *meaning, GError **error)
{
  static const SkbTmxTile no_tile = {.names = {"", G_MAXUINT32, 0, ""}, .properties = {"", ""}};
  const SkbTmxTile *tile = info->shape.tile != NULL ? info->shape.tile : &no_tile;
  SkbTileNames names = tile->names;

  names.class_name = get_label(info);
  if (skb_mapping_look_up(self->reader->tile_mapping, &names, meaning))
    return TRUE;

  /* On a map of Sokenban's, a lamp that is named "target" must not change the puzzle. */
  if (names.class_name == info->name && skb_tmx_has_own_tileset(self))
    names.class_name = "";

  SkbTileProperties own = info->properties;
  SkbTileProperties properties = {*own.letter != '\0' ? own.letter : tile->properties.letter,
                                  *own.channel != '\0' ? own.channel : tile->properties.channel};
  if (!skb_meaning_from_class(names.class_name, properties, meaning, error))
    return FALSE;
  /* A game may give an object a class of its own, and still draw it with a tile that we know. */
  if (meaning->kind != SKB_MEANING_UNKNOWN)
    return TRUE;
  *meaning = tile->meaning;
  return tile->is_mapped ||
         skb_meaning_from_class(tile->names.class_name, properties, meaning, error);
}

static void
count_unknown(SkbTmx *self, const ObjectInfo *info)
{
  const char *label = get_label(info);

  if (info->shape.tile != NULL) {
    skb_tmx_count_use(self, info->shape.tile);
  } else if (*label != '\0' && info->shape.kind != SKB_SHAPE_TEXT) {
    if (!g_hash_table_contains(self->unknown_shapes, label))
      g_hash_table_insert(self->unknown_shapes, (gpointer)label,
                          g_memdup2(&(SkbTmxTile){.names.class_name = label}, sizeof(SkbTmxTile)));
    skb_tmx_count_use(self, g_hash_table_lookup(self->unknown_shapes, label));
  }
}

static gboolean
read_object(SkbTmx *self, SkbXmlNode *node, SkbPixels offset, GError **error)
{
  ObjectInfo info;
  SkbMeaning meaning;

  if (!read_info(self, node, &info, error))
    return FALSE;
  if (!find_meaning(self, &info, &meaning, error))
    return skb_reader_locate(self->reader, node->line, error);

  info.shape.position.x += offset.x - self->origin.x;
  info.shape.position.y += offset.y - self->origin.y;
  if (meaning.kind == SKB_MEANING_UNKNOWN)
    count_unknown(self, &info);
  else if (meaning.kind == SKB_MEANING_CELL)
    place_object(self, node, &info, meaning.cell);
  return TRUE;
}

gboolean
skb_tmx_read_objects(SkbTmx *self, const SkbXmlNode *group, GError **error)
{
  SkbPixels offset;

  if (!skb_tmx_read_layer_offset(self, group, &offset, error))
    return FALSE;
  SKB_XML_FOR_EACH (node, group) {
    if (skb_xml_is(node, "object") && !read_object(self, node, offset, error))
      return FALSE;
  }
  return TRUE;
}
