#include "config.h"

#include "formats/skb-format-private.h"
#include "formats/skb-meaning-private.h"

#include <glib/gi18n-lib.h>

/**
 * SkbReader:
 *
 * Reads packs with options, and tells afterwards what it met.
 *
 * The getters are about the last read, also one that failed. Every error and warning is one line,
 * `FILE:LINE: what is wrong`. A reader serves one thread at a time.
 */

G_DEFINE_BOXED_TYPE(SkbReader, skb_reader, skb_reader_ref, skb_reader_unref)

static void
bad_level_clear(gpointer data)
{
  g_free(((SkbBadLevel *)data)->message);
}

static void
reader_clear(gpointer data)
{
  SkbReader *self = data;
  g_clear_pointer(&self->tile_mapping, g_array_unref);
  g_clear_pointer(&self->bytes, g_bytes_unref);
  g_ptr_array_unref(self->warnings);
  g_array_unref(self->numbers);
  g_array_unref(self->bad_levels);
  g_ptr_array_unref(self->foreign_tiles);
  g_hash_table_unref(self->sources);
}

static void
forget_last_read(SkbReader *self)
{
  self->found_format = SKB_FORMAT_AUTO;
  self->partial = self->hopeless = FALSE;
  self->n_cells = self->n_properties = 0;
  self->folder_size = (SkbFolderSize){0};
  g_clear_pointer(&self->bytes, g_bytes_unref);
  g_ptr_array_set_size(self->warnings, 0);
  g_array_set_size(self->numbers, 0);
  g_array_set_size(self->bad_levels, 0);
  g_ptr_array_set_size(self->foreign_tiles, 0);
  g_hash_table_remove_all(self->sources);
}

/* @named is the caller's word, which only a known root element overrules. */
static SkbFormat
choose_format(SkbReader *self, SkbSpan text, SkbFormat named)
{
  if (named != SKB_FORMAT_AUTO) {
    SkbFormat by_root = skb_format_from_xml_root(text);
    return by_root != SKB_FORMAT_AUTO && named != SKB_FORMAT_FOLDER ? by_root : named;
  }

  SkbFormat hint = self->path != NULL ? skb_format_from_path(self->path) : SKB_FORMAT_AUTO;
  SkbFormat format = skb_format_detect(text, hint);
  if (format == SKB_FORMAT_SOK && hint == SKB_FORMAT_SKB)
    skb_reader_warn(
        self, 0,
        _("Despite its name, the file is read as classic Sokoban, with a push limit of 1"));
  if (format == SKB_FORMAT_SKB && hint == SKB_FORMAT_SOK)
    skb_reader_warn(self, 0,
                    _("Despite its name, the file is read as a text pack, not as classic Sokoban"));
  return format;
}

/* Parses one file, which is the reader's `path`. */
static gboolean
parse(SkbReader *self, GBytes *bytes, SkbFormat format, GError **error)
{
  guint line = 0;
  g_autoptr(GBytes) decoded = skb_text_decode(bytes, &line, error);
  if (decoded == NULL)
    return skb_reader_locate(self, line, error);

  SkbSpan text = skb_span_of_bytes(decoded);
  if (skb_span_is_empty(skb_span_trim(text)))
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
  self->pack = pack;
  self->path = index_path;
  self->members = NULL;
  return parsed;
}

static const char *
find_fault_of_source(SkbReader *self, const char *source)
{
  if (self->members != NULL)
    return _("An index cannot name another index");
  if (self->path == NULL)
    return _("An index can only be read from its folder");
  if (!g_hash_table_add(self->sources, skb_file_resolve(self->path, source)))
    return _("The index names this file twice");
  return NULL;
}

SkbLevel *
skb_reader_read_member(SkbReader *self, const char *source, guint line, GError **error)
{
  const char *fault = find_fault_of_source(self, source);
  if (fault != NULL) {
    skb_reader_fail(self, line, error, SKB_ERROR_INVALID, "%s", fault);
    return NULL;
  }
  self->found_format = SKB_FORMAT_FOLDER;

  g_autofree char *folder = g_path_get_dirname(self->path);
  g_autofree char *path =
      g_path_is_absolute(source) ? g_strdup(source) : g_build_filename(folder, source, NULL);
  g_autofree char *shown = skb_text_excerpt(source);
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
    self->hopeless = TRUE;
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

/**
 * skb_reader_new:
 *
 * Makes a strict reader that finds out each file's format.
 *
 * Returns: (transfer full): the reader
 */
SkbReader *
skb_reader_new(void)
{
  SkbReader *self = g_atomic_rc_box_new0(SkbReader);
  self->warnings = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  self->numbers = g_array_new(FALSE, FALSE, sizeof(guint));
  self->bad_levels = g_array_new(FALSE, FALSE, sizeof(SkbBadLevel));
  g_array_set_clear_func(self->bad_levels, bad_level_clear);
  self->foreign_tiles = g_ptr_array_new_with_free_func((GDestroyNotify)skb_foreign_tile_unref);
  self->sources = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

/**
 * skb_reader_ref:
 * @self: a reader
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbReader *
skb_reader_ref(SkbReader *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_reader_unref:
 * @self: (transfer full): a reader
 *
 * Drops a reference.
 */
void
skb_reader_unref(SkbReader *self)
{
  g_atomic_rc_box_release_full(self, reader_clear);
}

/**
 * skb_reader_set_format:
 * @self: a reader
 * @format: the format
 *
 * Names the format, whatever a file's name suggests. A folder, and XML with the root element of a
 * known format, are still read as what they are.
 */
void
skb_reader_set_format(SkbReader *self, SkbFormat format)
{
  g_return_if_fail(self != NULL);
  self->format = format;
}

/**
 * skb_reader_set_skip_bad_levels:
 * @self: a reader
 * @skip: whether to go on past an unreadable level
 *
 * Lets a read succeed if any level is readable. Tell the user of the others: see
 * [method@Reader.get_bad_level].
 */
void
skb_reader_set_skip_bad_levels(SkbReader *self, gboolean skip)
{
  g_return_if_fail(self != NULL);
  self->skip_bad_levels = skip;
}

/**
 * skb_reader_set_tile_mapping:
 * @self: a reader
 * @mapping: (nullable): entries `TILE=MEANING`, parted by commas or line breaks
 * @error: return location for an error
 *
 * Says what the tiles of another game's map are, as in `dungeon:12=wall,27-29=crate+goal`.
 *
 * `TILE` is a key from [method@ForeignTile.get_key], a gid, a range of either, or a class.
 * `MEANING` is `floor`, `wall`, `post`, `spikes`, `goal`, `goal:A`, `crate`, `box:A` or `pusher`,
 * or several joined by `+`, or `none` for decoration. A later entry beats an earlier one.
 *
 * Returns: whether the mapping is well formed; if not, the old one stays
 */
gboolean
skb_reader_set_tile_mapping(SkbReader *self, const char *mapping, GError **error)
{
  g_return_val_if_fail(self != NULL, FALSE);

  GArray *parsed = skb_mapping_parse(mapping != NULL ? mapping : "", error);
  if (parsed == NULL)
    return FALSE;
  g_clear_pointer(&self->tile_mapping, g_array_unref);
  self->tile_mapping = parsed;
  return TRUE;
}

static SkbPack *
read_pack(SkbReader *self, GBytes *bytes, const char *path, SkbFormat format, GError **error)
{
  g_autoptr(SkbPack) pack = skb_pack_new();

  self->bytes = g_bytes_ref(bytes);
  self->pack = pack;
  self->path = path;
  gboolean was_read = parse(self, bytes, format, error) && check_not_empty(self, error);
  self->pack = NULL;
  self->path = NULL;
  return was_read ? g_steal_pointer(&pack) : NULL;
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
 * skb_reader_get_found_format:
 * @self: a reader
 *
 * Gets the format that the file was read as.
 *
 * Returns: the format, or `SKB_FORMAT_AUTO` if the read did not get that far
 */
SkbFormat
skb_reader_get_found_format(const SkbReader *self)
{
  g_return_val_if_fail(self != NULL, SKB_FORMAT_AUTO);
  return self->found_format;
}

/**
 * skb_reader_get_bytes:
 * @self: a reader
 *
 * Gets the file as it was read, for [method@Writer.set_base].
 *
 * Returns: (transfer none) (nullable): its content
 */
GBytes *
skb_reader_get_bytes(const SkbReader *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return self->bytes;
}

/**
 * skb_reader_is_partial:
 * @self: a reader
 *
 * Tells whether a level was skipped, or something unknown left out. Saving the pack over its file
 * would lose that.
 *
 * Returns: whether the file was only partly read
 */
gboolean
skb_reader_is_partial(const SkbReader *self)
{
  g_return_val_if_fail(self != NULL, FALSE);
  return self->partial;
}

/**
 * skb_reader_get_warnings:
 * @self: a reader
 *
 * Lists what was odd, apart from the unreadable levels.
 *
 * Returns: (array zero-terminated=1) (transfer none): the messages
 */
const char *const *
skb_reader_get_warnings(const SkbReader *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return (const char *const *)self->warnings->pdata;
}

/**
 * skb_reader_get_level_number:
 * @self: a reader
 * @index: a level of the pack that was read, from 0
 *
 * Gets a level's place in the file, where the unreadable levels count too.
 *
 * Returns: its number, from 1
 */
guint
skb_reader_get_level_number(const SkbReader *self, guint index)
{
  g_return_val_if_fail(self != NULL && index < self->numbers->len, 0);
  return g_array_index(self->numbers, guint, index);
}

/**
 * skb_reader_get_n_bad_levels:
 * @self: a reader
 *
 * Counts the levels that were skipped.
 *
 * Returns: their number
 */
guint
skb_reader_get_n_bad_levels(const SkbReader *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->bad_levels->len;
}

/**
 * skb_reader_get_bad_level:
 * @self: a reader
 * @index: which of the skipped levels, from 0
 * @number: (out) (optional): its place in the file, from 1
 *
 * Tells why a level was skipped.
 *
 * Returns: the message
 */
const char *
skb_reader_get_bad_level(const SkbReader *self, guint index, guint *number)
{
  g_return_val_if_fail(index < skb_reader_get_n_bad_levels(self), "");

  const SkbBadLevel *bad = &g_array_index(self->bad_levels, SkbBadLevel, index);
  if (number != NULL)
    *number = bad->number;
  return bad->message;
}

/**
 * skb_reader_get_n_foreign_tiles:
 * @self: a reader
 *
 * Counts the tiles to ask the user about. The decoration of a map that is drawn with Sokenban's own
 * tileset is not among them.
 *
 * Returns: their number
 */
guint
skb_reader_get_n_foreign_tiles(const SkbReader *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->foreign_tiles->len;
}

/**
 * skb_reader_get_foreign_tile:
 * @self: a reader
 * @index: which tile, from 0, in the order of first use
 *
 * Gets a tile that was not understood.
 *
 * Returns: (transfer none): the tile
 */
SkbForeignTile *
skb_reader_get_foreign_tile(const SkbReader *self, guint index)
{
  g_return_val_if_fail(index < skb_reader_get_n_foreign_tiles(self), NULL);
  return g_ptr_array_index(self->foreign_tiles, index);
}
