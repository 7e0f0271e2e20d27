/* It looks at intervals, since a monitor misses a change behind a link, a folder that is replaced,
 * and a write from another machine. */

#include "cli/watch.h"

#include "common/file-stamp.h"
#include "common/skin-property.h"
#include "export/pack-sounds.h"

#include <sokenban-internal.h>

#define INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

struct _Watch {
  GHashTable *stamps; /* by path; NULL for a file that is missing */
};

static void
add_file(Watch *self, const char *path)
{
  if (path != NULL && !g_hash_table_contains(self->stamps, path))
    g_hash_table_insert(self->stamps, g_strdup(path), file_read_stamp(path));
}

static void
add_files(Watch *self, GStrv paths)
{
  for (char **path = paths; *path != NULL; path++)
    add_file(self, *path);
}

static void
add_skin_and_sounds(Watch *self, const SkbDetails *details, const char *pack_path)
{
  g_autofree char *skin = skin_property_dup_path(details, pack_path);
  g_auto(GStrv) sounds = pack_sounds_list_paths(details, pack_path);

  add_file(self, skin);
  add_files(self, sounds);
}

Watch *
watch_new(const char *path)
{
  Watch *self = g_new(Watch, 1);
  g_autofree char *index = g_build_filename(path, SKB_INDEX_NAME, NULL);
  g_autoptr(SkbReader) reader = skb_reader_new();

  self->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  add_file(self, g_file_test(path, G_FILE_TEST_IS_DIR) ? index : path);
  add_file(self, index);
  skb_reader_set_skip_bad_levels(reader, TRUE);

  g_autoptr(SkbPack) pack = skb_reader_read_path(reader, path, NULL);
  g_auto(GStrv) sources = skb_reader_dup_sources(reader);

  add_files(self, sources);
  if (pack != NULL)
    add_skin_and_sounds(self, skb_pack_get_details(pack), path);
  return self;
}

void
watch_free(Watch *self)
{
  g_hash_table_unref(self->stamps);
  g_free(self);
}

/* Returns whether any is new. */
static gboolean
renew_stamps(Watch *self)
{
  gboolean has_changed = FALSE;
  GHashTableIter iter;
  gpointer path = NULL;
  gpointer old = NULL;

  g_hash_table_iter_init(&iter, self->stamps);
  while (g_hash_table_iter_next(&iter, &path, &old)) {
    char *stamp = file_read_stamp(path);

    has_changed |= g_strcmp0(stamp, old) != 0;
    g_hash_table_iter_replace(&iter, stamp);
  }
  return has_changed;
}

void
watch_wait(Watch *self, GCancellable *cancellable)
{
  gboolean has_changed = FALSE;

  while (!g_cancellable_is_cancelled(cancellable)) {
    g_usleep(INTERVAL);
    if (renew_stamps(self))
      has_changed = TRUE;
    else if (has_changed)
      return;
  }
}
