#include "render/high-boxes.h"

#include <sokenban-internal.h>

#define N_LETTERS ('Z' - 'A' + 1)

struct _HighBoxes {
  GHashTable *tiles; /* point_to_key() → the letter, for each tile on high ground */
  guint counts[N_LETTERS];
  CellRect forgotten;
};

HighBoxes *
high_boxes_new(void)
{
  HighBoxes *self = g_new0(HighBoxes, 1);

  self->tiles = g_hash_table_new(NULL, NULL);
  high_boxes_forget_all(self);
  return self;
}

void
high_boxes_free(HighBoxes *self)
{
  g_hash_table_unref(self->tiles);
  g_free(self);
}

void
high_boxes_forget_cell(HighBoxes *self, SkbPoint cell)
{
  self->forgotten = cell_rect_include(self->forgotten, cell);
}

void
high_boxes_forget_all(HighBoxes *self)
{
  g_hash_table_remove_all(self->tiles);
  *self = (HighBoxes){.tiles = self->tiles, .forgotten = {0, 0, SKB_MAX_SIDE, SKB_MAX_SIDE}};
}

static void
read_cell(HighBoxes *self, const SkbLevel *board, SkbPoint cell)
{
  SkbPiece piece = skb_level_get_piece(board, cell.x, cell.y);
  gpointer before = NULL;

  if (g_hash_table_size(self->tiles) > 0 &&
      g_hash_table_steal_extended(self->tiles, point_to_key(cell), NULL, &before))
    self->counts[GPOINTER_TO_INT(before) - 'A']--;
  if (skb_piece_is_letter(piece) &&
      skb_terrain_is_high(skb_level_get_terrain(board, cell.x, cell.y))) {
    g_hash_table_insert(self->tiles, point_to_key(cell), GINT_TO_POINTER(piece));
    self->counts[piece - 'A']++;
  }
}

guint32
high_boxes_get_letters(HighBoxes *self, const SkbLevel *board)
{
  CellRect cells = cell_rect_intersect(self->forgotten, cell_rect_of_level(board));
  guint32 letters = 0;

  FOR_EACH_CELL (cell, cells)
    read_cell(self, board, cell);
  self->forgotten = (CellRect){0};
  for (int i = 0; i < N_LETTERS; i++)
    letters |= (guint32)(self->counts[i] > 0) << i;
  return letters;
}
