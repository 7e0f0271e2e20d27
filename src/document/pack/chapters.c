#include "document/pack/chapters.h"

#include "document/history/command.h"

static LevelEntry *
get_entry(Document *document, guint index)
{
  return level_list_get(document_get_levels(document), index);
}

static const char *
get_chapter(LevelEntry *entry)
{
  return level_get_chapter(level_entry_get_level(entry));
}

const char *
chapter_at(Document *document, guint index)
{
  return index < document_get_n_levels(document) ? get_chapter(get_entry(document, index)) : "";
}

gboolean
chapter_surrounds(Document *document, guint index)
{
  const char *chapter = chapter_at(document, index);

  return index > 0 && *chapter != '\0' && g_str_equal(chapter, chapter_at(document, index - 1));
}

guint
chapter_find_start(Document *document, guint index)
{
  const char *chapter = chapter_at(document, index);

  while (index > 0 && g_str_equal(chapter_at(document, index - 1), chapter))
    index--;
  return index;
}

guint
chapter_find_end(Document *document, guint index)
{
  const char *chapter = chapter_at(document, index);

  while (index < document_get_n_levels(document) &&
         g_str_equal(chapter_at(document, index), chapter))
    index++;
  return index;
}

GPtrArray *
chapter_dup_entries(Document *document, const char *chapter)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func(g_object_unref);

  for (guint i = 0; i < document_get_n_levels(document); i++)
    if (g_str_equal(chapter_at(document, i), chapter))
      g_ptr_array_add(entries, g_object_ref(get_entry(document, i)));
  return entries;
}

void
chapter_label(Document *document, const GPtrArray *entries, const char *chapter)
{
  g_autofree char *name = g_strdup(chapter); /* it may belong to one of the levels */

  for (guint i = 0; i < entries->len; i++) {
    if (g_str_equal(get_chapter(entries->pdata[i]), name))
      continue;

    g_autoptr(SkbLevel) metadata = metadata_new(level_entry_get_level(entries->pdata[i]));
    property_set(skb_level_get_details(metadata), PROPERTY_CHAPTER, name);
    document_set_metadata(document, entries->pdata[i], metadata);
  }
}

void
levels_arrange(Document *document, const GPtrArray *order)
{
  g_autoptr(GPtrArray) run = g_ptr_array_new_with_free_func(g_object_unref);
  guint start = 0;
  guint end = order->len;
  guint open_index = 0;

  while (start < end && level_entry_get_index(order->pdata[start]) == start)
    start++;
  while (start < end && level_entry_get_index(order->pdata[end - 1]) == end - 1)
    end--;
  if (start == end)
    return;
  for (guint i = start; i < end; i++)
    g_ptr_array_add(run, g_object_ref(order->pdata[i]));
  g_ptr_array_find((GPtrArray *)order, document_get_entry(document), &open_index);
  document_splice(document, start, run->len, run, open_index);
}

/* The first of @members that is not among @entries, or else the first of those. */
static guint
find_anchor(const GPtrArray *members, const GPtrArray *entries)
{
  for (guint i = 0; i < members->len; i++)
    if (i == entries->len || members->pdata[i] != entries->pdata[i])
      return level_entry_get_index(members->pdata[i]);
  return level_entry_get_index(entries->pdata[0]);
}

void
chapter_gather(Document *document, const GPtrArray *entries)
{
  const char *chapter = get_chapter(entries->pdata[0]);
  gboolean is_named = *chapter != '\0';
  g_autoptr(GPtrArray) members =
      is_named ? chapter_dup_entries(document, chapter) : g_ptr_array_ref((GPtrArray *)entries);
  guint anchor = find_anchor(members, entries);
  g_autoptr(GPtrArray) order = g_ptr_array_new();
  const char *previous = "";
  guint n_passed = 0;
  guint n_placed = 0;

  for (guint i = 0; i < document_get_n_levels(document); i++) {
    LevelEntry *entry = get_entry(document, i);

    if (n_passed < members->len && members->pdata[n_passed] == entry) {
      n_passed++;
      continue;
    }

    /* Levels without a chapter do not belong together, so each only steps out of the one it left. */
    gboolean is_border = *previous == '\0' || !g_str_equal(previous, get_chapter(entry));
    while (is_border && i > anchor && n_placed < (is_named ? members->len : n_passed))
      g_ptr_array_add(order, members->pdata[n_placed++]);
    g_ptr_array_add(order, entry);
    previous = get_chapter(entry);
  }
  while (n_placed < members->len)
    g_ptr_array_add(order, members->pdata[n_placed++]);
  levels_arrange(document, order);
}

static gboolean
brings_new_chapters(Document *document, const SkbPack *pack)
{
  g_autoptr(GHashTable) brought = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    g_hash_table_add(brought, (gpointer)level_get_chapter(skb_pack_get_level(pack, i)));
  g_hash_table_remove(brought, "");
  if (g_hash_table_size(brought) == 0)
    return FALSE;
  for (guint i = 0; i < document_get_n_levels(document); i++)
    if (g_hash_table_contains(brought, chapter_at(document, i)))
      return FALSE;
  return TRUE;
}

static void
take_openings(Document *document, const SkbDetails *source)
{
  g_autoptr(SkbDetails) details = skb_details_new();

  skb_details_assign(details, document_get_details(document));
  chapter_take_openings(details, source);
  document_set_details(document, details);
}

void
chapter_admit(Document *document, const SkbPack *pack, guint index, const char *host)
{
  gboolean may_keep =
      *host == '\0' || (skb_pack_get_n_levels(pack) > 1 && !chapter_surrounds(document, index));

  if (may_keep && brings_new_chapters(document, pack)) {
    take_openings(document, skb_pack_get_details(pack));
    return;
  }
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    property_set(skb_level_get_details(skb_pack_get_level(pack, i)), PROPERTY_CHAPTER, host);
}
