/* Puts tiles on cells. Each is drawn once at the size of its pixels, and then only copied. */

#pragma once

#include "render/outline.h"
#include "render/skin.h"

/* A tile for each quarter of a cell, in reading order. */
typedef struct {
  int strip;
  int slots[4];
} Stamp;

Stamp stamp_of_tile(Tile tile);

/* Joins a cell to its neighbours of the same value. */
Stamp stamp_of_joins(int strip, const CellGrid *grid, SkbPoint cell);

/* @tint may be NO_TINT. */
void stamp_draw(const Painter *painter, Stamp stamp, Colour tint, SkbPoint cell);
void stamp_draw_tile(const Painter *painter, Tile tile, Colour tint, SkbPoint cell);
