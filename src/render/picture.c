#include "render/picture.h"

#include "render/board.h"
#include "render/ground.h"
#include "render/pieces.h"

#include <math.h>

#define LARGEST_SLOT 280
#define LARGEST_SHEET 8000
#define SMALLEST_CAPTIONED_SLOT 80
#define HEADING_HEIGHT 56

typedef struct {
  int columns;
  int rows;
  int slot;
  int margin;
  int heading;
} SheetLayout;

void
picture_draw_level(cairo_t *cr, const Theme *theme, const SkbLevel *level, double cell_size)
{
  g_auto(Painter) painter = painter_begin(cr, theme, cell_size);
  board_draw(&painter, level, cell_rect_of_level(level), NULL, skb_level_get_open_channels(level));
}

void
picture_draw_fitted(cairo_t *cr, const Theme *theme, const SkbLevel *level, int width, int height)
{
  CellRect board = cell_rect_of_level(level);
  double cell_size = MIN((double)width / board.width, (double)height / board.height);

  if (cell_size >= 3)
    cell_size = MIN(floor(cell_size), 40);
  cairo_save(cr);
  cairo_translate(cr, floor((width - cell_size * board.width) / 2),
                  floor((height - cell_size * board.height) / 2));
  picture_draw_level(cr, theme, level, cell_size);
  cairo_restore(cr);
}

void
picture_draw_terrain(cairo_t *cr, const Theme *theme, SkbTerrain terrain, guint channel, int size)
{
  g_auto(Painter) painter = painter_begin(cr, theme, size);
  ground_draw_terrain(&painter, SKB_TERRAIN_FLOOR, 0, (SkbPoint){0, 0});
  if (terrain == SKB_TERRAIN_WALL && theme->skin == NULL)
    ground_draw_inside(&painter, terrain, (SkbPoint){0, 0}); /* a map cannot join them */
  else
    ground_draw_terrain(&painter, terrain, channel, (SkbPoint){0, 0});
}

void
picture_draw_goal(cairo_t *cr, const Theme *theme, SkbGoal goal, int size)
{
  g_auto(Painter) painter = painter_begin(cr, theme, size);
  ground_draw_goal(&painter, goal, (SkbPoint){0, 0});
}

void
picture_draw_piece(cairo_t *cr, const Theme *theme, SkbPiece piece, int size)
{
  g_auto(Painter) painter = painter_begin(cr, theme, size);
  pieces_draw_one(&painter, piece, (SkbPoint){0, 0}, PIECE_STYLE_SOLID);
}

static SheetLayout
lay_out_sheet(const SkbPack *pack)
{
  int n_levels = MAX(1, (int)skb_pack_get_n_levels(pack));
  SheetLayout sheet = {.columns = (int)ceil(sqrt(n_levels))};

  sheet.rows = (n_levels + sheet.columns - 1) / sheet.columns;
  sheet.slot = MIN(LARGEST_SLOT, LARGEST_SHEET / sheet.columns);
  sheet.margin = sheet.slot / 16;
  sheet.heading = *skb_details_get_title(skb_pack_get_details(pack)) != '\0' ? HEADING_HEIGHT : 0;
  return sheet;
}

void
picture_measure_sheet(const SkbPack *pack, int *width, int *height)
{
  SheetLayout sheet = lay_out_sheet(pack);
  *width = sheet.columns * sheet.slot + 2 * sheet.margin;
  *height = sheet.heading + sheet.rows * sheet.slot + 2 * sheet.margin;
}

static void
draw_line_of_text(cairo_t *cr, const char *text, int size, int width)
{
  g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
  painter_set_font(layout, size);
  pango_layout_set_width(layout, width * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text(layout, text, -1);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

static void
draw_slot(cairo_t *cr, const Theme *theme, const SheetLayout *sheet, const SkbLevel *level,
          guint number)
{
  int side = sheet->slot - 2 * sheet->margin;
  int text_size = sheet->slot >= SMALLEST_CAPTIONED_SLOT ? MAX(9, sheet->slot / 19) : 0;

  picture_draw_fitted(cr, theme, level, side, side - 2 * text_size);
  if (text_size > 0) {
    g_autofree char *caption = g_strdup_printf("%u  %s", number, skb_level_get_title(level));
    cairo_move_to(cr, 0, side - 1.6 * text_size);
    draw_line_of_text(cr, caption, text_size, side);
  }
}

void
picture_draw_sheet(cairo_t *cr, const Theme *theme, const SkbPack *pack, const guint *numbers)
{
  g_auto(Painter) painter = painter_begin(cr, theme, 1);
  SheetLayout sheet = lay_out_sheet(pack);

  painter_set_colour(&painter, theme->paper, 1);
  cairo_paint(cr);
  painter_set_colour(&painter, theme->text, 1);
  cairo_move_to(cr, sheet.margin, HEADING_HEIGHT / 3.0);
  draw_line_of_text(cr, skb_details_get_title(skb_pack_get_details(pack)), HEADING_HEIGHT / 2,
                    sheet.columns * sheet.slot);

  for (int i = 0; i < (int)skb_pack_get_n_levels(pack); i++) {
    int x = 2 * sheet.margin + i % sheet.columns * sheet.slot;
    int y = 2 * sheet.margin + i / sheet.columns * sheet.slot + sheet.heading;

    cairo_save(cr);
    cairo_translate(cr, x, y);
    draw_slot(cr, theme, &sheet, skb_pack_get_level(pack, i),
              numbers != NULL ? numbers[i] : (guint)i + 1);
    cairo_restore(cr);
  }
}
