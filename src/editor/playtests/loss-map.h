/* Marks on the board where testers lost the level, and where they gave up. */

#pragma once

#include "editor/canvas/scene.h"
#include "reports/findings.h"

/* @losing_moves, of LosingMove, may be NULL. Returns whether there is anything to mark. */
gboolean loss_map_draw(const Scene *scene, const LevelFindings *findings,
                       const GPtrArray *losing_moves);
