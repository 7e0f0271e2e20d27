/* Prints how long whole what-if maps take on the small levels of a pack, from a cold start. */

#include <sokenban.h>
#include <stdlib.h>
#include <time.h>

#define SECONDS_FOR_A_CELL 3

typedef struct {
  GTimer *timer;
  double first_cell;
  guint n_cells;
  guint n_unknown;
} Run;

static void
count_cell(const SkbEditOutcome *outcome, gboolean is_final, gpointer data)
{
  Run *run = data;

  if (run->first_cell < 0)
    run->first_cell = g_timer_elapsed(run->timer, NULL);
  run->n_cells += is_final;
  run->n_unknown += outcome->effect == SKB_EFFECT_UNKNOWN;
}

static int
compare_doubles(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void
print_spread(GArray *seconds)
{
  g_array_sort(seconds, compare_doubles);
  g_print(" %8.1f %8.1f", 1000 * g_array_index(seconds, double, seconds->len / 2),
          1000 * g_array_index(seconds, double, seconds->len - 1));
}

static void
measure(const SkbPack *pack, const char *name, char glyph)
{
  g_autoptr(GArray) first = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) whole = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) cpu = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(SkbSolver) solver = skb_solver_new();
  g_autoptr(GTimer) timer = g_timer_new();
  Run run = {timer};

  skb_solver_set_time_limit(solver, SECONDS_FOR_A_CELL);
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    clock_t start = clock();

    if (!g_str_has_prefix(skb_level_get_title(level), "small"))
      continue;
    run.first_cell = -1;
    g_timer_start(timer);

    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, solver);
    skb_analysis_map_outcomes(analysis, glyph, 1, count_cell, &run, NULL);

    double elapsed = g_timer_elapsed(timer, NULL);
    double used = (double)(clock() - start) / CLOCKS_PER_SEC;
    g_array_append_val(first, run.first_cell);
    g_array_append_val(whole, elapsed);
    g_array_append_val(cpu, used);
  }
  g_assert_cmpuint(whole->len, >, 0);

  g_print("%-8s", name);
  print_spread(first);
  print_spread(whole);
  print_spread(cpu);
  g_print(" %8u of %u\n", run.n_unknown, run.n_cells);
}

int
main(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SkbPack) pack = argc == 2 ? skb_pack_load(argv[1], &error) : NULL;

  if (pack == NULL) {
    g_printerr("%s\n", error != NULL ? error->message : "Usage: bench-what-if PACK");
    return EXIT_FAILURE;
  }
  g_print("Milliseconds for the median and the slowest level, on %u processors\n",
          g_get_num_processors());
  g_print("%-8s %17s %17s %17s %s\n", "", "first cell", "whole map", "CPU time", " unknown cells");
  measure(pack, "floor", '-');
  measure(pack, "wall", '#');
  measure(pack, "post", '!');
  measure(pack, "spikes", '^');
  measure(pack, "crate", '$');
  measure(pack, "goal", '.');
  measure(pack, "pusher", '@');
  measure(pack, "eraser", SKB_GLYPH_ERASER);
  return EXIT_SUCCESS;
}
