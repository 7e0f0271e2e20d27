/* The marks on locked cells, and on those that an idea changes. */

#pragma once

#include "document/history/level-entry.h"
#include "document/ideas/idea.h"
#include "render/painter.h"

void idea_marks_draw_locks(const Painter *painter, LevelEntry *entry, CellRect cells);
void idea_marks_draw_changes(const Painter *painter, Idea *idea);
