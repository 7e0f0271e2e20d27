/* Reading a file to open it. */

#pragma once

#include <sokenban-internal.h>

/* A file that has been read, but is not the document yet. */
typedef struct {
  char *path;
  char *mapping;  /* what another game's tiles are; may be NULL */
  char *encoding; /* of text that is not UTF-8; may be NULL */
  char *stamp;
  SkbReader *reader; /* has the warnings, and the tiles that it did not understand */
  SkbPack *pack;     /* NULL after an error */
  GError *error;
} Opening;

/* One that is still to be read, by opening_run() on any thread. */
Opening *opening_new(const char *path, const char *encoding);
void opening_run(gpointer opening, GCancellable *cancellable);

void opening_free(Opening *self);

/* Whether reading may take long enough for the designer to want to cancel it. */
gboolean opening_is_large(const char *path);

/* The first line that is not UTF-8, as it reads in @encoding. NULL if it cannot be read so. */
char *opening_dup_sample(const Opening *self, const char *encoding);

/* The unreadable levels and the warnings but that of the encoding, one a line; "" if none. */
char *opening_dup_warnings(const Opening *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opening, opening_free)
