/* The open pack, its open level, and one history for all of it.
 *
 * Every change lies between document_begin() and document_commit(), and is one undo step.
 *
 * Signals:
 *   "cells-changed" (const GArray *of DirtyCell): some cells of the open level changed, maybe in the
 *     middle of a stroke
 *   "board-changed": another level is open, or the open one has another shape
 *   "changed": a step was made, undone or redone, or the pack was saved or replaced */

#pragma once

#include "document/history/cell.h"
#include "document/history/level-list.h"
#include "document/history/piece-index.h"

#include <sokenban-internal.h>

typedef struct {
  SkbPoint at;
  gboolean piece_changed;
} DirtyCell;

#define TYPE_DOCUMENT (document_get_type())
G_DECLARE_FINAL_TYPE(Document, document, APP, DOCUMENT, GObject)

/* The document takes over the pack's levels, of which there is one at least. */
Document *document_new(const SkbPack *pack);
void document_reset(Document *self, const SkbPack *pack);

LevelList *document_get_levels(Document *self);
guint document_get_n_levels(Document *self);
const SkbDetails *document_get_details(Document *self);

/* The pack shares its levels with the document; another thread needs skb_pack_copy() of it. */
SkbPack *document_dup_pack(Document *self);

LevelEntry *document_get_entry(Document *self);
const SkbLevel *document_get_level(Document *self);

/* Those of the open level. */
Channels *document_get_channels(Document *self);
LetterSet document_get_letters(Document *self);

/* Whether the open board takes too long to read for a stroke to do it. */
gboolean document_is_large(Document *self);

/* The cells of the pusher or of a letter, as SkbPoint in reading order. */
GArray *document_list_tiles(Document *self, SkbPiece piece);

guint document_get_index(Document *self);
void document_open_level(Document *self, guint index);

/* Steps. Beginning one, like undoing or opening a level, commits one that is still open. */

void document_begin(Document *self, const char *label);

/* Returns FALSE, and makes no step, if nothing has changed. A box that the step has removed loses its
 * weight, so that the next box of its letter starts afresh. The level's solution and move lists are
 * mended; where that takes long, it joins the step later, which then has a new state. */
gboolean document_commit(Document *self);

/* Takes back the open step's changes, and leaves it open. */
void document_roll_back(Document *self);

/* Announces the open step's changes so far. */
void document_flush(Document *self);

/* Changes. A cell beyond the board is ignored. */

void document_set_cell(Document *self, SkbPoint at, Cell cell);
void document_paint(Document *self, SkbPoint at, Ink ink);
void document_resize(Document *self, CellRect frame);
void document_transform(Document *self, SkbTransform transform);
void document_set_metadata(Document *self, LevelEntry *entry, const SkbLevel *metadata);

/* For a caller that goes on to move the cells as @shift says. Pins and locks go there at once. */
void document_resize_with_shift(Document *self, CellRect frame, SkbCellShift shift);

/* Does nothing for a piece that is no letter. */
void document_set_weight(Document *self, SkbPiece piece, guint weight);

void document_set_lock(Document *self, SkbPoint at, gboolean is_locked);
void document_set_details(Document *self, const SkbDetails *details);

/* For a pack that was saved in another place: as skin_property_move(), also all through the history.
 * It is no step, and is not announced. */
void document_move_skin(Document *self, const char *from, const char *to);

/* Replaces a run of levels, and then opens the level at @open_index. */
void document_splice(Document *self, guint index, guint n_removed, GPtrArray *added,
                     guint open_index);

/* History. A label is NULL when there is no such step. */

const char *document_get_undo_label(Document *self);
const char *document_get_redo_label(Document *self);
void document_undo(Document *self);
void document_redo(Document *self);

/* Names the present state. A new state has a higher number than any before it, and undoing back to a
 * state gives its number again. */
guint document_get_state(Document *self);

/* Likewise for the last undo step, whose number stays when its moves are mended later. */
guint document_get_step_number(Document *self);

gboolean document_is_modified(Document *self);
void document_set_modified(Document *self, gboolean modified);
