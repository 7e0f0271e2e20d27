/* Sokenban's own tileset. Saved maps depend on its gids, so a tile never moves. */

#include "formats/skb-writer.h"
#include "formats/tiled/skb-meaning-private.h"
#include "model/skb-level-private.h"

#define COLUMNS SKB_TILESET_COLUMNS
#define EXIT_TILE (8 * COLUMNS)

/* Puts the later terrains into @cells, unless that is NULL, and gives the number of places in all.
 * A terrain's channels end its row, so that each channel has one column. Each format version starts
 * a row, since the picture of an earlier release can only grow by rows. */
static int
place_later_terrains(SkbCell *cells)
{
  int id = SKB_FIRST_LATER_TILE;

  for (int terrain = SKB_N_FIRST_TERRAINS; terrain < SKB_N_TERRAINS; terrain++) {
    int n_tiles = skb_terrains[terrain].has_channel ? SKB_MAX_CHANNEL : 1;

    while (skb_terrains[terrain].version > skb_terrains[terrain - 1].version && id % COLUMNS != 0)
      id++;
    id += id == EXIT_TILE;
    while (n_tiles > 1 && (id + n_tiles) % COLUMNS != 0)
      id++;
    for (int i = 0; i < n_tiles; i++, id++)
      if (cells != NULL)
        cells[id] = (SkbCell){.terrain = terrain, .channel_index = i};
  }
  return id;
}

/**
 * skb_level_new_tileset:
 *
 * Lays out the tileset of the maps that a writer makes, so that a picture of it can be drawn. Each
 * cell is one tile, [const@TILESET_TILE_SIZE] pixels a side, and has a piece, a goal or a terrain
 * with its channel. Bare floor anywhere but in the first cell is a place without a tile.
 *
 * Returns: (transfer full): the layout
 */
SkbLevel *
skb_level_new_tileset(void)
{
  SkbLevel *layout = skb_level_new(COLUMNS, (place_later_terrains(NULL) + COLUMNS - 1) / COLUMNS);

  place_later_terrains(layout->cells);
  for (int terrain = 0; terrain < SKB_N_FIRST_TERRAINS; terrain++)
    layout->cells[terrain].terrain = terrain;
  layout->cells[SKB_N_FIRST_TERRAINS].goal = SKB_GOAL_PLAIN;
  layout->cells[SKB_N_FIRST_TERRAINS + 1].piece = SKB_PIECE_CRATE;
  layout->cells[SKB_N_FIRST_TERRAINS + 2].piece = SKB_PIECE_PUSHER;
  layout->cells[(gsize)EXIT_TILE].goal = SKB_GOAL_EXIT;
  for (int i = 0; i < SKB_N_LETTERS; i++) {
    layout->cells[COLUMNS + i].piece = 'A' + i;
    layout->cells[COLUMNS + SKB_N_LETTERS + i].goal = 'A' + i;
  }
  return layout;
}
