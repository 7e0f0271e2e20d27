/* Where the chapters of the open pack lie, and the changes that keep each in one piece. Those are
 * parts of a step that is already open, and leave the same level open.
 *
 * @entries are LevelEntry of the document, one at least, in the order of the pack. */

#pragma once

#include "common/chapter.h"
#include "document/history/document.h"

/* "" for a level in none, and for an index past the end. */
const char *chapter_at(Document *document, guint index);

/* Whether a level put in front of @index would stand between two levels of one chapter. */
gboolean chapter_surrounds(Document *document, guint index);

/* The run of levels around @index that share its chapter, or that have none. */
guint chapter_find_start(Document *document, guint index);
guint chapter_find_end(Document *document, guint index);

GPtrArray *chapter_dup_entries(Document *document, const char *chapter);

/* Only sets the property. */
void chapter_label(Document *document, const GPtrArray *entries, const char *chapter);

/* Brings @entries, which have just been given one chapter, to its other levels. Those of a new
 * chapter come to the first of them. They never end up within another chapter. */
void chapter_gather(Document *document, const GPtrArray *entries);

/* @order has each of the document's entries once. */
void levels_arrange(Document *document, const GPtrArray *order);

/* Gives the levels of @pack, which are about to be put at @index, the chapter @host. New chapters
 * that they bring stay, with their opening texts, where that splits no other. */
void chapter_admit(Document *document, const SkbPack *pack, guint index, const char *host);
