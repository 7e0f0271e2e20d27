#pragma once

#include "formats/skb-format.h"

G_BEGIN_DECLS

/**
 * SKB_TILESET_TILE_SIZE:
 *
 * The side of a tile in the picture of the maps' tileset, in pixels.
 */
#define SKB_TILESET_TILE_SIZE 32

/**
 * SKB_TILESET_PICTURE:
 *
 * The name of the tileset's picture, which lies beside the maps.
 */
#define SKB_TILESET_PICTURE "sokenban-tiles.png"

#define SKB_TYPE_WRITER (skb_writer_get_type())

typedef struct _SkbWriter SkbWriter;

/**
 * SkbWriterProgressFunc:
 * @n_done: the levels that are written
 * @n_levels: the levels in all
 * @user_data: (closure): the caller's data
 *
 * Reports on a folder, in the thread that writes it.
 */
typedef void (*SkbWriterProgressFunc)(guint n_done, guint n_levels, gpointer user_data);

/**
 * SkbWriterTilesetFunc:
 * @png: (nullable): a picture of the tileset, which may be repainted or of an earlier release
 * @user_data: (closure): the caller's data
 *
 * Draws the tiles of [ctor@Level.new_tileset] that @png lacks, or with `NULL` all of them.
 *
 * Returns: (transfer full) (nullable): the whole picture, or `NULL` to leave @png as it is
 *
 * Since: 1.1
 */
typedef GBytes *(*SkbWriterTilesetFunc)(GBytes *png, gpointer user_data);

SKB_API GType skb_writer_get_type(void) G_GNUC_CONST;
SKB_API SkbWriter *skb_writer_new(void);
SKB_API SkbWriter *skb_writer_ref(SkbWriter *self);
SKB_API void skb_writer_unref(SkbWriter *self);

SKB_API void skb_writer_set_format(SkbWriter *self, SkbFormat format);
SKB_API void skb_writer_add_origin(SkbWriter *self, const char *path, const char *mapping);
SKB_API void skb_writer_set_tileset_func(SkbWriter *self, SkbWriterTilesetFunc func,
                                         gpointer user_data, GDestroyNotify destroy);

SKB_API GBytes *skb_writer_write_bytes(SkbWriter *self, const SkbPack *pack, const char *path,
                                       GError **error);
SKB_API gboolean skb_writer_write_path(SkbWriter *self, const SkbPack *pack, const char *path,
                                       GError **error);
SKB_API gboolean skb_writer_write_folder(SkbWriter *self, const SkbPack *pack, const char *path,
                                         SkbWriterProgressFunc progress, gpointer user_data,
                                         GCancellable *cancellable, GError **error);

SKB_API gboolean skb_writer_prepare_path(SkbWriter *self, const SkbPack *pack, const char *path,
                                         GError **error);
SKB_API gboolean skb_writer_prepare_folder(SkbWriter *self, const SkbPack *pack, const char *path,
                                           SkbWriterProgressFunc progress, gpointer user_data,
                                           GCancellable *cancellable, GError **error);
SKB_API const char *const *skb_writer_get_losses(const SkbWriter *self);
SKB_API gboolean skb_writer_commit(SkbWriter *self, GError **error);

SKB_API SkbLevel *skb_level_new_tileset(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbWriter, skb_writer_unref)

G_END_DECLS
