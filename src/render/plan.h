/* Draws the engine's plan over a board. Each function draws only what shows in @cells. */

#pragma once

#include "render/painter.h"

#include <sokenban-internal.h>

/* Where every piece would end, whether or not it may go there. The pieces that move stay clear. */
void plan_draw_ghosts(Painter *painter, const SkbPlan *plan, CellRect cells);

/* A line for each slide, each squeeze through a gap and each jump through a portal. */
void plan_draw_paths(Painter *painter, const SkbPlan *plan, CellRect cells);

/* Marks what falls, and the gates that change. */
void plan_draw_effects(Painter *painter, const SkbPlan *plan, CellRect cells);
void plan_draw_blockers(Painter *painter, const SkbPlan *plan, CellRect cells);

/* Ticks the tiles that have arrived: those of the push's steps up to @last. */
void plan_draw_arrivals(Painter *painter, const SkbPlan *plan, CellRect cells, const SkbStep *last);

/* A numbered arrow where a piece pushes the next or is blocked, and one for each other piece.
 * @lit is one of the attempted steps, which gets an arrow too, or NULL. */
void plan_draw_arrows(Painter *painter, const SkbPlan *plan, CellRect cells, const SkbStep *lit);
