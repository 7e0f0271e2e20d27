#include "document/history/level-list.h"

struct _LevelList {
  GObject parent;
  GPtrArray *entries;
};

static GType
get_item_type(GListModel *model)
{
  return TYPE_LEVEL_ENTRY;
}

static guint
get_n_items(GListModel *model)
{
  return level_list_get_length(APP_LEVEL_LIST(model));
}

static gpointer
get_item(GListModel *model, guint index)
{
  return index < get_n_items(model) ? g_object_ref(level_list_get(APP_LEVEL_LIST(model), index))
                                    : NULL;
}

static void
list_model_init(GListModelInterface *model)
{
  model->get_item_type = get_item_type;
  model->get_n_items = get_n_items;
  model->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(LevelList, level_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void
level_list_finalize(GObject *object)
{
  g_ptr_array_unref(APP_LEVEL_LIST(object)->entries);
  G_OBJECT_CLASS(level_list_parent_class)->finalize(object);
}

static void
level_list_class_init(LevelListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = level_list_finalize;
}

static void
level_list_init(LevelList *self)
{
  self->entries = g_ptr_array_new_with_free_func(g_object_unref);
}

LevelList *
level_list_new(void)
{
  return g_object_new(TYPE_LEVEL_LIST, NULL);
}

guint
level_list_get_length(LevelList *self)
{
  return self->entries->len;
}

LevelEntry *
level_list_get(LevelList *self, guint index)
{
  return g_ptr_array_index(self->entries, index);
}

static void
append_run(GPtrArray *to, const GPtrArray *from, guint start, guint end)
{
  for (guint i = start; i < end; i++)
    g_ptr_array_add(to, g_object_ref(g_ptr_array_index(from, i)));
}

GPtrArray *
level_list_splice(LevelList *self, guint index, guint n_removed, const GPtrArray *added)
{
  g_autoptr(GPtrArray) before = g_steal_pointer(&self->entries);
  GPtrArray *removed = g_ptr_array_new_with_free_func(g_object_unref);

  self->entries = g_ptr_array_new_with_free_func(g_object_unref);
  append_run(self->entries, before, 0, index);
  append_run(self->entries, added, 0, added->len);
  append_run(removed, before, index, index + n_removed);
  append_run(self->entries, before, index + n_removed, before->len);

  for (guint i = index; i < self->entries->len; i++)
    level_entry_set_index(level_list_get(self, i), i);
  g_list_model_items_changed(G_LIST_MODEL(self), index, n_removed, added->len);
  return removed;
}

GHashTable *
level_list_dup_ids(LevelList *self)
{
  GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->entries->len; i++)
    g_hash_table_add(ids,
                     g_strdup(skb_level_get_id(level_entry_get_level(level_list_get(self, i)))));
  return ids;
}

GPtrArray *
level_entries_from_pack(const SkbPack *pack)
{
  GPtrArray *entries = g_ptr_array_new_full(skb_pack_get_n_levels(pack), g_object_unref);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    g_ptr_array_add(entries, level_entry_new(skb_pack_get_level(pack, i)));
  return entries;
}
