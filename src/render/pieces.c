#include "render/pieces.h"

#include "render/ground.h"
#include "render/stamp.h"

#include <sokenban-internal.h>

#define BOX_INSET 0.07
#define BOX_RADIUS 0.13
#define EDGE_LINE 0.04
#define PUSHER_RADIUS 0.34
#define REACH_SIDE (2 * PIECES_REACH + 1)

/* The pieces of one drawing. */
typedef struct {
  Painter *painter;
  const CellGrid *grid;
  guint32 high_letters;
  gboolean is_at_rest; /* and so shows what it stands on */
} Pieces;

static gboolean
is_on_high_ground(const Painter *painter, SkbPoint cell)
{
  return painter->board != NULL && cell_rect_contains(cell_rect_of_level(painter->board), cell) &&
         skb_terrain_is_high(skb_level_get_terrain(painter->board, cell.x, cell.y));
}

static Pieces
pieces_make(Painter *painter, const CellGrid *grid, gboolean is_at_rest)
{
  Pieces self = {painter, grid, painter->high_letters, is_at_rest};

  FOR_EACH_CELL (cell, grid->rect)
    if (skb_piece_is_letter(cell_grid_get(grid, cell)) && is_on_high_ground(painter, cell))
      self.high_letters |= 1U << (cell_grid_get(grid, cell) - 'A');
  return self;
}

static gboolean
is_high(const Pieces *self, SkbPiece piece, SkbPoint cell)
{
  if (skb_piece_is_letter(piece))
    return (self->high_letters >> (piece - 'A') & 1) != 0;
  return piece != SKB_PIECE_NONE && is_on_high_ground(self->painter, cell);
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
draw_letter_and_weight(Painter *painter, SkbPiece letter, SkbPoint cell)
{
  /* In the corner there is room beside it for a step's number and a goal's letter. */
  gboolean roomy = painter->cell_size >= 32;
  guint weight = painter->board != NULL ? skb_level_get_weight(painter->board, letter) : 1;
  double x = roomy || weight > 1 ? 0.33 : 0.5;

  painter_draw_label(painter, (char)letter, painter->theme->ink,
                     painter->theme->skin != NULL ? theme_get_piece_colours(letter).fill : NO_TINT,
                     cell.x + x, cell.y + (roomy ? 0.33 : 0.5), roomy ? 0.33 : 0.56);
  if (weight <= 1)
    return;

  g_autofree char *number = g_strdup_printf("%u", weight);
  stamp_draw_tile(painter, (Tile){STRIP_BOX, SLOT_MARK}, NO_TINT, cell);
  painter_draw_haloed(painter, number, 0xffffff, painter->theme->ink, cell.x + 0.71, cell.y + 0.36,
                      roomy ? (weight < 10 ? 0.26 : 0.21) : 0.32);
}

static Tile
get_single_tile(const Painter *painter, SkbPiece piece, gboolean on_goal)
{
  static const int facings[] = {
      [SKB_DIRECTION_LEFT] = SLOT_FACING_LEFT,
      [SKB_DIRECTION_UP] = SLOT_FACING_UP,
      [SKB_DIRECTION_RIGHT] = SLOT_FACING_RIGHT,
      [SKB_DIRECTION_DOWN] = SLOT_FACING_DOWN,
  };

  if (piece == SKB_PIECE_PUSHER)
    return (Tile){on_goal ? STRIP_PUSHER_ON_GOAL : STRIP_PUSHER, facings[painter->facing]};
  return (Tile){STRIP_CRATE, on_goal ? SLOT_CRATE_ON_GOAL : SLOT_CRATE};
}

static void
draw_goal_mark(const Painter *painter, SkbPiece piece, SkbGoal goal, SkbPoint cell)
{
  int slot = SLOT_WRONG_BOX;

  if (goal == SKB_GOAL_EXIT)
    slot = SLOT_EXIT_MARK;
  else if (piece == SKB_PIECE_PUSHER)
    slot = SLOT_UNDER_PUSHER;
  else if (skb_goal_accepts(goal, piece))
    slot = SLOT_COVERED;
  stamp_draw_tile(painter, (Tile){STRIP_GOAL, slot}, NO_TINT, cell);
}

static void
draw_solid_tile(const Pieces *self, SkbPiece piece, SkbPoint cell)
{
  Painter *painter = self->painter;
  gboolean is_letter = skb_piece_is_letter(piece);
  SkbGoal goal =
      self->is_at_rest ? skb_level_get_goal(painter->board, cell.x, cell.y) : SKB_GOAL_NONE;
  gboolean shows_goal =
      !is_letter && goal == SKB_GOAL_PLAIN &&
      skin_find_art(painter->theme, get_single_tile(painter, piece, TRUE)).sheet != NULL;

  if (is_letter)
    stamp_draw(painter, stamp_of_joins(STRIP_BOX, self->grid, cell),
               theme_get_piece_colours(piece).fill, cell);
  else
    stamp_draw_tile(painter, get_single_tile(painter, piece, shows_goal), NO_TINT, cell);
  if (goal != SKB_GOAL_NONE && !shows_goal)
    draw_goal_mark(painter, piece, goal, cell);
  if (skb_piece_is_letter(goal))
    painter_draw_label(painter, g_ascii_tolower((char)goal), painter->theme->ink,
                       theme_get_piece_colours(goal).fill, cell.x + 0.8, cell.y + 0.79, 0.28);
  if (self->is_at_rest)
    ground_draw_terrain_mark(painter, painter->board, cell);
  if (is_letter && bears_letter(self->grid, cell))
    draw_letter_and_weight(painter, piece, cell);
}

static void
draw_shadow(const Pieces *self, SkbPiece piece, SkbPoint cell)
{
  Stamp stamp = stamp_of_tile((Tile){STRIP_SHADOW, piece == SKB_PIECE_PUSHER ? SLOT_OTHER : 0});

  if (skb_piece_is_letter(piece))
    stamp = stamp_of_joins(STRIP_SHADOW, self->grid, cell);
  stamp_draw(self->painter, stamp, NO_TINT, cell);
}

/* The low pieces, then the shadows of the high ones, then those. */
static void
draw_solid(const Pieces *self, CellRect cells)
{
  FOR_EACH_CELL (cell, cells) {
    SkbPiece piece = cell_grid_get(self->grid, cell);

    if (is_high(self, piece, cell))
      draw_shadow(self, piece, cell);
    else if (piece != SKB_PIECE_NONE)
      draw_solid_tile(self, piece, cell);
  }
  cairo_save(self->painter->cr);
  painter_lift(self->painter);
  FOR_EACH_CELL (cell, cells)
    if (is_high(self, cell_grid_get(self->grid, cell), cell))
      draw_solid_tile(self, cell_grid_get(self->grid, cell), cell);
  cairo_restore(self->painter->cr);
}

static void
add_outline(const Pieces *self, SkbPiece piece, SkbPoint cell, PieceStyle style)
{
  const Painter *painter = self->painter;
  double inset = style == PIECE_STYLE_GHOST ? 2 * BOX_INSET : BOX_INSET - EDGE_LINE / 2;
  double radius = style == PIECE_STYLE_GHOST ? 0.28 : PUSHER_RADIUS;

  inset = painter_snap(painter, inset) + painter_snap(painter, EDGE_LINE) / 2;
  if (style == PIECE_STYLE_SELECTED) {
    inset = 0;
    radius = 0.45;
  }
  if (piece == SKB_PIECE_PUSHER)
    painter_add_circle(painter, cell.x + 0.5, cell.y + 0.5, radius);
  else if (piece == SKB_PIECE_CRATE)
    painter_add_cell(painter, cell, inset, BOX_RADIUS);
  else
    outline_add(painter, self->grid, piece, inset, BOX_RADIUS);
}

static void
finish_outline(const Painter *painter, SkbPiece piece, PieceStyle style)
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
draw_outlines(const Pieces *self, CellRect cells, PieceStyle style)
{
  gboolean traced[G_MAXUINT8 + 1] = {FALSE};

  FOR_EACH_CELL (cell, cells) {
    SkbPiece piece = cell_grid_get(self->grid, cell);

    if (piece == SKB_PIECE_NONE || traced[piece])
      continue;
    traced[piece] = skb_piece_is_letter(piece);
    cairo_save(self->painter->cr);
    if (is_high(self, piece, cell))
      painter_lift(self->painter);
    add_outline(self, piece, cell, style);
    finish_outline(self->painter, piece, style);
    cairo_restore(self->painter->cr);
  }
}

void
pieces_draw(Painter *painter, const CellGrid *pieces, CellRect cells, PieceStyle style)
{
  Pieces self = pieces_make(painter, pieces, style == PIECE_STYLE_AT_REST);

  cells = cell_rect_intersect(cells, pieces->rect);
  if (style == PIECE_STYLE_SOLID || style == PIECE_STYLE_AT_REST)
    draw_solid(&self, cells);
  else
    draw_outlines(&self, cells, style);
}

void
pieces_draw_one(Painter *painter, SkbPiece piece, SkbPoint cell, PieceStyle style)
{
  guint8 value = piece;
  CellGrid grid = {cell_rect_between(cell, cell), &value};

  pieces_draw(painter, &grid, grid.rect, style);
}
