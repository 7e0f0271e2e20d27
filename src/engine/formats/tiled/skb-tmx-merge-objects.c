/* An object that stands for a piece or a goal follows it to another cell, or else is removed. */

#include "config.h"

#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>

/* Each looks through the whole board. More than these are not the work of moving pieces about. */
#define MOST_FOLLOWERS 100

static gboolean
is_outdated(const SkbTmxObject *object, const SkbLevel *level)
{
  gboolean on_board =
      object->x >= 0 && object->y >= 0 && object->x < level->width && object->y < level->height;

  return object->is_homeless ||
         (on_board && skb_cell_contradicts(object->cell,
                                           *skb_level_cell(level, (int)object->x, (int)object->y)));
}

/* Finds the nearest cell that has in @level what the object stands for, and lacks it in @drawn. */
static gboolean
find_new_cell(const SkbTmxObject *object, const SkbLevel *level, const SkbLevel *drawn,
              SkbPoint *place)
{
  SkbCell wanted = object->cell;
  gint64 nearest = G_MAXINT64;

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      const SkbCell *there = skb_level_cell(drawn, x, y);
      gint64 distance = ABS(x - object->x) + ABS(y - object->y);

      if (distance < nearest && !skb_cell_contradicts(wanted, *skb_level_cell(level, x, y)) &&
          (wanted.goal == 0 || there->goal == 0) && (wanted.piece == 0 || there->piece == 0)) {
        nearest = distance;
        *place = (SkbPoint){x, y};
      }
    }
  }
  return nearest < G_MAXINT64;
}

static gboolean
follow(SkbTmx *map, SkbTmxObject object, const SkbLevel *level, SkbLevel *drawn)
{
  SkbPoint place;

  if (object.cell.terrain != 0 || !find_new_cell(&object, level, drawn, &place))
    return FALSE;

  SkbPixels position = skb_tmx_get_shape(map, object.node).position;
  SkbCell *cell = skb_level_cell(drawn, place.x, place.y);

  skb_tmx_set_number(object.node, "x",
                     position.x + (double)((place.x - object.x) * map->tile_width));
  skb_tmx_set_number(object.node, "y",
                     position.y + (double)((place.y - object.y) * map->tile_height));
  *cell = skb_cell_join(*cell, object.cell);
  object.x = place.x;
  object.y = place.y;
  object.is_homeless = FALSE;
  g_array_append_val(map->objects, object);
  return TRUE;
}

static void
lose_object(SkbWriter *writer, const SkbTmxObject *object)
{
  g_autofree char *layer = skb_text_excerpt(skb_xml_get(object->node->parent, "name", ""));

  skb_writer_lose_work(
      writer,
      object->is_shape
          ? _("The shape at %d,%d is removed from the layer “%s”, since that cell has changed.")
          : _("The tile object at %d,%d is removed from the layer “%s”, since that cell has changed."),
      (int)object->x, (int)object->y, layer);
}

static gboolean
is_in_set(const SkbXmlNode *node, gpointer set)
{
  return g_hash_table_contains(set, node);
}

void
skb_tmx_merge_objects(SkbWriter *writer, SkbTmx *map, const SkbLevel *level)
{
  g_autoptr(GArray) outdated = g_array_new(FALSE, FALSE, sizeof(SkbTmxObject));
  guint n_kept = 0;

  for (guint i = 0; i < map->objects->len; i++) {
    SkbTmxObject object = g_array_index(map->objects, SkbTmxObject, i);

    if (is_outdated(&object, level))
      g_array_append_val(outdated, object);
    else
      g_array_index(map->objects, SkbTmxObject, n_kept++) = object;
  }
  g_array_set_size(map->objects, n_kept);

  g_autoptr(SkbLevel) drawn = outdated->len > 0 ? skb_tmx_make_board(map, NULL) : NULL;
  g_autoptr(GHashTable) removed = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < outdated->len; i++) {
    const SkbTmxObject *object = &g_array_index(outdated, SkbTmxObject, i);

    if (drawn == NULL || i >= MOST_FOLLOWERS || !follow(map, *object, level, drawn)) {
      lose_object(writer, object);
      g_hash_table_add(removed, object->node);
    }
  }
  for (SkbXmlNode *layer = map->root; (layer = skb_tmx_next_layer(map, layer)) != NULL;)
    skb_xml_remove_if(layer, is_in_set, removed);
}
