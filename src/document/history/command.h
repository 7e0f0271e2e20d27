/* The changes that a pack can undergo. Applying a command turns it into its own inverse, so one
 * function does, undoes and redoes, and a command holds only what it changes. */

#pragma once

#include "document/history/cell.h"
#include "document/history/level-list.h"

#include <sokenban-internal.h>

typedef struct {
  guint16 x;
  guint16 y;
  Cell cell;
} CellChange;

typedef enum {
  COMMAND_CELLS,
  COMMAND_RESIZE, /* loses what it cuts off, so cut cells are cleared by a command before it */
  COMMAND_TRANSFORM,
  COMMAND_LOCK,     /* of a cell that moves; the lock tool makes no command */
  COMMAND_METADATA, /* all of a level but its board */
  COMMAND_PACK_DETAILS,
  COMMAND_SPLICE,
} CommandKind;

typedef struct {
  CommandKind kind;
  LevelEntry *entry; /* NULL for a change to the pack itself */
  GArray *cells;     /* CellChange */
  CellRect frame;
  SkbCellShift shift;
  GArray *lost_locks; /* SkbPoint; those that come back with the frame */
  SkbTransform transform;
  SkbPoint cell;
  gboolean is_locked;
  SkbLevel *metadata;
  SkbDetails *details;
  guint index;
  guint n_removed;
  GPtrArray *added; /* LevelEntry */
} Command;

Command *command_new(CommandKind kind, LevelEntry *entry);
void command_free(Command *self);

void command_apply(Command *self, LevelList *levels, SkbDetails *pack_details);

/* Leaves an applied COMMAND_CELLS one change for each cell that ended up different. */
void command_compact(Command *self);

/* All of @level but its board, as a level of one cell, so that a level's setters can change it. */
SkbLevel *metadata_new(const SkbLevel *level);

/* How far two levels differ, leaving their boards aside. */
LevelChange metadata_compare(const SkbLevel *level, const SkbLevel *other);
