#include "formats/common/skb-foreign-tile-private.h"

void
skb_foreign_tile_free(SkbForeignTile *self)
{
  g_free(self->key);
  g_free(self->name);
  g_free(self->picture);
  g_free(self);
}

const char *
skb_foreign_tile_get_key(const SkbForeignTile *self)
{
  g_return_val_if_fail(self != NULL, "");
  return self->key;
}

const char *
skb_foreign_tile_get_name(const SkbForeignTile *self)
{
  g_return_val_if_fail(self != NULL, "");
  return self->name;
}

guint
skb_foreign_tile_get_n_uses(const SkbForeignTile *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->n_uses;
}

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
