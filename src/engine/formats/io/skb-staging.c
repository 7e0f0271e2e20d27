#include "formats/io/skb-staging-private.h"

#include "formats/io/skb-file-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

struct _SkbStaging {
  char *folder;
  gboolean made_folder;
  gboolean durable;
  char *scratch; /* inside the folder, since a rename cannot cross file systems */
  GPtrArray *names;
  guint n_touched; /* by a commit that has not succeeded */
};

/* Where a file belongs, where its new content waits, and where the old content is put aside. */
typedef struct {
  char *target;
  char *fresh;
  char *old;
} Places;

static void
places_clear(Places *places)
{
  g_free(places->target);
  g_free(places->fresh);
  g_free(places->old);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Places, places_clear)

static Places
find_places(const SkbStaging *self, guint index)
{
  const char *name = g_ptr_array_index(self->names, index);
  return (Places){g_build_filename(self->folder, name, NULL),
                  g_strdup_printf("%s/new-%s", self->scratch, name),
                  g_strdup_printf("%s/old-%s", self->scratch, name)};
}

static gboolean
fail(const char *path, GError **error)
{
  skb_file_fail(error);
  return skb_file_locate(path, 0, error);
}

SkbStaging *
skb_staging_new(const char *folder, gboolean durable, GError **error)
{
  g_autoptr(SkbStaging) self = g_new0(SkbStaging, 1);
  g_autofree char *scratch = g_build_filename(folder, ".sokenban-XXXXXX", NULL);

  self->folder = g_strdup(folder);
  self->durable = durable;
  self->made_folder = !g_file_test(folder, G_FILE_TEST_EXISTS);
  self->names = g_ptr_array_new_with_free_func(g_free);
  if (g_mkdir_with_parents(folder, 0777) != 0 || g_mkdtemp(scratch) == NULL) {
    fail(folder, error);
    return NULL;
  }
  self->scratch = g_steal_pointer(&scratch);
  return g_steal_pointer(&self);
}

static gboolean
flush(const char *path, GError **error)
{
  int descriptor = g_open(path, O_RDONLY | O_CLOEXEC, 0);
  if (descriptor < 0)
    return skb_file_fail(error);

  gboolean flushed = g_fsync(descriptor) == 0 || skb_file_fail(error);
  close(descriptor);
  return flushed;
}

gboolean
skb_staging_add(SkbStaging *self, const char *name, GBytes *bytes, const char *permissions_from,
                GError **error)
{
  g_ptr_array_add(self->names, g_strdup(name));
  g_auto(Places) places = find_places(self, self->names->len - 1);
  GStatBuf status;

  if (!skb_file_replace(places.fresh, bytes, error) ||
      (self->durable && !flush(places.fresh, error)))
    return skb_file_locate(places.target, 0, error);
  if (g_stat(permissions_from != NULL ? permissions_from : places.target, &status) == 0 &&
      S_ISREG(status.st_mode))
    g_chmod(places.fresh, status.st_mode & 0777);
  return TRUE;
}

gboolean
skb_staging_commit(SkbStaging *self, GError **error)
{
  while (self->n_touched < self->names->len) {
    g_auto(Places) places = find_places(self, self->n_touched++);

    if (g_file_test(places.target, G_FILE_TEST_IS_DIR)) {
      errno = EISDIR;
      return fail(places.target, error);
    }
    if ((g_rename(places.target, places.old) != 0 && errno != ENOENT) ||
        g_rename(places.fresh, places.target) != 0)
      return fail(places.target, error);
  }
  self->n_touched = 0;
  self->made_folder = FALSE;
  return TRUE;
}

void
skb_staging_free(SkbStaging *self)
{
  for (guint i = 0; i < self->names->len; i++) {
    g_auto(Places) places = find_places(self, i);
    gboolean was_placed = g_unlink(places.fresh) != 0;

    /* An old file that cannot be moved back stays in the scratch folder rather than be lost. */
    if (i >= self->n_touched)
      g_unlink(places.old);
    else if (g_rename(places.old, places.target) != 0 && errno == ENOENT && was_placed)
      g_unlink(places.target);
  }
  if (self->scratch != NULL)
    g_rmdir(self->scratch);
  if (self->made_folder)
    g_rmdir(self->folder);
  g_ptr_array_unref(self->names);
  g_free(self->scratch);
  g_free(self->folder);
  g_free(self);
}
