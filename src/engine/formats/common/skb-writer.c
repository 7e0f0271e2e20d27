#include "config.h"

#include "formats/common/skb-limits-private.h"
#include "formats/common/skb-writer-private.h"
#include "formats/io/skb-file-private.h"
#include "formats/skb-reader-internal.h"
#include "formats/text/skb-span-private.h"
#include "model/skb-level-private.h"
#include "model/skb-move-list.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define MAX_LOSSES 100

/**
 * SkbWriter:
 *
 * Writes packs with options, and tells what a format could not keep.
 *
 * What would change a puzzle, or pass a limit, is refused. Anything less is a loss: to learn of it
 * before a file is touched, call [method@Writer.prepare_path] or [method@Writer.prepare_folder],
 * then [method@Writer.get_losses], and to go ahead [method@Writer.commit].
 * A writer serves one thread at a time.
 */

G_DEFINE_BOXED_TYPE(SkbWriter, skb_writer, skb_writer_ref, skb_writer_unref)

void
skb_prepared_clear(SkbPrepared *self)
{
  g_clear_pointer(&self->staging, skb_staging_free);
  g_clear_pointer(&self->path, g_free);
  g_clear_pointer(&self->bytes, g_bytes_unref);
  g_clear_pointer(&self->picture, g_bytes_unref);
}

void
skb_writer_reset(SkbWriter *self)
{
  skb_prepared_clear(&self->prepared);
  g_ptr_array_set_size(self->losses, 0);
  g_ptr_array_set_size(self->lost_work, 0);
  g_ptr_array_set_size(self->picture_sources, 0);
  self->needs_all_tiles = FALSE;
  self->tile_size = 0;
}

static void
origin_clear(gpointer data)
{
  SkbOrigin *origin = data;
  g_free(origin->path);
  g_free(origin->mapping);
}

static void
writer_clear(gpointer data)
{
  SkbWriter *self = data;
  skb_writer_set_base(self, NULL, NULL);
  skb_writer_set_tileset_func(self, NULL, NULL, NULL);
  g_array_unref(self->origins);
  g_ptr_array_unref(self->losses);
  g_ptr_array_unref(self->lost_work);
  g_ptr_array_unref(self->picture_sources);
  skb_prepared_clear(&self->prepared);
}

static void
add_loss(GPtrArray *losses, const char *loss)
{
  if (losses->len <= MAX_LOSSES &&
      !g_ptr_array_find_with_equal_func(losses, loss, g_str_equal, NULL))
    g_ptr_array_add(losses,
                    g_strdup(losses->len < MAX_LOSSES ? loss : _("Further losses are not shown.")));
}

void
skb_writer_lose(SkbWriter *self, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *loss = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  add_loss(self->losses, loss);
}

void
skb_writer_lose_work(SkbWriter *self, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *loss = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  add_loss(self->losses, loss);
  add_loss(self->lost_work, loss);
}

void
skb_writer_copy_losses(SkbWriter *self, const SkbWriter *other, const char *name)
{
  for (guint i = 0; i < other->losses->len; i++) {
    const char *loss = g_ptr_array_index(other->losses, i);

    if (g_ptr_array_find_with_equal_func(other->lost_work, loss, g_str_equal, NULL))
      skb_writer_lose_work(self, "%s: %s", name, loss);
    else
      add_loss(self->losses, loss);
  }
}

void
skb_writer_lose_hard_links(SkbWriter *self, const char *path)
{
  GStatBuf status;

  if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_nlink < 2)
    return;

  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *shown = skb_file_dup_shown(name);
  skb_writer_lose(self, _("“%s” is parted from its other hard links, which keep the old content."),
                  shown);
}

void
skb_writer_lose_removed(SkbWriter *self, const char *path, gboolean has_successor)
{
  g_autofree char *name = g_filename_display_basename(path);

  if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
    skb_writer_lose(
        self, _("The symbolic link “%s” is removed, and its target keeps the old content."), name);
  else if (has_successor)
    skb_writer_lose_hard_links(self, path);
}

const char *const *
skb_writer_get_lost_work(const SkbWriter *self)
{
  return (const char *const *)self->lost_work->pdata;
}

void
skb_writer_set_has_skin(SkbWriter *self, gboolean has_skin)
{
  self->has_skin = has_skin;
}

void
skb_writer_set_owns_picture(SkbWriter *self, gboolean owns_picture)
{
  self->owns_picture = owns_picture;
}

gboolean
skb_writer_refuse(const SkbWriter *self, const SkbPack *pack, guint index, GError **error,
                  const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(SKB_ERROR, SKB_ERROR_LOSSY, format, arguments));
  va_end(arguments);

  g_autofree char *title = skb_text_excerpt(skb_level_get_title(skb_pack_get_level(pack, index)));
  if (*title == '\0')
    /* Translators: why the level cannot be written follows. */
    g_prefix_error(error, _("Level %u: "), self->first_number + index);
  else
    /* Translators: why the level cannot be written follows. */
    g_prefix_error(error, _("Level %u, “%s”: "), self->first_number + index, title);
  return FALSE;
}

gboolean
skb_writer_check_pack(const SkbPack *pack, GError **error)
{
  guint n_levels = skb_pack_get_n_levels(pack);
  gsize n_properties = skb_details_get_n_properties(skb_pack_get_details(pack));
  gsize n_cells = 0;

  for (guint i = 0; i < n_levels; i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    n_cells += skb_level_get_area(level);
    n_properties +=
        skb_details_get_n_properties(level->details) + skb_level_get_n_move_lists(level);
  }

  if (n_levels > 0)
    return skb_check_pack_limits(n_levels, n_cells, n_properties, error);
  g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID, _("The pack has no level to write"));
  return FALSE;
}

/**
 * skb_writer_new:
 *
 * Makes a writer that picks the format by each file's extension.
 *
 * Returns: (transfer full): the writer
 */
SkbWriter *
skb_writer_new(void)
{
  SkbWriter *self = g_atomic_rc_box_new0(SkbWriter);
  self->losses = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  self->lost_work = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  self->origins = g_array_new(FALSE, FALSE, sizeof(SkbOrigin));
  g_array_set_clear_func(self->origins, origin_clear);
  self->picture_sources = g_ptr_array_new_with_free_func(g_free);
  self->first_number = 1;
  return self;
}

/**
 * skb_writer_ref:
 * @self: a writer
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbWriter *
skb_writer_ref(SkbWriter *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_writer_unref:
 * @self: (transfer full): a writer
 *
 * Drops a reference.
 */
void
skb_writer_unref(SkbWriter *self)
{
  g_atomic_rc_box_release_full(self, writer_clear);
}

SkbFormat
skb_writer_get_format(const SkbWriter *self)
{
  g_return_val_if_fail(self != NULL, SKB_FORMAT_AUTO);
  return self->format;
}

/**
 * skb_writer_set_format:
 * @self: a writer
 * @format: the format of a file, or of the files in a folder
 *
 * Names the format, whatever a file's extension suggests.
 */
void
skb_writer_set_format(SkbWriter *self, SkbFormat format)
{
  g_return_if_fail(self != NULL);
  self->format = format;
}

void
skb_writer_set_name_by_id(SkbWriter *self, gboolean name_by_id)
{
  g_return_if_fail(self != NULL);
  self->name_by_id = name_by_id;
  self->owns_id_names = TRUE;
}

void
skb_writer_set_base(SkbWriter *self, GBytes *bytes, const char *path)
{
  g_return_if_fail(self != NULL);

  char *copy = g_strdup(path);
  g_free(self->base_path);
  self->base_path = copy;
  self->base_is_earlier = FALSE;

  GBytes *old = self->base;
  self->base = bytes != NULL ? g_bytes_ref(bytes) : NULL;
  g_bytes_unref(old);
  g_clear_pointer(&self->base_reader, skb_reader_unref);
}

void
skb_writer_set_read_base(SkbWriter *self, SkbReader *reader, const char *path)
{
  skb_writer_set_base(self, skb_reader_get_bytes(reader), path);
  self->base_reader = skb_reader_ref(reader);
}

/**
 * skb_writer_add_origin:
 * @self: a writer
 * @path: (type filename): a Tiled map, a folder or its index; any other file is ignored
 * @mapping: (nullable): the tile mapping that it was read with
 *
 * Names one of the files that the pack's levels came from. A level that is written as a map then
 * keeps the other layers, objects, tilesets and properties of its own map among them.
 *
 * Since: 1.1
 */
void
skb_writer_add_origin(SkbWriter *self, const char *path, const char *mapping)
{
  g_return_if_fail(self != NULL && path != NULL);

  SkbOrigin origin = {g_strdup(path), g_strdup(mapping)};
  g_array_append_val(self->origins, origin);
}

/**
 * skb_writer_set_tileset_func:
 * @self: a writer
 * @func: (scope notified) (closure user_data) (destroy destroy) (nullable): draws the picture
 * @user_data: passed to @func
 * @destroy: (nullable): frees @user_data
 *
 * Has the tileset's picture put beside each map that is written to a file. One that lies there
 * already gets the tiles that it lacks. A map loads without the picture, but Tiled cannot draw it.
 *
 * Since: 1.1
 */
void
skb_writer_set_tileset_func(SkbWriter *self, SkbWriterTilesetFunc func, gpointer user_data,
                            GDestroyNotify destroy)
{
  g_return_if_fail(self != NULL);

  if (self->tileset_destroy != NULL)
    self->tileset_destroy(self->tileset_data);
  self->tileset_func = func;
  self->tileset_data = user_data;
  self->tileset_destroy = destroy;
}

/**
 * skb_writer_get_losses:
 * @self: a writer
 *
 * Lists what the last write could not keep, or what the prepared one will not.
 *
 * Returns: (array zero-terminated=1) (transfer none): a sentence for each loss
 */
const char *const *
skb_writer_get_losses(const SkbWriter *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return (const char *const *)self->losses->pdata;
}
