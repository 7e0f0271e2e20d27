/* Which boxes have a tile on high ground, for a board that changes and is drawn in parts. */

#pragma once

#include "common/cell-rect.h"

typedef struct _HighBoxes HighBoxes;

HighBoxes *high_boxes_new(void);
void high_boxes_free(HighBoxes *self);

void high_boxes_forget_cell(HighBoxes *self, SkbPoint cell);
void high_boxes_forget_all(HighBoxes *self);

/* As a painter's `high_letters`. It reads only the cells that were forgotten. */
guint32 high_boxes_get_letters(HighBoxes *self, const SkbLevel *board);
