/* The cells that a tool covers, as arrays of SkbPoint. */

#pragma once

#include "document/history/cell.h"

/* Each cell shares a side with the one before, so a fast stroke makes a box in one part. */
GArray *shape_trail(SkbPoint from, SkbPoint to);

/* As straight as cells allow; it may go diagonally. */
GArray *shape_line(SkbPoint from, SkbPoint to);

GArray *shape_rectangle(SkbPoint from, SkbPoint to, gboolean filled);

typedef gboolean (*CellMatchFunc)(Cell start, Cell other);

/* The cells that match the start and are joined to it by their sides. */
GArray *shape_flood(const SkbLevel *level, SkbPoint start, CellMatchFunc matches);
