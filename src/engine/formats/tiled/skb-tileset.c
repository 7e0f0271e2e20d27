/* Sokenban's own tileset. Saved maps depend on its gids, so a tile never moves. */

#include "formats/skb-writer.h"
#include "model/skb-level-private.h"

#define COLUMNS 13
#define ROWS 5

/**
 * skb_level_new_tileset:
 *
 * Lays out the tileset of the maps that a writer makes, so that a picture of it can be drawn. Each
 * cell is one tile, [const@TILESET_TILE_SIZE] pixels a side, and has a piece, a goal or a terrain.
 * Bare floor anywhere but in the first cell is a place without a tile.
 *
 * Returns: (transfer full): the layout
 */
SkbLevel *
skb_level_new_tileset(void)
{
  static const SkbCell first_row[] = {
      {SKB_TERRAIN_FLOOR},         {SKB_TERRAIN_WALL},       {SKB_TERRAIN_POST},
      {SKB_TERRAIN_SPIKES},        {.goal = SKB_GOAL_PLAIN}, {.piece = SKB_PIECE_CRATE},
      {.piece = SKB_PIECE_PUSHER},
  };
  SkbLevel *layout = skb_level_new(COLUMNS, ROWS);

  memcpy(layout->cells, first_row, sizeof first_row);
  for (int i = 0; i < SKB_N_LETTERS; i++) {
    layout->cells[COLUMNS + i].piece = 'A' + i;
    layout->cells[COLUMNS + SKB_N_LETTERS + i].goal = 'A' + i;
  }
  return layout;
}
