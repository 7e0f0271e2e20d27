/* Edits to the pack: its details and its list of levels. Each is one undo step. */

#pragma once

#include "document/history/document.h"

/* An empty room with a wall round it, and the pusher. Each side has at least 3 cells. */
SkbLevel *level_new_room(int width, int height);

/* A pack of one such room. */
SkbPack *pack_new_blank(void);

/* Adds the levels at @index, and opens the first of them. The document takes them over,
 * and gives a new id to each that has none or whose id is taken. They join @chapter, as
 * chapter_admit() says. */
gboolean pack_edit_insert_levels(Document *document, const SkbPack *pack, guint index,
                                 const char *chapter, GError **error);

/* Likewise, after the open level and in its chapter. */
gboolean pack_edit_add_levels(Document *document, const SkbPack *pack, GError **error);
gboolean pack_edit_add_level(Document *document, const SkbLevel *level, GError **error);
gboolean pack_edit_add_blank(Document *document, int width, int height, GError **error);

/* The level joins the chapter of the one at @to. If that is its neighbour in another chapter, it only
 * crosses the heading between them. */
void pack_edit_move_level(Document *document, guint from, guint to);

/* Does nothing for an entry that has left the pack. */
void pack_edit_set_title(Document *document, LevelEntry *entry, const char *title);

void pack_edit_set_details(Document *document, const SkbDetails *details);

/* Gives an id to each level that has none, or that shares one with an earlier level: after its title,
 * or else its board. The pack gets @game_id, unless it has one or that is NULL. */
void pack_edit_give_ids(Document *document, const char *game_id);

/* Unlike the others, this is part of a step that is already open. The document takes the level over. */
void pack_replace_level(Document *document, guint index, SkbLevel *level);
