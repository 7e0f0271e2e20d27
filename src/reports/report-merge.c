#include "reports/report-merge.h"

static guint
hash_visit(gconstpointer data)
{
  const ReportAttempt *attempt = data;

  return g_int64_hash(&attempt->started) ^ g_str_hash(attempt->fingerprint);
}

static gboolean
is_same_visit(gconstpointer a, gconstpointer b)
{
  const ReportAttempt *one = a;
  const ReportAttempt *other = b;

  return one->started == other->started && g_str_equal(one->fingerprint, other->fingerprint);
}

/* A visit → a GQueue of its attempts: several only where a browser's clock is coarse. */
static GHashTable *
index_visits(const Report *report)
{
  GHashTable *visits =
      g_hash_table_new_full(hash_visit, is_same_visit, NULL, (GDestroyNotify)g_queue_free);

  for (guint i = 0; i < report->attempts->len; i++) {
    ReportAttempt *attempt = report_get_attempt(report, i);

    if (!g_hash_table_contains(visits, attempt))
      g_hash_table_insert(visits, attempt, g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(visits, attempt), attempt);
  }
  return visits;
}

static void
append_copy(Report *report, const ReportAttempt *attempt)
{
  ReportAttempt copy = *attempt;

  copy.level_id = g_strdup(attempt->level_id);
  copy.level_title = g_strdup(attempt->level_title);
  copy.fingerprint = g_strdup(attempt->fingerprint);
  copy.events = g_strdup(attempt->events);
  g_array_append_val(report->attempts, copy);
}

static Report *
merge_headings(const Report *earlier, const Report *later)
{
  const Report *fuller = earlier->version > later->version ? earlier : later;
  Report *merged = report_new();

  merged->version = fuller->version;
  merged->pack_title = g_strdup(fuller->pack_title);
  merged->pack_author = g_strdup(fuller->pack_author);
  merged->game_id = g_strdup(fuller->game_id);
  merged->place = g_strdup(later->place);
  merged->tester = g_strdup(later->tester);
  merged->name = g_strdup(*later->name != '\0' ? later->name : earlier->name);
  merged->written = later->written;
  return merged;
}

/* Moves are only ever added to an attempt, so of two copies the shorter one is the earlier. */
static gboolean
goes_further(const ReportAttempt *one, const ReportAttempt *other)
{
  return strlen(one->events) > strlen(other->events) &&
         g_str_has_prefix(one->events, other->events);
}

Report *
report_merge(const Report *known, const Report *arrived)
{
  gboolean is_later = arrived->written > known->written;
  g_autoptr(Report) merged =
      is_later ? merge_headings(known, arrived) : merge_headings(arrived, known);
  g_autoptr(GHashTable) visits = index_visits(known);
  g_autoptr(GHashTable) replaced = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < arrived->attempts->len; i++) {
    const ReportAttempt *attempt = report_get_attempt(arrived, i);
    GQueue *same = g_hash_table_lookup(visits, attempt);
    ReportAttempt *rival = same != NULL ? g_queue_pop_head(same) : NULL;

    if (rival != NULL && (is_later ? goes_further(rival, attempt) : !goes_further(attempt, rival)))
      continue;
    append_copy(merged, attempt);
    g_hash_table_add(replaced, rival);
  }
  if (!is_later && merged->attempts->len == 0)
    return NULL;

  for (guint i = 0; i < known->attempts->len; i++)
    if (!g_hash_table_contains(replaced, report_get_attempt(known, i)))
      append_copy(merged, report_get_attempt(known, i));
  report_sort_attempts(merged);
  return g_steal_pointer(&merged);
}
