#include "config.h"

#include "export/web-data.h"

#include "common/game-id.h"
#include "export/export-json.h"
#include "export/web-boards.h"
#include "export/web-look.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <sokenban-internal.h>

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
  g_autofree char *fingerprint = skb_level_dup_fingerprint(level);

  json_object_set_int_member(object, "number", number);
  json_object_set_string_member(object, "id", skb_level_get_id(level));
  json_object_set_string_member(object, "chapter", get_chapter(skb_level_get_details(level)));
  json_object_set_boolean_member(object, "playable", skb_level_check_playable(level, NULL));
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
web_data_build(const SkbPack *pack, const Skin *skin, const char *script, GError **error)
{
  g_autoptr(JsonObject) object = json_object_new();

  if (!web_boards_add(object, pack, error))
    return NULL;
  json_object_set_object_member(object, "pack", describe_pack(pack));
  json_object_set_object_member(object, "look", web_look_describe(skin));
  json_object_set_object_member(object, "words", translate(script));

  /* Without “<” nothing can end the element. */
  return export_dup_json(object, "<");
}
