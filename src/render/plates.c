#include "render/plates.h"

/* After this many changes, the whole board is as quick to read. */
#define MOST_CHANGES 65536

struct _Plates {
  GHashTable *states; /* point_to_key() of a plate → its channel, negative if it is not pressed */
  GArray *changed;    /* SkbPoint */
  gboolean all_changed;
  int n_pressed[SKB_MAX_CHANNEL + 1];
  int n_unpressed[SKB_MAX_CHANNEL + 1];
};

Plates *
plates_new(void)
{
  Plates *self = g_new0(Plates, 1);

  self->states = g_hash_table_new(NULL, NULL);
  self->changed = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  self->all_changed = TRUE;
  return self;
}

void
plates_free(Plates *self)
{
  g_hash_table_unref(self->states);
  g_array_unref(self->changed);
  g_free(self);
}

void
plates_forget_cell(Plates *self, SkbPoint cell)
{
  self->all_changed |= self->changed->len == MOST_CHANGES;
  if (!self->all_changed)
    g_array_append_val(self->changed, cell);
}

void
plates_forget_all(Plates *self)
{
  self->all_changed = TRUE;
}

static int *
get_count(Plates *self, int state)
{
  return state > 0 ? &self->n_pressed[state] : &self->n_unpressed[-state];
}

static void
add_cell(Plates *self, const SkbLevel *level, SkbPoint cell)
{
  if (skb_level_get_terrain(level, cell.x, cell.y) != SKB_TERRAIN_PLATE)
    return;

  int channel = (int)skb_level_get_channel(level, cell.x, cell.y);
  int state = skb_level_get_piece(level, cell.x, cell.y) != SKB_PIECE_NONE ? channel : -channel;
  g_hash_table_insert(self->states, point_to_key(cell), GINT_TO_POINTER(state));
  ++*get_count(self, state);
}

static void
remove_cell(Plates *self, SkbPoint cell)
{
  gpointer state;

  if (g_hash_table_steal_extended(self->states, point_to_key(cell), NULL, &state))
    --*get_count(self, GPOINTER_TO_INT(state));
}

static void
read_board(Plates *self, const SkbLevel *level)
{
  CellRect board = cell_rect_of_level(level);

  g_hash_table_remove_all(self->states);
  *self = (Plates){.states = self->states, .changed = self->changed};
  FOR_EACH_CELL (cell, board)
    add_cell(self, level, cell);
}

guint
plates_get_open_channels(Plates *self, const SkbLevel *level)
{
  guint open = 0;

  if (self->all_changed)
    read_board(self, level);
  for (guint i = 0; i < self->changed->len; i++) {
    remove_cell(self, g_array_index(self->changed, SkbPoint, i));
    add_cell(self, level, g_array_index(self->changed, SkbPoint, i));
  }
  g_array_set_size(self->changed, 0);

  for (guint channel = 1; channel <= SKB_MAX_CHANNEL; channel++)
    if (self->n_pressed[channel] > 0 && self->n_unpressed[channel] == 0)
      open |= 1U << channel;
  return open;
}
