#include "formats/io/skb-staging-internal.h"

#include "formats/io/skb-file-private.h"
#include "formats/io/skb-scratch-private.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

struct _SkbStaging {
  char *folder;
  gboolean made_folder;
  gboolean durable;
  SkbScratch *scratch;
  GPtrArray *names;
  guint n_placed; /* by a commit that has not succeeded */
};

/* Where a file belongs, where its new content waits, and where the old content is kept. */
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
find_places(const char *folder, const SkbScratch *scratch, const char *name)
{
  return (Places){g_build_filename(folder, name, NULL),
                  skb_scratch_dup_path(scratch, SKB_SCRATCH_NEW, name),
                  skb_scratch_dup_path(scratch, SKB_SCRATCH_OLD, name)};
}

SkbStaging *
skb_staging_new(const char *folder, gboolean durable, GError **error)
{
  g_autoptr(SkbStaging) self = g_new0(SkbStaging, 1);

  self->folder = g_strdup(folder);
  self->durable = durable;
  self->made_folder = !g_file_test(folder, G_FILE_TEST_EXISTS);
  self->names = g_ptr_array_new_with_free_func(g_free);
  if (g_mkdir_with_parents(folder, 0777) == 0 || skb_file_fail(error))
    self->scratch = skb_scratch_new(folder, error);
  if (self->scratch == NULL) {
    skb_file_locate(folder, 0, error);
    return NULL;
  }
  return g_steal_pointer(&self);
}

gboolean
skb_staging_add(SkbStaging *self, const char *name, GBytes *bytes, const char *model,
                GError **error)
{
  g_auto(Places) places = find_places(self->folder, self->scratch, name);

  g_ptr_array_add(self->names, g_strdup(name));
  return skb_scratch_write(places.fresh, bytes, model != NULL ? model : places.target,
                           self->durable, error) ||
         skb_file_locate(places.target, 0, error);
}

static gboolean
add_mark(SkbStaging *self, const char *prefix, const char *name, GError **error)
{
  g_autofree char *path = skb_scratch_dup_path(self->scratch, prefix, name);
  g_autoptr(GBytes) empty = g_bytes_new(NULL, 0);

  return skb_scratch_write(path, empty, NULL, FALSE, error) ||
         skb_file_locate(self->folder, 0, error);
}

gboolean
skb_staging_remove(SkbStaging *self, const char *name, GError **error)
{
  return add_mark(self, SKB_SCRATCH_STALE, name, error);
}

/* A link may lead to another file system, where no rename reaches. */
static gboolean
move(const char *from, const char *target, GError **error)
{
  if (!g_file_test(target, G_FILE_TEST_IS_SYMLINK))
    return g_rename(from, target) == 0 || skb_file_fail(error);

  g_autoptr(GBytes) bytes = skb_file_read(from, SKB_FILE_REGULAR, error);
  if (bytes == NULL || !skb_scratch_replace(target, bytes, error))
    return FALSE;
  g_unlink(from);
  return TRUE;
}

/* The file stays in its place meanwhile. Not every file system has hard links. */
static gboolean
keep_old(const Places *places, GError **error)
{
  if (g_file_test(places->target, G_FILE_TEST_IS_DIR)) {
    errno = EISDIR;
    return skb_file_fail(error);
  }
  if (!g_file_test(places->target, G_FILE_TEST_EXISTS) ||
      (!g_file_test(places->target, G_FILE_TEST_IS_SYMLINK) &&
       link(places->target, places->old) == 0))
    return TRUE;

  g_autoptr(GBytes) bytes = skb_file_read(places->target, SKB_FILE_REGULAR, error);
  return bytes != NULL && skb_scratch_write(places->old, bytes, places->target, FALSE, error);
}

static gboolean
is_newer(const char *path, const char *other_path)
{
  GStatBuf file;
  GStatBuf other;

  return g_stat(path, &file) == 0 && g_stat(other_path, &other) == 0 &&
         file.st_mtime > other.st_mtime;
}

/* With @began, the mark of an interrupted swap, a file that was edited since then stays. */
static void
remove_stale(const char *folder, const SkbScratch *scratch, const char *began)
{
  g_auto(GStrv) names = skb_scratch_list(scratch, SKB_SCRATCH_STALE);

  for (char **name = names; *name != NULL; name++) {
    g_autofree char *path = g_build_filename(folder, *name, NULL);
    if (began == NULL || !is_newer(path, began))
      g_unlink(path);
  }
}

gboolean
skb_staging_commit(SkbStaging *self, GError **error)
{
  if (!add_mark(self, SKB_SCRATCH_SWAPPING, "", error))
    return FALSE;
  for (; self->n_placed < self->names->len; self->n_placed++) {
    g_auto(Places) places =
        find_places(self->folder, self->scratch, g_ptr_array_index(self->names, self->n_placed));

    if (!keep_old(&places, error) || !move(places.fresh, places.target, error))
      return skb_file_locate(places.target, 0, error);
  }
  remove_stale(self->folder, self->scratch, NULL);
  self->n_placed = 0;
  self->made_folder = FALSE;
  return TRUE;
}

static gboolean
roll_back(const SkbStaging *self)
{
  gboolean is_complete = TRUE;

  for (guint i = 0; i < self->n_placed; i++) {
    g_auto(Places) places =
        find_places(self->folder, self->scratch, g_ptr_array_index(self->names, i));
    g_autofree char *written = skb_file_follow_links(places.target);

    if (!g_file_test(places.old, G_FILE_TEST_EXISTS))
      g_unlink(written);
    else if (!move(places.old, places.target, NULL))
      is_complete = FALSE;
  }
  return is_complete;
}

/* Under another name, the folder is not taken for a leftover. */
static void
set_aside(SkbScratch *scratch)
{
  g_autofree char *kept = g_strconcat(scratch->path, "-kept", NULL);

  g_rename(scratch->path, kept);
  skb_scratch_abandon(scratch);
}

void
skb_staging_free(SkbStaging *self)
{
  /* An old file that cannot be moved back stays in the scratch folder rather than be lost. */
  if (self->scratch != NULL && !roll_back(self))
    set_aside(self->scratch);
  else if (self->scratch != NULL)
    skb_scratch_free(self->scratch);
  if (self->made_folder)
    g_rmdir(self->folder);
  g_ptr_array_unref(self->names);
  g_free(self->folder);
  g_free(self);
}

/* Returns whether nothing is left to do. */
static gboolean
finish_swap(const char *folder, const SkbScratch *scratch)
{
  g_autofree char *mark = skb_scratch_dup_path(scratch, SKB_SCRATCH_SWAPPING, "");

  if (!g_file_test(mark, G_FILE_TEST_EXISTS))
    return TRUE;

  g_auto(GStrv) names = skb_scratch_list(scratch, SKB_SCRATCH_NEW);
  for (char **name = names; *name != NULL; name++) {
    g_auto(Places) places = find_places(folder, scratch, *name);

    if (!is_newer(places.target, mark) && !move(places.fresh, places.target, NULL))
      return FALSE;
  }
  remove_stale(folder, scratch, mark);
  return TRUE;
}

void
skb_staging_recover(const char *folder)
{
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
    SkbScratch *scratch = skb_scratch_claim(folder, name);

    if (scratch != NULL && finish_swap(folder, scratch))
      skb_scratch_free(scratch);
    else if (scratch != NULL)
      skb_scratch_abandon(scratch);
  }
}
