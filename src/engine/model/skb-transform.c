#include "model/skb-transform.h"

#include "model/skb-kept-cells-internal.h"
#include "model/skb-level-internal.h"
#include "model/skb-level-private.h"
#include "model/skb-move-list-private.h"
#include "model/skb-move-list.h"
#include "model/skb-pin-internal.h"

SkbPoint
skb_transform_point(SkbTransform transform, SkbPoint point, int width, int height)
{
  switch (transform) {
  case SKB_TRANSFORM_ROTATE_RIGHT:
    return (SkbPoint){height - 1 - point.y, point.x};
  case SKB_TRANSFORM_ROTATE_LEFT:
    return (SkbPoint){point.y, width - 1 - point.x};
  case SKB_TRANSFORM_FLIP_HORIZONTAL:
    return (SkbPoint){width - 1 - point.x, point.y};
  default:
    return (SkbPoint){point.x, height - 1 - point.y};
  }
}

/* Changes the letters alone, so that run lengths and line breaks stay as they were written. */
static void
transform_moves(SkbTransform transform, char *moves)
{
  static const char *const turned[] = {
      [SKB_TRANSFORM_ROTATE_RIGHT] = "urdl",
      [SKB_TRANSFORM_ROTATE_LEFT] = "dlur",
      [SKB_TRANSFORM_FLIP_HORIZONTAL] = "ruld",
      [SKB_TRANSFORM_FLIP_VERTICAL] = "ldru",
  };

  for (char *move = moves; *move != '\0'; move++) {
    SkbDirection direction;
    if (!skb_direction_from_letter(*move, &direction))
      continue;
    char letter = turned[transform][direction];
    *move = g_ascii_isupper(*move) ? g_ascii_toupper(letter) : letter;
  }
}

static void
replace_board(SkbLevel *self, SkbCell *cells, int width, int height, SkbCellMap map,
              gconstpointer data)
{
  g_free(self->cells);
  self->cells = cells;
  self->width = width;
  self->height = height;
  skb_level_move_pins(self, map, data);
  skb_level_move_kept_cells(self, map, data);
}

/**
 * skb_level_transform:
 * @self: a level
 * @transform: what to do
 *
 * Turns or mirrors the board, and with it the stored solution, the move lists, and the cells that
 * pins and the property `Kept cells` name.
 */
void
skb_level_transform(SkbLevel *self, SkbTransform transform)
{
  g_return_if_fail(self != NULL && (guint)transform <= SKB_TRANSFORM_FLIP_VERTICAL);

  gboolean turns =
      transform == SKB_TRANSFORM_ROTATE_RIGHT || transform == SKB_TRANSFORM_ROTATE_LEFT;
  int width = turns ? self->height : self->width;
  int height = turns ? self->width : self->height;
  SkbCellTurn turn = {transform, self->width, self->height};
  SkbCell *cells = g_new(SkbCell, skb_level_get_area(self));

  for (int y = 0; y < self->height; y++) {
    for (int x = 0; x < self->width; x++) {
      SkbPoint to = skb_cell_turn_map((SkbPoint){x, y}, &turn);
      cells[to.y * width + to.x] = *skb_level_cell(self, x, y);
    }
  }
  replace_board(self, cells, width, height, skb_cell_turn_map, &turn);
  if (self->solution != NULL)
    transform_moves(transform, self->solution);
  for (guint i = 0; i < skb_level_get_n_move_lists(self); i++)
    transform_moves(transform, g_array_index(self->move_lists, SkbMoveList, i).moves);
}

/**
 * skb_level_resize:
 * @self: a level
 * @x: the present column that becomes column 0; negative to add columns on the left
 * @y: the present row that becomes row 0; negative to add rows at the top
 * @width: the new width, from 1 to [const@MAX_SIDE]
 * @height: the new height, from 1 to [const@MAX_SIDE]
 *
 * Cuts or extends the board to a rectangle. New cells are bare floor. Pins and the property
 * `Kept cells` follow their cells.
 */
void
skb_level_resize(SkbLevel *self, int x, int y, int width, int height)
{
  g_return_if_fail(self != NULL);
  g_return_if_fail(x >= -SKB_MAX_SIDE && x <= SKB_MAX_SIDE && y >= -SKB_MAX_SIDE &&
                   y <= SKB_MAX_SIDE);
  g_return_if_fail(width >= 1 && width <= SKB_MAX_SIDE && height >= 1 && height <= SKB_MAX_SIDE);

  skb_level_resize_with_shift(self, x, y, width, height,
                              (SkbCellShift){{SKB_NO_SEAM, SKB_NO_SEAM}, {-x, -y}});
}

void
skb_level_resize_with_shift(SkbLevel *self, int x, int y, int width, int height, SkbCellShift shift)
{
  SkbCell *cells = g_new0(SkbCell, (gsize)width * height);
  for (int row = 0; row < height; row++)
    for (int column = 0; column < width; column++)
      if (skb_level_contains(self, x + column, y + row))
        cells[row * width + column] = *skb_level_cell(self, x + column, y + row);
  replace_board(self, cells, width, height, skb_cell_shift_map, &shift);
}
