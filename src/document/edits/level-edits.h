/* Edits to the open level as a whole. Each is one undo step. */

#pragma once

#include "document/history/document.h"

/* How many pieces and goals lie outside @frame; a box counts once for each tile. */
guint level_count_cut_off(const SkbLevel *level, CellRect frame);

gboolean level_edit_resize(Document *document, CellRect frame, GError **error);

/* Cuts off outer rows and columns that are bare, or that are wall behind more wall. */
gboolean level_edit_crop(Document *document, GError **error);

gboolean level_edit_add_border(Document *document, GError **error);
void level_edit_transform(Document *document, SkbTransform transform);

/* Takes all of @metadata but its board. */
void level_edit_commit_metadata(Document *document, const SkbLevel *metadata, const char *label);

/* The same for typed details: an id that another level has is refused. */
gboolean level_edit_set_metadata(Document *document, const SkbLevel *metadata, GError **error);

void level_edit_set_push_limit(Document *document, guint push_limit);
void level_edit_set_solution(Document *document, const char *moves);
void level_edit_set_needs(Document *document, const char *needs);

/* Takes the cells and the stored solution of a level of the same size. */
void level_edit_assign(Document *document, const SkbLevel *source, const char *label);

/* Unlike the others, this is part of a step that is already open. */
void level_remove_pushers(Document *document);
