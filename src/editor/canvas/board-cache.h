/* The board as square chunks of pixels, kept from frame to frame. A frame then costs the same on
 * any board, and an edit costs only the chunks around it. */

#pragma once

#include "editor/canvas/scene.h"

typedef struct _BoardCache BoardCache;

BoardCache *board_cache_new(void);
void board_cache_free(BoardCache *self);

void board_cache_forget_all(BoardCache *self);

/* A piece's change shows farther away than any other. */
void board_cache_forget_cell(BoardCache *self, SkbPoint cell, gboolean piece_changed);

/* Leaves out the pieces on these cells, an array of SkbPoint, and on no others. */
void board_cache_hide(BoardCache *self, const GArray *cells);

void board_cache_draw(BoardCache *self, const Scene *scene);
