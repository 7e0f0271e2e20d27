/* A writer's steps one by one, for a caller that decides for itself what is replaced. */

#pragma once

#include "formats/skb-writer.h"

/* What becomes of a map that is written over. */
typedef enum {
  SKB_EARLIER_REPLACED, /* what it has gained in Tiled is among the losses */
  SKB_EARLIER_BASE,     /* that is kept, unless the level brings a map of its own */
  SKB_EARLIER_PLAIN,    /* it has nothing to keep */
} SkbEarlier;

/* What skb_writer_write_path() would put at @path. For a map, @picture gets what is to be written
 * beside it as SKB_TILESET_PICTURE, if anything. */
SKB_API GBytes *skb_writer_encode_file(SkbWriter *self, const SkbPack *pack, const char *path,
                                       SkbEarlier earlier, GBytes **picture, GError **error);

/* Says that the tileset's picture in the output's folder is not repainted, so another may replace it. */
SKB_API void skb_writer_set_owns_picture(SkbWriter *self, gboolean owns_picture);

/* Notes a loss, once however often it happens. */
SKB_API void skb_writer_lose(SkbWriter *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Replacing a file atomically parts it from its other names. */
SKB_API void skb_writer_lose_hard_links(SkbWriter *self, const char *path);

/* Notes what removing a file loses: its link, or with @has_successor its other names. */
SKB_API void skb_writer_lose_removed(SkbWriter *self, const char *path, gboolean has_successor);

/* Notes as lost all that the map at @path has gained in Tiled. */
SKB_API void skb_writer_lose_map(SkbWriter *self, const char *path);

/* The losses that are of work done in Tiled. */
SKB_API const char *const *skb_writer_get_lost_work(const SkbWriter *self);

/* Whether a map has anything that writing its level anew would not give. */
SKB_API gboolean skb_map_has_additions(GBytes *bytes, const char *path);
