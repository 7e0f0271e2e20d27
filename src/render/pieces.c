#include "render/pieces.h"

#define BOX_INSET 0.07
#define BOX_RADIUS 0.13
#define EDGE_LINE 0.04
#define PUSHER_RADIUS 0.34
#define REACH_SIDE (2 * PIECES_REACH + 1)

static double
get_inset(const Painter *painter, PieceStyle style)
{
  if (style == PIECE_STYLE_SELECTED)
    return 0;
  return painter_snap(painter,
                      style == PIECE_STYLE_GHOST ? 2 * BOX_INSET : BOX_INSET - EDGE_LINE / 2) +
         painter_snap(painter, EDGE_LINE) / 2;
}

static void
finish_shape(const Painter *painter, SkbPiece piece, PieceStyle style)
{
  const Theme *theme = painter->theme;
  PieceColours colours = theme_get_piece_colours(piece);
  const struct {
    Colour fill;
    float fill_alpha;
    Colour line;
    float line_width;
    float dash;
  } looks[] = {
      [PIECE_STYLE_SOLID] = {colours.fill, 1, colours.edge, EDGE_LINE, 0},
      [PIECE_STYLE_GHOST] = {colours.fill, 0.16, theme_get_line_colour(theme, piece), 0.03, 0.16},
      [PIECE_STYLE_LIT] = {0xffffff, 0.22, colours.edge, EDGE_LINE, 0},
      [PIECE_STYLE_SELECTED] = {theme->accent, 0.1, theme->accent, 0.07, 0},
      [PIECE_STYLE_REFUSED] = {theme->error, 0.3, theme->error, EDGE_LINE, 0.16},
  };

  painter_set_colour(painter, looks[style].fill, looks[style].fill_alpha);
  cairo_fill_preserve(painter->cr);
  painter_set_colour(painter, looks[style].line, 1);
  painter_stroke(painter, looks[style].line_width, looks[style].dash);
}

static void
draw_pusher(const Painter *painter, SkbPoint cell, PieceStyle style)
{
  double radius = style == PIECE_STYLE_SELECTED ? 0.45 : PUSHER_RADIUS;

  painter_add_circle(painter, cell.x + 0.5, cell.y + 0.5,
                     style == PIECE_STYLE_GHOST ? 0.28 : radius);
  finish_shape(painter, SKB_PIECE_PUSHER, style);
  if (style != PIECE_STYLE_SOLID)
    return;
  painter_set_colour(painter, painter->theme->ink, 1);
  painter_add_circle(painter, cell.x + 0.39, cell.y + 0.44, 0.048);
  painter_add_circle(painter, cell.x + 0.61, cell.y + 0.44, 0.048);
  cairo_fill(painter->cr);
}

static void
draw_crate(const Painter *painter, SkbPoint cell, PieceStyle style)
{
  painter_add_cell(painter, cell, get_inset(painter, style), BOX_RADIUS);
  finish_shape(painter, SKB_PIECE_CRATE, style);
  if (style != PIECE_STYLE_SOLID || painter->cell_size < 14)
    return;

  /* Planks, so that a crate is not told from a box by its colour alone. */
  painter_set_colour(painter, theme_get_piece_colours(SKB_PIECE_CRATE).edge, 0.3);
  for (int plank = 0; plank < 2; plank++)
    cairo_rectangle(painter->cr, cell.x + 0.1, cell.y + painter_snap(painter, 0.35 + 0.27 * plank),
                    0.8, painter_snap(painter, 0.025));
  cairo_fill(painter->cr);
}

/* Whether this is the first tile of its part, as far as can be seen within PIECES_REACH. The
 * limit lets any area be drawn without the rest of the board, and repeats a huge box's letter. */
static gboolean
bears_letter(const CellGrid *pieces, SkbPoint tile)
{
  CellRect window = cell_rect_grow(cell_rect_between(tile, tile), PIECES_REACH);
  guint8 seen_values[REACH_SIDE * REACH_SIDE] = {0};
  CellGrid seen = {window, seen_values};
  SkbPoint queue[REACH_SIDE * REACH_SIDE] = {tile};
  int n_queued = 1;

  cell_grid_set(&seen, tile, TRUE);
  for (int i = 0; i < n_queued; i++) {
    for (SkbDirection direction = SKB_DIRECTION_LEFT; direction <= SKB_DIRECTION_DOWN;
         direction++) {
      SkbPoint next = point_advance(queue[i], direction, 1);
      if (!cell_rect_contains(window, next) || cell_grid_get(&seen, next) ||
          cell_grid_get(pieces, next) != cell_grid_get(pieces, tile))
        continue;
      if (next.y < tile.y || (next.y == tile.y && next.x < tile.x))
        return FALSE;
      cell_grid_set(&seen, next, TRUE);
      queue[n_queued++] = next;
    }
  }
  return TRUE;
}

static void
draw_letters(Painter *painter, const CellGrid *pieces, CellRect cells)
{
  /* In the corner there is room beside it for a step's number and a goal's letter. */
  gboolean roomy = painter->cell_size >= 32;
  double centre = roomy ? 0.33 : 0.5;

  painter_set_colour(painter, painter->theme->ink, 1);
  FOR_EACH_CELL (cell, cells) {
    SkbPiece piece = cell_grid_get(pieces, cell);
    if (skb_piece_is_letter(piece) && bears_letter(pieces, cell))
      painter_draw_letter(painter, piece, cell.x + centre, cell.y + centre, roomy ? 0.33 : 0.56);
  }
}

void
pieces_draw(Painter *painter, const CellGrid *pieces, CellRect cells, PieceStyle style)
{
  gboolean traced[G_MAXUINT8 + 1] = {FALSE};

  cells = cell_rect_intersect(cells, pieces->rect);
  FOR_EACH_CELL (cell, cells) {
    SkbPiece piece = cell_grid_get(pieces, cell);

    if (piece == SKB_PIECE_PUSHER) {
      draw_pusher(painter, cell, style);
    } else if (piece == SKB_PIECE_CRATE) {
      draw_crate(painter, cell, style);
    } else if (piece != SKB_PIECE_NONE && !traced[piece]) {
      traced[piece] = TRUE;
      outline_add(painter, pieces, piece, get_inset(painter, style), BOX_RADIUS);
      finish_shape(painter, piece, style);
    }
  }
  if (style == PIECE_STYLE_SOLID)
    draw_letters(painter, pieces, cells);
}

void
pieces_draw_one(Painter *painter, SkbPiece piece, SkbPoint cell, PieceStyle style)
{
  guint8 value = piece;
  CellGrid grid = {cell_rect_between(cell, cell), &value};

  pieces_draw(painter, &grid, grid.rect, style);
}

/* An iron weight with a ring, in the corner to the right of the letter. */
static void
draw_weight(Painter *painter, SkbPoint cell, guint weight)
{
  cairo_t *cr = painter->cr;
  gboolean roomy = painter->cell_size >= 32;
  double half = roomy ? 0.17 : 0.19;
  double x = cell.x + (roomy ? 0.69 : 0.79);
  double y = cell.y + (roomy ? 0.35 : 0.26);

  painter_set_colour(painter, painter->theme->ink, 1);
  painter_add_circle(painter, x, y - 0.95 * half, 0.28 * half);
  painter_stroke(painter, 0.025, 0);
  cairo_move_to(cr, x - 0.75 * half, y - 0.65 * half);
  cairo_line_to(cr, x + 0.75 * half, y - 0.65 * half);
  cairo_line_to(cr, x + half, y + 0.7 * half);
  cairo_line_to(cr, x - half, y + 0.7 * half);
  cairo_close_path(cr);
  cairo_fill_preserve(cr);
  painter_stroke(painter, 0.04, 0);
  painter_set_colour(painter, 0xffffff, 1);
  painter_draw_number(painter, weight, x, y + 0.03 * half, (weight < 10 ? 1.55 : 1.25) * half);
}

void
pieces_draw_weights(Painter *painter, const CellGrid *pieces, CellRect cells, const SkbLevel *level)
{
  FOR_EACH_CELL (cell, cells) {
    SkbPiece piece = cell_grid_get(pieces, cell);

    if (skb_piece_is_letter(piece) && skb_level_get_weight(level, piece) > 1 &&
        bears_letter(pieces, cell))
      draw_weight(painter, cell, skb_level_get_weight(level, piece));
  }
}
