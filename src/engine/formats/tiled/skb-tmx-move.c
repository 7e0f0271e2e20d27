#include "config.h"

#include "formats/tiled/skb-tmx-move-private.h"

#include <glib/gi18n-lib.h>

gboolean
skb_tmx_has_whole_layers(const SkbTmx *map)
{
  for (guint i = 0; i < map->chunks->len; i++) {
    const SkbTmxChunk *chunk = &g_array_index(map->chunks, SkbTmxChunk, i);
    if (chunk->x != 0 || chunk->y != 0 || chunk->width != map->width ||
        chunk->height != map->height || (i > 0 && chunk[-1].layer == chunk->layer))
      return FALSE;
  }
  return !map->infinite && map->chunks->len == skb_tmx_count_tile_layers(map);
}

void
skb_tmx_follow_board(SkbWriter *writer, SkbTmx *map, const SkbLevel *old, const SkbLevel *level,
                     guint32 floor_gid)
{
  SkbArtCounts art = {0};
  SkbBoardChange change;

  skb_tmx_count_art(map, &art);
  skb_board_change_find(&change, old, level, &art);
  if (skb_tmx_has_whole_layers(map) && skb_board_change_is_none(&change))
    return;

  skb_tmx_move_tiles(writer, map, &change, floor_gid);
  skb_tmx_move_objects(writer, map, &change);
  if (map->infinite) {
    skb_writer_lose(writer, _("The infinite map becomes a finite one."));
    skb_xml_set_int(map->root, "infinite", 0);
  }
  map->infinite = FALSE;
  map->left = map->top = 0;
  map->width = level->width;
  map->height = level->height;
  skb_xml_set_int(map->root, "width", level->width);
  skb_xml_set_int(map->root, "height", level->height);
}
