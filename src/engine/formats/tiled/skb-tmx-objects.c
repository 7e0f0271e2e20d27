/* Tile objects, their templates, and the cells that they stand on. */

#include "config.h"

#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define FARTHEST_PIXEL 1e12

/* What an object says about itself, or has from its template. */
typedef struct {
  SkbTmxTile *tile; /* NULL for a shape */
  const char *class_name;
  const char *letter;
  double x;
  double y;
  double width;
  double height;
  double rotation;
} ObjectInfo;

static const ObjectInfo no_info = {.class_name = "", .letter = ""};

static gboolean
read_number(SkbTmx *self, const SkbXmlNode *node, const char *attribute, double *value,
            GError **error)
{
  const char *text = skb_xml_get(node, attribute, NULL);
  char *end = NULL;

  if (text == NULL)
    return TRUE;
  *value = g_ascii_strtod(text, &end);
  return (end != text && *end == '\0' && fabs(*value) < FARTHEST_PIXEL) ||
         skb_reader_fail(self->reader, node->line, error, SKB_ERROR_INVALID,
                         _("The “%s” of an object is not a number within reach"), attribute);
}

static gboolean
override_info(SkbTmx *self, const SkbXmlNode *node, const GArray *uses, ObjectInfo *info,
              GError **error)
{
  const char *class_name = skb_tmx_get_class(node);
  const char *letter = skb_tmx_get_property(node, "letter");
  gint64 gid = 0;

  if (*class_name != '\0')
    info->class_name = class_name;
  if (*letter != '\0')
    info->letter = letter;
  if (!skb_xml_read_int(self->reader, node, "gid", 0, G_MAXUINT32, &gid, error))
    return FALSE;
  if ((gid & SKB_GID_MASK) != 0) {
    info->tile = skb_tmx_find_tile(self, uses, gid & SKB_GID_MASK, node->line, error);
    if (info->tile == NULL)
      return FALSE;
  }
  return read_number(self, node, "x", &info->x, error) &&
         read_number(self, node, "y", &info->y, error) &&
         read_number(self, node, "width", &info->width, error) &&
         read_number(self, node, "height", &info->height, error) &&
         read_number(self, node, "rotation", &info->rotation, error);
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
static void
find_anchor(const SkbTmxTileset *tileset, double *x, double *y)
{
  static const char *const alignments[] = {"topleft",    "top",    "topright",
                                           "left",       "center", "right",
                                           "bottomleft", "bottom", "bottomright"};
  const char *alignment = skb_xml_get(tileset->node, "objectalignment", "");

  *x = 0;
  *y = 1;
  for (int row = 0; row < 3; row++) {
    for (int column = 0; column < 3; column++) {
      if (g_str_equal(alignment, alignments[row * 3 + column])) {
        *x = column / 2.0;
        *y = row / 2.0;
      }
    }
  }
}

/* An object that states no size has its tile's. */
static double
choose_size(double stated, gint64 tile_size, gint64 cell_size)
{
  return stated > 0 ? stated : (double)(tile_size > 0 ? tile_size : cell_size);
}

/* An object stands on the cell under its middle; one that is larger than a cell, on its first. */
static void
find_cell(const SkbTmx *self, const ObjectInfo *info, SkbTmxObject *object)
{
  const SkbTmxTileset *tileset = info->tile->tileset;
  double width = choose_size(info->width, tileset->tile_width, self->tile_width);
  double height = choose_size(info->height, tileset->tile_height, self->tile_height);
  double angle = info->rotation * G_PI / 180;
  double anchor_x;
  double anchor_y;

  find_anchor(tileset, &anchor_x, &anchor_y);
  double dx = MIN(width, self->tile_width) / 2 - anchor_x * width;
  double dy = MIN(height, self->tile_height) / 2 - anchor_y * height;
  object->x = (gint64)floor((info->x + dx * cos(angle) - dy * sin(angle)) / self->tile_width);
  object->y = (gint64)floor((info->y + dx * sin(angle) + dy * cos(angle)) / self->tile_height);
}

static gboolean
find_meaning(SkbTmx *self, const ObjectInfo *info, SkbMeaning *meaning, GError **error)
{
  const SkbTmxTile *tile = info->tile;
  SkbTileNames names = tile->names;

  if (*info->class_name != '\0')
    names.class_name = info->class_name;
  if (skb_mapping_look_up(self->reader->tile_mapping, &names, meaning))
    return TRUE;

  const char *letter = *info->letter != '\0' ? info->letter : tile->letter;
  if (!skb_meaning_from_class(names.class_name, letter, meaning, error))
    return FALSE;
  /* A game may give an object a class of its own, and still draw it with a tile that we know. */
  if (meaning->kind != SKB_MEANING_UNKNOWN)
    return TRUE;
  *meaning = tile->meaning;
  return tile->is_mapped || skb_meaning_from_class(tile->names.class_name, letter, meaning, error);
}

static gboolean
read_object(SkbTmx *self, SkbXmlNode *node, GError **error)
{
  const ObjectInfo *inherited =
      skb_xml_get(node, "template", NULL) != NULL ? load_template(self, node, error) : &no_info;
  if (inherited == NULL)
    return FALSE;

  ObjectInfo info = *inherited;
  SkbMeaning meaning;
  if (!override_info(self, node, self->uses, &info, error))
    return FALSE;
  if (info.tile == NULL)
    return TRUE;
  if (!find_meaning(self, &info, &meaning, error))
    return skb_reader_locate(self->reader, node->line, error);

  if (meaning.kind == SKB_MEANING_UNKNOWN)
    skb_tmx_count_use(self, info.tile);
  if (meaning.kind == SKB_MEANING_CELL) {
    SkbTmxObject object = {node, .cell = meaning.cell};
    find_cell(self, &info, &object);
    g_array_append_val(self->objects, object);
  }
  return TRUE;
}

gboolean
skb_tmx_read_objects(SkbTmx *self, const SkbXmlNode *group, GError **error)
{
  SKB_XML_FOR_EACH (node, group) {
    if (skb_xml_is(node, "object") && !read_object(self, node, error))
      return FALSE;
  }
  return TRUE;
}
