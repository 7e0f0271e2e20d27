/* One thing that happens in a move. A move, a rejection, an undo and a redo are each a list of
 * these, in playing order. An event is plain integers, so a list can cross into any language. */

#pragma once

#include "skb-values.h"

typedef enum {
  SKB_EVENT_MOVE,    /* a piece moves: in wave 0 as part of the push, and later by sliding */
  SKB_EVENT_FALL,    /* a box falls, and fills the pits under it */
  SKB_EVENT_RISE,    /* in an undo, it comes out of them */
  SKB_EVENT_GATE,    /* a gate opens, with the value 1, or closes; those that open come first */
  SKB_EVENT_ATTEMPT, /* a piece would move, but the move is rejected */
  SKB_EVENT_BLOCK,   /* one tile's step is refused, with a SkbBlockReason as the value */
  SKB_EVENT_PLATE,   /* a plate is pressed, with the value 1, or released */
  SKB_EVENT_GOAL,    /* a goal is covered or an exit reached, with the value 1, or left */
} SkbEventKind;

typedef enum {
  SKB_PASSAGE_NONE,
  SKB_PASSAGE_PORTAL,
  SKB_PASSAGE_GAP,
} SkbPassage;

typedef struct {
  SkbEventKind kind;
  unsigned wave;      /* an undo counts down to 0 */
  unsigned piece;     /* a box's id, or else 0 */
  SkbPoint cell;      /* of the piece's first tile before it moves, the refused tile or the cell */
  SkbPoint offset;    /* how far the piece goes */
  SkbPassage passage; /* what it goes through */
  SkbPoint entry;     /* where the move enters the passage; an undo comes out there */
  int value;
} SkbEvent;
