/* Objects, their templates, and the cells that they stand on. */

#include "config.h"

#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef enum {
  SHAPE_BOX, /* a rectangle, or what is drawn in one */
  SHAPE_POINT,
  SHAPE_OTHER,
} Shape;

/* What an object says about itself, or has from its template. */
typedef struct {
  SkbTmxTile *tile; /* NULL for a shape */
  Shape shape;
  const char *class_name;
  SkbTileProperties properties;
  double x;
  double y;
  double width;
  double height;
  double rotation;
} ObjectInfo;

static const ObjectInfo no_info = {.class_name = "", .properties = {"", ""}};

static gboolean
override_info(SkbTmx *self, const SkbXmlNode *node, const GArray *uses, ObjectInfo *info,
              GError **error)
{
  const char *class_name = skb_tmx_get_class(node);
  gint64 gid = 0;

  if (*class_name != '\0')
    info->class_name = class_name;
  info->properties = skb_tmx_read_properties(node, info->properties);
  if (skb_xml_find(node, "point") != NULL)
    info->shape = SHAPE_POINT;
  if (skb_xml_find(node, "polygon") != NULL || skb_xml_find(node, "polyline") != NULL ||
      skb_xml_find(node, "text") != NULL)
    info->shape = SHAPE_OTHER;
  if (!skb_xml_read_int(self->reader, node, "gid", 0, G_MAXUINT32, &gid, error))
    return FALSE;
  if ((gid & SKB_GID_MASK) != 0) {
    info->tile = skb_tmx_find_tile(self, uses, gid & SKB_GID_MASK, node->line, error);
    if (info->tile == NULL)
      return FALSE;
  }
  return skb_tmx_read_number(self, node, "x", &info->x, error) &&
         skb_tmx_read_number(self, node, "y", &info->y, error) &&
         skb_tmx_read_number(self, node, "width", &info->width, error) &&
         skb_tmx_read_number(self, node, "height", &info->height, error) &&
         skb_tmx_read_number(self, node, "rotation", &info->rotation, error);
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

/* In a collection of pictures, each tile has a size of its own. */
static double
measure_tile(const SkbTmxTile *tile, const char *side, gint64 tileset_size, gint64 cell_size)
{
  const gint64 sizes[] = {skb_tmx_get_size(tile->node, side),
                          skb_tmx_get_size(skb_xml_find(tile->node, "image"), side), tileset_size};

  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
    if (sizes[i] > 0)
      return (double)sizes[i];
  return (double)cell_size;
}

/* What Tiled draws, measured from the object's x and y before it is rotated. */
typedef struct {
  double left;
  double top;
  double width;
  double height;
} Box;

static Box
find_box(const SkbTmx *self, const ObjectInfo *info)
{
  if (info->tile == NULL)
    return info->shape == SHAPE_BOX ? (Box){0, 0, info->width, info->height} : (Box){0};

  const SkbTmxTileset *tileset = info->tile->tileset;
  SkbPixels anchor = find_anchor(tileset);
  double tile_width = measure_tile(info->tile, "width", tileset->tile_width, self->tile_width);
  double tile_height = measure_tile(info->tile, "height", tileset->tile_height, self->tile_height);
  double width = info->width > 0 ? info->width : tile_width;
  double height = info->height > 0 ? info->height : tile_height;

  /* The tileset's offset is stretched with the tile. */
  return (Box){(tileset->offset.x / tile_width - anchor.x) * width,
               (tileset->offset.y / tile_height - anchor.y) * height, width, height};
}

static gint64
to_cell(double pixel, gint64 cell_size)
{
  return (gint64)CLAMP(floor(pixel / (double)cell_size), G_MININT, G_MAXINT);
}

/* An object stands on the cell under its middle; a tall one, on that under its feet. Of two cells
 * that a wide one covers alike, it takes the first. */
static void
find_cell(const SkbTmx *self, const ObjectInfo *info, Box box, SkbTmxObject *object)
{
  double angle = info->rotation * G_PI / 180;
  double dx = box.left + box.width / 2 - (box.width > (double)self->tile_width ? 0.5 : 0);
  double dy = box.top + box.height - MIN(box.height, (double)self->tile_height) / 2;

  object->x = to_cell(info->x + dx * cos(angle) - dy * sin(angle), self->tile_width);
  object->y = to_cell(info->y + dx * sin(angle) + dy * cos(angle), self->tile_height);
}

/* A figure may reach into the cell above its own. A small shape of a terrain's class is more likely
 * drawn for a game's collisions than meant for its whole cell. */
static gboolean
marks_one_cell(const SkbTmx *self, const ObjectInfo *info, Box box, SkbCell cell)
{
  double columns = box.width / (double)self->tile_width;
  double rows = box.height / (double)self->tile_height;
  gboolean is_figure = cell.piece != SKB_PIECE_NONE && !skb_piece_is_letter(cell.piece);
  gboolean is_point = box.width == 0 && box.height == 0;

  if (columns >= 2 || rows > 2 || (rows == 2 && !is_figure))
    return FALSE;
  return info->tile != NULL || (info->shape != SHAPE_OTHER &&
                                (cell.terrain == 0 || is_point || MIN(columns, rows) > 0.5));
}

static void
place_object(SkbTmx *self, SkbXmlNode *node, const ObjectInfo *info, SkbCell cell)
{
  SkbTmxObject object = {node, .cell = cell, .is_shape = info->tile == NULL};
  Box box = find_box(self, info);

  find_cell(self, info, box, &object);
  if (!skb_cell_equal(cell, (SkbCell){0}) && !marks_one_cell(self, info, box, cell)) {
    g_autofree char *shown = skb_text_excerpt(*info->class_name != '\0' || info->tile == NULL
                                                  ? info->class_name
                                                  : info->tile->names.class_name);
    skb_reader_warn(
        self->reader, node->line,
        info->tile != NULL
            ? _("The object “%s” covers several cells, and counts only for %ld,%ld")
            : _("The shape “%s” at %ld,%ld does not mark one cell, so it counts as decoration"),
        shown, (long)object.x, (long)object.y);
    if (info->tile == NULL)
      return;
  }
  if (info->tile != NULL || !skb_cell_equal(cell, (SkbCell){0}))
    g_array_append_val(self->objects, object);
}

static gboolean
find_meaning(SkbTmx *self, const ObjectInfo *info, SkbMeaning *meaning, GError **error)
{
  static const SkbTmxTile no_tile = {.names = {"", G_MAXUINT32, 0, ""}, .properties = {"", ""}};
  const SkbTmxTile *tile = info->tile != NULL ? info->tile : &no_tile;
  SkbTileNames names = tile->names;

  if (*info->class_name != '\0')
    names.class_name = info->class_name;
  if (skb_mapping_look_up(self->reader->tile_mapping, &names, meaning))
    return TRUE;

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

static gboolean
read_object(SkbTmx *self, SkbXmlNode *node, SkbPixels offset, GError **error)
{
  const ObjectInfo *inherited =
      skb_xml_get(node, "template", NULL) != NULL ? load_template(self, node, error) : &no_info;
  if (inherited == NULL)
    return FALSE;

  ObjectInfo info = *inherited;
  SkbMeaning meaning;
  if (!override_info(self, node, self->uses, &info, error))
    return FALSE;
  if (!find_meaning(self, &info, &meaning, error))
    return skb_reader_locate(self->reader, node->line, error);

  if (meaning.kind == SKB_MEANING_UNKNOWN && info.tile != NULL)
    skb_tmx_count_use(self, info.tile);
  info.x += offset.x - self->origin.x;
  info.y += offset.y - self->origin.y;
  if (meaning.kind == SKB_MEANING_CELL)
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
