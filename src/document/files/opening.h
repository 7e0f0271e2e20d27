/* Reading a file to open it. */

#pragma once

#include <sokenban.h>

/* Tells one version of a file from another. NULL if there is no file. */
char *file_read_stamp(const char *path);

/* A file that has been read, but is not the document yet. */
typedef struct {
  char *path;
  char *stamp;
  SkbReader *reader; /* has the warnings, and the tiles that it did not understand */
  SkbPack *pack;     /* NULL after an error */
  GError *error;
} Opening;

/* @mapping says what another game's tiles are; it may be NULL. */
Opening *opening_read(const char *path, const char *mapping);
void opening_free(Opening *self);

/* The unreadable levels and the warnings, one a line; "" if there are none. */
char *opening_dup_warnings(const Opening *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opening, opening_free)
