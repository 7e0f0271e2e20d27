#include "config.h"

#include "formats/common/skb-foreign-tile-private.h"
#include "formats/common/skb-reader-private.h"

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
  g_clear_pointer(&self->glyph_mapping, g_hash_table_unref);
  g_free(self->encoding);
  g_clear_object(&self->cancellable);
  g_clear_pointer(&self->bytes, g_bytes_unref);
  g_clear_pointer(&self->map, self->free_map);
  g_ptr_array_unref(self->warnings);
  g_array_unref(self->numbers);
  g_array_unref(self->bad_levels);
  g_ptr_array_unref(self->foreign_tiles);
  g_hash_table_unref(self->sources);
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
  self->foreign_tiles = g_ptr_array_new_with_free_func((GDestroyNotify)skb_foreign_tile_free);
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
 * skb_reader_set_encoding:
 * @self: a reader
 * @encoding: (nullable): a name that iconv knows, such as `Shift_JIS`
 * @error: return location for an error
 *
 * Names the encoding of text that is neither UTF-8 nor UTF-16 with a byte-order mark. Without one,
 * such text is read as Windows-1252, with a warning. XML that declares an
 * encoding besides those and ISO-8859-1 is still read as it declares.
 *
 * Returns: whether the encoding is known
 *
 * Since: 1.1
 */
gboolean
skb_reader_set_encoding(SkbReader *self, const char *encoding, GError **error)
{
  g_return_val_if_fail(self != NULL, FALSE);

  if (encoding != NULL && !skb_text_is_known_encoding(encoding)) {
    g_autofree char *name = g_utf8_make_valid(encoding, -1);
    g_autofree char *shown = skb_text_excerpt(name);
    g_set_error(error, SKB_ERROR, SKB_ERROR_UNSUPPORTED, _("The encoding “%s” is not known"),
                shown);
    return FALSE;
  }

  char *copy = g_strdup(encoding);
  g_free(self->encoding);
  self->encoding = copy;
  return TRUE;
}

/**
 * skb_reader_set_cancellable:
 * @self: a reader
 * @cancellable: (nullable): what stops a read, from any thread
 *
 * Has each read fail with `G_IO_ERROR_CANCELLED` soon after @cancellable is cancelled.
 *
 * Since: 1.1
 */
void
skb_reader_set_cancellable(SkbReader *self, GCancellable *cancellable)
{
  g_return_if_fail(self != NULL);
  g_set_object(&self->cancellable, cancellable);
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

GBytes *
skb_reader_get_bytes(const SkbReader *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return self->bytes;
}

GStrv
skb_reader_dup_sources(const SkbReader *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  g_autofree gpointer *paths = g_hash_table_get_keys_as_array(self->sources, NULL);
  return g_strdupv((GStrv)paths);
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

const char *
skb_reader_get_encoding_warning(const SkbReader *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return self->encoding_warning;
}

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

guint
skb_reader_get_n_foreign_tiles(const SkbReader *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->foreign_tiles->len;
}

SkbForeignTile *
skb_reader_get_foreign_tile(const SkbReader *self, guint index)
{
  g_return_val_if_fail(index < skb_reader_get_n_foreign_tiles(self), NULL);
  return g_ptr_array_index(self->foreign_tiles, index);
}
