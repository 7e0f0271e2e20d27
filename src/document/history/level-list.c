#include "document/history/level-list.h"

static void
renumber(LevelList *self, guint first)
{
  for (guint i = first; i < level_list_get_length(self); i++)
    level_entry_set_index(level_list_get(self, i), i);
}

LevelList *
level_list_new(void)
{
  LevelList *self = g_list_store_new(TYPE_LEVEL_ENTRY);

  /* The first handler, so that every other sees the new indexes. */
  g_signal_connect(self, "items-changed", G_CALLBACK(renumber), NULL);
  return self;
}

guint
level_list_get_length(LevelList *self)
{
  return g_list_model_get_n_items(G_LIST_MODEL(self));
}

LevelEntry *
level_list_get(LevelList *self, guint index)
{
  LevelEntry *entry = g_list_model_get_item(G_LIST_MODEL(self), index);

  g_object_unref(entry); /* the list keeps it */
  return entry;
}

GPtrArray *
level_list_splice(LevelList *self, guint index, guint n_removed, const GPtrArray *added)
{
  GPtrArray *removed = g_ptr_array_new_full(n_removed, g_object_unref);

  for (guint i = 0; i < n_removed; i++)
    g_ptr_array_add(removed, g_object_ref(level_list_get(self, index + i)));
  g_list_store_splice(self, index, n_removed, added->pdata, added->len);
  return removed;
}

guint
level_list_find_again(LevelList *self, const char *id, guint index)
{
  guint length = level_list_get_length(self);
  guint start = MIN(index, length - 1);

  for (guint i = 0; *id != '\0' && i < length; i++) {
    guint place = (start + i) % length;

    if (g_str_equal(skb_level_get_id(level_entry_get_level(level_list_get(self, place))), id))
      return place;
  }
  return start;
}

GHashTable *
level_list_dup_ids(LevelList *self)
{
  GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < level_list_get_length(self); i++)
    g_hash_table_add(ids,
                     g_strdup(skb_level_get_id(level_entry_get_level(level_list_get(self, i)))));
  return ids;
}

void
level_list_mark_shared_ids(LevelList *self)
{
  g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < level_list_get_length(self); i++) {
    LevelEntry *entry = level_list_get(self, i);
    const char *id = skb_level_get_id(level_entry_get_level(entry));
    guint first = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, id));

    if (first == 0 && *id != '\0')
      g_hash_table_insert(numbers, (gpointer)id, GUINT_TO_POINTER(i + 1));
    level_entry_set_same_id_as(entry, first);
  }
}

GPtrArray *
level_entries_from_pack(const SkbPack *pack)
{
  GPtrArray *entries = g_ptr_array_new_full(skb_pack_get_n_levels(pack), g_object_unref);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    g_ptr_array_add(entries, level_entry_new(skb_pack_get_level(pack, i)));
  return entries;
}
