/* The two steps of a save, for tests that have nothing to do between them. */

#pragma once

#include "document/files/storage.h"

static inline char *
dup_save_risks(Storage *storage, const char *path, GError **error)
{
  g_autoptr(Saving) saving = storage_prepare_save(storage, path, error);

  return saving != NULL ? g_strdup(saving->risks) : NULL;
}

static inline gboolean
save_anyway(Storage *storage, const char *path, GError **error)
{
  g_autoptr(Saving) saving = storage_prepare_save(storage, path, error);

  return saving != NULL && storage_commit_save(storage, saving, error);
}
