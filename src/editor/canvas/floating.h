/* Pieces that are shown away from their cells: in an animation, in the stepper, or in a drag. */

#pragma once

#include "document/play/motion.h"
#include "document/workspace.h"
#include "editor/canvas/scene.h"
#include "render/pieces.h"

typedef struct {
  GArray *hidden;          /* SkbPoint: the cells whose pieces the board must leave out */
  GArray *groups;          /* of pieces that share an offset */
  const MidMove *mid_move; /* for the pits and gates that differ too; may be NULL */
  gboolean refused;        /* they may not be dropped there */
} Floating;

Floating floating_find(const Scene *scene, Workspace *workspace, const Motion *motion);
void floating_draw(const Floating *self, const Scene *scene);
void floating_clear(Floating *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Floating, floating_clear)
