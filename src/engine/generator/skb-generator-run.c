/* Threads make numbered attempts in any order. They are judged in the order of their numbers, so
 * the threads have no say in which levels are taken. */

#include "analysis/skb-duplicates-private.h"
#include "generator/skb-attempt-private.h"

#include <stdatomic.h>

/* How often the waiting thread looks at the clock and at the caller's cancellable. */
#define POLL_MICROSECONDS 10000

/* Of each round of attempts the best level is taken. A round of climbs has a fixed length, if it
 * finds any. Variations are cheap, so theirs runs on from its first level, for longer on a small board. */
#define ROUND_OF_CLIMBS 6
#define ROUND_OF_DEAR_CLIMBS 3 /* for several pins, or for a start */
#define MIN_ROUND 8
#define MAX_ROUND 300
#define ROUND_BY_AREA_SQUARED 200000

/* A round whose best level has a flaw goes on for up to so many times as long. */
#define PATIENCE 10

/* Taken off a level's merit for each level with the same idea that is in the pack already. */
#define COST_OF_REPEATING 2

typedef struct {
  SkbOrder order;
  GCancellable *stop;
  atomic_uint next_number;
  GAsyncQueue *finished; /* SkbAttempt */

  /* For the caller's thread alone. */
  GHashTable *waiting; /* the attempts that have come before their turn, by number */
  guint n_judged;
  GHashTable *puzzles; /* the forms of those taken */
  GHashTable *ideas;   /* how often each has been taken */
  SkbAttempt *best;    /* of this round */
  guint round_start;
  SkbPack *pack;
} Run;

static gpointer
make_attempts(gpointer data)
{
  Run *run = data;

  while (!g_cancellable_is_cancelled(run->stop))
    g_async_queue_push(run->finished, skb_attempt_make(&run->order, run->next_number++, run->stop));
  return NULL;
}

static void
join(gpointer thread)
{
  g_thread_join(thread);
}

/* What a level is about, apart from its walls: its needs, and the sizes of its boxes. */
static char *
dup_idea(const SkbLevel *level)
{
  guint n_tiles[G_MAXUINT8 + 1] = {0};
  guint n_of_size[6] = {0};

  for (gsize i = 0; i < skb_level_get_area(level); i++)
    n_tiles[level->cells[i].piece]++;
  for (int letter = 'A'; letter <= 'Z'; letter++)
    n_of_size[MIN(n_tiles[letter], G_N_ELEMENTS(n_of_size) - 1)]++;
  return g_strdup_printf("%s %u %u %u %u %u", skb_level_get_needs(level),
                         n_tiles[SKB_PIECE_CRATE] + n_of_size[1], n_of_size[2], n_of_size[3],
                         n_of_size[4], n_of_size[5]);
}

/* New starts differ in where their boxes lie. */
static char *
dup_start(const SkbLevel *level)
{
  GString *boxes = g_string_new(NULL);

  for (gsize i = 0; i < skb_level_get_area(level); i++)
    g_string_append_c(boxes,
                      skb_piece_is_box(level->cells[i].piece) ? (char)level->cells[i].piece : '-');
  return g_string_free(boxes, FALSE);
}

static char *
dup_key(const Run *run, const SkbLevel *level)
{
  return run->order.aim == SKB_AIM_START ? dup_start(level) : dup_idea(level);
}

static gboolean
beats(const SkbAttempt *self, const SkbAttempt *other)
{
  return self->n_flaws != other->n_flaws ? self->n_flaws < other->n_flaws
                                         : self->merit > other->merit;
}

static gboolean
is_round_over(const Run *run)
{
  guint area = run->order.free_cells->len;
  gboolean is_dear = g_strv_length(run->order.pins) > 1 || run->order.aim == SKB_AIM_START;
  guint length = CLAMP(ROUND_BY_AREA_SQUARED / (area * area), MIN_ROUND, MAX_ROUND);

  if (skb_order_climbs(&run->order))
    length = is_dear ? ROUND_OF_DEAR_CLIMBS : ROUND_OF_CLIMBS;
  return run->best != NULL &&
         run->n_judged - run->round_start >= length * (run->best->n_flaws > 0 ? PATIENCE : 1);
}

/* Takes over @taken. */
static void
enter_in_round(Run *run, SkbAttempt *taken)
{
  g_autoptr(SkbAttempt) attempt = taken;

  if (attempt == NULL || attempt->level == NULL)
    return;

  g_autoptr(GBytes) form = skb_level_dup_least_form(attempt->level);
  g_autofree char *idea = dup_key(run, attempt->level);
  guint n_repeats = GPOINTER_TO_UINT(g_hash_table_lookup(run->ideas, idea));

  if (run->order.aim == SKB_AIM_START)
    attempt->n_flaws += (int)n_repeats;
  else if (run->order.aim != SKB_AIM_REPAIR)
    attempt->merit -= COST_OF_REPEATING * n_repeats;
  if (g_hash_table_contains(run->puzzles, form) ||
      (run->best != NULL && !beats(attempt, run->best)))
    return;
  if (run->best == NULL && !skb_order_climbs(&run->order))
    run->round_start = run->n_judged;
  g_clear_pointer(&run->best, skb_attempt_free);
  run->best = g_steal_pointer(&attempt);
}

static void
take_best(Run *run, SkbGeneratorFunc func, gpointer user_data)
{
  g_autoptr(SkbAttempt) best = g_steal_pointer(&run->best);
  char *idea = dup_key(run, best->level);

  g_hash_table_insert(
      run->ideas, idea,
      GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(run->ideas, idea)) + 1));
  g_hash_table_add(run->puzzles, skb_level_dup_least_form(best->level));
  run->round_start = run->n_judged;
  skb_pack_add_level(run->pack, best->level);
  if (func != NULL)
    func(best->level, best->difficulty, user_data);
}

/* Returns NULL if it is not there after a short wait. */
static SkbAttempt *
take_next_attempt(Run *run)
{
  gpointer key = GUINT_TO_POINTER(run->n_judged);
  gpointer next = NULL;

  if (!g_hash_table_contains(run->waiting, key)) {
    SkbAttempt *attempt = g_async_queue_timeout_pop(run->finished, POLL_MICROSECONDS);
    if (attempt != NULL)
      g_hash_table_insert(run->waiting, GUINT_TO_POINTER(attempt->number), attempt);
  }
  run->n_judged += g_hash_table_steal_extended(run->waiting, key, NULL, &next);
  return next;
}

static void
run_clear(Run *run)
{
  skb_order_clear(&run->order);
  g_clear_pointer(&run->best, skb_attempt_free);
  g_clear_pointer(&run->pack, skb_pack_unref);
  g_object_unref(run->stop);
  g_async_queue_unref(run->finished);
  g_hash_table_unref(run->waiting);
  g_hash_table_unref(run->puzzles);
  g_hash_table_unref(run->ideas);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/**
 * skb_generator_run:
 * @self: a generator
 * @count: how many levels to make
 * @func: (scope call) (closure user_data) (nullable): hears of each level as it is found
 * @user_data: its data
 * @cancellable: (nullable): ends the run from another thread, as the time limit does
 * @error: return location for why no level can meet the order
 *
 * Makes levels, no two of which are duplicates. It blocks until it has them all or the time is up.
 *
 * Returns: (transfer full): those that were found, in that order, or `NULL` on an error
 *
 * Since: 1.1
 */
SkbPack *
skb_generator_run(const SkbGenerator *self, guint count, SkbGeneratorFunc func, gpointer user_data,
                  GCancellable *cancellable, GError **error)
{
  return skb_generator_run_full(self, count, func, user_data, NULL, cancellable, error);
}

SkbPack *
skb_generator_run_full(const SkbGenerator *self, guint count, SkbGeneratorFunc func,
                       gpointer user_data, gboolean *was_cut_short, GCancellable *cancellable,
                       GError **error)
{
  g_return_val_if_fail(self != NULL, NULL);

  g_autoptr(GTimer) timer = g_timer_new();
  g_auto(Run) run = {
      .stop = g_cancellable_new(),
      .finished = g_async_queue_new_full((GDestroyNotify)skb_attempt_free),
      .waiting = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)skb_attempt_free),
      .puzzles =
          g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
      .ideas = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
      .pack = skb_pack_new(),
  };
  if (!skb_order_init(&run.order, self, error))
    return NULL;
  skb_attempt_measure_base(&run.order, cancellable);
  if (run.order.aim != SKB_AIM_NEW)
    g_hash_table_add(run.puzzles, skb_level_dup_least_form(run.order.base));

  g_autoptr(GPtrArray) threads = g_ptr_array_new_with_free_func(join);
  guint n_threads = MIN(self->n_threads > 0 ? self->n_threads : G_MAXUINT, g_get_num_processors());

  while (threads->len < n_threads)
    g_ptr_array_add(threads, g_thread_new("generator", make_attempts, &run));
  while (skb_pack_get_n_levels(run.pack) < count && !g_cancellable_is_cancelled(cancellable) &&
         (self->seconds == 0 || g_timer_elapsed(timer, NULL) < self->seconds)) {
    enter_in_round(&run, take_next_attempt(&run));
    if (is_round_over(&run))
      take_best(&run, func, user_data);
  }
  g_cancellable_cancel(run.stop);
  if (was_cut_short != NULL)
    *was_cut_short = skb_pack_get_n_levels(run.pack) < count;
  if (run.best != NULL)
    take_best(&run, func, user_data);
  return g_steal_pointer(&run.pack);
}
