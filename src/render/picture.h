/* Whole pictures: a level, a tile, a contact sheet. Each is drawn from the context's origin. */

#pragma once

#include "render/painter.h"

void picture_draw_level(cairo_t *cr, const Theme *theme, const SkbLevel *level, double cell_size);

/* Draws the level as large as fits, in the middle of the area. */
void picture_draw_fitted(cairo_t *cr, const Theme *theme, const SkbLevel *level, int width,
                         int height);

/* One cell on its own, as in a tileset. A goal or a piece has nothing behind it. */
void picture_draw_terrain(cairo_t *cr, const Theme *theme, SkbTerrain terrain, guint channel,
                          int size);
void picture_draw_goal(cairo_t *cr, const Theme *theme, SkbGoal goal, int size);
void picture_draw_piece(cairo_t *cr, const Theme *theme, SkbPiece piece, int size);

/* Every level with its number and title. In a large pack the levels shrink, so that no side of
 * the sheet is much longer than 8,000 pixels. @numbers has one number for each level, or is NULL
 * to count from 1. */
void picture_measure_sheet(const SkbPack *pack, int *width, int *height);
void picture_draw_sheet(cairo_t *cr, const Theme *theme, const SkbPack *pack, const guint *numbers);
