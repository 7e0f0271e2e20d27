#include "config.h"

#include "export/export-web.h"

#include "export/web-data.h"

#include <glib/gi18n.h>

#if HAVE_WEB_GAME
#include "player/player-resources.h"
#endif

static GResource *
get_player(void)
{
#if HAVE_WEB_GAME
  return player_get_resource();
#else
  return NULL;
#endif
}

gboolean
export_web_check_available(GError **error)
{
  if (get_player() != NULL)
    return TRUE;
  g_set_error_literal(
      error, SKB_ERROR, SKB_ERROR_UNSUPPORTED,
      _("This build cannot write web games, since it was made without the WebAssembly tools "
        "(clang, lld and wasi-libc)"));
  return FALSE;
}

gboolean
export_web_check_playable(const SkbPack *pack, GError **error)
{
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    if (skb_level_check_playable(skb_pack_get_level(pack, i), NULL))
      return TRUE;
  g_set_error_literal(error, SKB_ERROR, SKB_ERROR_NOT_PLAYABLE,
                      _("A web game needs a level that can be played"));
  return FALSE;
}

/* A zero byte follows a resource's data. */
static char *
dup_part(const char *name)
{
  g_autofree char *path = g_strconcat("/org/sokenban/player/", name, NULL);
  g_autoptr(GBytes) bytes =
      g_resource_lookup_data(get_player(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_strdup(g_bytes_get_data(bytes, NULL));
}

static gboolean
fill_gap(const GMatchInfo *match, GString *page, gpointer fillings)
{
  g_autofree char *name = g_match_info_fetch(match, 1);

  g_string_append(page, g_hash_table_lookup(fillings, name));
  return FALSE;
}

static void
add_filling(GHashTable *fillings, const char *name, char *text)
{
  g_hash_table_insert(fillings, (gpointer)name, text);
}

/* All gaps are filled in one pass, so a title that looks like a gap is none. */
static char *
build_page(const SkbPack *pack, const WebOptions *options, GError **error)
{
  const char *title = skb_details_get_title(skb_pack_get_details(pack));
  const char *unsupported = _("This game needs a newer browser, with JavaScript switched on.");
  /* Translators: the code of your language, for web pages. */
  const char *language = C_("language", "en");
  g_autofree char *template = dup_part("page.html");
  g_autoptr(GRegex) gap = g_regex_new("{{(\\w+)}}", 0, 0, NULL);
  g_autoptr(GHashTable) fillings = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  g_autofree char *game = dup_part("script.js");
  g_autofree char *playtest = options->is_release ? NULL : dup_part("playtest.js");
  char *script = g_strconcat(game, playtest, NULL);
  char *data = web_data_build(pack, options, script, error);

  add_filling(fillings, "script", script);
  if (data == NULL)
    return NULL;
  add_filling(fillings, "language", g_markup_escape_text(language, -1));
  add_filling(fillings, "title", g_markup_escape_text(*title != '\0' ? title : "Sokenban", -1));
  add_filling(fillings, "unsupported", g_markup_escape_text(unsupported, -1));
  add_filling(fillings, "style", dup_part("style.css"));
  add_filling(fillings, "playtest", options->is_release ? g_strdup("") : dup_part("playtest.html"));
  add_filling(fillings, "data", data);
  return g_regex_replace_eval(gap, template, -1, 0, 0, fill_gap, fillings, NULL);
}

GBytes *
export_web_build(const SkbPack *pack, const WebOptions *options, GError **error)
{
  if (!export_web_check_available(error) || !export_web_check_playable(pack, error))
    return NULL;

  char *page = build_page(pack, options, error);
  return page != NULL ? g_bytes_new_take(page, strlen(page)) : NULL;
}

JsonNode *
export_web_read_data(GBytes *page)
{
  static const char opening[] = "<script id=\"data\" type=\"application/json\">";
  g_autofree char *text = g_strndup(g_bytes_get_data(page, NULL), g_bytes_get_size(page));
  char *start = text != NULL ? strstr(text, opening) : NULL;
  char *end = start != NULL ? strstr(start, "</script>") : NULL;

  if (end == NULL)
    return NULL;
  *end = '\0';
  return json_from_string(start + strlen(opening), NULL);
}
