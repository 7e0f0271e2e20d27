/* Edits to whole chapters, and to the order of the pack. Each is one undo step. */

#pragma once

#include "document/history/document.h"

/* Gives @entries, which are as for the bulk edits, the chapter or "" for none, and gathers it. */
void chapter_edit_assign(Document *document, const GPtrArray *entries, const char *chapter);

/* Under the name of another chapter it joins that, whose opening text stays if @opening is "". */
void chapter_edit_change(Document *document, const char *chapter, const char *name,
                         const char *opening);

/* The open level's chapter changes places with the one before or after it. Levels without a chapter
 * count as one. */
void chapter_edit_move(Document *document, gboolean forwards);

/* Puts some of the document's entries in the order of @sorted, in the places that they have. Where that
 * would scatter a chapter, it sorts within each, and returns FALSE. */
gboolean chapter_edit_sort(Document *document, const GPtrArray *sorted);
