/* Draws the engine's plan over a board. Each function draws only what shows in @cells. */

#pragma once

#include "render/painter.h"

/* Where every piece would be, whether or not it may go there. */
void plan_draw_ghosts(Painter *painter, const SkbPlan *plan, CellRect cells);
void plan_draw_blockers(Painter *painter, const SkbPlan *plan, CellRect cells);

/* A numbered arrow for each step. @lit is one of the attempted steps, or NULL. */
void plan_draw_arrows(Painter *painter, const SkbPlan *plan, CellRect cells, const SkbStep *lit);
