#include "render/tiles.h"

static GEnumClass *
get_terrains(void)
{
  GEnumClass *terrains = g_type_class_peek(SKB_TYPE_TERRAIN);

  return terrains != NULL ? terrains : g_type_class_ref(SKB_TYPE_TERRAIN);
}

int
tiles_count_terrains(void)
{
  return (int)get_terrains()->n_values;
}

int
tiles_count(void)
{
  return (STRIP_FIRST_TERRAIN + tiles_count_terrains()) * N_SLOTS;
}

int
tiles_count_rows(void)
{
  return tile_get_place(tile_from_index(tiles_count() - 1)).y + 1;
}

const char *
tiles_get_strip_name(int strip)
{
  static const char *const names[STRIP_FIRST_TERRAIN] = {
      [STRIP_PUSHER] = "pusher", [STRIP_PUSHER_ON_GOAL] = "pusher-on-goal",
      [STRIP_CRATE] = "crate",   [STRIP_GOAL] = "goal",
      [STRIP_BOX] = "box",       [STRIP_SHADOW] = "shadow",
  };

  if (strip < STRIP_FIRST_TERRAIN)
    return names[strip];
  return g_enum_get_value(get_terrains(), strip - STRIP_FIRST_TERRAIN)->value_nick;
}

Tile
tile_get_stand_in(Tile tile)
{
  gboolean is_join = tile.strip >= STRIP_BOX && tile.slot <= SLOT_INSIDE;
  gboolean is_like_first = is_join || tile.strip == STRIP_PUSHER ||
                           tile.strip == tile_of_terrain(SKB_TERRAIN_FLOOR, 0).strip;

  if (is_join && tile.slot == SLOT_INSIDE)
    return (Tile){tile.strip, SLOT_CROSSING};
  return (Tile){tile.strip,
                is_like_first && tile.slot > 0 && tile.slot != SLOT_MARK ? 0 : SLOT_NONE};
}
