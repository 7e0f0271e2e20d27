/* Portals, plates and gates. Each has its own shape, and its channel's number and colour. */

#pragma once

#include "render/symbols.h"

Colour channel_symbol_get_colour(const Theme *theme, Symbol symbol);

void channel_symbol_draw_portal(Painter *painter, Symbol symbol, SkbPoint cell);
void channel_symbol_draw_plate(Painter *painter, Symbol symbol, SkbPoint cell);
void channel_symbol_draw_gate(Painter *painter, Symbol symbol, SkbPoint cell);

/* The shape and the number, small, in a corner that pieces and goals leave free. */
void channel_symbol_draw_badge(Painter *painter, Symbol symbol, SkbPoint cell);
