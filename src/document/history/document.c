#include "document/history/document.h"

#include "common/skin-property.h"
#include "document/history/command.h"
#include "document/history/mender.h"
#include "document/signals.h"

#include <sokenban-internal.h>

#define NO_STATE 0
#define MOST_CELLS_OF_SMALL_BOARD (64 * 64)

typedef struct {
  char *label;
  GPtrArray *commands;
  LevelEntry *open_before;
  LevelEntry *open_after;
  guint number; /* its first state */
  guint state;

  /* These are of open_before. */
  SkbTracks *tracks_before;
  SkbTracks *tracks_after;
  gboolean needs_mending;
} Step;

struct _Document {
  GObject parent;
  LevelList *levels;
  SkbDetails *details;
  LevelEntry *entry;
  Channels *channels;
  PieceIndex pieces;

  GPtrArray *steps;
  guint n_done;
  Step *open_step;
  Command *open_cells; /* the open step's last command, while it takes more cells */
  gboolean splicing;
  gboolean weighted_tile_removed; /* in the open step */
  JobSlot mending;                /* of the last step */

  guint first_state;
  guint last_state;
  guint saved_state;

  /* What has not been announced yet. */
  GArray *dirty_cells;
  GHashTable *dirty_entries; /* LevelEntry → its greatest LevelChange */
  gboolean board_dirty;
  gboolean ids_dirty;
};

G_DEFINE_FINAL_TYPE(Document, document, G_TYPE_OBJECT)

static guint cells_changed_signal;
static guint board_changed_signal;
static guint changed_signal;

static void
step_free(Step *step)
{
  g_free(step->label);
  g_ptr_array_unref(step->commands);
  g_clear_object(&step->open_before);
  g_clear_object(&step->open_after);
  skb_tracks_unref(step->tracks_before);
  skb_tracks_unref(step->tracks_after);
  g_free(step);
}

static void
document_finalize(GObject *object)
{
  Document *self = APP_DOCUMENT(object);

  job_cancel(&self->mending);
  g_object_unref(self->levels);
  skb_details_unref(self->details);
  g_clear_object(&self->entry);
  channels_free(self->channels);
  g_ptr_array_unref(self->steps);
  g_clear_pointer(&self->open_step, step_free);
  g_array_unref(self->dirty_cells);
  g_hash_table_unref(self->dirty_entries);
  G_OBJECT_CLASS(document_parent_class)->finalize(object);
}

static void
document_class_init(DocumentClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = document_finalize;
  cells_changed_signal = signal_declare(klass, "cells-changed", G_TYPE_POINTER);
  board_changed_signal = signal_declare(klass, "board-changed", G_TYPE_NONE);
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
document_init(Document *self)
{
  self->levels = level_list_new();
  self->details = skb_details_new();
  self->channels = channels_new();
  self->steps = g_ptr_array_new_with_free_func((GDestroyNotify)step_free);
  self->dirty_cells = g_array_new(FALSE, FALSE, sizeof(DirtyCell));
  self->dirty_entries = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
}

Document *
document_new(const SkbPack *pack)
{
  Document *self = g_object_new(TYPE_DOCUMENT, NULL);

  document_reset(self, pack);
  return self;
}

static void
mark_board(Document *self)
{
  self->board_dirty = TRUE;
  channels_forget_all(self->channels);
  piece_index_forget_all(&self->pieces);
}

static void
set_entry(Document *self, LevelEntry *entry)
{
  if (g_set_object(&self->entry, entry))
    mark_board(self);
}

static void
set_levels_saved(Document *self, gboolean are_saved)
{
  for (guint i = 0; i < document_get_n_levels(self); i++)
    level_entry_set_saved(level_list_get(self->levels, i), are_saved);
}

void
document_reset(Document *self, const SkbPack *pack)
{
  g_autoptr(GPtrArray) entries = level_entries_from_pack(pack);

  document_commit(self);
  job_cancel(&self->mending);
  g_ptr_array_set_size(self->steps, 0);
  self->n_done = 0;
  self->saved_state = self->first_state = ++self->last_state;
  skb_details_assign(self->details, skb_pack_get_details(pack));
  set_entry(self, g_ptr_array_index(entries, 0));
  self->splicing = TRUE;
  g_ptr_array_unref(level_list_splice(self->levels, 0, document_get_n_levels(self), entries));
  self->splicing = FALSE;
  self->ids_dirty = TRUE;
  set_levels_saved(self, TRUE);
  document_flush(self);
  g_signal_emit(self, changed_signal, 0);
}

LevelList *
document_get_levels(Document *self)
{
  return self->levels;
}

guint
document_get_n_levels(Document *self)
{
  return level_list_get_length(self->levels);
}

const SkbDetails *
document_get_details(Document *self)
{
  return self->details;
}

SkbPack *
document_dup_pack(Document *self)
{
  SkbPack *pack = skb_pack_new();

  skb_details_assign(skb_pack_get_details(pack), self->details);
  for (guint i = 0; i < document_get_n_levels(self); i++)
    skb_pack_add_level(pack, level_entry_get_level(level_list_get(self->levels, i)));
  return pack;
}

LevelEntry *
document_get_entry(Document *self)
{
  return self->entry;
}

const SkbLevel *
document_get_level(Document *self)
{
  return level_entry_get_level(self->entry);
}

Channels *
document_get_channels(Document *self)
{
  return self->channels;
}

gboolean
document_is_large(Document *self)
{
  CellRect board = cell_rect_of_level(document_get_level(self));

  return board.width * board.height > MOST_CELLS_OF_SMALL_BOARD;
}

LetterSet
document_get_letters(Document *self)
{
  return piece_index_get_letters(&self->pieces, document_get_level(self));
}

GArray *
document_list_tiles(Document *self, SkbPiece piece)
{
  return piece_index_list_tiles(&self->pieces, document_get_level(self), piece);
}

guint
document_get_index(Document *self)
{
  return level_entry_get_index(self->entry);
}

void
document_open_level(Document *self, guint index)
{
  /* A list on screen may pick another row when it loses one, but the step says what is open. */
  if (self->splicing)
    return;
  if (index >= document_get_n_levels(self) || level_list_get(self->levels, index) == self->entry)
    return;
  document_commit(self);
  set_entry(self, level_list_get(self->levels, index));
  document_flush(self);
}

void
document_flush(Document *self)
{
  g_autoptr(GArray) cells = g_steal_pointer(&self->dirty_cells);
  gboolean board_dirty = self->board_dirty;
  GHashTableIter entries;
  gpointer entry;
  gpointer change;

  self->dirty_cells = g_array_new(FALSE, FALSE, sizeof(DirtyCell));
  self->board_dirty = FALSE;

  g_hash_table_iter_init(&entries, self->dirty_entries);
  while (g_hash_table_iter_next(&entries, &entry, &change))
    level_entry_touch(entry, GPOINTER_TO_INT(change));
  g_hash_table_remove_all(self->dirty_entries);
  if (self->ids_dirty)
    level_list_mark_shared_ids(self->levels);
  self->ids_dirty = FALSE;

  if (board_dirty)
    g_signal_emit(self, board_changed_signal, 0);
  else if (cells->len > 0)
    g_signal_emit(self, cells_changed_signal, 0, cells);
}

static void
mark_cell(Document *self, SkbPoint at, Cell before, Cell after)
{
  DirtyCell dirty = {at, before.piece != after.piece};

  g_array_append_val(self->dirty_cells, dirty);
  channels_forget_cell(self->channels, at);
  piece_index_forget_cell(&self->pieces, at);
}

static void
mark_entry(Document *self, LevelEntry *entry, LevelChange change)
{
  LevelChange earlier = GPOINTER_TO_INT(g_hash_table_lookup(self->dirty_entries, entry));

  g_hash_table_insert(self->dirty_entries, g_object_ref(entry),
                      GINT_TO_POINTER(MAX(change, earlier)));
  if (self->open_step != NULL && entry == self->open_step->open_before)
    self->open_step->needs_mending |= change == CHANGE_OF_PUZZLE;
}

static LevelChange
get_change(const Command *command)
{
  if (command->kind != COMMAND_METADATA)
    return CHANGE_OF_PUZZLE;
  return metadata_compare(command->metadata, level_entry_get_level(command->entry));
}

static void
apply(Document *self, Command *command)
{
  self->splicing = command->kind == COMMAND_SPLICE;
  command_apply(command, self->levels, self->details);
  self->splicing = FALSE;
  self->ids_dirty |= command->kind == COMMAND_SPLICE || command->kind == COMMAND_METADATA;
  if (command->entry != NULL)
    mark_entry(self, command->entry, get_change(command));
  if (command->kind == COMMAND_RESIZE || command->kind == COMMAND_TRANSFORM)
    mark_board(self);

  for (guint i = 0; command->kind == COMMAND_CELLS && i < command->cells->len; i++) {
    CellChange change = g_array_index(command->cells, CellChange, i);
    SkbPoint at = {change.x, change.y};

    mark_cell(self, at, change.cell, cell_read(level_entry_get_level(command->entry), at));
  }
}

static void
apply_backwards(Document *self, const Step *step)
{
  for (guint i = step->commands->len; i-- > 0;)
    apply(self, g_ptr_array_index(step->commands, i));
  level_entry_set_tracks(step->open_before, step->tracks_before);
  set_entry(self, step->open_before);
}

static void
close_cells(Document *self)
{
  Command *command = g_steal_pointer(&self->open_cells);

  if (command == NULL)
    return;
  command_compact(command);
  if (command->cells->len == 0)
    g_ptr_array_remove(self->open_step->commands, command);
}

static void
run(Document *self, Command *command)
{
  close_cells(self);
  g_ptr_array_add(self->open_step->commands, command);
  apply(self, command);
}

void
document_begin(Document *self, const char *label)
{
  document_commit(self);
  self->open_step = g_new0(Step, 1);
  self->open_step->label = g_strdup(label);
  self->open_step->commands = g_ptr_array_new_with_free_func((GDestroyNotify)command_free);
  self->open_step->open_before = g_object_ref(self->entry);
  job_cancel(&self->mending);
  mender_prepare(self->entry);
  self->open_step->tracks_before = skb_tracks_ref(level_entry_get_tracks(self->entry));
}

static Step *
get_step(Document *self, guint index)
{
  return g_ptr_array_index(self->steps, index);
}

/* The last step, if its moves are still to be mended and nothing waits for redo. */
static Step *
get_unmended_step(Document *self)
{
  Step *step = self->n_done > 0 ? get_step(self, self->n_done - 1) : NULL;

  return self->n_done == self->steps->len && step != NULL && step->needs_mending &&
                 step->tracks_after != NULL
             ? step
             : NULL;
}

static void
add_mended_moves(gpointer owner, const SkbLevel *mended, SkbTracks *tracks)
{
  Document *self = owner;
  Step *step = get_unmended_step(self);
  guint n_commands = step->commands->len;

  self->open_step = step;
  document_set_metadata(self, step->open_before, mended);
  self->open_step = NULL;
  if (step->commands->len > n_commands)
    step->state = ++self->last_state;
  step->needs_mending = FALSE;
  level_entry_set_tracks(step->open_before, tracks);
  skb_tracks_unref(step->tracks_after);
  step->tracks_after = skb_tracks_ref(level_entry_get_tracks(step->open_before));
}

static void
finish_mending(gpointer self, const SkbLevel *mended, SkbTracks *tracks)
{
  guint state = document_get_state(self);

  add_mended_moves(self, mended, tracks);
  if (state == document_get_state(self))
    return;
  document_flush(self);
  g_signal_emit(self, changed_signal, 0);
}

static void
mend_last_step(Document *self)
{
  const Step *step = get_unmended_step(self);

  if (step != NULL &&
      (document_is_large(self) || !mender_try(step->open_before, add_mended_moves, self)))
    mender_start(&self->mending, step->open_before, finish_mending, self);
}

static gboolean
is_weighted(const SkbLevel *level, SkbPiece piece)
{
  return skb_piece_is_letter(piece) && skb_level_get_weight(level, piece) > 1;
}

static void
clear_weights_of_free_letters(Document *self)
{
  LetterSet taken = document_get_letters(self);

  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++)
    if (!(taken & letter_set_of(letter)))
      document_set_weight(self, letter, 1);
}

gboolean
document_commit(Document *self)
{
  if (self->open_step == NULL)
    return FALSE;
  close_cells(self);
  if (self->weighted_tile_removed && self->open_step->commands->len > 0)
    clear_weights_of_free_letters(self);
  self->weighted_tile_removed = FALSE;

  Step *step = g_steal_pointer(&self->open_step);
  gboolean changed = step->commands->len > 0;
  if (changed) {
    const Step *unmended = get_unmended_step(self);

    step->needs_mending |= unmended != NULL && unmended->open_before == step->open_before;
    step->tracks_after = skb_tracks_ref(level_entry_get_tracks(step->open_before));
    step->open_after = g_object_ref(self->entry);
    step->number = step->state = ++self->last_state;
    g_ptr_array_set_size(self->steps, (int)self->n_done++);
    g_ptr_array_add(self->steps, step);
  } else {
    step_free(step);
  }
  mend_last_step(self);
  document_flush(self);
  g_signal_emit(self, changed_signal, 0);
  return changed;
}

void
document_roll_back(Document *self)
{
  apply_backwards(self, self->open_step);
  self->open_cells = NULL;
  g_ptr_array_set_size(self->open_step->commands, 0);
}

/* The one change that is made before its command: a stroke is logged as it goes. */
void
document_set_cell(Document *self, SkbPoint at, Cell cell)
{
  SkbLevel *level = level_entry_get_level(self->entry);
  CellChange change = {at.x, at.y, cell_read(level, at)};

  if (!skb_level_contains(level, at.x, at.y) || cell_equal(change.cell, cell))
    return;
  if (self->open_cells == NULL || self->dirty_cells->len == 0)
    mark_entry(self, self->entry, CHANGE_OF_PUZZLE);
  if (self->open_cells == NULL) {
    self->open_cells = command_new(COMMAND_CELLS, self->entry);
    g_ptr_array_add(self->open_step->commands, self->open_cells);
  }
  g_array_append_val(self->open_cells->cells, change);
  level_entry_prepare_change(self->entry);
  cell_write(level, at, cell);
  self->weighted_tile_removed |=
      cell.piece != change.cell.piece && is_weighted(level, change.cell.piece);
  mark_cell(self, at, change.cell, cell);
}

void
document_paint(Document *self, SkbPoint at, Ink ink)
{
  document_set_cell(self, at, cell_paint(cell_read(document_get_level(self), at), ink));
}

void
document_resize_with_shift(Document *self, CellRect frame, SkbCellShift shift)
{
  CellRect board = cell_rect_of_level(document_get_level(self));

  if (cell_rect_equal(frame, board))
    return;
  FOR_EACH_CELL (at, board)
    if (!cell_rect_contains(frame, at))
      document_set_cell(self, at, (Cell){0});

  Command *command = command_new(COMMAND_RESIZE, self->entry);
  command->frame = frame;
  command->shift = shift;
  run(self, command);

  g_autoptr(SkbTracks) tracks =
      skb_tracks_dup_moved(level_entry_get_tracks(self->entry), skb_cell_shift_map, &shift);
  level_entry_set_tracks(self->entry, tracks);
}

void
document_resize(Document *self, CellRect frame)
{
  document_resize_with_shift(self, frame,
                             (SkbCellShift){{SKB_NO_SEAM, SKB_NO_SEAM}, {-frame.x, -frame.y}});
}

void
document_transform(Document *self, SkbTransform transform)
{
  g_autoptr(SkbLevel) turned = skb_level_copy(document_get_level(self));

  skb_level_transform(turned, transform);
  if (skb_level_equal(turned, document_get_level(self)))
    return;

  Command *command = command_new(COMMAND_TRANSFORM, self->entry);
  command->transform = transform;
  run(self, command);
  level_entry_set_tracks(self->entry, NULL); /* they are of the moves before the turn */
}

void
document_set_metadata(Document *self, LevelEntry *entry, const SkbLevel *metadata)
{
  g_autoptr(SkbLevel) present = metadata_new(level_entry_get_level(entry));
  g_autoptr(SkbLevel) wanted = metadata_new(metadata);

  if (skb_level_equal(present, wanted))
    return;

  Command *command = command_new(COMMAND_METADATA, entry);
  command->metadata = g_steal_pointer(&wanted);
  run(self, command);
}

void
document_set_weight(Document *self, SkbPiece piece, guint weight)
{
  if (!skb_piece_is_letter(piece) ||
      skb_level_get_weight(document_get_level(self), piece) == weight)
    return;

  g_autoptr(SkbLevel) metadata = metadata_new(document_get_level(self));
  skb_level_set_weight(metadata, piece, weight);
  document_set_metadata(self, self->entry, metadata);
}

void
document_set_lock(Document *self, SkbPoint at, gboolean is_locked)
{
  Command *command = command_new(COMMAND_LOCK, self->entry);

  command->cell = at;
  command->is_locked = is_locked;
  run(self, command);
}

void
document_set_details(Document *self, const SkbDetails *details)
{
  if (skb_details_equal(details, self->details))
    return;

  Command *command = command_new(COMMAND_PACK_DETAILS, NULL);
  command->details = skb_details_new();
  skb_details_assign(command->details, details);
  run(self, command);
}

void
document_move_skin(Document *self, const char *from, const char *to)
{
  document_commit(self);
  skin_property_move(self->details, from, to);
  for (guint i = 0; i < self->steps->len; i++) {
    const Step *step = g_ptr_array_index(self->steps, i);

    for (guint j = 0; j < step->commands->len; j++) {
      const Command *command = g_ptr_array_index(step->commands, j);

      if (command->kind == COMMAND_PACK_DETAILS)
        skin_property_move(command->details, from, to);
    }
  }
}

void
document_splice(Document *self, guint index, guint n_removed, GPtrArray *added, guint open_index)
{
  Command *command = command_new(COMMAND_SPLICE, NULL);

  command->index = index;
  command->n_removed = n_removed;
  command->added = g_ptr_array_ref(added);
  run(self, command);
  set_entry(self, level_list_get(self->levels, open_index));
}

const char *
document_get_undo_label(Document *self)
{
  return self->n_done > 0 ? get_step(self, self->n_done - 1)->label : NULL;
}

const char *
document_get_redo_label(Document *self)
{
  return self->n_done < self->steps->len ? get_step(self, self->n_done)->label : NULL;
}

void
document_undo(Document *self)
{
  document_commit(self);
  if (self->n_done == 0)
    return;
  job_cancel(&self->mending);
  apply_backwards(self, get_step(self, --self->n_done));
  document_flush(self);
  g_signal_emit(self, changed_signal, 0);
}

void
document_redo(Document *self)
{
  document_commit(self);
  if (self->n_done == self->steps->len)
    return;

  const Step *step = get_step(self, self->n_done++);
  for (guint i = 0; i < step->commands->len; i++)
    apply(self, g_ptr_array_index(step->commands, i));
  level_entry_set_tracks(step->open_before, step->tracks_after);
  set_entry(self, step->open_after);
  mend_last_step(self);
  document_flush(self);
  g_signal_emit(self, changed_signal, 0);
}

guint
document_get_state(Document *self)
{
  return self->n_done > 0 ? get_step(self, self->n_done - 1)->state : self->first_state;
}

guint
document_get_step_number(Document *self)
{
  return self->n_done > 0 ? get_step(self, self->n_done - 1)->number : self->first_state;
}

gboolean
document_is_modified(Document *self)
{
  return document_get_state(self) != self->saved_state;
}

void
document_set_modified(Document *self, gboolean modified)
{
  document_commit(self);
  self->saved_state = modified ? NO_STATE : document_get_state(self);
  set_levels_saved(self, !modified);
  g_signal_emit(self, changed_signal, 0);
}
