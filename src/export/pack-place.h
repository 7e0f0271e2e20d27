/* Where a pack lies, and the files that it is read from. */

#pragma once

#include <sokenban.h>

typedef struct {
  char *file;             /* the real path of the pack or its index; NULL for a pack in no file */
  char *folder;           /* or NULL */
  GHashTable *identities; /* of the pack's files, and of the folders that they lie in */
} PackPlace;

PackPlace *pack_place_new(void);

/* Knows the pack's own file alone, so it reads nothing. @path is NULL for a pack in no file. */
PackPlace *pack_place_new_for_file(const char *path);
void pack_place_free(PackPlace *self);

/* Adds an input. The first is where the pack lies. @reader is the one that has read it; with NULL it
 * is read again, since it may refer to other files. */
void pack_place_add(PackPlace *self, const char *path, const SkbReader *reader);

/* Whether @path is one of the pack's files or their folders, by whatever name. */
gboolean pack_place_has(const PackPlace *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PackPlace, pack_place_free)

/* The real folder of the pack at @path, which may be a folder itself. */
char *pack_dup_folder(const char *path);

/* NULL unless @path lies in @folder, which may be NULL. */
char *place_dup_relative(const char *path, const char *folder);

/* A path as it is shown: relative if it lies in @folder, which may be NULL. */
char *place_dup_shown(const char *path, const char *folder);

/* The real path of a file, or NULL if it lies in the pack's folder once every link is followed. */
char *pack_dup_if_outside(const char *path, const char *pack_path);
