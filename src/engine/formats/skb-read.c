/* Reads a file, or the files of a folder, each in its format. */

#include "config.h"

#include "formats/classic/skb-sok-private.h"
#include "formats/common/skb-glyphs-private.h"
#include "formats/io/skb-staging-internal.h"
#include "formats/skb-detect-private.h"
#include "formats/skb-dialect-private.h"
#include "formats/skb-format-internal.h"
#include "model/skb-details-private.h"

#include <glib/gi18n-lib.h>

static void
forget_last_read(SkbReader *self)
{
  self->found_format = SKB_FORMAT_AUTO;
  self->partial = self->error_is_fatal = FALSE;
  self->n_cells = self->n_properties = 0;
  self->folder_size = (SkbFolderSize){0};
  g_clear_pointer(&self->bytes, g_bytes_unref);
  g_clear_pointer(&self->map, self->free_map);
  g_ptr_array_set_size(self->warnings, 0);
  self->encoding_warning = NULL;
  g_array_set_size(self->numbers, 0);
  g_array_set_size(self->bad_levels, 0);
  g_ptr_array_set_size(self->foreign_tiles, 0);
  g_hash_table_remove_all(self->sources);
}

/* For a text that only its glyphs keep from being classic Sokoban. */
static SkbFormat
choose_by_glyphs(SkbReader *self, SkbSpan text, SkbFormat found, SkbFormat hint)
{
  g_autoptr(GBytes) mapped = skb_sok_map_glyphs(self, text);
  char glyph = '\0';

  if (mapped != NULL || skb_text_is_classic_dialect(text, &glyph))
    return SKB_FORMAT_SOK;
  if (hint == SKB_FORMAT_SOK && glyph != '\0') {
    g_autofree char *key = skb_glyph_dup_key(glyph);
    skb_reader_warn(
        self, 0,
        _("Despite its name, the file is read as a text pack, since it has the glyph “%c”; if it is classic Sokoban, say what that is with a mapping, such as --map %s=crate"),
        glyph, key);
  }
  return found;
}

/* @named is the format that the caller set. Only a known XML root element overrules it. */
static SkbFormat
choose_format(SkbReader *self, SkbSpan text, SkbFormat named)
{
  if (named != SKB_FORMAT_AUTO) {
    SkbFormat by_root = skb_format_from_xml_root(text);
    return by_root != SKB_FORMAT_AUTO && named != SKB_FORMAT_FOLDER ? by_root : named;
  }

  SkbFormat hint = self->path != NULL ? skb_format_from_path(self->path) : SKB_FORMAT_AUTO;
  SkbFormat format = skb_format_detect(text, hint);
  if ((format == SKB_FORMAT_SKB || format == SKB_FORMAT_AUTO) && hint != SKB_FORMAT_SKB &&
      !skb_format_has_text_pack_key(text))
    return choose_by_glyphs(self, text, format, hint);
  if (format == SKB_FORMAT_SOK && hint == SKB_FORMAT_SKB)
    skb_reader_warn(
        self, 0,
        _("Despite its name, the file is read as classic Sokoban, with a push limit of 1; a first line “Format: 2” makes it a text pack"));
  if (format == SKB_FORMAT_SKB && hint == SKB_FORMAT_SOK)
    skb_reader_warn(self, 0,
                    _("Despite its name, the file is read as a text pack, not as classic Sokoban"));
  return format;
}

/* One warning serves all the files of a folder. It is given however many came before it. */
static void
warn_of_encoding(SkbReader *self, guint line)
{
  g_autoptr(GError) warning = NULL;

  if (self->encoding_warning != NULL)
    return;
  skb_reader_fail(self, line, &warning, SKB_ERROR_INVALID,
                  _("The text is not UTF-8, so its encoding is assumed to be Windows-1252"));
  g_ptr_array_add(self->warnings, g_strdup(warning->message));
  self->encoding_warning = g_ptr_array_index(self->warnings, self->warnings->len - 1);
}

static GBytes *
decode(SkbReader *self, GBytes *bytes, GError **error)
{
  SkbDecodeLines lines;
  GBytes *decoded = skb_text_decode_as(bytes, self->encoding, &lines, error);

  if (lines.assumed > 0)
    warn_of_encoding(self, lines.assumed);
  if (decoded == NULL)
    skb_reader_locate(self, lines.failed, error);
  return decoded;
}

/* Parses one file, which is the reader's `path`. */
static gboolean
parse(SkbReader *self, GBytes *bytes, SkbFormat format, GError **error)
{
  g_autoptr(GBytes) decoded = decode(self, bytes, error);
  if (decoded == NULL || !skb_reader_check_cancelled(self, error))
    return FALSE;

  SkbSpan text = skb_span_of_bytes(decoded);
  if (skb_span_is_blank(text))
    return skb_reader_fail(self, 0, error, SKB_ERROR_INVALID, _("The file is empty"));

  format = choose_format(self, text, format);
  if (format == SKB_FORMAT_AUTO)
    return skb_reader_fail(self, 0, error, SKB_ERROR_UNSUPPORTED,
                           _("Neither the file’s name nor its content is that of a level file"));
  if (self->members == NULL)
    self->found_format = format;
  self->n_xml_held = 0;
  return skb_format_get_info(format)->read(self, text, error);
}

/* Of a pack in a folder only the level is kept, so that takes over the comments around it. */
static void
move_comments(const SkbDetails *from, SkbDetails *to)
{
  for (int place = 0; place < SKB_N_COMMENT_PLACES; place++)
    for (const char *comment = NULL;
         (comment = skb_details_next_comment(from, place, comment)) != NULL;)
      skb_details_add_comments(to, place, comment, strlen(comment));
}

static gboolean
parse_member(SkbReader *self, const char *path, GBytes *bytes, GPtrArray *levels, GError **error)
{
  g_autoptr(SkbPack) unused_details = skb_pack_new();
  SkbPack *pack = self->pack;
  const char *index_path = self->path;

  self->pack = unused_details;
  self->path = path;
  self->members = levels;
  gboolean parsed = parse(self, bytes, SKB_FORMAT_AUTO, error);
  if (levels->len > 0)
    move_comments(skb_pack_get_details(unused_details), skb_level_get_details(levels->pdata[0]));
  self->pack = pack;
  self->path = index_path;
  self->members = NULL;
  return parsed;
}

static const char *
find_source_error(SkbReader *self, const char *source)
{
  if (self->members != NULL)
    return _("An index cannot name another index");
  if (self->path == NULL)
    return _("An index can only be read from its folder");
  if (!g_hash_table_add(self->sources, skb_file_resolve(self->path, source)))
    return _("The index names this file twice");
  return NULL;
}

static SkbLevel *
read_member(SkbReader *self, const char *source, guint line, GError **error)
{
  const char *fault = find_source_error(self, source);
  if (fault != NULL) {
    skb_reader_fail(self, line, error, SKB_ERROR_INVALID, "%s", fault);
    return NULL;
  }
  self->found_format = SKB_FORMAT_FOLDER;

  g_autofree char *folder = g_path_get_dirname(self->path);
  g_autofree char *path =
      g_path_is_absolute(source) ? g_strdup(source) : g_build_filename(folder, source, NULL);
  g_autofree char *shown = skb_file_dup_shown(source);
  g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)skb_level_unref);
  g_autoptr(GBytes) bytes = skb_file_read(path, SKB_FILE_REGULAR, error);

  if (bytes == NULL) {
    g_prefix_error(error, "%s: ", shown);
    skb_reader_locate(self, line, error);
    return NULL;
  }
  g_autoptr(GError) problem = NULL;
  gboolean parsed = parse_member(self, path, bytes, levels, &problem);
  if (!skb_folder_size_add(&self->folder_size, levels->len > 0 ? levels->pdata[0] : NULL, bytes,
                           error)) {
    self->error_is_fatal = TRUE;
    skb_reader_locate(self, line, error);
    return NULL;
  }
  if (!parsed) {
    g_propagate_error(error, g_steal_pointer(&problem));
    return NULL;
  }
  if (levels->len != 1) {
    skb_reader_fail(self, line, error, SKB_ERROR_INVALID, _("“%s” must hold exactly one level"),
                    shown);
    return NULL;
  }
  return g_ptr_array_steal_index(levels, 0);
}

static gboolean
check_not_empty(SkbReader *self, GError **error)
{
  if (self->numbers->len > 0)
    return TRUE;
  if (self->bad_levels->len == 0)
    return skb_reader_fail(self, 0, error, SKB_ERROR_INVALID, _("The file holds no level"));
  g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID, skb_reader_get_bad_level(self, 0, NULL));
  return FALSE;
}

static SkbPack *
read_pack(SkbReader *self, GBytes *bytes, const char *path, SkbFormat format, GError **error)
{
  g_autoptr(SkbPack) pack = skb_pack_new();

  self->bytes = g_bytes_ref(bytes);
  self->pack = pack;
  self->path = path;
  self->read_member = read_member;
  gboolean was_read = parse(self, bytes, format, error) && check_not_empty(self, error);
  self->pack = NULL;
  self->path = NULL;
  return was_read ? g_steal_pointer(&pack) : NULL;
}

/* A folder whose export was cut off holds old and new levels, until that is finished. */
static void
recover_folder_of(const char *file)
{
  g_autofree char *name = g_path_get_basename(file);
  g_autofree char *folder = g_path_get_dirname(file);

  if (g_str_equal(name, SKB_INDEX_NAME))
    skb_staging_recover(folder);
}

/**
 * skb_reader_read_path:
 * @self: a reader
 * @path: (type filename): a file, or a folder with an index
 * @error: return location for an error
 *
 * Reads a pack.
 *
 * Returns: (transfer full): a pack of one level or more, or `NULL` on an error
 */
SkbPack *
skb_reader_read_path(SkbReader *self, const char *path, GError **error)
{
  g_return_val_if_fail(self != NULL && path != NULL, NULL);

  gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
  g_autofree char *file = g_build_filename(path, is_folder ? SKB_INDEX_NAME : NULL, NULL);
  recover_folder_of(file);
  g_autoptr(GBytes) bytes =
      skb_file_read(file, is_folder ? SKB_FILE_REGULAR : SKB_FILE_REGULAR_OR_PIPE, error);

  forget_last_read(self);
  if (bytes == NULL) {
    skb_file_locate(file, 0, error);
    return NULL;
  }
  return read_pack(self, bytes, file, is_folder ? SKB_FORMAT_FOLDER : self->format, error);
}

/**
 * skb_reader_read_bytes:
 * @self: a reader
 * @bytes: a file's content
 * @path: (type filename) (nullable): where it is from, for messages, for its extension and to find
 *   the files that it refers to; with `NULL`, no file is opened
 * @error: return location for an error
 *
 * Reads a pack from memory.
 *
 * Returns: (transfer full): a pack of one level or more, or `NULL` on an error
 */
SkbPack *
skb_reader_read_bytes(SkbReader *self, GBytes *bytes, const char *path, GError **error)
{
  g_return_val_if_fail(self != NULL && bytes != NULL, NULL);

  /* These may be the bytes of the last read. */
  g_autoptr(GBytes) kept = g_bytes_ref(bytes);
  forget_last_read(self);
  return read_pack(self, kept, path, self->format, error);
}

/**
 * skb_pack_load:
 * @path: (type filename): a file of any format, or a folder with an index
 * @error: return location for an error
 *
 * Loads a pack. One unreadable level fails it all, and warnings are dropped, also those of
 * something left out; [struct@Reader] has other ways.
 *
 * Returns: (transfer full): the pack, or `NULL` with the message `FILE:LINE: what is wrong`
 */
SkbPack *
skb_pack_load(const char *path, GError **error)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  return skb_reader_read_path(reader, path, error);
}
