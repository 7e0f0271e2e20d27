#pragma once

#include "formats/skb-reader.h"

/* A tile of a Tiled map, or a glyph of a classic board, whose meaning the reader does not know. Ask
 * the user what it is, pass the answer to skb_reader_set_tile_mapping(), and read again. */
typedef struct _SkbForeignTile SkbForeignTile;

/* What stands before the "=" of a tile mapping, such as "dungeon:12". */
SKB_API const char *skb_foreign_tile_get_key(const SkbForeignTile *self);

/* A hint for people: the glyph, the tile's class, the file name of its own picture, or "". */
SKB_API const char *skb_foreign_tile_get_name(const SkbForeignTile *self);

/* The cells and objects that show the tile. */
SKB_API guint skb_foreign_tile_get_n_uses(const SkbForeignTile *self);

/* The picture's path, or NULL unless that is a regular file within the size limit. The rectangle is
 * in pixels and as the map states it, so clip it; a size of 0 means the whole picture. */
SKB_API const char *skb_foreign_tile_get_picture(const SkbForeignTile *self, int *x, int *y,
                                                 int *width, int *height);

SKB_API guint skb_reader_get_n_foreign_tiles(const SkbReader *self);

/* It lasts until the next read. */
SKB_API SkbForeignTile *skb_reader_get_foreign_tile(const SkbReader *self, guint index);

/* The file as it was read, or a folder's index. NULL if it could not be read. */
SKB_API GBytes *skb_reader_get_bytes(const SkbReader *self);

/* The absolute paths that a folder's index named, read or not, in no order. */
SKB_API GStrv skb_reader_dup_sources(const SkbReader *self);

/* The warning that says that the text was not UTF-8 and its encoding was assumed, or NULL. */
SKB_API const char *skb_reader_get_encoding_warning(const SkbReader *self);

/* The number that the pack's level at @index has in the file, where skipped levels count too. */
SKB_API guint skb_reader_get_level_number(const SkbReader *self, guint index);
