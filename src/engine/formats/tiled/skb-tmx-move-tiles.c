/* Moves the cells of a map's tile layers along with its board. */

#include "config.h"

#include "formats/tiled/skb-tmx-move-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The move of one layer. */
typedef struct {
  SkbTmx *map;
  const SkbBoardChange *change;
  SkbTmxChunk moved;
  guint n_lost;
} Move;

/* NULL unless the cell has art, as which a tile that cannot be read counts. */
static const SkbTmxTile *
find_art(SkbTmx *map, guint32 gid)
{
  const SkbTmxTile *tile = skb_tmx_find_cell_tile(map, gid, 0, NULL);

  if (tile == NULL)
    return &map->no_tile;
  return skb_tmx_is_art(tile) ? tile : NULL;
}

/* Returns FALSE if the chunk's cell lies outside the board. */
static gboolean
find_on_board(const SkbTmx *map, const SkbTmxChunk *chunk, gint64 index, SkbPoint *cell)
{
  gint64 x = chunk->x + index % chunk->width - map->left;
  gint64 y = chunk->y + index / chunk->width - map->top;

  *cell = (SkbPoint){(int)x, (int)y};
  return x >= 0 && y >= 0 && x < map->width && y < map->height;
}

void
skb_tmx_count_art(SkbTmx *map, SkbArtCounts *art)
{
  for (guint i = 0; i < map->chunks->len; i++) {
    const SkbTmxChunk *chunk = &g_array_index(map->chunks, SkbTmxChunk, i);
    SkbPoint cell;

    for (gint64 at = 0; at < chunk->width * chunk->height; at++) {
      if (find_art(map, chunk->gids[at]) != NULL && find_on_board(map, chunk, at, &cell)) {
        art->counts[SKB_AXIS_X][cell.x]++;
        art->counts[SKB_AXIS_Y][cell.y]++;
      }
    }
  }
}

static guint32
turn_gid(guint32 gid, SkbSymmetry symmetry)
{
  if (symmetry.transposes) {
    if (!(gid & SKB_GID_FLIP_X) != !(gid & SKB_GID_FLIP_Y))
      gid ^= SKB_GID_FLIP_X | SKB_GID_FLIP_Y;
    gid ^= SKB_GID_TRANSPOSE;
  }
  return gid ^ (symmetry.flips[SKB_AXIS_X] ? SKB_GID_FLIP_X : 0) ^
         (symmetry.flips[SKB_AXIS_Y] ? SKB_GID_FLIP_Y : 0);
}

/* A tile that is larger than a cell stands on the bottom left one of those that it covers. Once it is
 * turned, that is another cell, this far from the old one's new place. */
static SkbPoint
find_new_foot(const Move *move, const SkbTmxTile *tile, guint32 gid)
{
  const SkbTmx *map = move->map;
  SkbSymmetry symmetry = move->change->symmetry;

  if (tile->tileset == NULL || skb_symmetry_is_none(symmetry))
    return (SkbPoint){0};

  SkbPixels size = skb_tmx_measure_tile(map, tile);
  double columns = round((gid & SKB_GID_TRANSPOSE ? size.y : size.x) / (double)map->tile_width);
  double rows = round((gid & SKB_GID_TRANSPOSE ? size.x : size.y) / (double)map->tile_height);
  int right = (int)CLAMP(columns, 1, SKB_MAX_SIDE) - 1;
  int up = (int)CLAMP(rows, 1, SKB_MAX_SIDE) - 1;
  int dx = skb_board_change_turn(move->change, SKB_AXIS_X, right, -up) -
           skb_board_change_turn(move->change, SKB_AXIS_X, 0, 0);
  int dy = skb_board_change_turn(move->change, SKB_AXIS_Y, right, -up) -
           skb_board_change_turn(move->change, SKB_AXIS_Y, 0, 0);

  return (SkbPoint){MIN(dx, 0), MAX(dy, 0)};
}

static gboolean
put_if_free(const SkbTmxChunk *chunk, int x, int y, guint32 gid)
{
  if (x < 0 || y < 0 || x >= chunk->width || y >= chunk->height ||
      chunk->gids[y * chunk->width + x] != 0)
    return FALSE;
  chunk->gids[y * chunk->width + x] = gid;
  return TRUE;
}

/* Moves either the tiles that get another foot, which must give way, or all the others. Returns
 * whether it left any. */
static gboolean
move_chunk(Move *move, const SkbTmxChunk *chunk, gboolean those_with_new_foot)
{
  gboolean has_others = FALSE;

  for (gint64 at = 0; at < chunk->width * chunk->height; at++) {
    guint32 gid = chunk->gids[at];
    if ((gid & SKB_GID_MASK) == 0)
      continue;

    const SkbTmxTile *art = find_art(move->map, gid);
    gboolean marks_its_cell = art == NULL || !skb_cell_equal(art->meaning.cell, (SkbCell){0});
    SkbPoint foot = marks_its_cell ? (SkbPoint){0} : find_new_foot(move, art, gid);
    if ((foot.x != 0 || foot.y != 0) != those_with_new_foot) {
      has_others = TRUE;
      continue;
    }

    SkbPoint cell;
    if (art != NULL)
      gid = turn_gid(gid, move->change->symmetry);
    gboolean is_kept = find_on_board(move->map, chunk, at, &cell) &&
                       skb_board_change_follow(move->change, cell.x, cell.y, &cell) &&
                       (put_if_free(&move->moved, cell.x + foot.x, cell.y + foot.y, gid) ||
                        put_if_free(&move->moved, cell.x, cell.y, gid));
    move->n_lost += !is_kept && art != NULL;
  }
  return has_others;
}

static SkbTmxChunk
move_layer(SkbWriter *writer, SkbTmx *map, const SkbBoardChange *change, SkbXmlNode *layer,
           guint first_chunk, guint end)
{
  int width = change->lines[SKB_AXIS_X].n_new;
  int height = change->lines[SKB_AXIS_Y].n_new;
  Move move = {
      map, change, {layer, 0, 0, width, height, g_new0(guint32, (gsize)width * height), TRUE}};
  gboolean has_large_tiles = FALSE;

  for (guint i = first_chunk; i < end; i++)
    has_large_tiles |= move_chunk(&move, &g_array_index(map->chunks, SkbTmxChunk, i), FALSE);
  for (guint i = first_chunk; i < end && has_large_tiles; i++)
    move_chunk(&move, &g_array_index(map->chunks, SkbTmxChunk, i), TRUE);
  skb_xml_set_int(layer, "width", width);
  skb_xml_set_int(layer, "height", height);
  skb_xml_set(layer, "startx", NULL);
  skb_xml_set(layer, "starty", NULL);

  if (move.n_lost > 0) {
    g_autofree char *name = skb_text_excerpt(skb_xml_get(layer, "name", ""));
    skb_writer_lose_work(
        writer,
        g_dngettext(GETTEXT_PACKAGE,
                    "The layer “%s” loses %u tile, for which the board has no cell any more.",
                    "The layer “%s” loses %u tiles, for which the board has no cells any more.",
                    move.n_lost),
        name, move.n_lost);
  }
  return move.moved;
}

/* The first layer with a tile of floor, or else the one that a new map has them in; or NULL. */
static const SkbXmlNode *
find_floor_layer(const SkbTmx *map, guint32 floor_gid)
{
  const SkbXmlNode *named = NULL;

  for (guint i = 0; i < map->chunks->len; i++) {
    const SkbTmxChunk *chunk = &g_array_index(map->chunks, SkbTmxChunk, i);

    if (named == NULL && skb_tmx_is_named(chunk->layer, SKB_LAYER_TERRAIN))
      named = chunk->layer;
    for (gint64 at = 0; at < chunk->width * chunk->height; at++)
      if (chunk->gids[at] == floor_gid)
        return chunk->layer;
  }
  return named;
}

static void
lay_floor(const SkbTmxChunk *chunk, const SkbBoardChange *change, guint32 floor_gid)
{
  gboolean is_kept[SKB_N_AXES][SKB_MAX_SIDE] = {0};

  for (SkbAxis axis = 0; axis < SKB_N_AXES; axis++)
    skb_line_match_mark_kept(&change->lines[axis], is_kept[axis]);
  for (int y = 0; y < chunk->height; y++)
    for (int x = 0; x < chunk->width; x++)
      if (!is_kept[SKB_AXIS_X][x] || !is_kept[SKB_AXIS_Y][y])
        put_if_free(chunk, x, y, floor_gid);
}

void
skb_tmx_move_tiles(SkbWriter *writer, SkbTmx *map, const SkbBoardChange *change, guint32 floor_gid)
{
  const SkbXmlNode *floor_layer = find_floor_layer(map, floor_gid);
  guint n_old = map->chunks->len;
  guint end = 0;

  for (SkbXmlNode *layer = map->root; (layer = skb_tmx_next_layer(map, layer)) != NULL;) {
    guint first = end;
    if (!skb_xml_is(layer, "layer"))
      continue;

    while (end < n_old && g_array_index(map->chunks, SkbTmxChunk, end).layer == layer)
      end++;
    SkbTmxChunk moved = move_layer(writer, map, change, layer, first, end);
    if (layer == floor_layer)
      lay_floor(&moved, change, floor_gid);
    g_array_append_val(map->chunks, moved);
  }
  g_array_remove_range(map->chunks, 0, n_old);
}
