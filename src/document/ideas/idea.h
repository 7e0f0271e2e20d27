/* One level that the generator offers. It never changes. */

#pragma once

#include "document/history/cell.h"

#define TYPE_IDEA (idea_get_type())
G_DECLARE_FINAL_TYPE(Idea, idea, APP, IDEA, GObject)

/* @source is the level that it varies, or NULL for a new level. For any thread. */
Idea *idea_new(const SkbLevel *level, SkbDifficulty *difficulty, const SkbLevel *source);

/* With its needs pinned and its solution stored. */
const SkbLevel *idea_get_level(Idea *self);

double idea_get_measure(Idea *self, SkbMeasure measure);

/* The SkbPoint of each cell that differs from the source. */
const GArray *idea_get_changes(Idea *self);
