/* Draws the pusher, the crates and the lettered boxes, from a grid of SkbPiece values. */

#pragma once

#include "render/outline.h"

/* How many cells away a change to a box can move its letter. A grid needs this margin. */
#define PIECES_REACH 4

typedef enum {
  PIECE_STYLE_SOLID,
  PIECE_STYLE_AT_REST,  /* solid, with marks for what it hides of the painter's board */
  PIECE_STYLE_GHOST,    /* a dashed outline: where a piece would go */
  PIECE_STYLE_LIT,      /* a highlight, to draw over the piece */
  PIECE_STYLE_SELECTED, /* a frame, to draw over the piece */
  PIECE_STYLE_REFUSED,  /* where a piece may not be dropped */
} PieceStyle;

/* Draws a piece of one tile. */
void pieces_draw_one(Painter *painter, SkbPiece piece, SkbPoint cell, PieceStyle style);

/* Draws the pieces that show in @cells. */
void pieces_draw(Painter *painter, const CellGrid *pieces, CellRect cells, PieceStyle style);
