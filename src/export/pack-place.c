#include "config.h"

#include "export/pack-place.h"

#include <sokenban-internal.h>

char *
pack_dup_folder(const char *path)
{
  g_autofree char *folder =
      g_file_test(path, G_FILE_TEST_IS_DIR) ? g_strdup(path) : g_path_get_dirname(path);

  return skb_file_dup_real(folder);
}

char *
place_dup_relative(const char *path, const char *folder)
{
  if (folder == NULL)
    return NULL;

  g_autoptr(GFile) parent = g_file_new_for_path(folder);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  return g_file_get_relative_path(parent, file);
}

char *
place_dup_shown(const char *path, const char *folder)
{
  g_autofree char *relative = place_dup_relative(path, folder);

  return g_filename_display_name(relative != NULL ? relative : path);
}

PackPlace *
pack_place_new(void)
{
  PackPlace *self = g_new0(PackPlace, 1);

  self->identities = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
pack_place_free(PackPlace *self)
{
  g_free(self->file);
  g_free(self->folder);
  g_hash_table_unref(self->identities);
  g_free(self);
}

static void
add_identity(PackPlace *self, const char *path)
{
  char *identity = skb_file_dup_identity(path);

  if (identity != NULL)
    g_hash_table_add(self->identities, identity);
}

static void
add_file(PackPlace *self, const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);

  add_identity(self, path);
  add_identity(self, folder);
}

static GStrv
read_sources(const char *path)
{
  g_autoptr(SkbReader) reader = skb_reader_new();

  skb_reader_set_skip_bad_levels(reader, TRUE);

  SkbPack *pack = skb_reader_read_path(reader, path, NULL);
  if (pack != NULL)
    skb_pack_unref(pack);
  return skb_reader_dup_sources(reader);
}

void
pack_place_add(PackPlace *self, const char *path, const SkbReader *reader)
{
  g_auto(GStrv) sources = reader != NULL ? skb_reader_dup_sources(reader) : read_sources(path);
  g_autofree char *file =
      g_build_filename(path, g_file_test(path, G_FILE_TEST_IS_DIR) ? SKB_INDEX_NAME : NULL, NULL);

  if (self->folder == NULL && (self->folder = pack_dup_folder(path)) != NULL) {
    g_autofree char *name = g_path_get_basename(file);
    self->file = g_build_filename(self->folder, name, NULL);
  }
  add_file(self, file);
  for (char **source = sources; *source != NULL; source++)
    add_file(self, *source);
}

PackPlace *
pack_place_new_for_file(const char *path)
{
  PackPlace *self = pack_place_new();
  g_autoptr(SkbReader) no_sources = skb_reader_new();

  if (path != NULL)
    pack_place_add(self, path, no_sources);
  return self;
}

gboolean
pack_place_has(const PackPlace *self, const char *path)
{
  g_autofree char *identity = skb_file_dup_identity(path);

  return identity != NULL && g_hash_table_contains(self->identities, identity);
}

char *
pack_dup_if_outside(const char *path, const char *pack_path)
{
  g_autofree char *real = skb_file_dup_real(path);
  g_autofree char *folder = pack_path != NULL ? pack_dup_folder(pack_path) : NULL;
  g_autofree char *relative = real != NULL ? place_dup_relative(real, folder) : NULL;

  return relative == NULL ? g_strdup(real != NULL ? real : path) : NULL;
}
