/* Edits to some of the pack's levels at once. Each is one undo step.
 *
 * @entries are LevelEntry of the document, one at least, in the order of the pack. */

#pragma once

#include "document/history/document.h"

/* A pack that loses its last level gets an empty room. */
void bulk_edit_delete(Document *document, const GPtrArray *entries);

/* The copies follow the last of them, and the first copy is opened. */
gboolean bulk_edit_duplicate(Document *document, const GPtrArray *entries, GError **error);

/* Gathers them in front of the level that is now at @index, which may be the number of levels.
 * They join @chapter, unless they are several, make up whole chapters, and land between others. */
void bulk_edit_move(Document *document, const GPtrArray *entries, guint index, const char *chapter);

/* As property_set(). */
void bulk_edit_set_property(Document *document, const GPtrArray *entries, const char *name,
                            const char *value, const char *label);

/* Puts them back as they were last opened or saved, each in its present place and chapter. Returns
 * how many differed. */
guint bulk_edit_revert(Document *document, const GPtrArray *entries);
