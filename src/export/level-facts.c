#include "export/level-facts.h"

#include "export/record.h"

#include <sokenban-internal.h>

/* A property's key is its escaped name, which never has this character. */
#define FIELD "@"

static void
add_fact(GHashTable *facts, const char *key, const char *value)
{
  if (*value != '\0')
    g_hash_table_insert(facts, g_strdup(key), record_dup_checksum(value));
}

static char *
dup_move_lists(const SkbLevel *level)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < skb_level_get_n_move_lists(level); i++) {
    const char *name = NULL;
    gboolean must_win = FALSE;
    const char *moves = skb_level_get_move_list(level, i, &name, &must_win);

    g_string_append_printf(text, "%d %s = %s\n", must_win, name, moves);
  }
  return g_string_free(text, FALSE);
}

static GHashTable *
list_facts(const SkbLevel *level)
{
  const SkbDetails *details = skb_level_get_details(level);
  GHashTable *facts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autofree char *board = skb_level_dup_board_text(level);
  g_autofree char *move_lists = dup_move_lists(level);

  add_fact(facts, FIELD "board", board);
  add_fact(facts, FIELD "id", skb_level_get_id(level));
  add_fact(facts, FIELD "title", skb_details_get_title(details));
  add_fact(facts, FIELD "author", skb_details_get_author(details));
  add_fact(facts, FIELD "notes", skb_details_get_notes(details));
  add_fact(facts, FIELD "solution", skb_level_get_solution(level));
  add_fact(facts, FIELD "needs", skb_level_get_needs(level));
  add_fact(facts, FIELD "moves", move_lists);
  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);

    g_hash_table_insert(facts, g_uri_escape_string(name, NULL, FALSE),
                        record_dup_checksum(skb_details_get_property(details, name)));
  }
  return facts;
}

static GHashTable *
parse_facts(const char *text)
{
  GHashTable *facts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_auto(GStrv) words = g_strsplit_set(text, "= ", -1);

  for (char **pair = words; pair[0] != NULL && pair[1] != NULL; pair += 2)
    g_hash_table_insert(facts, g_strdup(pair[0]), g_strdup(pair[1]));
  return facts;
}

char *
level_dup_facts(const SkbLevel *level)
{
  g_autoptr(GHashTable) facts = list_facts(level);
  g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(facts), (GCompareFunc)strcmp);
  GString *text = g_string_new(NULL);

  for (const GList *key = keys; key != NULL; key = key->next)
    g_string_append_printf(text, "%s%s=%s", key != keys ? " " : "", (const char *)key->data,
                           (const char *)g_hash_table_lookup(facts, key->data));
  return g_string_free(text, FALSE);
}

gboolean
facts_have_property(const char *facts, const char *name)
{
  g_autofree char *key = g_uri_escape_string(name, NULL, FALSE);
  g_autofree char *word = g_strconcat(" ", key, "=", NULL);

  return strstr(facts, word) != NULL || g_str_has_prefix(facts, word + 1);
}

GStrv
facts_list_undone(const char *facts, const SkbLevel *in_map, const SkbLevel *next)
{
  g_autoptr(GHashTable) before = parse_facts(facts);
  g_autoptr(GHashTable) now = list_facts(in_map);
  g_autoptr(GHashTable) after = list_facts(next);
  g_autoptr(GList) keys = g_list_concat(g_hash_table_get_keys(before), g_hash_table_get_keys(now));
  g_autoptr(GStrvBuilder) undone = g_strv_builder_new();

  for (const GList *key = keys; key != NULL; key = key->next) {
    const char *old_value = g_hash_table_lookup(before, key->data);
    const char *value = g_hash_table_lookup(now, key->data);
    const char *new_value = g_hash_table_lookup(after, key->data);

    if (g_strcmp0(value, old_value) != 0 && g_strcmp0(value, new_value) != 0 &&
        (old_value != NULL || new_value != NULL || g_str_has_prefix(key->data, FIELD)))
      g_strv_builder_add(undone, key->data);
  }
  return g_strv_builder_end(undone);
}

static void
take_property(SkbDetails *details, const SkbDetails *source, const char *key)
{
  g_autofree char *name = g_uri_unescape_string(key, NULL);
  const char *value = name != NULL ? skb_details_get_property(source, name) : NULL;

  if (value != NULL)
    skb_details_set_property(details, name, value, NULL);
  else if (name != NULL)
    skb_details_remove_property(details, name);
}

SkbLevel *
level_dup_with_facts(const SkbLevel *level, const SkbLevel *in_map, const char *const *keys)
{
#define SOURCE(field) (g_strv_contains(keys, FIELD field) ? in_map : level)
  SkbLevel *copy = skb_level_copy(SOURCE("board"));
  SkbDetails *details = skb_level_get_details(copy);

  skb_details_assign(details, skb_level_get_details(level));
  skb_level_set_id(copy, skb_level_get_id(SOURCE("id")), NULL);
  skb_details_set_title(details, skb_level_get_title(SOURCE("title")));
  skb_details_set_author(details, skb_details_get_author(skb_level_get_details(SOURCE("author"))));
  skb_details_set_notes(details, skb_details_get_notes(skb_level_get_details(SOURCE("notes"))));
  skb_level_set_solution(copy, skb_level_get_solution(SOURCE("solution")));
  skb_level_set_needs(copy, skb_level_get_needs(SOURCE("needs")));
  skb_level_assign_move_lists(copy, SOURCE("moves"));
#undef SOURCE
  for (; *keys != NULL; keys++)
    if (!g_str_has_prefix(*keys, FIELD))
      take_property(details, skb_level_get_details(in_map), *keys);
  return copy;
}
