/* The numbers of the columns and the rows. They lie beside the board, and stay in view when it
 * scrolls. The ruler of GTK_ORIENTATION_HORIZONTAL numbers the columns. */

#pragma once

#include "editor/canvas/scene.h"
#include "editor/canvas/viewport.h"

/* Keeps the numbers from frame to frame. All zeroes has none yet. */
typedef struct {
  GPtrArray *numbers[2]; /* of GskRenderNode */

  /* What they were made for. */
  const Theme *theme;
  Viewport viewport;
  graphene_point_t origin;
} Rulers;

void rulers_clear(Rulers *self);

/* Unlike the board's, this drawing is in the canvas's pixels. @lit may be NULL. */
void rulers_draw(Rulers *self, GtkWidget *canvas, const Scene *scene, const Viewport *viewport,
                 const SkbPoint *lit);

/* Finds the ruler at a place on the canvas. */
gboolean rulers_pick(const Viewport *viewport, double x, double y, GtkOrientation *axis);
