/* The files of one recovery copy, in the user's state folder.
 *
 * A copy is ID.xml, with ID.origin beside it. That names the file which the work belongs to, and is
 * locked for as long as an editor has the work open. */

#pragma once

#include "document/storage.h"

/* It is locked until it is freed. */
typedef struct {
  char *pack_path;
  char *origin_path;
  int lock;
  char *name;
} Leftover;

/* NULL, with errno set, if it cannot be made. */
Leftover *leftover_new(void);

/* The copies that no running editor has open. */
GPtrArray *leftovers_find(void);

void leftover_free(Leftover *self);
void leftover_delete(Leftover *self);
const char *leftover_get_name(const Leftover *self);

/* The keys are "Name", "File" and "Stamp". NULL for one that is absent. */
char *leftover_read_origin(const Leftover *self, const char *key);

/* FALSE, with errno set, on an error. */
gboolean leftover_write_origin(Leftover *self, Storage *storage);

/* For any thread, which may outlive the Leftover. */
void leftover_write_pack(const char *pack_path, const SkbPack *pack, GError **error);
