#include "document/solving/health-finder.h"

#include "document/job.h"
#include "document/signals.h"
#include "document/solving/health-cache.h"

#include <stdatomic.h>

#define OPEN_SECONDS 5.0
#define FEWEST_SECONDS 2.0
#define OTHER_SECONDS 1.0
#define LONGER_FACTOR 6
#define PROGRESS_INTERVAL 250 /* ms */

typedef struct {
  LevelEntry *entry;
  guint revision;
  SkbLevel *level;
  Health health;
  double seconds;
  atomic_uint_least64_t n_positions;
} Search;

struct _HealthFinder {
  GObject parent;
  Document *document;
  LevelEntry *idea; /* or NULL */
  GSignalGroup *open_signals;
  HealthCache *cache;
  GPtrArray *watched;
  guint demands[N_DEMANDS];
  guint n_reached[N_DEPTHS]; /* for each depth, this many levels at the pack's start reach it */
  JobSlot open_job;
  JobSlot other_job;

  Search *open_search; /* valid while its job runs */
  gint64 open_since;
  guint progress_source;
  double patience; /* multiplies the time limits */
};

G_DEFINE_FINAL_TYPE(HealthFinder, health_finder, G_TYPE_OBJECT)

static guint changed_signal;
static guint level_checked_signal;

static void
stop_open_job(HealthFinder *self)
{
  job_cancel(&self->open_job);
  g_clear_handle_id(&self->progress_source, g_source_remove);
}

static void
health_finder_finalize(GObject *object)
{
  HealthFinder *self = APP_HEALTH_FINDER(object);

  stop_open_job(self);
  job_cancel(&self->other_job);
  health_cache_free(self->cache);
  g_ptr_array_unref(self->watched);
  g_object_unref(self->open_signals);
  g_clear_object(&self->idea);
  g_object_unref(self->document);
  G_OBJECT_CLASS(health_finder_parent_class)->finalize(object);
}

static void
health_finder_class_init(HealthFinderClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = health_finder_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
  level_checked_signal = signal_declare(klass, "level-checked", G_TYPE_NONE);
}

static void
health_finder_init(HealthFinder *self)
{
  self->watched = g_ptr_array_new_with_free_func(g_object_unref);
  self->cache = health_cache_new();
  self->patience = 1;
  self->open_signals = g_signal_group_new(TYPE_LEVEL_ENTRY);
  g_signal_group_connect_swapped(self->open_signals, "learned", G_CALLBACK(health_finder_resume),
                                 self);
}

static Search *
search_new(LevelEntry *entry, double seconds)
{
  Search *search = g_new0(Search, 1);

  search->entry = g_object_ref(entry);
  search->revision = level_entry_get_revision(entry);
  search->level = skb_level_copy(level_entry_get_level(entry));
  search->health = health_copy(level_entry_get_health(entry));
  search->seconds = seconds;
  return search;
}

static void
search_free(gpointer data)
{
  g_autofree Search *search = data;

  g_object_unref(search->entry);
  skb_level_unref(search->level);
  health_clear(&search->health);
}

static void
note_progress(guint64 n_positions, double seconds, gpointer data)
{
  Search *search = data;

  search->n_positions = n_positions;
}

static void
run_search(gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  g_autoptr(SkbSolver) solver = job_new_solver();

  skb_solver_set_time_limit(solver, search->seconds);
  skb_solver_count_processor_time(solver);
  skb_solver_set_progress_func(solver, note_progress, search, NULL);
  health_advance(&search->health, search->level, solver, cancellable);
}

LevelEntry *
health_finder_get_entry(HealthFinder *self)
{
  return self->idea != NULL ? self->idea : document_get_entry(self->document);
}

static const Health *
get_open_health(HealthFinder *self)
{
  return level_entry_get_health(health_finder_get_entry(self));
}

static gboolean
reaches(LevelEntry *entry, Depth depth)
{
  return health_reaches(level_entry_get_health(entry), depth);
}

static gboolean
is_current(const Search *search)
{
  return search->revision == level_entry_get_revision(search->entry);
}

/* The levels in view come first, and then the pack in order if @in_whole_pack. */
static LevelEntry *
find_level_short_of(HealthFinder *self, Depth depth, gboolean in_whole_pack)
{
  LevelList *levels = document_get_levels(self->document);
  const LevelEntry *open = health_finder_get_entry(self);

  for (guint i = 0; i < self->watched->len; i++)
    if (self->watched->pdata[i] != open && !reaches(self->watched->pdata[i], depth))
      return self->watched->pdata[i];
  for (; in_whole_pack && self->n_reached[depth] < level_list_get_length(levels);
       self->n_reached[depth]++) {
    LevelEntry *entry = level_list_get(levels, self->n_reached[depth]);

    if (entry != open && !reaches(entry, depth))
      return entry;
  }
  return NULL;
}

static LevelEntry *
choose_another_level(HealthFinder *self)
{
  gboolean difficulties = self->demands[DEMAND_PACK_DIFFICULTY] > 0;
  gboolean checks = self->demands[DEMAND_PACK_CHECK] > 0;
  LevelEntry *entry = find_level_short_of(self, DEPTH_CHECK, checks);

  if (entry == NULL && difficulties)
    entry = find_level_short_of(self, DEPTH_DIFFICULTY, FALSE);
  if (entry == NULL && difficulties)
    entry = find_level_short_of(self, DEPTH_CHECK, TRUE);
  if (entry == NULL && difficulties)
    entry = find_level_short_of(self, DEPTH_DIFFICULTY, TRUE);
  return entry;
}

static void search_another_level(HealthFinder *self);

static void
deliver_other(gpointer owner, gpointer data)
{
  const Search *search = data;

  if (is_current(search))
    level_entry_set_health(search->entry, &search->health);
  search_another_level(owner);
  g_signal_emit(owner, level_checked_signal, 0);
}

static void
search_another_level(HealthFinder *self)
{
  if (job_is_running(&self->other_job) || !health_has_verdict(get_open_health(self)))
    return;

  LevelEntry *entry = choose_another_level(self);
  if (entry != NULL)
    job_start(&self->other_job, self, run_search, deliver_other, search_new(entry, OTHER_SECONDS),
              search_free);
}

static void
deliver_open(gpointer owner, gpointer data)
{
  const Search *search = data;

  if (is_current(search))
    level_entry_set_health(search->entry, &search->health);
  health_finder_resume(owner);
}

static gboolean
announce_progress(gpointer self)
{
  g_signal_emit(self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
use_cache(HealthFinder *self)
{
  const SkbLevel *level = level_entry_get_level(health_finder_get_entry(self));
  const Health *health = get_open_health(self);

  if (health_reaches(health, DEPTH_CHECK) && health->verdict.answer != SKB_VERDICT_UNKNOWN)
    health_cache_add(self->cache, level, health);
  if (health_reaches(health, DEPTH_REPLAY))
    return;

  const Health *known = health_cache_find(self->cache, level);
  if (known != NULL)
    level_entry_set_health(health_finder_get_entry(self), known);
}

static void
search_open_level(HealthFinder *self)
{
  gboolean with_difficulty =
      self->demands[DEMAND_OPEN_DIFFICULTY] > 0 || self->demands[DEMAND_PACK_DIFFICULTY] > 0;

  g_clear_handle_id(&self->progress_source, g_source_remove);
  use_cache(self);
  if (health_reaches(get_open_health(self), with_difficulty ? DEPTH_DIFFICULTY : DEPTH_FEWEST))
    return;

  gboolean known = health_reaches(get_open_health(self), DEPTH_CHECK);
  self->open_search = search_new(health_finder_get_entry(self),
                                 self->patience * (known ? FEWEST_SECONDS : OPEN_SECONDS));
  self->open_since = g_get_monotonic_time();
  self->progress_source = g_timeout_add(PROGRESS_INTERVAL, announce_progress, self);
  job_start(&self->open_job, self, run_search, deliver_open, self->open_search, search_free);
}

void
health_finder_resume(HealthFinder *self)
{
  if (!job_is_running(&self->open_job))
    search_open_level(self);
  search_another_level(self);
  g_signal_emit(self, changed_signal, 0);
  g_signal_emit(self, level_checked_signal, 0);
}

static void
change_open_health(HealthFinder *self, void (*change)(Health *health))
{
  g_auto(Health) health = health_copy(get_open_health(self));

  stop_open_job(self);
  change(&health);
  level_entry_set_health(health_finder_get_entry(self), &health);
}

static void
on_edited(HealthFinder *self)
{
  g_signal_group_set_target(self->open_signals, health_finder_get_entry(self));
  memset(self->n_reached, 0, sizeof self->n_reached);
  if (!job_is_running(&self->open_job) ||
      self->open_search->entry != health_finder_get_entry(self) || !is_current(self->open_search))
    stop_open_job(self);
  if (get_open_health(self)->analysis == NULL)
    self->patience = 1;
  g_signal_emit(self, changed_signal, 0);
}

static void
on_board_changed(HealthFinder *self)
{
  const Health *health = get_open_health(self);

  job_cancel(&self->other_job);
  self->patience = 1;
  /* As a thumbnail it had less time than an open level gets. */
  if (health->verdict.answer == SKB_VERDICT_UNKNOWN ? health_is_cut_short(health)
                                                    : health_get_grade(health) == GRADE_UNKNOWN)
    change_open_health(self, health_reopen);
  on_edited(self);
}

HealthFinder *
health_finder_new(Document *document)
{
  HealthFinder *self = g_object_new(TYPE_HEALTH_FINDER, NULL);

  self->document = g_object_ref(document);
  g_signal_group_set_target(self->open_signals, health_finder_get_entry(self));
  signal_follow(document, "cells-changed", on_edited, self);
  signal_follow(document, "changed", on_edited, self);
  signal_follow(document, "board-changed", on_board_changed, self);
  return self;
}

void
health_finder_set_idea(HealthFinder *self, LevelEntry *idea)
{
  if (!g_set_object(&self->idea, idea))
    return;
  on_board_changed(self);
  health_finder_resume(self);
}

void
health_finder_watch(HealthFinder *self, LevelEntry *entry)
{
  g_ptr_array_add(self->watched, g_object_ref(entry));
  search_another_level(self);
}

void
health_finder_unwatch(HealthFinder *self, LevelEntry *entry)
{
  g_ptr_array_remove(self->watched, entry);
}

void
health_finder_add_demand(HealthFinder *self, Demand demand)
{
  self->demands[demand]++;
  health_finder_resume(self);
}

void
health_finder_remove_demand(HealthFinder *self, Demand demand)
{
  g_return_if_fail(self->demands[demand] > 0);
  self->demands[demand]--;
}

gboolean
health_finder_can_search_longer(HealthFinder *self)
{
  return health_is_cut_short(get_open_health(self));
}

void
health_finder_search_longer(HealthFinder *self)
{
  if (!health_finder_can_search_longer(self))
    return;
  self->patience *= LONGER_FACTOR;
  change_open_health(self, health_reopen);
  health_finder_resume(self);
}

void
health_finder_stop(HealthFinder *self)
{
  if (!job_is_running(&self->open_job) || health_reaches(get_open_health(self), DEPTH_FEWEST))
    return;
  change_open_health(self, health_give_up);
  health_finder_resume(self);
}

gboolean
health_finder_get_progress(HealthFinder *self, double *seconds, guint64 *n_positions)
{
  if (!job_is_running(&self->open_job))
    return FALSE;
  *seconds = (double)(g_get_monotonic_time() - self->open_since) / G_USEC_PER_SEC;
  *n_positions = self->open_search->n_positions;
  return *seconds * 1000 >= PROGRESS_INTERVAL;
}
