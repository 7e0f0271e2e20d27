#include "document/edits/chapter-edits.h"

#include "document/pack/chapters.h"

#include <glib/gi18n.h>

void
chapter_edit_assign(Document *document, const GPtrArray *entries, const char *chapter)
{
  document_begin(document, _("Set Chapter"));
  chapter_label(document, entries, chapter);
  chapter_gather(document, entries);
  document_commit(document);
}

void
chapter_edit_change(Document *document, const char *chapter, const char *name, const char *opening)
{
  g_autoptr(GPtrArray) entries = chapter_dup_entries(document, chapter);
  g_autoptr(GPtrArray) namesakes = chapter_dup_entries(document, name);
  g_autoptr(SkbDetails) details = skb_details_new();
  gboolean renames = !g_str_equal(chapter, name);

  if (entries->len == 0)
    return;
  skb_details_assign(details, document_get_details(document));
  if (renames)
    chapter_set_opening(details, chapter, "");
  if (!renames || namesakes->len == 0 || *opening != '\0')
    chapter_set_opening(details, name, opening);

  document_begin(document, _("Change Chapter"));
  if (renames) {
    chapter_label(document, entries, name);
    chapter_gather(document, entries);
  }
  document_set_details(document, details);
  document_commit(document);
}

static void
add_run(GPtrArray *order, Document *document, guint start, guint end)
{
  for (guint i = start; i < end; i++)
    g_ptr_array_add(order, level_list_get(document_get_levels(document), i));
}

void
chapter_edit_move(Document *document, gboolean forwards)
{
  guint index = document_get_index(document);
  guint border = forwards ? chapter_find_end(document, index) : chapter_find_start(document, index);

  if (border == 0 || border == document_get_n_levels(document))
    return;

  guint start = chapter_find_start(document, border - 1);
  guint end = chapter_find_end(document, border);
  g_autoptr(GPtrArray) order = g_ptr_array_new();
  add_run(order, document, 0, start);
  add_run(order, document, border, end);
  add_run(order, document, start, border);
  add_run(order, document, end, document_get_n_levels(document));
  document_begin(document, _("Move Chapter"));
  levels_arrange(document, order);
  document_commit(document);
}

static GPtrArray *
dup_sorted_order(Document *document, const GPtrArray *sorted, gboolean within_chapters)
{
  guint n_levels = document_get_n_levels(document);
  g_autofree guint *starts = g_new0(guint, n_levels);  /* of each level's run */
  g_autofree guint *n_tried = g_new0(guint, n_levels); /* of a run's places, by its start */
  GPtrArray *order = g_ptr_array_new();

  add_run(order, document, 0, n_levels);
  for (guint i = 1; within_chapters && i < n_levels; i++)
    starts[i] =
        g_str_equal(chapter_at(document, i), chapter_at(document, i - 1)) ? starts[i - 1] : i;
  for (guint i = 0; i < sorted->len; i++)
    order->pdata[level_entry_get_index(sorted->pdata[i])] = NULL;
  for (guint i = 0; i < sorted->len; i++) {
    guint start = starts[level_entry_get_index(sorted->pdata[i])];

    while (order->pdata[start + n_tried[start]] != NULL)
      n_tried[start]++;
    order->pdata[start + n_tried[start]] = sorted->pdata[i];
  }
  return order;
}

static gboolean
scatters_a_chapter(const GPtrArray *order)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  const char *previous = "";

  for (guint i = 0; i < order->len; i++) {
    const char *chapter = level_get_chapter(level_entry_get_level(order->pdata[i]));

    if (*chapter != '\0' && !g_str_equal(chapter, previous) &&
        !g_hash_table_add(seen, (gpointer)chapter))
      return TRUE;
    previous = chapter;
  }
  return FALSE;
}

gboolean
chapter_edit_sort(Document *document, const GPtrArray *sorted)
{
  g_autoptr(GPtrArray) whole = dup_sorted_order(document, sorted, FALSE);
  g_autoptr(GPtrArray) by_chapter =
      scatters_a_chapter(whole) ? dup_sorted_order(document, sorted, TRUE) : NULL;

  document_begin(document, _("Sort Levels"));
  levels_arrange(document, by_chapter != NULL ? by_chapter : whole);
  document_commit(document);
  return by_chapter == NULL;
}
