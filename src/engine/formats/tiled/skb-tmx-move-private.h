/* Moves all that is in a map along with its board. */

#pragma once

#include "formats/tiled/skb-board-change-private.h"
#include "formats/tiled/skb-tmx-private.h"

/* Whether the map is finite, and each tile layer is one chunk of its size. */
gboolean skb_tmx_has_whole_layers(const SkbTmx *map);

/* Gives @map whole layers of the size of @level. @old is the map's board, and new cells get the
 * tile @floor_gid. */
void skb_tmx_follow_board(SkbWriter *writer, SkbTmx *map, const SkbLevel *old,
                          const SkbLevel *level, guint32 floor_gid);

/* Its parts. The map still has its old bounds. */

void skb_tmx_count_art(SkbTmx *map, SkbArtCounts *art);
void skb_tmx_move_tiles(SkbWriter *writer, SkbTmx *map, const SkbBoardChange *change,
                        guint32 floor_gid);

/* Also moves image layers, and turns the offsets of all layers. */
void skb_tmx_move_objects(SkbWriter *writer, SkbTmx *map, const SkbBoardChange *change);
