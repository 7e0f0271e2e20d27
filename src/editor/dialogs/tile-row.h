/* One tile of another game: its picture, its name, and a choice of what it is.
 *
 * Signal: "changed". */

#pragma once

#include <adwaita.h>
#include <sokenban-internal.h>

#define TYPE_TILE_ROW (tile_row_get_type())
G_DECLARE_FINAL_TYPE(TileRow, tile_row, APP, TILE_ROW, AdwActionRow)

/* Lets the rows of one dialog load each picture once. */
GHashTable *tile_row_make_picture_cache(void);

GtkWidget *tile_row_new(const SkbForeignTile *tile, GHashTable *pictures);

/* For a glyph of a classic board, which has no picture and fewer meanings. */
GtkWidget *tile_row_new_glyph(const SkbForeignTile *glyph);

gboolean tile_row_has_meaning(TileRow *self);

/* "KEY=MEANING", as skb_reader_set_tile_mapping() takes it; "" for a glyph that is unknown. */
char *tile_row_dup_mapping(TileRow *self);
