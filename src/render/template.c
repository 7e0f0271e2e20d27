#include "config.h"

#include "render/template.h"

#include "render/stamp.h"

#include <glib/gi18n.h>

#define LABEL_GROUND 0x2e3036
#define CAPTION_GROUND 0x55575f
#define SMALLEST_FONT 6 /* pixels */

typedef struct {
  const char *label;
  const char *captions[N_SLOTS]; /* in the row above */
} StripWords;

#define FACINGS N_("Down"), N_("Left"), N_("Up"), N_("Right")
/* Translators: the five tiles from which a wall or a box of any shape is joined. */
#define JOINS N_("Alone"), N_("Across"), N_("Along"), N_("Crossing"), N_("Inside")

static const StripWords words[STRIP_FIRST_TERRAIN] = {
    [STRIP_PUSHER] = {N_("Pusher"), {FACINGS, N_("Solved")}},
    [STRIP_PUSHER_ON_GOAL] = {N_("On a goal"), {FACINGS}},
    [STRIP_CRATE] = {N_("Crate"), {N_("Crate"), N_("On a goal")}},
    [STRIP_GOAL] = {N_("Goal"),
                    {N_("Goal"), N_("With a letter"), N_("Exit"), N_("Covered"), N_("Wrong box"),
                     N_("Under the pusher"), N_("Exit under a piece")}},
    [STRIP_BOX] = {N_("Box"), {JOINS, N_("Other state"), N_("Over a piece")}},
    [STRIP_SHADOW] = {N_("Shadow"), {JOINS, N_("Other state"), N_("Over a piece")}},
};

/* The text is as large as fits, and is left out if none does. */
static void
draw_sign(const Painter *painter, const char *text, CellRect cells, Colour ground)
{
  int size = (int)painter->cell_size;
  int width = cells.width * size - 2;
  int text_width = 0;
  int text_height = 0;

  painter_set_colour(painter, ground, 1);
  cairo_rectangle(painter->cr, cells.x, cells.y, cells.width - 1.0 / size, 1 - 1.0 / size);
  cairo_fill(painter->cr);

  cairo_save(painter->cr);
  cairo_scale(painter->cr, 1.0 / size, 1.0 / size);
  g_autoptr(PangoLayout) layout = pango_cairo_create_layout(painter->cr);
  pango_layout_set_text(layout, text, -1);
  pango_layout_set_width(layout, width * PANGO_SCALE);
  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  for (int font = MAX(SMALLEST_FONT + 2, width / 5); font >= SMALLEST_FONT; font--) {
    painter_set_font(layout, font);
    pango_layout_get_pixel_size(layout, &text_width, &text_height);
    if (text_width <= width && text_height <= size) {
      int top = (size - text_height) / 2;

      painter_set_colour(painter, 0xffffff, 1);
      cairo_move_to(painter->cr, cells.x * size, cells.y * size + top);
      pango_cairo_show_layout(painter->cr, layout);
      cairo_new_path(painter->cr);
      break;
    }
  }
  cairo_restore(painter->cr);
}

static void
draw_strip(const Painter *painter, int strip)
{
  SkbPoint first = tile_get_place((Tile){strip, 0});
  gboolean is_terrain = strip >= STRIP_FIRST_TERRAIN;

  draw_sign(painter,
            is_terrain ? skb_terrain_get_label(strip - STRIP_FIRST_TERRAIN) : _(words[strip].label),
            (CellRect){first.x - STRIP_LABEL_WIDTH, first.y, STRIP_LABEL_WIDTH, 1}, LABEL_GROUND);
  for (int slot = 0; slot < N_SLOTS; slot++) {
    Tile tile = {strip, slot};
    SkbPoint place = tile_get_place(tile);
    Art art = skin_find_art(painter->theme, tile);

    if (!is_terrain && words[strip].captions[slot] != NULL)
      draw_sign(painter, _(words[strip].captions[slot]), (CellRect){place.x, place.y - 1, 1, 1},
                CAPTION_GROUND);
    if (art.sheet != NULL && art.tile.slot == slot)
      stamp_draw_tile(painter, tile, NO_TINT, place);
  }
}

void
template_draw(cairo_t *cr, const Skin *skin, int tile_size)
{
  g_auto(Painter) painter = painter_begin(cr, skin_get_theme(skin, FALSE), tile_size);

  for (int strip = 0; strip < tiles_count() / N_SLOTS; strip++)
    if (tiles_get_strip_name(strip) != NULL)
      draw_strip(&painter, strip);
}
