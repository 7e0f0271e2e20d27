/* A chapter is a run of levels with the same property “Chapter”.
 *
 * Its opening text is the pack's, and so stays whichever levels are moved, deleted or left out. It is
 * a pair of properties, such as “Opening 1” for the text and “Opening 1 chapter” for the name, since
 * the text formats could not hold every chapter's name within a property's. */

#pragma once

#include "common/property.h"

#define PROPERTY_CHAPTER "Chapter"

/* "" for a level that is in none. */
const char *level_get_chapter(const SkbLevel *level);

/* @details are the pack's. The text is "" for none. */
const char *chapter_get_opening(const SkbDetails *details, const char *chapter);
void chapter_set_opening(SkbDetails *details, const char *chapter, const char *text);

/* Whether the pack's property @name is one of such a pair. */
gboolean chapter_owns_property(const SkbDetails *details, const char *name);

/* The chapters that have an opening text. */
GStrv chapter_list_openings(const SkbDetails *details);

/* Copies the opening texts of @source, for the chapters that have none in @details. */
void chapter_take_openings(SkbDetails *details, const SkbDetails *source);
