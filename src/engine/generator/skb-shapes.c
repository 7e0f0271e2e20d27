#include "generator/skb-shapes-private.h"

#include "model/skb-level-private.h"

#define MAX_CHANCE 6

static const struct {
  int chance;
  SkbOutline outline;
} shape_table[SKB_N_SHAPES] = {
    [SKB_SHAPE_CRATE] = {6, {1}},
    [SKB_SHAPE_DOMINO] = {6, {2, {{0, 0}, {1, 0}}}},
    [SKB_SHAPE_DIAGONAL] = {1, {2, {{0, 0}, {1, 1}}}},
    [SKB_SHAPE_TONGS] = {2, {2, {{0, 0}, {2, 0}}}},
    [SKB_SHAPE_CORNER] = {5, {3, {{0, 0}, {1, 0}, {0, 1}}}},
    [SKB_SHAPE_BAR] = {2, {3, {{0, 0}, {1, 0}, {2, 0}}}},
    [SKB_SHAPE_SQUARE] = {1, {4, {{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},
    [SKB_SHAPE_TEE] = {1, {4, {{0, 0}, {1, 0}, {2, 0}, {1, 1}}}},
    [SKB_SHAPE_ELL] = {1, {4, {{0, 0}, {1, 0}, {2, 0}, {0, 1}}}},
    [SKB_SHAPE_ZIGZAG] = {1, {4, {{0, 0}, {1, 0}, {1, 1}, {2, 1}}}},
};

G_DEFINE_ENUM_TYPE(SkbShape, skb_shape, G_DEFINE_ENUM_VALUE(SKB_SHAPE_CRATE, "crate"),
                   G_DEFINE_ENUM_VALUE(SKB_SHAPE_DOMINO, "domino"),
                   G_DEFINE_ENUM_VALUE(SKB_SHAPE_DIAGONAL, "diagonal"),
                   G_DEFINE_ENUM_VALUE(SKB_SHAPE_TONGS, "tongs"),
                   G_DEFINE_ENUM_VALUE(SKB_SHAPE_CORNER, "corner"),
                   G_DEFINE_ENUM_VALUE(SKB_SHAPE_BAR, "bar"),
                   G_DEFINE_ENUM_VALUE(SKB_SHAPE_SQUARE, "square"),
                   G_DEFINE_ENUM_VALUE(SKB_SHAPE_TEE, "tee"),
                   G_DEFINE_ENUM_VALUE(SKB_SHAPE_ELL, "ell"),
                   G_DEFINE_ENUM_VALUE(SKB_SHAPE_ZIGZAG, "zigzag"))

const SkbPoint *
skb_shape_get_tiles(SkbShape shape, int *n_tiles)
{
  *n_tiles = shape_table[shape].outline.n_tiles;
  return shape_table[shape].outline.tiles;
}

SkbOutline
skb_outline_pick(guint shapes, GRand *random)
{
  int shape;

  g_assert(shapes != 0);
  do
    shape = g_rand_int_range(random, 0, SKB_N_SHAPES);
  while (!(shapes & 1U << shape) ||
         g_rand_int_range(random, 0, MAX_CHANCE) >= shape_table[shape].chance);

  SkbOutline outline = shape_table[shape].outline;
  int across = g_rand_boolean(random) ? 1 : -1;
  int down = g_rand_boolean(random) ? 1 : -1;
  gboolean is_turned = g_rand_boolean(random);

  for (SkbPoint *tile = outline.tiles; tile < outline.tiles + outline.n_tiles; tile++)
    *tile = (SkbPoint){across * (is_turned ? tile->y : tile->x),
                       down * (is_turned ? tile->x : tile->y)};
  return outline;
}

SkbOutline
skb_outline_read(const SkbLevel *level, SkbPoint cell)
{
  SkbPiece piece = skb_level_cell(level, cell.x, cell.y)->piece;
  SkbOutline outline = {1};

  for (int i = 0; skb_piece_is_letter(piece) && i < (int)skb_level_get_area(level); i++) {
    SkbPoint tile = {i % level->width, i / level->width};

    if (level->cells[i].piece == piece && !skb_point_equal(tile, cell) &&
        outline.n_tiles < SKB_MAX_OUTLINE_TILES)
      outline.tiles[outline.n_tiles++] = skb_point_subtract(tile, cell);
  }
  return outline;
}

/* The sum of the squared distances between its tiles. No turn changes it, and no other outline of
 * as many tiles shares it with one of the table. */
static int
measure_spread(const SkbOutline *self)
{
  int spread = 0;

  for (int i = 0; i < self->n_tiles; i++) {
    for (int j = 0; j < i; j++) {
      SkbPoint way = skb_point_subtract(self->tiles[i], self->tiles[j]);
      spread += way.x * way.x + way.y * way.y;
    }
  }
  return spread;
}

guint
skb_outline_get_shape(const SkbOutline *self)
{
  for (int shape = 0; shape < SKB_N_SHAPES; shape++) {
    const SkbOutline *known = &shape_table[shape].outline;

    if (known->n_tiles == self->n_tiles && measure_spread(known) == measure_spread(self))
      return 1U << shape;
  }
  return 0;
}
