/* Draws what never moves: terrain and goals. */

#pragma once

#include "render/painter.h"

/* @open_channels is as from skb_level_get_open_channels(). */
void ground_draw(Painter *painter, const SkbLevel *level, CellRect cells, guint open_channels);

/* One cell's terrain without the floor behind it, and one goal. A gate is closed, and channel 0
 * shows no number. */
void ground_draw_terrain(Painter *painter, SkbTerrain terrain, guint channel, SkbPoint cell);
void ground_draw_goal(Painter *painter, SkbGoal goal, SkbPoint cell);

/* The tile for the middle of a large area of it. */
void ground_draw_inside(Painter *painter, SkbTerrain terrain, SkbPoint cell);

/* Draws a cell anew with a terrain, which @is_other if it is an open gate or a filled pit. */
void ground_draw_changed(Painter *painter, const SkbLevel *level, SkbPoint cell, SkbTerrain terrain,
                         gboolean is_other);

/* Draws over a piece the terrain that it hides. */
void ground_draw_terrain_mark(Painter *painter, const SkbLevel *level, SkbPoint cell);

/* Whether the terrain is drawn on the floor, instead of filling its cell. */
gboolean ground_has_symbol(SkbTerrain terrain);

/* The goal of a common skin brings its own floor. */
gboolean ground_is_hidden_by(const Theme *theme, SkbGoal goal);

Colour ground_get_colour(const Theme *theme, SkbTerrain terrain, guint channel);
