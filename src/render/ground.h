/* Draws what never moves: terrain and goals. */

#pragma once

#include "render/painter.h"

/* @open_channels is as from skb_level_get_open_channels(). */
void ground_draw(Painter *painter, const SkbLevel *level, CellRect cells, guint open_channels);

/* One cell's terrain without the floor behind it, and one goal. A gate is closed, and channel 0
 * shows no number. */
void ground_draw_terrain(Painter *painter, SkbTerrain terrain, guint channel, SkbPoint cell);
void ground_draw_goal(Painter *painter, SkbGoal goal, SkbPoint cell);

/* Draws a cell anew with another terrain, or with its gate in another state. */
void ground_draw_changed(Painter *painter, const SkbLevel *level, SkbPoint cell, SkbTerrain terrain,
                         gboolean is_open);

/* Draws over a piece whatever it hides. */
void ground_draw_under(Painter *painter, const SkbLevel *level, SkbPoint cell, SkbPiece piece);

/* Whether the terrain is drawn on the floor, instead of filling its cell. */
gboolean ground_has_symbol(SkbTerrain terrain);

Colour ground_get_colour(const Theme *theme, SkbTerrain terrain, guint channel);
