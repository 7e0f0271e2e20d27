/* A writer's steps one by one, for a caller that decides for itself what is replaced. */

#pragma once

#include "formats/skb-reader.h"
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

/* Says that the pack chose the art of the stock picture, so none follows its maps from elsewhere. */
SKB_API void skb_writer_set_has_skin(SkbWriter *self, gboolean has_skin);

/* Whether the map at @path declares the tile size of the picture that will lie beside it. */
SKB_API gboolean skb_writer_fits_picture(SkbWriter *self, GBytes *map, const char *path);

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

/* The format that was named, or SKB_FORMAT_AUTO. */
SKB_API SkbFormat skb_writer_get_format(const SkbWriter *self);

/* Names a folder's files by their levels' ids, where they have one. People also name files by id,
 * so only after this call, with either value, do such files in an earlier index count as exported. */
SKB_API void skb_writer_set_name_by_id(SkbWriter *self, gboolean name_by_id);

/* Has a map written as a change to the map in @bytes, which lies at @path; both may be NULL. For a
 * folder it may be the index that the pack came from, and each level then builds on its own map. */
SKB_API void skb_writer_set_base(SkbWriter *self, GBytes *bytes, const char *path);

/* The same for what @reader has just read, which then need not be parsed again. */
SKB_API void skb_writer_set_read_base(SkbWriter *self, SkbReader *reader, const char *path);

/* The name of a level's file in a folder, without a dot or an extension, and safe on any file system.
 * Different ids get different names, also where letter case is ignored. @number counts from 1. */
SKB_API char *skb_level_dup_file_stem(const SkbLevel *self, guint number, gboolean by_id);

/* Saves as a writer does: atomically, through a symbolic link, keeping the file's permissions, owner
 * and attributes, and never over a file that is read-only. */
SKB_API gboolean skb_save_bytes(GBytes *bytes, const char *path, GError **error);
