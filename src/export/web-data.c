#include "config.h"

#include "export/web-data.h"

#include "common/game-id.h"
#include "export/export-json.h"
#include "render/ground.h"
#include "reports/board-text.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

static JsonObject *
describe_details(const SkbDetails *details)
{
  JsonObject *object = json_object_new();

  json_object_set_string_member(object, "title", skb_details_get_title(details));
  json_object_set_string_member(object, "author", skb_details_get_author(details));
  json_object_set_string_member(object, "notes", skb_details_get_notes(details));
  return object;
}

static const char *
get_chapter(const SkbDetails *details)
{
  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);
    if (g_ascii_strcasecmp(name, "Chapter") == 0)
      return skb_details_get_property(details, name);
  }
  return "";
}

static JsonObject *
describe_level(const SkbLevel *level, guint number)
{
  JsonObject *object = describe_details(skb_level_get_details(level));
  g_autofree char *board = board_dup_text(level);
  g_autofree char *fingerprint = board_dup_fingerprint(level);

  json_object_set_int_member(object, "number", number);
  json_object_set_string_member(object, "id", skb_level_get_id(level));
  json_object_set_string_member(object, "chapter", get_chapter(skb_level_get_details(level)));
  json_object_set_string_member(object, "board",
                                skb_level_check_playable(level, NULL) ? board : "");
  json_object_set_string_member(object, "fingerprint", fingerprint);
  return object;
}

static JsonObject *
describe_pack(const SkbPack *pack)
{
  JsonObject *object = describe_details(skb_pack_get_details(pack));
  JsonArray *levels = json_array_new();

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    json_array_add_object_element(levels, describe_level(skb_pack_get_level(pack, i), i + 1));
  json_object_set_string_member(object, "id", game_id_get(skb_pack_get_details(pack)));
  json_object_set_array_member(object, "levels", levels);
  return object;
}

static JsonNode *
describe_colour(Colour colour)
{
  g_autofree char *text = g_strdup_printf("#%06x", colour);

  return json_node_init_string(json_node_alloc(), text);
}

static JsonArray *
describe_colours(const Colour *colours, guint n_colours)
{
  JsonArray *array = json_array_new();

  for (guint i = 0; i < n_colours; i++)
    json_array_add_element(array, describe_colour(colours[i]));
  return array;
}

static JsonObject *
describe_terrain_colours(const Theme *theme)
{
  g_autoptr(GEnumClass) terrains = g_type_class_ref(SKB_TYPE_TERRAIN);
  JsonObject *object = json_object_new();

  for (SkbTerrain terrain = 0; terrain < terrains->n_values; terrain++) {
    guint n_colours = skb_terrain_has_channel(terrain) ? SKB_MAX_CHANNEL + 1 : 1;
    Colour colours[SKB_MAX_CHANNEL + 1];

    for (guint channel = 0; channel < n_colours; channel++)
      colours[channel] = ground_get_colour(theme, terrain, channel);
    json_object_set_array_member(object, (const char[]){skb_terrain_get_glyph(terrain), '\0'},
                                 describe_colours(colours, n_colours));
  }
  return object;
}

static JsonObject *
describe_piece_colours(void)
{
  JsonObject *object = json_object_new();

  for (const char *glyph = "@$" G_CSET_A_2_Z; *glyph != '\0'; glyph++) {
    PieceColours colours = theme_get_piece_colours(*glyph);
    json_object_set_array_member(object, (const char[]){*glyph, '\0'},
                                 describe_colours((Colour[]){colours.fill, colours.edge}, 2));
  }
  return object;
}

static JsonObject *
describe_theme(const Theme *theme)
{
  JsonObject *object = json_object_new();

  json_object_set_boolean_member(object, "dark", theme->dark);
  json_object_set_array_member(object, "floor", describe_colours(theme->floor, 2));
  json_object_set_member(object, "goal", describe_colour(theme->goal));
  json_object_set_member(object, "ink", describe_colour(theme->ink));
  json_object_set_member(object, "error", describe_colour(theme->error));
  json_object_set_object_member(object, "terrains", describe_terrain_colours(theme));
  json_object_set_object_member(object, "pieces", describe_piece_colours());
  return object;
}

/* The page speaks the language of whoever exports it, as the pack's own texts do. */
static JsonObject *
translate(const char *script)
{
  g_autoptr(GRegex) call = g_regex_new("\\b_\\(\"([^\"]+)\"", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  JsonObject *words = json_object_new();

  for (g_regex_match(call, script, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *text = g_match_info_fetch(match, 1);
    if (!g_str_equal(_(text), text))
      json_object_set_string_member(words, text, _(text));
  }
  return words;
}

char *
web_data_build(const SkbPack *pack, const char *script, GBytes *rules)
{
  g_autoptr(JsonObject) object = json_object_new();
  g_autofree char *base64 = g_base64_encode(g_bytes_get_data(rules, NULL), g_bytes_get_size(rules));

  json_object_set_object_member(object, "pack", describe_pack(pack));
  json_object_set_object_member(object, "light", describe_theme(theme_get(FALSE)));
  json_object_set_object_member(object, "dark", describe_theme(theme_get(TRUE)));
  json_object_set_object_member(object, "words", translate(script));
  json_object_set_string_member(object, "rules", base64);

  /* Without “<” nothing can end the element. */
  return export_dup_json(object, "<");
}
