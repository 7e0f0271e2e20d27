#include "document/edits/bulk-edits.h"

#include "document/edits/pack-edits.h"
#include "document/history/command.h"
#include "document/pack/chapters.h"

#include <glib/gi18n.h>

static guint
get_first_index(const GPtrArray *entries)
{
  return level_entry_get_index(entries->pdata[0]);
}

static guint
get_end_index(const GPtrArray *entries)
{
  return level_entry_get_index(entries->pdata[entries->len - 1]) + 1;
}

/* Appends the levels from @start up to @end that are not among @entries. */
static void
add_others(GPtrArray *run, Document *document, const GPtrArray *entries, guint start, guint end)
{
  guint next = 0;

  for (guint i = start; i < end; i++) {
    while (next < entries->len && level_entry_get_index(entries->pdata[next]) < i)
      next++;
    if (next == entries->len || level_entry_get_index(entries->pdata[next]) != i)
      g_ptr_array_add(run, g_object_ref(level_list_get(document_get_levels(document), i)));
  }
}

void
bulk_edit_delete(Document *document, const GPtrArray *entries)
{
  guint n_left = document_get_n_levels(document) - entries->len;
  guint start = get_first_index(entries);
  guint end = get_end_index(entries);
  g_autoptr(SkbPack) stand_in = n_left == 0 ? pack_new_blank() : skb_pack_new();
  g_autoptr(GPtrArray) run = level_entries_from_pack(stand_in);

  add_others(run, document, entries, start, end);
  document_begin(document, ngettext("Delete Level", "Delete Levels", entries->len));
  document_splice(document, start, end - start, run, MIN(start, MAX(n_left, 1) - 1));
  document_commit(document);
}

gboolean
bulk_edit_duplicate(Document *document, const GPtrArray *entries, GError **error)
{
  g_autoptr(SkbPack) copies = skb_pack_new();
  guint index = get_end_index(entries);

  for (guint i = 0; i < entries->len; i++) {
    g_autoptr(SkbLevel) copy = skb_level_copy(level_entry_get_level(entries->pdata[i]));

    skb_pack_add_level(copies, copy);
  }
  if (!pack_edit_insert_levels(document, copies, index, chapter_at(document, index - 1), error))
    return FALSE;
  for (guint i = 0; i < entries->len; i++)
    level_entry_set_health(level_list_get(document_get_levels(document), index + i),
                           level_entry_get_health(entries->pdata[i]));
  return TRUE;
}

static gboolean
are_whole_chapters(Document *document, const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len;) {
    guint start = level_entry_get_index(entries->pdata[i]);
    guint end = chapter_find_end(document, start);

    i += end - start;
    if (*chapter_at(document, start) == '\0' || chapter_surrounds(document, start) ||
        i > entries->len || level_entry_get_index(entries->pdata[i - 1]) != end - 1)
      return FALSE;
  }
  return TRUE;
}

void
bulk_edit_move(Document *document, const GPtrArray *entries, guint index, const char *chapter)
{
  guint start = MIN(get_first_index(entries), index);
  guint end = MAX(get_end_index(entries), index);
  g_autoptr(GPtrArray) run = g_ptr_array_new_with_free_func(g_object_unref);
  gboolean stays = end - start == entries->len;
  gboolean joins = entries->len == 1 || !are_whole_chapters(document, entries) ||
                   (!stays && chapter_surrounds(document, index));

  /* A drop among the levels themselves is a drag that was given up. */
  if (stays && index > start && index < end)
    return;
  add_others(run, document, entries, start, index);

  guint new_index = start + run->len;
  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add(run, g_object_ref(entries->pdata[i]));
  add_others(run, document, entries, index, end);
  document_open_level(document, get_first_index(entries));
  document_begin(document, _("Reorder Levels"));
  if (joins)
    chapter_label(document, entries, chapter);
  if (!stays)
    document_splice(document, start, end - start, run, new_index);
  document_commit(document);
}

void
bulk_edit_set_property(Document *document, const GPtrArray *entries, const char *name,
                       const char *value, const char *label)
{
  document_begin(document, label);
  for (guint i = 0; i < entries->len; i++) {
    g_autoptr(SkbLevel) metadata = metadata_new(level_entry_get_level(entries->pdata[i]));

    property_set(skb_level_get_details(metadata), name, value);
    document_set_metadata(document, entries->pdata[i], metadata);
  }
  document_commit(document);
}

/* NULL if there is nothing to revert. */
static LevelEntry *
make_reverted(LevelEntry *entry)
{
  const SkbLevel *saved = level_entry_get_saved(entry);

  if (saved == NULL || skb_level_equal(saved, level_entry_get_level(entry)))
    return NULL;

  g_autoptr(SkbLevel) level = skb_level_copy(saved);
  const char *chapter = level_get_chapter(level_entry_get_level(entry));
  if (!g_str_equal(chapter, level_get_chapter(level)))
    property_set(skb_level_get_details(level), PROPERTY_CHAPTER, chapter);
  if (skb_level_equal(level, level_entry_get_level(entry)))
    return NULL;

  LevelEntry *reverted = level_entry_new(level);
  level_entry_set_saved(reverted, TRUE);
  return reverted;
}

guint
bulk_edit_revert(Document *document, const GPtrArray *entries)
{
  guint start = get_first_index(entries);
  g_autoptr(GPtrArray) run = g_ptr_array_new_with_free_func(g_object_unref);
  guint n_reverted = 0;

  for (guint i = start, next = 0; next < entries->len; i++) {
    LevelEntry *entry = level_list_get(document_get_levels(document), i);
    LevelEntry *reverted = NULL;

    if (entry == entries->pdata[next]) {
      reverted = make_reverted(entry);
      next++;
    }
    n_reverted += reverted != NULL;
    g_ptr_array_add(run, reverted != NULL ? reverted : g_object_ref(entry));
  }
  if (n_reverted == 0)
    return 0;
  document_begin(document, _("Revert to Saved"));
  document_splice(document, start, run->len, run, document_get_index(document));
  document_commit(document);
  return n_reverted;
}
