/* Prints what the solver does with a set of levels: on one thread, and in CPU time, so that other
 * programs on the machine do not count. It fails if an answer differs from one that a level states.
 *
 * An argument is a pack, or a pattern for files of one level each. */

#include "breadth-first.h"

#include <glob.h>
#include <stdlib.h>
#include <time.h>

static double seconds_for_a_level = 5;
static gboolean lists_levels;
static char *only_titles;

typedef struct {
  GArray *seconds;
  guint n_answered;
  guint n_wrong;
  guint64 n_pushes;
} Tally;

typedef struct {
  double start;
  GCancellable *cancellable;
} Stopwatch;

static double
get_cpu_seconds(void)
{
  struct timespec now;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void
watch(guint64 n_positions, double seconds, gpointer data)
{
  const Stopwatch *stopwatch = data;

  if (get_cpu_seconds() - stopwatch->start > seconds_for_a_level)
    g_cancellable_cancel(stopwatch->cancellable);
}

static gboolean
contradicts(SkbLevel *level, const char *property, const char *found)
{
  const char *stated = skb_details_get_property(skb_level_get_details(level), property);
  return stated != NULL && *stated != '\0' && !g_str_equal(stated, found);
}

static gboolean
is_wrong(SkbLevel *level, SkbOptimal optimal, const SkbSolverResult *result)
{
  g_autofree char *n_pushes = g_strdup_printf("%u", result->n_pushes);
  g_autofree char *n_moves = g_strdup_printf("%u", result->n_moves);

  return contradicts(level, "Verdict", result->solution != NULL ? "solved" : "unsolvable") ||
         (optimal == SKB_OPTIMAL_PUSHES && contradicts(level, "Fewest-pushes", n_pushes)) ||
         (optimal == SKB_OPTIMAL_MOVES && contradicts(level, "Fewest-moves", n_moves));
}

static void
measure_level(Tally *tally, SkbLevel *level, SkbOptimal optimal)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(SkbSolver) solver = skb_solver_new();
  Stopwatch stopwatch = {get_cpu_seconds(), cancellable};

  skb_solver_set_optimal(solver, optimal);
  skb_solver_set_time_limit(solver, 0);
  skb_solver_set_progress_func(solver, watch, &stopwatch, NULL);

  g_autoptr(SkbSolverResult) result = skb_solver_solve(solver, level, cancellable);
  double seconds = get_cpu_seconds() - stopwatch.start;
  gboolean answered = result->verdict != SKB_VERDICT_UNKNOWN && seconds <= seconds_for_a_level;

  g_array_append_val(tally->seconds, seconds);
  tally->n_answered += answered;
  tally->n_wrong += answered && is_wrong(level, optimal, result);
  tally->n_pushes += result->n_pushes;
  if (lists_levels)
    g_print("  %-24s %-10s %9.2f ms %9" G_GUINT64_FORMAT " positions %5u pushes %6u moves\n",
            skb_level_get_title(level),
            !answered                  ? "unknown"
            : result->solution != NULL ? "solved"
                                       : "unsolvable",
            1000 * seconds, result->n_positions, result->n_pushes, result->n_moves);
}

static int
compare_doubles(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Returns the total time. Takes the levels whose titles match @titles. */
static double
measure(const SkbPack *pack, const char *name, const char *titles, SkbOptimal optimal)
{
  g_autoptr(GArray) seconds = g_array_new(FALSE, FALSE, sizeof(double));
  Tally tally = {seconds};
  double total = 0;

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    if (g_regex_match_simple(titles, skb_level_get_title(skb_pack_get_level(pack, i)), 0, 0))
      measure_level(&tally, skb_pack_get_level(pack, i), optimal);
  if (seconds->len == 0)
    return 0;

  g_array_sort(seconds, compare_doubles);
  for (guint i = 0; i < seconds->len; i++)
    total += g_array_index(seconds, double, i);
  g_print("%-34s %3u of %3u; median %8.2f ms, slowest %8.1f ms, total %9.1f ms; %" G_GUINT64_FORMAT
          " pushes\n",
          name, tally.n_answered, seconds->len,
          1000 * g_array_index(seconds, double, seconds->len / 2),
          1000 * g_array_index(seconds, double, seconds->len - 1), 1000 * total, tally.n_pushes);
  if (tally.n_wrong > 0)
    g_error("%u answers are wrong", tally.n_wrong);
  return total;
}

static void
compare_with_baseline(const SkbPack *pack, const char *prefix, double solver_seconds)
{
  double start = get_cpu_seconds();

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    SkbLevel *level = skb_pack_get_level(pack, i);
    if (!g_str_has_prefix(skb_level_get_title(level), prefix))
      continue;
    g_autofree char *n_pushes = g_strdup_printf("%d", breadth_first_count_pushes(level));
    g_assert_false(contradicts(level, "Fewest-pushes", n_pushes));
  }

  double seconds = get_cpu_seconds() - start;
  g_print("%-34s total %.1f ms, %.0f times as long\n", "  breadth-first search", 1000 * seconds,
          seconds / solver_seconds);
}

static void
measure_tiers(const SkbPack *pack)
{
  measure(pack, "small and medium", "^(small|medium)", SKB_OPTIMAL_NONE);
  measure(pack, "  fewest pushes", "^(small|medium)", SKB_OPTIMAL_PUSHES);
  measure(pack, "  fewest moves", "^(small|medium)", SKB_OPTIMAL_MOVES);
  compare_with_baseline(pack, "large", measure(pack, "large", "^large", SKB_OPTIMAL_NONE));
  measure(pack, "unsolvable", "^unsolvable", SKB_OPTIMAL_NONE);
  measure(pack, "hard", "^hard", SKB_OPTIMAL_NONE);
}

/* The level with floor for all its terrain but walls, and without exits. It keeps any spare crates. */
static SkbLevel *
dup_plain_twin(const SkbLevel *level)
{
  SkbLevel *twin = skb_level_copy(level);
  int width = skb_level_get_width(level);

  for (int i = 0; i < width * skb_level_get_height(level); i++) {
    if (skb_level_get_terrain(twin, i % width, i / width) != SKB_TERRAIN_WALL)
      skb_level_set_terrain(twin, i % width, i / width, SKB_TERRAIN_FLOOR);
    if (skb_level_get_goal(twin, i % width, i / width) == SKB_GOAL_EXIT)
      skb_level_set_goal(twin, i % width, i / width, SKB_GOAL_NONE);
  }
  return twin;
}

static void
compare_with_twins(const SkbPack *pack, const char *name, const char *titles)
{
  g_autoptr(GArray) seconds = g_array_new(FALSE, FALSE, sizeof(double));
  Tally levels = {seconds};
  Tally twins = {seconds};

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    SkbLevel *level = skb_pack_get_level(pack, i);
    if (!g_regex_match_simple(titles, skb_level_get_title(level), 0, 0))
      continue;

    g_autoptr(SkbLevel) twin = dup_plain_twin(level);
    skb_details_set_title(skb_level_get_details(twin), "  its plain twin");
    measure_level(&levels, level, SKB_OPTIMAL_NONE);
    measure_level(&twins, twin, SKB_OPTIMAL_NONE);
  }
  g_print("%-34s %3u of %3u; their plain twins %3u\n", name, levels.n_answered, seconds->len / 2,
          twins.n_answered);
  if (levels.n_wrong > 0)
    g_error("%u answers are wrong", levels.n_wrong);
}

/* A file's only level is named after the file. */
static SkbPack *
load(const char *pattern)
{
  SkbPack *all = skb_pack_new();
  glob_t found = {0};

  glob(pattern, 0, NULL, &found);
  for (gsize i = 0; i < found.gl_pathc; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(SkbPack) pack = skb_pack_load(found.gl_pathv[i], &error);
    g_autofree char *name = g_path_get_basename(found.gl_pathv[i]);

    g_assert_no_error(error);
    if (skb_pack_get_n_levels(pack) == 1)
      skb_details_set_title(skb_level_get_details(skb_pack_get_level(pack, 0)), name);
    for (guint j = 0; j < skb_pack_get_n_levels(pack); j++)
      skb_pack_add_level(all, skb_pack_get_level(pack, j));
  }
  globfree(&found);
  return all;
}

int
main(int argc, char **argv)
{
  gboolean tiers = FALSE;
  gboolean twins = FALSE;
  const GOptionEntry entries[] = {
      {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &seconds_for_a_level, "CPU time for a level", "5"},
      {"list", 0, 0, G_OPTION_ARG_NONE, &lists_levels, "Print a line for each level", NULL},
      {"only", 0, 0, G_OPTION_ARG_STRING, &only_titles, "Take only these titles", "REGEX"},
      {"tiers", 0, 0, G_OPTION_ARG_NONE, &tiers, "Go by the tiers of sokenban-100.skb", NULL},
      {"twins", 0, 0, G_OPTION_ARG_NONE, &twins, "Compare each level with its plain twin", NULL},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GOptionContext) context = g_option_context_new("PATTERN...");
  g_autoptr(GError) error = NULL;

  g_option_context_add_main_entries(context, entries, NULL);
  if (!g_option_context_parse(context, &argc, &argv, &error)) {
    g_printerr("%s\n", error->message);
    return EXIT_FAILURE;
  }
  for (int i = 1; i < argc; i++) {
    g_autoptr(SkbPack) pack = load(argv[i]);
    g_autofree char *name = g_path_get_basename(argv[i]);

    if (skb_pack_get_n_levels(pack) == 0)
      g_print("%s is skipped: it is not installed\n", argv[i]);
    else if (tiers)
      measure_tiers(pack);
    else if (twins)
      compare_with_twins(pack, name, only_titles != NULL ? only_titles : "");
    else
      measure(pack, name, only_titles != NULL ? only_titles : "", SKB_OPTIMAL_NONE);
  }
  return EXIT_SUCCESS;
}
