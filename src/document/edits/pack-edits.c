#include "document/edits/pack-edits.h"

#include "common/game-id.h"
#include "document/edits/shapes.h"
#include "document/history/command.h"
#include "document/pack/chapters.h"
#include "document/refusal.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

#define BLANK_WIDTH 12
#define BLANK_HEIGHT 9

static gboolean
needs_id(const SkbLevel *level, GHashTable *ids)
{
  return *skb_level_get_id(level) == '\0' || g_hash_table_contains(ids, skb_level_get_id(level));
}

/* Random, so that a new level never inherits the saved progress of a deleted one. */
static void
give_id(SkbLevel *level, GHashTable *ids)
{
  while (needs_id(level, ids)) {
    g_autofree char *id = g_strdup_printf("level-%08x", g_random_int());

    skb_level_set_id(level, id, NULL);
  }
  g_hash_table_add(ids, g_strdup(skb_level_get_id(level)));
}

SkbLevel *
level_new_room(int width, int height)
{
  SkbLevel *level = skb_level_new(width, height);
  g_autoptr(GArray) walls =
      shape_rectangle((SkbPoint){0, 0}, (SkbPoint){width - 1, height - 1}, FALSE);

  for (guint i = 0; i < walls->len; i++)
    cell_write(level, points_at(walls, i), (Cell){.terrain = SKB_TERRAIN_WALL});
  skb_level_set_piece(level, MIN(2, width - 2), height / 2, SKB_PIECE_PUSHER);
  return level;
}

SkbPack *
pack_new_blank(void)
{
  g_autoptr(SkbLevel) level = level_new_room(BLANK_WIDTH, BLANK_HEIGHT);
  g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  SkbPack *pack = skb_pack_new();

  give_id(level, ids);
  skb_pack_add_level(pack, level);
  return pack;
}

gboolean
pack_edit_insert_levels(Document *document, const SkbPack *pack, guint index, const char *chapter,
                        GError **error)
{
  guint n_added = skb_pack_get_n_levels(pack);

  if (n_added == 0)
    return TRUE;
  if (document_get_n_levels(document) + n_added > SKB_MAX_LEVELS)
    return refuse(error, _("A pack can hold at most %d levels."), SKB_MAX_LEVELS);

  g_autoptr(GHashTable) ids = level_list_dup_ids(document_get_levels(document));
  for (guint i = 0; i < n_added; i++)
    give_id(skb_pack_get_level(pack, i), ids);

  document_begin(document, ngettext("Add Level", "Add Levels", n_added));
  chapter_admit(document, pack, index, chapter);

  g_autoptr(GPtrArray) entries = level_entries_from_pack(pack);
  document_splice(document, index, 0, entries, index);
  document_commit(document);
  return TRUE;
}

gboolean
pack_edit_add_levels(Document *document, const SkbPack *pack, GError **error)
{
  guint index = document_get_index(document);

  return pack_edit_insert_levels(document, pack, index + 1, chapter_at(document, index), error);
}

gboolean
pack_edit_add_level(Document *document, const SkbLevel *level, GError **error)
{
  g_autoptr(SkbPack) pack = skb_pack_new();
  g_autoptr(SkbLevel) copy = skb_level_copy(level);

  skb_pack_add_level(pack, copy);
  return pack_edit_add_levels(document, pack, error);
}

gboolean
pack_edit_add_blank(Document *document, int width, int height, GError **error)
{
  g_autoptr(SkbLevel) level = level_new_room(width, height);

  return pack_edit_add_level(document, level, error);
}

void
pack_edit_move_level(Document *document, guint from, guint to)
{
  LevelList *levels = document_get_levels(document);

  if (from == to || MAX(from, to) >= level_list_get_length(levels))
    return;

  g_autoptr(GPtrArray) moved = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GPtrArray) nothing = g_ptr_array_new();
  g_ptr_array_add(moved, g_object_ref(level_list_get(levels, from)));
  document_open_level(document, from);
  document_begin(document, _("Reorder Levels"));

  gboolean only_crosses = MAX(from, to) - MIN(from, to) == 1 &&
                          !g_str_equal(chapter_at(document, from), chapter_at(document, to));
  chapter_label(document, moved, chapter_at(document, to));
  if (!only_crosses) {
    document_splice(document, from, 1, nothing, 0);
    document_splice(document, to, 0, moved, to);
  }
  document_commit(document);
}

void
pack_edit_set_title(Document *document, LevelEntry *entry, const char *title)
{
  g_autoptr(SkbLevel) metadata = metadata_new(level_entry_get_level(entry));

  if (!g_list_store_find(document_get_levels(document), entry, NULL))
    return;
  skb_details_set_title(skb_level_get_details(metadata), title);
  document_begin(document, _("Rename Level"));
  document_set_metadata(document, entry, metadata);
  document_commit(document);
}

void
pack_edit_set_details(Document *document, const SkbDetails *details)
{
  document_begin(document, _("Change Details"));
  document_set_details(document, details);
  document_commit(document);
}

void
pack_replace_level(Document *document, guint index, SkbLevel *level)
{
  g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_object_unref);

  g_ptr_array_add(added, level_entry_new(level));
  document_splice(document, index, 1, added, index);
}

/* Not random, so that a pack that was not saved after one export gets the same ids for the next. */
static char *
dup_id_stem(const SkbLevel *level)
{
  g_autofree char *slug = skb_slug_new(skb_level_get_title(level));
  g_autofree char *fingerprint = *slug == '\0' ? skb_level_dup_fingerprint(level) : NULL;

  if (fingerprint != NULL)
    return g_strdup_printf("level-%.8s", fingerprint);
  return g_strconcat(slug[strspn(slug, "0123456789")] == '\0' ? "level-" : "", slug, NULL);
}

/* @suffixes maps each stem to the last number that was tried after it. */
static char *
dup_free_id(const SkbLevel *level, GHashTable *taken, GHashTable *suffixes)
{
  char *stem = dup_id_stem(level);
  guint suffix = MAX(1, GPOINTER_TO_UINT(g_hash_table_lookup(suffixes, stem)));
  char *id = g_strdup(stem);

  while (g_hash_table_contains(taken, id)) {
    g_free(id);
    id = g_strdup_printf("%s-%u", stem, ++suffix);
  }
  g_hash_table_insert(suffixes, stem, GUINT_TO_POINTER(suffix));
  g_hash_table_add(taken, g_strdup(id));
  return id;
}

static void
give_game_id(Document *document, const char *game_id)
{
  g_autoptr(SkbDetails) details = skb_details_new();

  skb_details_assign(details, document_get_details(document));
  property_set(details, PROPERTY_GAME_ID, game_id);
  document_set_details(document, details);
}

void
pack_edit_give_ids(Document *document, const char *game_id)
{
  LevelList *levels = document_get_levels(document);
  g_autoptr(GHashTable) taken = level_list_dup_ids(levels);
  g_autoptr(GHashTable) earlier = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) suffixes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  document_begin(document, _("Give Ids"));
  if (game_id != NULL && *game_id_get(document_get_details(document)) == '\0')
    give_game_id(document, game_id);
  for (guint i = 0; i < level_list_get_length(levels); i++) {
    LevelEntry *entry = level_list_get(levels, i);
    const SkbLevel *level = level_entry_get_level(entry);

    if (needs_id(level, earlier)) {
      g_autoptr(SkbLevel) metadata = metadata_new(level);
      g_autofree char *id = dup_free_id(level, taken, suffixes);

      skb_level_set_id(metadata, id, NULL);
      document_set_metadata(document, entry, metadata);
    }
    g_hash_table_add(earlier, (gpointer)skb_level_get_id(level));
  }
  document_commit(document);
}
