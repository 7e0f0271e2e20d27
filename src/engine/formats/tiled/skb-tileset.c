/* Sokenban's own tileset. Saved maps depend on its gids, so a tile never moves. */

#include "formats/skb-writer.h"
#include "formats/tiled/skb-meaning-private.h"
#include "model/skb-level-private.h"

#define COLUMNS 13
#define FIRST_LATER_TILE (COLUMNS + 2 * SKB_N_LETTERS)
#define N_TILES (FIRST_LATER_TILE + SKB_N_TERRAINS - SKB_N_FIRST_TERRAINS)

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
  SkbLevel *layout = skb_level_new(COLUMNS, (N_TILES + COLUMNS - 1) / COLUMNS);

  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++) {
    int later = terrain - SKB_N_FIRST_TERRAINS;
    layout->cells[later < 0 ? terrain : FIRST_LATER_TILE + later].terrain = terrain;
  }
  layout->cells[SKB_N_FIRST_TERRAINS].goal = SKB_GOAL_PLAIN;
  layout->cells[SKB_N_FIRST_TERRAINS + 1].piece = SKB_PIECE_CRATE;
  layout->cells[SKB_N_FIRST_TERRAINS + 2].piece = SKB_PIECE_PUSHER;
  for (int i = 0; i < SKB_N_LETTERS; i++) {
    layout->cells[COLUMNS + i].piece = 'A' + i;
    layout->cells[COLUMNS + SKB_N_LETTERS + i].goal = 'A' + i;
  }
  return layout;
}
