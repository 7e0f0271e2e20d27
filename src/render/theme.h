/* The board's colours. */

#pragma once

#include <sokenban.h>

typedef guint32 Colour; /* 0xRRGGBB */

typedef struct {
  Colour fill;
  Colour edge;
} PieceColours;

typedef struct _Skin Skin;

#define N_OWN_THEMES 2

typedef struct {
  guint id;         /* no other theme ever has it */
  const Skin *skin; /* NULL for our own look */
  gboolean dark;    /* of the floor */
  Colour paper;     /* around the board, in pictures */
  Colour text;
  Colour floor[2];
  Colour wall;
  Colour goal;
  Colour halo; /* around a letter on the floor */
  Colour ink;  /* on pieces, which are light in both themes */
  Colour arrow;
  Colour arrow_text;
  Colour accent;
  Colour error;
} Theme;

/* Those of our own look. */
const Theme *theme_get(gboolean dark);
PieceColours theme_get_piece_colours(SkbPiece piece);

/* The colour of a line on the floor that stands for a piece or a goal. */
Colour theme_get_line_colour(const Theme *theme, SkbPiece piece_or_goal);

/* They count from 1, and repeat. */
Colour theme_get_channel_colour(const Theme *theme, guint number);
