#include "config.h"

#include "reports/level-finder.h"

#include "common/game-id.h"
#include "common/level-status.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

/* All texts are as a report would have them. */
typedef struct {
  guint index;
  char *id;
  char *title;
  char *fingerprint;
} Entry;

struct _LevelFinder {
  char *game_id;
  char *title;
  char *author;
  gboolean has_statuses; /* then a page may lack levels, and its numbers say nothing */
  GPtrArray *entries;
  /* Each leads from a text that is not empty to a GPtrArray of the entries that have it. */
  GHashTable *by_id;
  GHashTable *by_title;
  GHashTable *by_fingerprint;
};

static void
entry_free(gpointer data)
{
  g_autofree Entry *self = data;

  g_free(self->id);
  g_free(self->title);
  g_free(self->fingerprint);
}

static GHashTable *
index_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
}

static void
index_add(GHashTable *index, char *text, Entry *entry)
{
  if (*text == '\0')
    return;
  if (!g_hash_table_contains(index, text))
    g_hash_table_insert(index, text, g_ptr_array_new());
  g_ptr_array_add(g_hash_table_lookup(index, text), entry);
}

static void
add_level(LevelFinder *self, const SkbLevel *level)
{
  Entry *entry = g_new(Entry, 1);

  *entry = (Entry){self->entries->len, report_dup_text(skb_level_get_id(level)),
                   report_dup_text(skb_level_get_title(level)), skb_level_dup_fingerprint(level)};
  g_ptr_array_add(self->entries, entry);
  index_add(self->by_id, entry->id, entry);
  index_add(self->by_title, entry->title, entry);
  index_add(self->by_fingerprint, entry->fingerprint, entry);
  self->has_statuses |= level_get_status(level) != STATUS_NONE;
}

LevelFinder *
level_finder_new(const SkbPack *pack)
{
  const SkbDetails *details = skb_pack_get_details(pack);
  LevelFinder *self = g_new0(LevelFinder, 1);

  self->game_id = report_dup_text(game_id_get(details));
  self->title = report_dup_text(skb_details_get_title(details));
  self->author = report_dup_text(skb_details_get_author(details));
  self->entries = g_ptr_array_new_with_free_func(entry_free);
  self->by_id = index_new();
  self->by_title = index_new();
  self->by_fingerprint = index_new();
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    add_level(self, skb_pack_get_level(pack, i));
  return self;
}

void
level_finder_free(LevelFinder *self)
{
  g_hash_table_unref(self->by_id);
  g_hash_table_unref(self->by_title);
  g_hash_table_unref(self->by_fingerprint);
  g_ptr_array_unref(self->entries);
  g_free(self->game_id);
  g_free(self->title);
  g_free(self->author);
  g_free(self);
}

/* An empty text is not known, and so contradicts nothing. */
static gboolean
contradict(const char *one, const char *other)
{
  return *one != '\0' && *other != '\0' && !g_str_equal(one, other);
}

static gboolean
has_most_boards(const LevelFinder *self, const Report *report)
{
  g_autoptr(GHashTable) boards = g_hash_table_new(g_str_hash, g_str_equal);
  guint n_shared = 0;

  for (guint i = 0; i < report->attempts->len; i++) {
    char *fingerprint = report_get_attempt(report, i)->fingerprint;

    if (g_hash_table_add(boards, fingerprint))
      n_shared += g_hash_table_contains(self->by_fingerprint, fingerprint);
  }
  return 2 * n_shared > g_hash_table_size(boards);
}

static gboolean
is_same_game(const LevelFinder *self, const Report *report)
{
  if (*self->game_id != '\0' && *report->game_id != '\0')
    return g_str_equal(self->game_id, report->game_id);
  if (g_str_equal(self->title, report->pack_title) &&
      (report->version == 1 || g_str_equal(self->author, report->pack_author)))
    return TRUE;
  /* It was played before it had its id, and has been renamed. */
  return *self->game_id != '\0' && !contradict(self->author, report->pack_author) &&
         has_most_boards(self, report);
}

gboolean
level_finder_check_game(const LevelFinder *self, const Report *report, GError **error)
{
  if (is_same_game(self, report))
    return TRUE;

  g_autofree char *tester = report_dup_tester_label(report);
  if (*report->game_id != '\0')
    g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
                _("The report from “%s” is about another game, “%s”, with the Game id “%s”"),
                tester, report->pack_title, report->game_id);
  else if (*report->pack_author != '\0')
    g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
                _("The report from “%s” is about another game, “%s” by “%s”"), tester,
                report->pack_title, report->pack_author);
  else
    g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
                g_str_equal(self->title, report->pack_title)
                    ? _("The report from “%s” is about another game, “%s”, which names no author")
                    : _("The report from “%s” is about another game, “%s”"),
                tester, report->pack_title);
  g_prefix_error(error, "%s: ", report->place);
  return FALSE;
}

/* The board counts for more than the title, and the title for more than the number. */
static guint
rate_likeness(const LevelFinder *self, const Entry *entry, const ReportAttempt *attempt)
{
  return 4 * g_str_equal(entry->fingerprint, attempt->fingerprint) +
         2 * (*entry->title != '\0' && g_str_equal(entry->title, attempt->level_title)) +
         (!self->has_statuses && entry->index + 1 == attempt->level_number);
}

/* NULL if two are equally like the attempt's level. */
static const Entry *
pick_likest(const LevelFinder *self, const GPtrArray *entries, const ReportAttempt *attempt)
{
  const Entry *likest = NULL;
  guint best = 0;

  for (guint i = 0; i < entries->len; i++) {
    guint likeness = rate_likeness(self, entries->pdata[i], attempt);

    if (i == 0 || likeness > best)
      likest = entries->pdata[i];
    else if (likeness == best)
      likest = NULL;
    best = MAX(best, likeness);
  }
  return likest;
}

/* A title with a digit may be a number, which passes to another level when one is removed. */
static const Entry *
find_by_title(const LevelFinder *self, const ReportAttempt *attempt)
{
  const GPtrArray *entries = g_hash_table_lookup(self->by_title, attempt->level_title);

  if (entries == NULL || entries->len > 1 || strpbrk(attempt->level_title, G_CSET_DIGITS) != NULL)
    return NULL;

  const Entry *entry = entries->pdata[0];
  return contradict(entry->id, attempt->level_id) ? NULL : entry;
}

static const Entry *
find_entry(const LevelFinder *self, const ReportAttempt *attempt)
{
  const GPtrArray *with_id = g_hash_table_lookup(self->by_id, attempt->level_id);
  if (with_id != NULL)
    return pick_likest(self, with_id, attempt);

  const GPtrArray *with_board = g_hash_table_lookup(self->by_fingerprint, attempt->fingerprint);
  const Entry *titled = find_by_title(self, attempt);
  if (with_board == NULL)
    return titled;

  /* The board may be that of a copy, while the level itself was edited or removed. */
  const Entry *entry = pick_likest(self, with_board, attempt);
  if (entry == NULL || (titled != NULL && titled != entry) ||
      (contradict(entry->id, attempt->level_id) && contradict(entry->title, attempt->level_title)))
    return NULL;
  return entry;
}

gboolean
level_finder_find(const LevelFinder *self, const Report *report, const ReportAttempt *attempt,
                  guint *index, gboolean *is_changed)
{
  const Entry *entry =
      contradict(self->game_id, report->game_id) ? NULL : find_entry(self, attempt);

  if (entry == NULL)
    return FALSE;
  *index = entry->index;
  *is_changed = !g_str_equal(entry->fingerprint, attempt->fingerprint);
  return TRUE;
}
