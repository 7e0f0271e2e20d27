/* How the boxes may lie when the level is won. */

#pragma once

#include "solver/puzzle/skb-puzzle-private.h"

/* A place where a box of one kind may end, on a goal. */
typedef struct {
  const SkbKind *kind;
  SkbSpot anchor;
  guint16 *distances; /* to here, by anchor */
} SkbSlot;

/* Slots that do not overlap and cover every goal, in ascending order and so kind by kind. */
typedef struct {
  int *slots;
  int length;
} SkbLayout;

typedef struct {
  SkbSlot *slots; /* kind by kind */
  int n_slots;
  SkbLayout *layouts;
  int n_layouts;
  gboolean complete; /* every won position has one of these layouts */
  guint16 **nearest; /* by kind and anchor: the steps to a slot; NULL if it has boxes to spare */
  SkbSpot bare_goal; /* unless 0, a goal that no box can cover in a won position */
} SkbEndings;

/* Also takes out of the placement graphs each step that loses a box which is needed. Returns
 * FALSE if the budget stopped, or if there is no ending. */
gboolean skb_endings_init(SkbEndings *self, SkbPuzzle *puzzle);

/* The one ending of a backward search: the start. Returns FALSE if the budget stopped. */
gboolean skb_endings_init_backward(SkbEndings *self, const SkbPuzzle *puzzle);
