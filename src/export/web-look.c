#include "export/web-look.h"

#include "export/export-picture.h"
#include "render/ground.h"

#include <sokenban-internal.h>

static JsonNode *
describe_colour(Colour colour)
{
  g_autofree char *text = g_strdup_printf("#%06x", colour);

  return json_node_init_string(json_node_alloc(), text);
}

static void
set_glyph_member(JsonObject *object, char glyph, JsonNode *node)
{
  json_object_set_member(object, (const char[]){glyph, '\0'}, node);
}

static JsonObject *
describe_terrain_colours(const Theme *theme)
{
  JsonObject *object = json_object_new();

  for (int terrain = 0; terrain < tiles_count_terrains(); terrain++) {
    g_autoptr(JsonArray) colours = json_array_new();
    guint last_channel = skb_terrain_has_channel(terrain) ? SKB_MAX_CHANNEL : 0;

    for (guint channel = 0; channel <= last_channel; channel++)
      json_array_add_element(colours, describe_colour(ground_get_colour(theme, terrain, channel)));
    set_glyph_member(object, skb_terrain_get_glyph(terrain),
                     json_node_init_array(json_node_alloc(), colours));
  }
  return object;
}

static JsonObject *
describe_theme(const Theme *theme)
{
  JsonObject *object = json_object_new();
  JsonObject *pieces = json_object_new();
  JsonObject *goals = json_object_new();

  for (const char *glyph = "@$" G_CSET_A_2_Z; *glyph != '\0'; glyph++)
    set_glyph_member(pieces, *glyph, describe_colour(theme_get_piece_colours(*glyph).fill));
  for (const char *glyph = ".}" G_CSET_A_2_Z; *glyph != '\0'; glyph++)
    set_glyph_member(goals, *glyph, describe_colour(theme_get_line_colour(theme, *glyph)));
  json_object_set_boolean_member(object, "dark", theme->dark);
  json_object_set_member(object, "halo", describe_colour(theme->halo));
  json_object_set_member(object, "ink", describe_colour(theme->ink));
  json_object_set_member(object, "error", describe_colour(theme->error));
  json_object_set_object_member(object, "terrains", describe_terrain_colours(theme));
  json_object_set_object_member(object, "pieces", pieces);
  json_object_set_object_member(object, "goals", goals);
  return object;
}

static JsonArray *
describe_strip(const Skin *skin, int strip)
{
  JsonArray *slots = json_array_new();

  for (int slot = 0; slot < N_SLOTS; slot++) {
    Art art = skin_find_art(skin_get_theme(skin, FALSE), (Tile){strip, slot});

    /* Without this tile, the pusher keeps its facing. */
    if (art.sheet == NULL ||
        (strip == STRIP_PUSHER && slot == SLOT_CHEERING && art.tile.slot != slot)) {
      json_array_add_null_element(slots);
      continue;
    }

    JsonArray *place = json_array_new();
    json_array_add_int_element(place, skin != NULL && art.sheet == skin_get_sheet(skin));
    json_array_add_int_element(place, tile_get_place(art.tile).x);
    json_array_add_int_element(place, tile_get_place(art.tile).y);
    json_array_add_boolean_element(place, art.facts.is_grey);
    json_array_add_array_element(slots, place);
  }
  return slots;
}

static void
add_strips(JsonObject *look, const Skin *skin)
{
  JsonObject *strips = json_object_new();
  g_autoptr(GString) high = g_string_new(NULL);

  for (int strip = 0; strip < STRIP_FIRST_TERRAIN; strip++)
    if (tiles_get_strip_name(strip) != NULL)
      json_object_set_array_member(strips, tiles_get_strip_name(strip),
                                   describe_strip(skin, strip));
  for (int terrain = 0; terrain < tiles_count_terrains(); terrain++) {
    const char glyph[] = {skb_terrain_get_glyph(terrain), '\0'};

    json_object_set_array_member(strips, glyph,
                                 describe_strip(skin, STRIP_FIRST_TERRAIN + terrain));
    if (skb_terrain_is_high(terrain))
      g_string_append(high, glyph);
  }
  json_object_set_object_member(look, "strips", strips);
  json_object_set_string_member(look, "high", high->str);
}

static JsonArray *
list_opaque_goals(const Theme *theme)
{
  JsonArray *goals = json_array_new();

  for (const char *glyph = ".}" G_CSET_A_2_Z; *glyph != '\0'; glyph++)
    if (ground_is_hidden_by(theme, *glyph))
      json_array_add_string_element(goals, (const char[]){*glyph, '\0'});
  return goals;
}

static void
add_sheet(JsonArray *sheets, const Sheet *sheet)
{
  if (sheet_get_svg(sheet) != NULL) {
    json_array_add_string_element(sheets, sheet_get_svg(sheet));
    return;
  }

  g_autoptr(GBytes) png = export_encode_image(sheet_get_image(sheet));
  g_autofree char *base64 = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
  g_autofree char *address = g_strconcat("data:image/png;base64,", base64, NULL);
  json_array_add_string_element(sheets, address);
}

static JsonObject *
describe_page_colours(const Theme *theme)
{
  JsonObject *object = json_object_new();
  Art outside = skin_find_art(theme, tile_of_terrain(SKB_TERRAIN_WALL, SLOT_OTHER));
  Art crate = skin_find_art(theme, (Tile){STRIP_CRATE, SLOT_CRATE});

  json_object_set_boolean_member(object, "isDark", theme->dark);
  json_object_set_member(object, "outside",
                         describe_colour(outside.sheet != NULL ? outside.facts.colour
                                                               : theme_get(theme->dark)->paper));
  json_object_set_member(object, "floor", describe_colour(theme->floor[0]));
  json_object_set_member(object, "wall", describe_colour(theme->wall));
  json_object_set_member(object, "accent", describe_colour(crate.facts.colour));
  return object;
}

JsonObject *
web_look_describe(const Skin *skin)
{
  JsonObject *look = json_object_new();
  JsonArray *sheets = json_array_new();
  const Theme *light = skin_get_theme(skin, FALSE);

  add_sheet(sheets, skin_get_sheet(NULL));
  if (skin != NULL) {
    add_sheet(sheets, skin_get_sheet(skin));
    json_object_set_object_member(look, "colours", describe_page_colours(light));
  }
  json_object_set_array_member(look, "sheets", sheets);
  json_object_set_boolean_member(look, "isPixelArt", sheet_is_pixel_art(skin_get_sheet(skin)));
  add_strips(look, skin);
  json_object_set_array_member(look, "opaqueGoals", list_opaque_goals(light));
  json_object_set_object_member(look, "light", describe_theme(light));
  json_object_set_object_member(look, "dark", describe_theme(skin_get_theme(skin, TRUE)));
  return look;
}
