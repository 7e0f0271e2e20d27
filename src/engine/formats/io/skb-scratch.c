#include "formats/io/skb-scratch-private.h"

#include "formats/io/skb-file-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define NAME_PREFIX ".sokenban-"
#define NAME_TEMPLATE NAME_PREFIX "XXXXXX"

static int
open_folder(const char *path)
{
  return g_open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC, 0);
}

static SkbScratch *
wrap(const char *path, int lock)
{
  SkbScratch *self = g_new(SkbScratch, 1);
  *self = (SkbScratch){g_strdup(path), lock};
  return self;
}

SkbScratch *
skb_scratch_new(const char *folder, GError **error)
{
  for (;;) {
    g_autofree char *path = g_build_filename(folder, NAME_TEMPLATE, NULL);
    if (g_mkdtemp(path) == NULL) {
      skb_file_fail(error);
      return NULL;
    }

    /* A lock that fails is no error: no other program can then lock the folder to remove it. */
    int lock = open_folder(path);
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR)
      continue;
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
      return wrap(path, lock);

    /* Another program took it for a leftover before it was locked. */
    if (lock >= 0)
      close(lock);
  }
}

SkbScratch *
skb_scratch_claim(const char *folder, const char *name)
{
  if (!g_str_has_prefix(name, NAME_PREFIX) || strlen(name) != strlen(NAME_TEMPLATE))
    return NULL;

  g_autofree char *path = g_build_filename(folder, name, NULL);
  int lock = open_folder(path);
  GStatBuf status;

  if (lock < 0)
    return NULL;
  if (fstat(lock, &status) == 0 && status.st_uid == geteuid() &&
      flock(lock, LOCK_EX | LOCK_NB) == 0)
    return wrap(path, lock);
  close(lock);
  return NULL;
}

char *
skb_scratch_dup_path(const SkbScratch *self, const char *prefix, const char *name)
{
  return g_strconcat(self->path, G_DIR_SEPARATOR_S, prefix, name, NULL);
}

GStrv
skb_scratch_list(const SkbScratch *self, const char *prefix)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  g_autoptr(GDir) entries = g_dir_open(self->path, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;)
    if (g_str_has_prefix(name, prefix))
      g_strv_builder_add(names, name + strlen(prefix));
  return g_strv_builder_end(names);
}

void
skb_scratch_abandon(SkbScratch *self)
{
  if (self->lock >= 0)
    close(self->lock);
  g_free(self->path);
  g_free(self);
}

void
skb_scratch_free(SkbScratch *self)
{
  /* The mark of a swap is removed first, so that a recovery never swaps in only some new files. */
  static const char *const prefixes[] = {SKB_SCRATCH_SWAPPING, SKB_SCRATCH_OLD, SKB_SCRATCH_STALE,
                                         SKB_SCRATCH_NEW};

  for (gsize i = 0; i < G_N_ELEMENTS(prefixes) && g_rmdir(self->path) != 0; i++) {
    g_auto(GStrv) names = skb_scratch_list(self, prefixes[i]);
    for (char **name = names; *name != NULL; name++) {
      g_autofree char *path = skb_scratch_dup_path(self, prefixes[i], *name);
      g_unlink(path);
    }
  }
  g_rmdir(self->path);
  skb_scratch_abandon(self);
}

/* Access control lists are among these. */
static void
copy_extended_attributes(const char *model, const char *path)
{
  g_autoptr(GFile) from = g_vfs_get_file_for_path(g_vfs_get_local(), model);
  g_autoptr(GFile) to = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  g_autoptr(GFileInfo) info =
      g_file_query_info(from, "xattr::*,xattr-sys::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info != NULL)
    g_file_set_attributes_from_info(to, info, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

static void
copy_metadata(const char *model, const char *path, int descriptor)
{
  GStatBuf status;

  if (g_stat(model, &status) != 0 || !S_ISREG(status.st_mode))
    return;
  copy_extended_attributes(model, path);

  /* A user who may not give a file away may still choose its group. */
  if (fchown(descriptor, status.st_uid, status.st_gid) != 0 &&
      fchown(descriptor, (uid_t)-1, status.st_gid) != 0)
    g_debug("%s does not keep its group", model);
  fchmod(descriptor, status.st_mode & 0777);
}

static gboolean
write_all(int descriptor, GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);

  for (gsize at = 0; at < size;) {
    gssize n_written = write(descriptor, data + at, size - at);
    if (n_written < 0 && errno != EINTR)
      return FALSE;
    at += MAX(n_written, 0);
  }
  return TRUE;
}

gboolean
skb_scratch_write(const char *path, GBytes *bytes, const char *model, gboolean durable,
                  GError **error)
{
  int descriptor = g_open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor < 0)
    return skb_file_fail(error);

  if (model != NULL)
    copy_metadata(model, path, descriptor);
  if (!write_all(descriptor, bytes) || (durable && g_fsync(descriptor) != 0)) {
    skb_file_fail(error);
    close(descriptor);
    return FALSE;
  }
  return close(descriptor) == 0 || skb_file_fail(error);
}

gboolean
skb_scratch_replace(const char *path, GBytes *bytes, GError **error)
{
  if (!skb_file_check_replaceable(path, error))
    return FALSE;

  g_autofree char *target = skb_file_follow_links(path);
  g_autofree char *folder = g_path_get_dirname(target);
  g_autoptr(SkbScratch) scratch = skb_scratch_new(folder, error);
  if (scratch == NULL)
    return FALSE;

  g_autofree char *fresh = skb_scratch_dup_path(scratch, SKB_SCRATCH_NEW, "file");
  return skb_scratch_write(fresh, bytes, target, g_file_test(target, G_FILE_TEST_EXISTS), error) &&
         (g_rename(fresh, target) == 0 || skb_file_fail(error));
}
