/* Writes a pack as one file, in the format that was asked for. */

#include "config.h"

#include "formats/skb-detect-private.h"
#include "formats/tiled/skb-tiled-private.h"
#include "model/skb-features-private.h"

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
  g_autoptr(GString) out = g_string_new(NULL);

  if (format == SKB_FORMAT_FOLDER) {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_UNSUPPORTED,
                        _("A folder cannot be written as one file"));
    return NULL;
  }
  if (info->write == NULL) {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_UNSUPPORTED,
                        _("The extension names no format; use .xml, .skb, .tmx, .sok or .slc"));
    return NULL;
  }
  if (!skb_writer_check_pack(pack, error) || !info->write(self, pack, out, error))
    return NULL;
  if (format == SKB_FORMAT_SKB)
    state_version_if_needed(out, skb_pack_get_version(pack), self->path);
  if (!skb_file_check_size(out->len, error) ||
      !skb_check_n_lines(skb_span_count((SkbSpan){out->str, out->str + out->len}, "\n"), error))
    return NULL;
  return g_string_free_to_bytes(g_steal_pointer(&out));
}

static SkbFormat
choose_format(const SkbWriter *self, const char *path)
{
  if (self->format != SKB_FORMAT_AUTO)
    return self->format;
  return path != NULL ? skb_format_from_path(path) : SKB_FORMAT_XML;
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

  g_ptr_array_set_size(self->losses, 0);
  self->path = path;
  GBytes *bytes = encode(self, pack, choose_format(self, path), error);
  self->path = NULL;
  if (bytes == NULL)
    skb_file_locate(path, 0, error);
  return bytes;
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
  g_return_val_if_fail(path != NULL, FALSE);

  g_autoptr(GBytes) bytes = skb_writer_write_bytes(self, pack, path, error);
  if (bytes == NULL)
    return FALSE;

  if (choose_format(self, path) == SKB_FORMAT_TMX)
    skb_tmx_lose_replaced(self, path, bytes);

  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *picture = g_build_filename(folder, SKB_TILESET_PICTURE, NULL);
  if (choose_format(self, path) == SKB_FORMAT_TMX &&
      skb_writer_needs_tileset_picture(self, folder) &&
      !skb_save_bytes(self->tileset_picture, picture, error))
    return FALSE;
  return skb_save_bytes(bytes, path, error);
}

/**
 * skb_save_bytes:
 * @bytes: a file's content, such as from [method@Writer.write_bytes]
 * @path: (type filename): the file
 * @error: return location for an error
 *
 * Saves as a writer does: atomically, through a symbolic link, keeping the file's permissions, and
 * never over a file that is read-only.
 *
 * Returns: whether it was saved
 */
gboolean
skb_save_bytes(GBytes *bytes, const char *path, GError **error)
{
  g_return_val_if_fail(bytes != NULL && path != NULL, FALSE);
  return skb_file_replace(path, bytes, error) || skb_file_locate(path, 0, error);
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
