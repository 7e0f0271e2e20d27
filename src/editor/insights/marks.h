/* The marks that insights put on cells. Each has a shape or a figure as well as a colour. */

#pragma once

#include "document/insights/what-if.h"
#include "editor/canvas/scene.h"

typedef enum {
  MARK_NONE,
  MARK_SAME,
  MARK_BREAKS,
  MARK_SHORTENS,
  MARK_LENGTHENS,
  MARK_REPAIRS,
} MarkKind;

typedef struct {
  MarkKind kind;
  int change;     /* 0 draws the sign alone */
  gboolean aside; /* a dot keeps clear of what is on the cell */
  SkbPinEffect pins;
} Mark;

/* What is not known has no mark. */
Mark mark_of_effect(SkbEffect effect, int change);
void mark_draw(Painter *painter, Mark mark, SkbPoint cell);

/* A small pin in the corner of a cell, for what a pin names. */
void mark_draw_pin(const Painter *painter, SkbPoint cell, gboolean is_broken);

/* Overlays for the canvas, each of its own kind of inquiry. */
void marks_draw_trim(const Scene *scene, Inquiry *trim);
void marks_draw_what_if(const Scene *scene, Inquiry *what_if);
