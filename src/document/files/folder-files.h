/* The files that a folder pack was read from, to tell when one of them has gone. */

#pragma once

#include "document/files/opening.h"

typedef struct {
  char *folder;
  char *index;
  char *index_stamp;
  GPtrArray *levels; /* paths */
} FolderFiles;

FolderFiles *folder_files_new(const Opening *opening);
void folder_files_free(FolderFiles *self);
gboolean folder_files_lack_one(const FolderFiles *self);
