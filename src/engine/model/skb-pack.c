#include "model/skb-pack.h"

/**
 * SkbPack:
 *
 * Levels in order, with details of its own. Every file is a pack.
 *
 * Indices count from 0; people and the command line count levels from 1.
 */
struct _SkbPack {
  SkbDetails *details;
  GPtrArray *levels;
};

G_DEFINE_BOXED_TYPE(SkbPack, skb_pack, skb_pack_ref, skb_pack_unref)

static void
pack_clear(gpointer data)
{
  SkbPack *self = data;
  skb_details_unref(self->details);
  g_ptr_array_unref(self->levels);
}

/**
 * skb_pack_new:
 *
 * Makes a pack without levels.
 *
 * Returns: (transfer full): the pack
 */
SkbPack *
skb_pack_new(void)
{
  SkbPack *self = g_atomic_rc_box_new0(SkbPack);
  self->details = skb_details_new();
  self->levels = g_ptr_array_new_with_free_func((GDestroyNotify)skb_level_unref);
  return self;
}

/**
 * skb_pack_copy:
 * @self: a pack
 *
 * Copies a pack and all its levels.
 *
 * Returns: (transfer full): a pack that shares nothing with @self
 */
SkbPack *
skb_pack_copy(const SkbPack *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  SkbPack *copy = skb_pack_new();
  skb_details_assign(copy->details, self->details);
  for (guint i = 0; i < self->levels->len; i++)
    g_ptr_array_add(copy->levels, skb_level_copy(skb_pack_get_level(self, i)));
  return copy;
}

/**
 * skb_pack_ref:
 * @self: a pack
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbPack *
skb_pack_ref(SkbPack *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_pack_unref:
 * @self: (transfer full): a pack
 *
 * Drops a reference.
 */
void
skb_pack_unref(SkbPack *self)
{
  g_atomic_rc_box_release_full(self, pack_clear);
}

/**
 * skb_pack_equal:
 * @self: a pack
 * @other: another pack
 *
 * Compares the details and every level.
 *
 * Returns: whether they are the same
 */
gboolean
skb_pack_equal(const SkbPack *self, const SkbPack *other)
{
  g_return_val_if_fail(self != NULL && other != NULL, FALSE);

  if (self->levels->len != other->levels->len)
    return FALSE;
  for (guint i = 0; i < self->levels->len; i++)
    if (!skb_level_equal(skb_pack_get_level(self, i), skb_pack_get_level(other, i)))
      return FALSE;
  return skb_details_equal(self->details, other->details);
}

/**
 * skb_pack_get_details:
 * @self: a pack
 *
 * Gets the pack's title, author, notes and properties, to read or to change.
 *
 * Returns: (transfer none): the details
 */
SkbDetails *
skb_pack_get_details(const SkbPack *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return self->details;
}

/**
 * skb_pack_get_n_levels:
 * @self: a pack
 *
 * Counts the levels.
 *
 * Returns: their number
 */
guint
skb_pack_get_n_levels(const SkbPack *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->levels->len;
}

/**
 * skb_pack_get_level:
 * @self: a pack
 * @index: which level, from 0
 *
 * Gets a level, to read or to change.
 *
 * Returns: (transfer none): the level
 */
SkbLevel *
skb_pack_get_level(const SkbPack *self, guint index)
{
  g_return_val_if_fail(index < skb_pack_get_n_levels(self), NULL);
  return g_ptr_array_index(self->levels, index);
}

/**
 * skb_pack_find_level:
 * @self: a pack
 * @id: a level's id
 * @index: (out) (optional): the first level that bears it
 *
 * Looks for a level by its id. No level is found by `""`.
 *
 * Returns: whether there is one
 */
gboolean
skb_pack_find_level(const SkbPack *self, const char *id, guint *index)
{
  g_return_val_if_fail(self != NULL && id != NULL, FALSE);

  for (guint i = 0; *id != '\0' && i < self->levels->len; i++) {
    if (!g_str_equal(skb_level_get_id(skb_pack_get_level(self, i)), id))
      continue;
    if (index != NULL)
      *index = i;
    return TRUE;
  }
  return FALSE;
}

/**
 * skb_pack_add_level:
 * @self: a pack
 * @level: a level, of which the pack takes a reference
 *
 * Adds a level at the end.
 */
void
skb_pack_add_level(SkbPack *self, SkbLevel *level)
{
  skb_pack_insert_level(self, skb_pack_get_n_levels(self), level);
}

/**
 * skb_pack_insert_level:
 * @self: a pack
 * @index: the index that the level is to have
 * @level: a level, of which the pack takes a reference
 *
 * Adds a level anywhere.
 */
void
skb_pack_insert_level(SkbPack *self, guint index, SkbLevel *level)
{
  g_return_if_fail(self != NULL && level != NULL && index <= self->levels->len);
  g_ptr_array_insert(self->levels, (int)index, skb_level_ref(level));
}

/**
 * skb_pack_remove_level:
 * @self: a pack
 * @index: which level, from 0
 *
 * Removes a level.
 */
void
skb_pack_remove_level(SkbPack *self, guint index)
{
  g_return_if_fail(index < skb_pack_get_n_levels(self));
  g_ptr_array_remove_index(self->levels, index);
}
