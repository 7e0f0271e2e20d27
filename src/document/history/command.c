#include "document/history/command.h"

#include "document/history/locks.h"

#include <sokenban-internal.h>

Command *
command_new(CommandKind kind, LevelEntry *entry)
{
  Command *self = g_new0(Command, 1);

  self->kind = kind;
  g_set_object(&self->entry, entry);
  if (kind == COMMAND_CELLS)
    self->cells = g_array_new(FALSE, FALSE, sizeof(CellChange));
  return self;
}

void
command_free(Command *self)
{
  g_clear_object(&self->entry);
  g_clear_pointer(&self->cells, g_array_unref);
  g_clear_pointer(&self->lost_locks, g_array_unref);
  g_clear_pointer(&self->metadata, skb_level_unref);
  g_clear_pointer(&self->details, skb_details_unref);
  g_clear_pointer(&self->added, g_ptr_array_unref);
  g_free(self);
}

SkbLevel *
metadata_new(const SkbLevel *level)
{
  SkbLevel *metadata = skb_level_new(1, 1);

  skb_level_assign_metadata(metadata, level);
  return metadata;
}

LevelChange
metadata_compare(const SkbLevel *level, const SkbLevel *other)
{
  g_autoptr(SkbLevel) first = metadata_new(level);
  g_autoptr(SkbLevel) second = metadata_new(other);

  if (!skb_level_same_puzzle(first, second))
    return CHANGE_OF_PUZZLE;
  skb_details_assign(skb_level_get_details(second), skb_level_get_details(first));
  skb_level_set_id(second, skb_level_get_id(first), NULL);
  return skb_level_equal(first, second) ? CHANGE_OF_DETAILS : CHANGE_OF_CLAIMS;
}

/* Newest first: until it is compacted, a command may name a cell twice. */
static void
swap_cells(Command *self, SkbLevel *level)
{
  for (guint i = self->cells->len; i-- > 0;) {
    CellChange *change = &g_array_index(self->cells, CellChange, i);
    SkbPoint at = {change->x, change->y};
    Cell present = cell_read(level, at);

    cell_write(level, at, change->cell);
    change->cell = present;
  }
}

/* Takes the metadata from before a change of shape. The inverse change would not bring back a cell
 * that a pin has lost, nor its spelling. */
static void
swap_references(Command *self, SkbLevel *level, SkbLevel *before)
{
  g_autoptr(SkbLevel) returning = self->metadata;

  self->metadata = before;
  if (returning != NULL)
    skb_level_assign_metadata(level, returning);
}

static void
swap_locks(Command *self)
{
  g_autoptr(GArray) returning = g_steal_pointer(&self->lost_locks);

  self->lost_locks = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  locks_move(self->entry, skb_cell_shift_map, &self->shift, self->lost_locks);
  for (guint i = 0; returning != NULL && i < returning->len; i++)
    locks_set(self->entry, g_array_index(returning, SkbPoint, i), TRUE);
  self->shift.offset = (SkbPoint){-self->shift.offset.x, -self->shift.offset.y};
}

static void
swap_frame(Command *self, SkbLevel *level)
{
  CellRect frame = self->frame;
  SkbLevel *before = metadata_new(level);

  self->frame =
      (CellRect){-frame.x, -frame.y, skb_level_get_width(level), skb_level_get_height(level)};
  skb_level_resize_with_shift(level, frame.x, frame.y, frame.width, frame.height, self->shift);
  swap_references(self, level, before);
  swap_locks(self);
}

static void
swap_transform(Command *self, SkbLevel *level)
{
  SkbCellTurn turn = {self->transform, skb_level_get_width(level), skb_level_get_height(level)};
  SkbLevel *before = metadata_new(level);

  skb_level_transform(level, self->transform);
  swap_references(self, level, before);
  locks_move(self->entry, skb_cell_turn_map, &turn, NULL);
  if (self->transform == SKB_TRANSFORM_ROTATE_RIGHT)
    self->transform = SKB_TRANSFORM_ROTATE_LEFT;
  else if (self->transform == SKB_TRANSFORM_ROTATE_LEFT)
    self->transform = SKB_TRANSFORM_ROTATE_RIGHT;
}

static void
swap_lock(Command *self)
{
  gboolean was_locked = locks_has(self->entry, self->cell);

  locks_set(self->entry, self->cell, self->is_locked);
  self->is_locked = was_locked;
}

static void
swap_metadata(Command *self, SkbLevel *level)
{
  g_autoptr(SkbLevel) wanted = g_steal_pointer(&self->metadata);

  self->metadata = metadata_new(level);
  skb_level_assign_metadata(level, wanted);
}

static void
swap_details(Command *self, SkbDetails *details)
{
  g_autoptr(SkbDetails) wanted = g_steal_pointer(&self->details);

  self->details = skb_details_new();
  skb_details_assign(self->details, details);
  skb_details_assign(details, wanted);
}

static void
swap_entries(Command *self, LevelList *levels)
{
  g_autoptr(GPtrArray) added = g_steal_pointer(&self->added);

  self->added = level_list_splice(levels, self->index, self->n_removed, added);
  self->n_removed = added->len;
}

void
command_apply(Command *self, LevelList *levels, SkbDetails *pack_details)
{
  SkbLevel *level = self->entry != NULL ? level_entry_get_level(self->entry) : NULL;

  if (self->entry != NULL)
    level_entry_prepare_change(self->entry);
  switch (self->kind) {
  case COMMAND_CELLS:
    swap_cells(self, level);
    break;
  case COMMAND_RESIZE:
    swap_frame(self, level);
    break;
  case COMMAND_TRANSFORM:
    swap_transform(self, level);
    break;
  case COMMAND_LOCK:
    swap_lock(self);
    break;
  case COMMAND_METADATA:
    swap_metadata(self, level);
    break;
  case COMMAND_PACK_DETAILS:
    swap_details(self, pack_details);
    break;
  case COMMAND_SPLICE:
    swap_entries(self, levels);
    break;
  }
}

void
command_compact(Command *self)
{
  const SkbLevel *level = level_entry_get_level(self->entry);
  int width = skb_level_get_width(level);
  g_autofree guint8 *seen = g_malloc0(width * skb_level_get_height(level) / 8 + 1);
  GArray *log = self->cells;
  guint n_kept = 0;

  for (guint i = 0; i < log->len; i++) {
    CellChange change = g_array_index(log, CellChange, i);
    int place = change.y * width + change.x;
    guint8 bit = 1U << place % 8;

    if (!(seen[place / 8] & bit) &&
        !cell_equal(change.cell, cell_read(level, (SkbPoint){change.x, change.y})))
      g_array_index(log, CellChange, n_kept++) = change;
    seen[place / 8] |= bit;
  }
  if (n_kept == log->len)
    return;
  /* A shortened array would keep its memory. */
  self->cells =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(CellChange)), log->data, n_kept);
  g_array_unref(log);
}
