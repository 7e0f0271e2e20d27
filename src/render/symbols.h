/* The drawing of every terrain but floor and wall: bare, and over a piece that stands on it. */

#pragma once

#include "render/outline.h"

typedef struct {
  SkbTerrain terrain;
  guint channel;     /* 0 leaves out the channel's number */
  gboolean open;     /* of a gate */
  gboolean has_goal; /* the number makes room for it */
} Symbol;

/* Whether the terrain is drawn on the floor, instead of filling its cell. */
gboolean symbol_exists(SkbTerrain terrain);
Colour symbol_get_colour(const Theme *theme, Symbol symbol);

/* Ice and pits join their neighbours in one shape, which lies under their symbols. @terrains holds
 * SkbTerrain values, and reaches one cell beyond what is to show. */
void symbols_draw_areas(const Painter *painter, const CellGrid *terrains);

void symbol_draw(Painter *painter, Symbol symbol, SkbPoint cell);
void symbol_draw_over_piece(Painter *painter, Symbol symbol, SkbPoint cell);
