/* Writes a pack as one file, in the format that was asked for. */

#include "config.h"

#include "formats/io/skb-scratch-private.h"
#include "formats/native/skb-native-private.h"
#include "formats/skb-detect-private.h"
#include "formats/skb-format-internal.h"
#include "formats/skb-members-private.h"
#include "formats/skb-write-private.h"
#include "formats/tiled/skb-picture-private.h"
#include "formats/tiled/skb-tiled-private.h"
#include "model/skb-details-internal.h"
#include "model/skb-format-version-private.h"

#include <glib/gi18n-lib.h>

/* The first version needs no line, unless the text would be taken for another format. */
static void
state_version_if_needed(GString *text, guint version, const char *path)
{
  SkbFormat hint = path != NULL ? skb_format_from_path(path) : SKB_FORMAT_AUTO;

  if (version == SKB_FIRST_VERSION &&
      skb_format_detect((SkbSpan){text->str, text->str + text->len}, hint) == SKB_FORMAT_SKB)
    return;

  g_autofree char *line = g_strdup_printf("Format: %u\n", version);
  g_string_prepend(text, line);
}

static GBytes *
encode(SkbWriter *self, const SkbPack *pack, SkbFormat format, GError **error)
{
  const SkbFormatInfo *info = skb_format_get_info(format);
  g_autoptr(GString) out =
      g_string_sized_new(self->base != NULL ? g_bytes_get_size(self->base) : 0);

  if (format == SKB_FORMAT_FOLDER) {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_UNSUPPORTED,
                        _("A folder cannot be written as one file"));
    return NULL;
  }
  if (info->write == NULL) {
    g_set_error_literal(
        error, SKB_ERROR, SKB_ERROR_UNSUPPORTED,
        _("The extension names no format; use .xml, .skb, .tmx, .tmj, .json, .sok or .slc"));
    return NULL;
  }
  if (!skb_writer_check_pack(pack, error) || !info->write(self, pack, out, error))
    return NULL;
  skb_writer_lose_comments(self, pack, format);
  if (skb_details_get_n_targets(skb_pack_get_details(pack)) > 0 && format != SKB_FORMAT_XML &&
      format != SKB_FORMAT_SKB)
    skb_writer_lose(
        self,
        _("Export targets are dropped: only the XML pack, the text pack and a folder keep them."));
  if (format == SKB_FORMAT_SKB)
    state_version_if_needed(out, skb_text_pack_get_version(pack), self->path);
  if (!skb_file_check_size(out->len, error) ||
      !skb_check_n_lines(skb_span_count((SkbSpan){out->str, out->str + out->len}, "\n"), error))
    return NULL;

  /* A folder's files all wait in memory, so none keeps the string's spare room. */
  gsize size = out->len;
  return g_bytes_new_take(g_realloc(g_string_free(g_steal_pointer(&out), FALSE), size + 1), size);
}

static SkbFormat
choose_format(const SkbWriter *self, const char *path)
{
  if (self->format != SKB_FORMAT_AUTO)
    return self->format;
  return path != NULL ? skb_format_from_path(path) : SKB_FORMAT_XML;
}

GBytes *
skb_writer_encode(SkbWriter *self, const SkbPack *pack, const char *path, GError **error)
{
  self->path = path;
  GBytes *bytes = encode(self, pack, choose_format(self, path), error);
  self->path = NULL;
  if (bytes == NULL)
    skb_file_locate(path, 0, error);
  return bytes;
}

static void
base_on_origin(SkbWriter *self, const SkbPack *pack)
{
  if (self->origins->len == 0 || skb_pack_get_n_levels(pack) != 1)
    return;

  g_autoptr(SkbMembers) origins = skb_members_new();
  skb_members_read_origins(origins, self, NULL);
  g_autoptr(GPtrArray) matches = skb_members_match(origins, pack, NULL);
  if (matches->pdata[0] != NULL)
    skb_member_use_as_base(matches->pdata[0], self);
}

static GBytes *
write_file(SkbWriter *self, const SkbPack *pack, const char *path, SkbEarlier earlier,
           GError **error)
{
  g_autoptr(GBytes) own_base = self->base != NULL ? g_bytes_ref(self->base) : NULL;
  g_autofree char *own_base_path = g_strdup(self->base_path);
  gboolean is_map = skb_format_is_map(choose_format(self, path));

  skb_writer_reset(self);
  if (earlier == SKB_EARLIER_BASE && self->base == NULL) {
    g_autoptr(GBytes) there = skb_file_read(path, SKB_FILE_REGULAR, NULL);

    if (there != NULL && skb_map_has_additions(there, path)) {
      skb_writer_set_base(self, there, path);
      self->base_is_earlier = TRUE;
    }
  }
  if (is_map)
    base_on_origin(self, pack);
  else
    skb_writer_set_base(self, NULL, NULL);

  GBytes *bytes = skb_writer_encode(self, pack, path, error);
  if (bytes != NULL && earlier != SKB_EARLIER_PLAIN &&
      (is_map || skb_format_is_map(skb_format_from_path(path))))
    skb_tmx_lose_replaced(self, path, bytes);
  skb_writer_set_base(self, own_base, own_base_path);
  return bytes;
}

/**
 * skb_writer_write_bytes:
 * @self: a writer
 * @pack: a pack
 * @path: (type filename) (nullable): where the bytes are meant to go, for messages, for its
 *   extension and for a map's references; with neither this nor a format, the XML pack is written
 * @error: return location for an error
 *
 * Writes a pack to memory, and touches no file.
 *
 * Returns: (transfer full): the file's content, or `NULL` on an error
 */
GBytes *
skb_writer_write_bytes(SkbWriter *self, const SkbPack *pack, const char *path, GError **error)
{
  g_return_val_if_fail(self != NULL && pack != NULL, NULL);
  return write_file(self, pack, path, SKB_EARLIER_PLAIN, error);
}

GBytes *
skb_writer_encode_file(SkbWriter *self, const SkbPack *pack, const char *path, SkbEarlier earlier,
                       GBytes **picture, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);
  GBytes *bytes = write_file(self, pack, path, earlier, error);

  if (bytes != NULL && skb_format_is_map(choose_format(self, path)))
    *picture = skb_picture_choose(self, folder);
  return bytes;
}

void
skb_writer_lose_map(SkbWriter *self, const char *path)
{
  skb_tmx_lose_replaced(self, path, NULL);
}

/**
 * skb_writer_prepare_path:
 * @self: a writer
 * @pack: a pack
 * @path: (type filename): the file
 * @error: return location for an error
 *
 * Does all of [method@Writer.write_path] but the last step, so that [method@Writer.get_losses] can
 * be asked first. The content waits in memory for [method@Writer.commit], until the writer is freed
 * or used for another write.
 *
 * Returns: whether it is ready
 *
 * Since: 1.1
 */
gboolean
skb_writer_prepare_path(SkbWriter *self, const SkbPack *pack, const char *path, GError **error)
{
  g_return_val_if_fail(self != NULL && pack != NULL && path != NULL, FALSE);

  g_autofree char *folder = g_path_get_dirname(path);
  skb_staging_recover(folder);

  g_autoptr(GBytes) picture = NULL;
  g_autoptr(GBytes) bytes =
      skb_writer_encode_file(self, pack, path, SKB_EARLIER_REPLACED, &picture, error);
  if (bytes == NULL)
    return FALSE;
  if (!skb_file_check_replaceable(path, error))
    return skb_file_locate(path, 0, error);

  skb_writer_lose_hard_links(self, path);
  if (g_file_test(folder, G_FILE_TEST_IS_DIR))
    self->prepared.picture = g_steal_pointer(&picture);
  self->prepared.path = g_strdup(path);
  self->prepared.bytes = g_steal_pointer(&bytes);
  return TRUE;
}

static gboolean
save_prepared(const SkbPrepared *prepared, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(prepared->path);
  g_autofree char *picture_path = g_build_filename(folder, SKB_TILESET_PICTURE, NULL);

  return (prepared->picture == NULL || skb_save_bytes(prepared->picture, picture_path, error)) &&
         skb_save_bytes(prepared->bytes, prepared->path, error);
}

/**
 * skb_writer_commit:
 * @self: a writer
 * @error: return location for an error
 *
 * Finishes the write that [method@Writer.prepare_path] or [method@Writer.prepare_folder] made
 * ready. It cannot be cancelled. After an error, the file or the folder is as it was.
 *
 * Returns: whether it was written
 *
 * Since: 1.1
 */
gboolean
skb_writer_commit(SkbWriter *self, GError **error)
{
  g_return_val_if_fail(self != NULL, FALSE);
  g_return_val_if_fail(self->prepared.staging != NULL || self->prepared.path != NULL, FALSE);

  gboolean written = self->prepared.staging != NULL
                         ? skb_staging_commit(self->prepared.staging, error)
                         : save_prepared(&self->prepared, error);
  skb_prepared_clear(&self->prepared);
  return written;
}

/**
 * skb_writer_write_path:
 * @self: a writer
 * @pack: a pack
 * @path: (type filename): the file
 * @error: return location for an error
 *
 * Writes a pack atomically: after an error, the file is as it was. If a map replaces one that
 * is not its base, what that one had gained in Tiled is among the losses.
 *
 * Returns: whether it was written
 */
gboolean
skb_writer_write_path(SkbWriter *self, const SkbPack *pack, const char *path, GError **error)
{
  return skb_writer_prepare_path(self, pack, path, error) && skb_writer_commit(self, error);
}

gboolean
skb_save_bytes(GBytes *bytes, const char *path, GError **error)
{
  g_return_val_if_fail(bytes != NULL && path != NULL, FALSE);

  g_autofree char *target = skb_file_follow_links(path);
  g_autofree char *folder = g_path_get_dirname(target);
  skb_staging_recover(folder);
  return skb_scratch_replace(path, bytes, error) || skb_file_locate(path, 0, error);
}

/**
 * skb_pack_save:
 * @self: a pack
 * @path: (type filename): the file, whose extension picks the format
 * @error: return location for an error
 *
 * Saves a pack atomically, as [method@Writer.write_path] does. What the format cannot keep is
 * dropped without a word; [method@Writer.get_losses] tells of it.
 *
 * Returns: whether it was saved
 */
gboolean
skb_pack_save(const SkbPack *self, const char *path, GError **error)
{
  g_autoptr(SkbWriter) writer = skb_writer_new();
  return skb_writer_write_path(writer, self, path, error);
}
