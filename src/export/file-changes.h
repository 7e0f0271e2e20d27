/* Files to write in one folder and to remove from it, all or none, together with its record. */

#pragma once

#include "export/record.h"

#include <gio/gio.h>

typedef struct {
  char *name;
  GBytes *bytes; /* NULL for a file that stays as it is, or that is removed */
  gboolean removes;
  char *model;        /* the file whose permissions it gets, or NULL for the one that it replaces */
  RecordEntry *entry; /* NULL takes the file off the record */
} FileChange;

typedef struct {
  char *folder;
  GArray *all; /* of FileChange */
  gboolean is_recorded;
} FileChanges;

FileChanges *file_changes_new(const char *folder, gboolean is_recorded);
void file_changes_free(FileChanges *self);

/* Each takes a copy of what it is given. */
void file_changes_write(FileChanges *self, const char *name, GBytes *bytes, const char *model,
                        const RecordEntry *entry);
void file_changes_remove(FileChanges *self, const char *name);

/* Makes the folder if there is anything to write. An error names its file. */
gboolean file_changes_commit(FileChanges *self, GCancellable *cancellable, GError **error);
