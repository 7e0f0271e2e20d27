#include "formats/native/skb-native-private.h"
#include "formats/skb-format-internal.h"
#include "formats/skb-format-private.h"
#include "formats/skb-members-private.h"
#include "formats/skb-names-private.h"
#include "formats/skb-write-private.h"
#include "formats/tiled/skb-picture-private.h"
#include "formats/tiled/skb-tiled-private.h"

#include <glib/gstdio.h>

struct _SkbFolder {
  SkbWriter *writer;
  const SkbPack *pack;
  char *path;
  SkbFormat format;
  GCancellable *cancellable;
  SkbMembers *earlier; /* the files of the export that is replaced */
  SkbMembers *origin;  /* the maps that the pack came from */
  SkbFolderSize size;

  /* For each level. */
  GPtrArray *names;
  GPtrArray *earlier_files;
  GPtrArray *origin_files;
};

SkbFolder *
skb_folder_new(SkbWriter *writer, const SkbPack *pack, const char *path, GCancellable *cancellable,
               GError **error)
{
  skb_writer_reset(writer);
  skb_staging_recover(path);
  if (!skb_writer_check_pack(pack, error)) {
    skb_file_locate(path, 0, error);
    return NULL;
  }

  SkbFolder *self = g_new(SkbFolder, 1);
  *self = (SkbFolder){
      .writer = writer,
      .pack = pack,
      .path = g_strdup(path),
      .format =
          skb_format_get_info(writer->format)->write != NULL ? writer->format : SKB_FORMAT_TMX,
      .cancellable = cancellable,
      .earlier = skb_members_new(),
      .origin = skb_members_new(),
  };
  return self;
}

void
skb_folder_free(SkbFolder *self)
{
  g_clear_pointer(&self->names, g_ptr_array_unref);
  g_clear_pointer(&self->earlier_files, g_ptr_array_unref);
  g_clear_pointer(&self->origin_files, g_ptr_array_unref);
  skb_members_free(self->earlier);
  skb_members_free(self->origin);
  g_free(self->path);
  g_free(self);
}

gboolean
skb_folder_read_index(SkbFolder *self, GError **error)
{
  g_autofree char *path = g_build_filename(self->path, SKB_INDEX_NAME, NULL);
  g_autoptr(GBytes) bytes = skb_file_read(path, SKB_FILE_REGULAR, NULL);

  return !g_file_test(path, G_FILE_TEST_EXISTS) ||
         skb_members_read(self->earlier, bytes, path,
                          self->writer->owns_id_names ? skb_name_is_by_title_or_id
                                                      : skb_name_is_by_title,
                          self->cancellable, error);
}

SkbMember *
skb_folder_add_earlier(SkbFolder *self, const char *name, const char *stored_at)
{
  return skb_members_add(self->earlier, self->path, name, stored_at);
}

void
skb_folder_allow_new_id(SkbFolder *self, SkbMember *member)
{
  skb_members_allow_new_id(self->earlier, member);
}

const GPtrArray *
skb_folder_get_earlier(const SkbFolder *self)
{
  return self->earlier->all;
}

static gboolean
is_strangers(const SkbFolder *self, const char *name)
{
  g_autofree char *path = g_build_filename(self->path, name, NULL);
  GStatBuf status;

  return !g_hash_table_contains(self->earlier->by_name, name) && g_lstat(path, &status) == 0;
}

/* A suffix steps around a name that an earlier level has taken, and around the files of @avoided,
 * which may be NULL, that are not among its earlier ones. */
static GPtrArray *
name_files(const SkbPack *pack, const char *extension, gboolean by_id, const SkbFolder *avoided)
{
  /* Each name, and each name without its extension with the last suffix that it has had. */
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    char *stem = skb_level_dup_file_stem(skb_pack_get_level(pack, i), i + 1, by_id);
    guint attempt = GPOINTER_TO_UINT(g_hash_table_lookup(taken, stem));
    char *name = NULL;

    do {
      g_free(name);
      name = ++attempt == 1 ? g_strdup_printf("%s.%s", stem, extension)
                            : g_strdup_printf("%s-%u.%s", stem, attempt, extension);
    } while (g_hash_table_contains(taken, name) ||
             (avoided != NULL && is_strangers(avoided, name)));
    g_hash_table_insert(taken, stem, GUINT_TO_POINTER(attempt));
    g_hash_table_insert(taken, g_strdup(name), NULL);
    g_ptr_array_add(names, name);
  }
  return names;
}

GPtrArray *
skb_pack_name_files(const SkbPack *pack, const char *extension, gboolean by_id)
{
  return name_files(pack, extension, by_id, NULL);
}

void
skb_folder_assign_files(SkbFolder *self, gboolean steps_around)
{
  self->names = name_files(self->pack, skb_format_get_extensions(self->format)[0],
                           self->writer->name_by_id, steps_around ? self : NULL);
  for (guint i = 0; i < self->names->len; i++) {
    SkbMember *replaced = g_hash_table_lookup(self->earlier->by_name, self->names->pdata[i]);

    if (replaced != NULL)
      replaced->keeps_name = TRUE;
  }
  if (skb_format_is_map(self->format))
    skb_members_read_origins(self->origin, self->writer, self->cancellable);
  self->earlier_files = skb_members_match(self->earlier, self->pack, self->names);
  self->origin_files = skb_members_match(self->origin, self->pack, self->names);
}

const char *
skb_folder_get_name(const SkbFolder *self, guint index)
{
  return g_ptr_array_index(self->names, index);
}

SkbMember *
skb_folder_get_match(const SkbFolder *self, guint index)
{
  return g_ptr_array_index(self->earlier_files, index);
}

/* What was added in Tiled stays with its level. The map that the level came from goes first, unless
 * it has nothing to add. */
static void
choose_base(const SkbFolder *self, SkbWriter *writer, const SkbMember *earlier, guint index)
{
  const SkbMember *origin = g_ptr_array_index(self->origin_files, index);
  const SkbWriter *outer = self->writer;

  if (earlier != NULL) {
    skb_member_use_as_base(earlier, writer);
    writer->base_is_earlier = TRUE;
  }
  if (origin != NULL)
    skb_member_use_as_base(origin, writer);
  else if (self->names->len == 1 && outer->base != NULL)
    skb_tmx_offer_base(writer, outer->base, outer->base_path);
}

GBytes *
skb_folder_encode_level(SkbFolder *self, guint index, GError **error)
{
  if (g_cancellable_set_error_if_cancelled(self->cancellable, error))
    return NULL;

  SkbLevel *level = skb_pack_get_level(self->pack, index);
  const SkbMember *match = skb_folder_get_match(self, index);
  const SkbMember *earlier = match != NULL && !match->is_plain ? match : NULL;
  g_autofree char *path = g_build_filename(self->path, skb_folder_get_name(self, index), NULL);
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(SkbPack) alone = skb_pack_new();

  skb_pack_add_level(alone, level);
  skb_writer_set_format(writer, self->format);
  writer->first_number = index + 1;
  writer->folder_writer = self->writer;
  g_ptr_array_unref(writer->picture_sources);
  writer->picture_sources = g_ptr_array_ref(self->writer->picture_sources);
  if (skb_format_is_map(self->format))
    choose_base(self, writer, earlier, index);

  g_autoptr(GBytes) bytes = skb_writer_encode(writer, alone, path, error);
  if (bytes == NULL)
    return NULL;
  if (!skb_folder_size_add(&self->size, level, bytes, error)) {
    skb_file_locate(self->path, 0, error);
    return NULL;
  }
  if (earlier != NULL)
    skb_tmx_lose_replaced(writer, earlier->stored_at, bytes);
  skb_writer_copy_losses(self->writer, writer, skb_folder_get_name(self, index));
  self->writer->needs_all_tiles |= writer->needs_all_tiles;
  return g_steal_pointer(&bytes);
}

GBytes *
skb_folder_encode_index(SkbFolder *self, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *path = g_build_filename(self->path, SKB_INDEX_NAME, NULL);

  self->writer->path = path;
  skb_xml_pack_write_index(self->writer, self->pack, self->names, text);
  self->writer->path = NULL;
  if (skb_file_check_size(text->len, error))
    return g_string_free_to_bytes(g_steal_pointer(&text));
  skb_file_locate(self->path, 0, error);
  return NULL;
}

GBytes *
skb_folder_choose_picture(SkbFolder *self)
{
  return skb_format_is_map(self->format) ? skb_picture_choose(self->writer, self->path) : NULL;
}
