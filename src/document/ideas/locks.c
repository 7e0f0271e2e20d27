#include "document/ideas/locks.h"

#include "common/cell-rect.h"

#define KEY "locks"

typedef struct {
  CellRect board;
  GHashTable *cells;
} Locks;

static void
locks_free(gpointer data)
{
  g_autofree Locks *self = data;

  g_hash_table_unref(self->cells);
}

static CellRect
get_board(LevelEntry *entry)
{
  return cell_rect_of_level(level_entry_get_level(entry));
}

/* NULL if there are none for a board of this size. */
static Locks *
find(LevelEntry *entry)
{
  Locks *self = g_object_get_data(G_OBJECT(entry), KEY);

  return self != NULL && cell_rect_equal(self->board, get_board(entry)) ? self : NULL;
}

gboolean
locks_has(LevelEntry *entry, SkbPoint cell)
{
  const Locks *self = find(entry);

  return self != NULL && g_hash_table_contains(self->cells, point_to_key(cell));
}

guint
locks_count(LevelEntry *entry)
{
  const Locks *self = find(entry);

  return self != NULL ? g_hash_table_size(self->cells) : 0;
}

void
locks_set(LevelEntry *entry, SkbPoint cell, gboolean locked)
{
  Locks *self = find(entry);

  if (!cell_rect_contains(get_board(entry), cell))
    return;
  if (self == NULL) {
    self = g_new(Locks, 1);
    *self = (Locks){get_board(entry), g_hash_table_new(NULL, NULL)};
    g_object_set_data_full(G_OBJECT(entry), KEY, self, locks_free);
  }
  if (locked)
    g_hash_table_add(self->cells, point_to_key(cell));
  else
    g_hash_table_remove(self->cells, point_to_key(cell));
}

void
locks_clear(LevelEntry *entry)
{
  g_object_set_data(G_OBJECT(entry), KEY, NULL);
}
