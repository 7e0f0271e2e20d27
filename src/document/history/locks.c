#include "document/history/locks.h"

#include "common/cell-rect.h"

#define KEY "locks"

/* A set of point_to_key(). */
static GHashTable *
get_cells(LevelEntry *entry)
{
  if (g_object_get_data(G_OBJECT(entry), KEY) == NULL)
    g_object_set_data_full(G_OBJECT(entry), KEY, g_hash_table_new(NULL, NULL),
                           (GDestroyNotify)g_hash_table_unref);
  return g_object_get_data(G_OBJECT(entry), KEY);
}

static gboolean
is_on_board(LevelEntry *entry, SkbPoint cell)
{
  return skb_level_contains(level_entry_get_level(entry), cell.x, cell.y);
}

gboolean
locks_has(LevelEntry *entry, SkbPoint cell)
{
  return g_hash_table_contains(get_cells(entry), point_to_key(cell));
}

guint
locks_count(LevelEntry *entry)
{
  return g_hash_table_size(get_cells(entry));
}

GArray *
locks_list(LevelEntry *entry)
{
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init(&iter, get_cells(entry));
  while (g_hash_table_iter_next(&iter, &key, NULL))
    g_array_append_vals(cells, (SkbPoint[]){point_from_key(key)}, 1);
  return cells;
}

void
locks_set(LevelEntry *entry, SkbPoint cell, gboolean locked)
{
  if (!is_on_board(entry, cell))
    return;
  if (locked)
    g_hash_table_add(get_cells(entry), point_to_key(cell));
  else
    g_hash_table_remove(get_cells(entry), point_to_key(cell));
}

void
locks_clear(LevelEntry *entry)
{
  g_hash_table_remove_all(get_cells(entry));
}

void
locks_move(LevelEntry *entry, SkbCellMap map, gconstpointer data, GArray *lost)
{
  g_autoptr(GArray) cells = locks_list(entry);

  locks_clear(entry);
  for (guint i = 0; i < cells->len; i++) {
    SkbPoint from = g_array_index(cells, SkbPoint, i);
    SkbPoint to = map(from, data);

    locks_set(entry, to, TRUE);
    if (lost != NULL && !is_on_board(entry, to))
      g_array_append_val(lost, from);
  }
}
