#include "generator/skb-scatter-pieces-private.h"

#include "generator/skb-shapes-private.h"

#define ALL_SHAPES ((1U << SKB_N_SHAPES) - 1)
#define CRATE_SHAPE (1U << SKB_SHAPE_CRATE)

static const SkbOutline one_tile = {1};

/* A new start must make do with the terrain that is there, so it may use any that bears the piece. */
static gboolean
takes_piece(const SkbScatter *self, SkbPoint at, SkbPiece piece)
{
  if (!skb_order_is_free(self->order, at))
    return FALSE;

  const SkbCell *cell = skb_scatter_cell(self, at);
  return cell->piece == SKB_PIECE_NONE &&
         (cell->terrain == SKB_TERRAIN_FLOOR || skb_terrains[cell->terrain].needs_height ||
          (self->order->aim != SKB_AIM_NEW && skb_terrain_admits(cell->terrain, piece)));
}

static void
stamp(const SkbScatter *self, const SkbOutline *outline, SkbPoint at, SkbPiece piece)
{
  for (int i = 0; i < outline->n_tiles; i++)
    skb_scatter_cell(self, skb_point_add(at, outline->tiles[i]))->piece = piece;
}

static gboolean
place_at(const SkbScatter *self, const SkbOutline *outline, SkbPoint at, SkbPiece piece)
{
  for (int i = 0; i < outline->n_tiles; i++)
    if (!takes_piece(self, skb_point_add(at, outline->tiles[i]), piece))
      return FALSE;
  stamp(self, outline, at, piece);
  return TRUE;
}

static gboolean
place(const SkbScatter *self, const SkbOutline *outline, SkbPiece piece)
{
  for (int try = 0; try < SKB_SCATTER_TRIES; try++)
    if (place_at(self, outline, skb_scatter_pick_cell(self), piece))
      return TRUE;
  return FALSE;
}

static gboolean
has_piece(const SkbCell *cell)
{
  return cell->piece != SKB_PIECE_NONE;
}

static gboolean
has_box(const SkbCell *cell)
{
  return skb_piece_is_box(cell->piece);
}

/* The shapes that the order asks for and the board lacks, or else all that it allows. A push limit
 * of 1 marks a classic level, which stays one. */
static guint
list_open_shapes(const SkbScatter *self)
{
  guint asked = self->order->shapes;
  guint lacking = asked;

  if (asked == 0)
    return self->level->push_limit == 1 ? CRATE_SHAPE : ALL_SHAPES;
  for (guint i = 0; i < self->cells->len; i++) {
    SkbPoint at = g_array_index(self->cells, SkbPoint, i);

    if (has_box(skb_scatter_cell(self, at))) {
      SkbOutline outline = skb_outline_read(self->level, at);
      lacking &= ~skb_outline_get_shape(&outline);
    }
  }
  return lacking != 0 ? lacking : asked;
}

static gboolean
is_named(const SkbScatter *self, SkbPiece letter)
{
  return (self->order->needed_letters >> (letter - 'A') & 1) != 0;
}

/* A box of one tile is a crate, unless a pin calls it by its letter. */
static void
add_as(const SkbScatter *self, SkbPiece letter, guint shapes)
{
  gboolean is_small = self->order->small_letters >> (letter - 'A') & 1;
  SkbOutline outline = skb_outline_pick(is_small ? CRATE_SHAPE : shapes, self->random);

  place(self, &outline, outline.n_tiles > 1 || is_named(self, letter) ? letter : SKB_PIECE_CRATE);
}

static SkbPiece
find_free_letter(const SkbScatter *self)
{
  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++)
    if (!skb_level_find_piece(self->level, letter, NULL))
      return letter;
  return SKB_PIECE_NONE;
}

void
skb_scatter_add_box(const SkbScatter *self)
{
  SkbPiece letter = find_free_letter(self);
  guint shapes = list_open_shapes(self);

  /* Boxes of several tiles are what sets this game apart, so the first is one. */
  if (letter == 'A' && self->order->shapes == 0 && shapes != CRATE_SHAPE && self->cells->len >= 12)
    shapes &= ~CRATE_SHAPE;
  if (letter != SKB_PIECE_NONE)
    add_as(self, letter, shapes);
}

static int
count_boxes(const SkbLevel *level)
{
  gboolean is_seen[G_MAXUINT8 + 1] = {0};
  int n_boxes = 0;

  for (gsize i = 0; i < skb_level_get_area(level); i++) {
    SkbPiece piece = level->cells[i].piece;

    n_boxes += piece == SKB_PIECE_CRATE || (skb_piece_is_letter(piece) && !is_seen[piece]);
    is_seen[piece] = TRUE;
  }
  return n_boxes;
}

void
skb_scatter_add_boxes(const SkbScatter *self, int n_boxes)
{
  const SkbOrder *order = self->order;
  gboolean takes_crate =
      order->needs_crate || (order->wants_crate && order->shapes == 0 && n_boxes > 0);

  if (takes_crate && !skb_level_find_piece(self->level, SKB_PIECE_CRATE, NULL))
    place(self, &one_tile, SKB_PIECE_CRATE);
  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++)
    if (is_named(self, letter) && !skb_level_find_piece(self->level, letter, NULL))
      add_as(self, letter, list_open_shapes(self));
  for (int try = 0; try < SKB_SCATTER_TRIES && count_boxes(self->level) < n_boxes; try++)
    skb_scatter_add_box(self);
}

void
skb_scatter_remove_box(const SkbScatter *self)
{
  SkbPoint at;

  if (skb_scatter_find(self, has_box, &at)) {
    SkbOutline outline = skb_outline_read(self->level, at);
    stamp(self, &outline, at, SKB_PIECE_NONE);
  }
}

void
skb_scatter_reshape_box(const SkbScatter *self)
{
  int n_boxes = count_boxes(self->level);

  skb_scatter_remove_box(self);
  skb_scatter_add_boxes(self, n_boxes);
}

void
skb_scatter_move_piece(const SkbScatter *self)
{
  SkbPoint from;

  if (!skb_scatter_find(self, has_piece, &from))
    return;

  SkbPiece piece = skb_scatter_cell(self, from)->piece;
  SkbOutline outline = skb_outline_read(self->level, from);
  SkbPoint near = from;

  if (outline.n_tiles == SKB_MAX_OUTLINE_TILES)
    return;
  stamp(self, &outline, from, SKB_PIECE_NONE);
  for (int i = skb_scatter_pick(self, 0, 2); i > 0; i--)
    near = skb_point_next(near, skb_scatter_pick(self, 0, SKB_N_DIRECTIONS - 1));
  if ((skb_point_equal(near, from) || !place_at(self, &outline, near, piece)) &&
      !place(self, &outline, piece))
    stamp(self, &outline, from, piece);
}

void
skb_scatter_add_pusher(const SkbScatter *self)
{
  if (!skb_level_find_piece(self->level, SKB_PIECE_PUSHER, NULL))
    place(self, &one_tile, SKB_PIECE_PUSHER);
}

static gboolean
takes_goal(const SkbCell *cell)
{
  return cell->terrain == SKB_TERRAIN_FLOOR && cell->goal == SKB_GOAL_NONE && !has_piece(cell);
}

static gboolean
has_goal(const SkbCell *cell)
{
  return cell->goal != SKB_GOAL_NONE;
}

void
skb_scatter_add_exit(const SkbScatter *self)
{
  SkbPoint at;

  if (!skb_level_has_exit(self->level) && skb_scatter_find(self, takes_goal, &at))
    skb_scatter_cell(self, at)->goal = SKB_GOAL_EXIT;
}

void
skb_scatter_move_goal(const SkbScatter *self)
{
  SkbPoint from, to;

  if (skb_scatter_find(self, has_goal, &from) && skb_scatter_find(self, takes_goal, &to)) {
    skb_scatter_cell(self, to)->goal = skb_scatter_cell(self, from)->goal;
    skb_scatter_cell(self, from)->goal = SKB_GOAL_NONE;
  }
}
