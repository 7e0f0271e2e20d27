#include "render/board.h"

#include "render/ground.h"
#include "render/pieces.h"

/* On a large board with cells smaller than this, shapes cost much and show nothing. */
#define SMALLEST_SHAPE 10 /* pixels */
#define LARGE_BOARD (48 * 48)

static SkbPiece
get_shown_piece(const SkbLevel *level, SkbPoint cell, GHashTable *hidden)
{
  SkbPiece piece = skb_level_get_piece(level, cell.x, cell.y);

  if (piece != SKB_PIECE_NONE && hidden != NULL &&
      g_hash_table_contains(hidden, point_to_key(cell)))
    return SKB_PIECE_NONE;
  return piece;
}

static Colour
get_cell_colour(const Theme *theme, const SkbLevel *level, SkbPoint cell, GHashTable *hidden)
{
  SkbPiece piece = get_shown_piece(level, cell, hidden);
  if (piece != SKB_PIECE_NONE)
    return theme_get_piece_colours(piece).fill;

  SkbGoal goal = skb_level_get_goal(level, cell.x, cell.y);
  if (goal != SKB_GOAL_NONE)
    return theme_get_line_colour(theme, goal);
  return ground_get_colour(theme, skb_level_get_terrain(level, cell.x, cell.y),
                           skb_level_get_channel(level, cell.x, cell.y));
}

/* One colour a cell; where cells are smaller than pixels, one cell for each pixel. */
static void
draw_flat(const Painter *painter, const SkbLevel *level, CellRect cells, GHashTable *hidden)
{
  int stride = MAX(1, (int)(1 / painter->cell_size));
  CellRect samples = {0, 0, (cells.width + stride - 1) / stride,
                      (cells.height + stride - 1) / stride};
  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, samples.width, samples.height);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);
  int row_length = cairo_image_surface_get_stride(image) / (int)sizeof *pixels;

  FOR_EACH_CELL (at, samples)
    pixels[at.y * row_length + at.x] =
        get_cell_colour(painter->theme, level,
                        (SkbPoint){cells.x + at.x * stride, cells.y + at.y * stride}, hidden);
  cairo_surface_mark_dirty(image);

  cairo_translate(painter->cr, cells.x, cells.y);
  cairo_scale(painter->cr, stride, stride);
  cairo_set_source_surface(painter->cr, image, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(painter->cr), CAIRO_FILTER_NEAREST);
  cairo_paint(painter->cr);
}

static void
draw_shapes(Painter *painter, const SkbLevel *level, CellRect cells, GHashTable *hidden,
            guint open_channels)
{
  g_auto(CellGrid) pieces = cell_grid_make(
      cell_rect_intersect(cell_rect_grow(cells, PIECES_REACH + 1), cell_rect_of_level(level)));

  FOR_EACH_CELL (cell, pieces.rect)
    cell_grid_set(&pieces, cell, get_shown_piece(level, cell, hidden));

  /* What is lifted reaches into the row above its own. */
  cells.height++;
  cells = cell_rect_intersect(cells, pieces.rect);
  painter->board = level;
  ground_draw(painter, level, cells, open_channels);
  pieces_draw(painter, &pieces, cells, PIECE_STYLE_AT_REST);
}

void
board_draw(Painter *painter, const SkbLevel *level, CellRect cells, GHashTable *hidden,
           guint open_channels)
{
  CellRect board = cell_rect_of_level(level);

  cells = cell_rect_intersect(cells, board);
  if (cell_rect_is_empty(cells))
    return;

  cairo_save(painter->cr);
  cairo_rectangle(painter->cr, cells.x, cells.y, cells.width, cells.height);
  cairo_clip(painter->cr);
  if (painter->cell_size < 3 ||
      (painter->cell_size < SMALLEST_SHAPE && board.width * board.height > LARGE_BOARD))
    draw_flat(painter, level, cells, hidden);
  else
    draw_shapes(painter, level, cells, hidden, open_channels);
  cairo_restore(painter->cr);
}
