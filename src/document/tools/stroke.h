/* One stroke of paint and its mirror images. Their inks are chosen when it begins. */

#pragma once

#include "document/history/document.h"
#include "document/tools/materials.h"

/* An image of a stroke is named by the Mirror flags that make it; 0 is the stroke itself. */
#define N_IMAGES 4

typedef struct {
  Mirror mirror;
  Ink inks[N_IMAGES];
} Stroke;

SkbPoint mirror_point(const SkbLevel *level, SkbPoint at, Mirror image);

gboolean stroke_begin(Stroke *self, const SkbLevel *level, const PaintSettings *settings,
                      SkbPoint start, GError **error);
void stroke_begin_erasing(Stroke *self, const SkbLevel *level, const PaintSettings *settings,
                          SkbPoint start);

/* Needs an open step. The pusher goes to the last cell alone. */
void stroke_paint(const Stroke *self, Document *document, const GArray *cells);
gboolean stroke_is_pusher(const Stroke *self);
