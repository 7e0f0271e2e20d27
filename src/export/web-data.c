#include "config.h"

#include "export/web-data.h"

#include "common/chapter.h"
#include "common/game-id.h"
#include "export/export-json.h"
#include "export/par.h"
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

static void
add_text(JsonObject *object, const char *member, const SkbDetails *details, const char *property)
{
  if (*property_get(details, property) != '\0')
    json_object_set_string_member(object, member, property_get(details, property));
}

static JsonObject *
describe_level(const SkbLevel *level, guint number)
{
  const SkbDetails *details = skb_level_get_details(level);
  JsonObject *object = describe_details(details);
  g_autofree char *fingerprint = skb_level_dup_fingerprint(level);

  json_object_set_int_member(object, "number", number);
  json_object_set_string_member(object, "id", skb_level_get_id(level));
  json_object_set_string_member(object, "chapter", level_get_chapter(level));
  add_text(object, "hint", details, PROPERTY_HINT);
  add_text(object, "parMoves", details, PROPERTY_PAR_MOVES);
  add_text(object, "parPushes", details, PROPERTY_PAR_PUSHES);
  json_object_set_boolean_member(object, "playable", skb_level_check_playable(level, NULL));
  json_object_set_string_member(object, "fingerprint", fingerprint);
  return object;
}

static JsonObject *
describe_pack(const SkbPack *pack)
{
  const SkbDetails *details = skb_pack_get_details(pack);
  JsonObject *object = describe_details(details);
  JsonArray *levels = json_array_new();
  const char *chapter = "";

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    JsonObject *described = describe_level(level, i + 1);

    if (!g_str_equal(chapter, level_get_chapter(level)))
      json_object_set_string_member(described, "opening",
                                    chapter_get_opening(details, level_get_chapter(level)));
    chapter = level_get_chapter(level);
    json_array_add_object_element(levels, described);
  }
  json_object_set_string_member(object, "id", game_id_get(details));
  add_text(object, "ending", details, PROPERTY_ENDING);
  add_text(object, "credits", details, PROPERTY_CREDITS);
  json_object_set_array_member(object, "levels", levels);
  return object;
}

static JsonObject *
describe_sounds(const PackSounds *sounds)
{
  JsonObject *object = json_object_new();
  g_autoptr(GList) events =
      sounds != NULL ? g_list_sort(g_hash_table_get_keys(sounds->files), (GCompareFunc)g_strcmp0)
                     : NULL;

  for (const GList *event = events; event != NULL; event = event->next) {
    GBytes *file = g_hash_table_lookup(sounds->files, event->data);
    g_autofree char *base64 = g_base64_encode(g_bytes_get_data(file, NULL), g_bytes_get_size(file));

    json_object_set_string_member(object, event->data, base64);
  }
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
web_data_build(const SkbPack *pack, const WebOptions *options, const char *script, GError **error)
{
  g_autoptr(JsonObject) object = json_object_new();
  guint n_open;

  if (!web_boards_add(object, pack, error) ||
      !property_get_open_levels(skb_pack_get_details(pack), &n_open, error))
    return NULL;
  json_object_set_int_member(object, "openLevels", n_open);
  json_object_set_object_member(object, "pack", describe_pack(pack));
  json_object_set_object_member(object, "look", web_look_describe(options->skin));
  json_object_set_object_member(object, "sounds", describe_sounds(options->sounds));
  json_object_set_object_member(object, "words", translate(script));

  /* Without “<” nothing can end the element. */
  return export_dup_json(object, "<");
}
