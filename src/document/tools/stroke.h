/* One stroke of paint and its mirror images. Their inks are chosen when it begins. */

#pragma once

#include "document/edits/letters.h"
#include "document/history/document.h"
#include "document/tools/materials.h"

/* An image of a stroke is named by the Mirror flags that make it; 0 is the stroke itself. */
#define N_IMAGES 4

typedef struct {
  Mirror mirror;
  Ink inks[N_IMAGES];
  LetterSet new_letters; /* of the boxes that it begins */
  SkbPoint start;
  gboolean begins_pair; /* of portals, since none waits for its twin */
} Stroke;

SkbPoint mirror_point(const SkbLevel *level, SkbPoint at, Mirror image);

/* The chosen mirrors, or none for what there is only one of: the pusher, and a portal's twin. */
Mirror stroke_get_mirror(Document *document, const PaintSettings *settings);

gboolean stroke_begin(Stroke *self, Document *document, const PaintSettings *settings,
                      SkbPoint start, GError **error);
void stroke_begin_erasing(Stroke *self, const SkbLevel *level, const PaintSettings *settings,
                          SkbPoint start);

/* Needs an open step. */
void stroke_paint(const Stroke *self, Document *document, const GArray *cells);

/* The pusher and a portal leave no trail: they go to the last cell, and the caller takes back what
 * the stroke has painted before. */
gboolean stroke_leaves_trail(const Stroke *self);
