#include "reports/level-finder.h"

#include "reports/board-text.h"

typedef struct {
  guint index;
  const char *id;
  char *fingerprint;
} Entry;

struct _LevelFinder {
  const char *pack_title;
  guint n_entries;
  Entry *entries;
  /* Each leads to the first Entry that fits. */
  GHashTable *by_number;
  GHashTable *by_id;
  GHashTable *by_fingerprint;
};

LevelFinder *
level_finder_new(const SkbPack *pack, const guint *numbers)
{
  LevelFinder *self = g_new0(LevelFinder, 1);

  self->pack_title = skb_details_get_title(skb_pack_get_details(pack));
  self->n_entries = skb_pack_get_n_levels(pack);
  self->entries = g_new0(Entry, self->n_entries);
  self->by_number = g_hash_table_new(NULL, NULL);
  self->by_id = g_hash_table_new(g_str_hash, g_str_equal);
  self->by_fingerprint = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = self->n_entries; i-- > 0;) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    Entry *entry = &self->entries[i];

    *entry = (Entry){i, skb_level_get_id(level), board_dup_fingerprint(level)};
    g_hash_table_insert(self->by_number, GUINT_TO_POINTER(numbers ? numbers[i] : i + 1), entry);
    g_hash_table_insert(self->by_fingerprint, entry->fingerprint, entry);
    if (*entry->id != '\0')
      g_hash_table_insert(self->by_id, (gpointer)entry->id, entry);
  }
  return self;
}

void
level_finder_free(LevelFinder *self)
{
  g_hash_table_unref(self->by_number);
  g_hash_table_unref(self->by_id);
  g_hash_table_unref(self->by_fingerprint);
  for (guint i = 0; i < self->n_entries; i++)
    g_free(self->entries[i].fingerprint);
  g_free(self->entries);
  g_free(self);
}

static const Entry *
find_entry(const LevelFinder *self, const Report *report, const ReportAttempt *attempt)
{
  const Entry *numbered =
      g_hash_table_lookup(self->by_number, GUINT_TO_POINTER(attempt->level_number));
  const Entry *named = g_hash_table_lookup(self->by_id, attempt->level_id);
  const Entry *same = g_hash_table_lookup(self->by_fingerprint, attempt->fingerprint);

  /* The number tells apart levels that share an id or a board. */
  if (numbered != NULL && g_str_equal(numbered->fingerprint, attempt->fingerprint) &&
      (named == NULL || g_str_equal(numbered->id, attempt->level_id)))
    return numbered;
  if (named != NULL || same != NULL)
    return named != NULL ? named : same;
  return *attempt->level_id == '\0' && g_str_equal(report->pack_title, self->pack_title) ? numbered
                                                                                         : NULL;
}

gboolean
level_finder_find(const LevelFinder *self, const Report *report, const ReportAttempt *attempt,
                  guint *index, gboolean *is_changed)
{
  const Entry *entry = find_entry(self, report, attempt);

  if (entry == NULL)
    return FALSE;
  *index = entry->index;
  *is_changed = !g_str_equal(entry->fingerprint, attempt->fingerprint);
  return TRUE;
}
