/* The files of one recovery copy, in the user's state folder.
 *
 * A copy is ID.xml, with ID.origin beside it. That names the file which the work belongs to, and is
 * locked for as long as an editor has the work open. */

#pragma once

#include "document/files/storage.h"

/* It is locked until it is freed. */
typedef struct {
  char *pack_path;
  char *origin_path;
  int lock;
  char *name;

  /* What recovery_copy_read() finds: a pack or an error, and the pack's own file if it has one. */
  SkbPack *pack;
  GError *error;
  Opening *opening;
} RecoveryCopy;

/* NULL, with errno set, if it cannot be made. */
RecoveryCopy *recovery_copy_new(void);

/* The copies that no running editor has open. */
GPtrArray *recovery_copy_find_abandoned(void);

void recovery_copy_free(RecoveryCopy *self);
void recovery_copy_delete(RecoveryCopy *self);
const char *recovery_copy_get_name(const RecoveryCopy *self);

/* The keys are "Name", "File", "Stamp" and "Encoding". NULL for one that is absent. */
char *recovery_copy_read_origin(const RecoveryCopy *self, const char *key);

/* The file that the work belongs to, or NULL. */
char *recovery_copy_read_path(const RecoveryCopy *self);

/* Whether reading it may take long enough to hold up a window. */
gboolean recovery_copy_is_large(const RecoveryCopy *self);

/* For any thread. It reads only once. */
void recovery_copy_read(RecoveryCopy *self, GCancellable *cancellable);

/* FALSE, with errno set, on an error. */
gboolean recovery_copy_write_origin(RecoveryCopy *self, Storage *storage);

/* For any thread, which may outlive the RecoveryCopy. */
void recovery_copy_write_pack(const char *pack_path, const SkbPack *pack, GError **error);
