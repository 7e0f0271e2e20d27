/* Chooses the picture of the tileset that is to lie beside the maps of a write. */

#pragma once

#include "formats/common/skb-writer-private.h"

/* Notes that a level's map was drawn with the picture that lies beside @map_path. */
void skb_picture_add_source(SkbWriter *writer, const char *map_path);

/* The picture to put in @folder, or NULL to leave that as it is. Notes the losses. */
GBytes *skb_picture_choose(SkbWriter *writer, const char *folder);

/* The side of a tile in the picture that will lie beside the map at @path, which may be NULL. */
int skb_picture_get_tile_size(SkbWriter *writer, const char *path);
