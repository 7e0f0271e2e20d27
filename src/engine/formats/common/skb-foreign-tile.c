#include "formats/common/skb-foreign-tile-private.h"

/**
 * SkbForeignTile:
 *
 * A tile of a Tiled map, or a glyph of a classic board, whose meaning the reader does not know.
 *
 * Ask the user what it is, pass the answer to [method@Reader.set_tile_mapping], and read again.
 */

G_DEFINE_BOXED_TYPE(SkbForeignTile, skb_foreign_tile, skb_foreign_tile_ref, skb_foreign_tile_unref)

static void
foreign_tile_clear(gpointer data)
{
  SkbForeignTile *self = data;
  g_free(self->key);
  g_free(self->name);
  g_free(self->picture);
}

SkbForeignTile *
skb_foreign_tile_new(void)
{
  return g_atomic_rc_box_new0(SkbForeignTile);
}

/**
 * skb_foreign_tile_ref:
 * @self: a tile
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbForeignTile *
skb_foreign_tile_ref(SkbForeignTile *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_foreign_tile_unref:
 * @self: (transfer full): a tile
 *
 * Drops a reference.
 */
void
skb_foreign_tile_unref(SkbForeignTile *self)
{
  g_atomic_rc_box_release_full(self, foreign_tile_clear);
}

/**
 * skb_foreign_tile_get_key:
 * @self: a tile
 *
 * Gets what stands for the tile before the `=` of a tile mapping.
 *
 * Returns: the key, such as `dungeon:12`
 */
const char *
skb_foreign_tile_get_key(const SkbForeignTile *self)
{
  g_return_val_if_fail(self != NULL, "");
  return self->key;
}

/**
 * skb_foreign_tile_get_name:
 * @self: a tile
 *
 * Gets a hint for people: the glyph, the tile's class, or the file name of a picture that is its
 * alone.
 *
 * Returns: the name, or `""`
 */
const char *
skb_foreign_tile_get_name(const SkbForeignTile *self)
{
  g_return_val_if_fail(self != NULL, "");
  return self->name;
}

/**
 * skb_foreign_tile_get_n_uses:
 * @self: a tile
 *
 * Counts the cells and objects that show the tile.
 *
 * Returns: their number
 */
guint
skb_foreign_tile_get_n_uses(const SkbForeignTile *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->n_uses;
}

/**
 * skb_foreign_tile_get_picture:
 * @self: a tile
 * @x: (out): the tile's left edge in the picture, in pixels
 * @y: (out): its top edge
 * @width: (out): its width, or 0 if it is the whole picture
 * @height: (out): its height, or 0 if it is the whole picture
 *
 * Finds what the tile looks like. The rectangle is as the map states it, so clip it to the picture.
 *
 * Returns: (type filename) (nullable): the picture's path, or `NULL` unless that is a regular file
 *   within the size limit
 */
const char *
skb_foreign_tile_get_picture(const SkbForeignTile *self, int *x, int *y, int *width, int *height)
{
  g_return_val_if_fail(self != NULL, NULL);

  *x = self->x;
  *y = self->y;
  *width = self->width;
  *height = self->height;
  return self->picture;
}
