/* The cells of pins, the kept cells and the locks that go with a selection. Each move starts from
 * where they were when it was picked up, so it takes along none that it only passes over. */

#pragma once

#include "document/history/document.h"

typedef struct CarriedMarks CarriedMarks;

/* Picks up those in @rect, which may be empty. */
CarriedMarks *carried_marks_new(Document *document, CellRect rect);
void carried_marks_free(CarriedMarks *self);

/* Moves them on in the open step, as the cells of @from go to @to, with a @turn or NULL. */
void carried_marks_move(CarriedMarks *self, Document *document, CellRect from, CellRect to,
                        const SkbTransform *turn);

/* For a box that moves alone, in the open step: if it was kept, it is kept on its new tiles. */
void carried_marks_follow_box(Document *document, const GArray *old_tiles, const GArray *new_tiles);
