/* Prints what planning and playing cost, as the median CPU time of several runs. */

#include "support.h"

#include <stdlib.h>
#include <time.h>

#define N_RUNS 7
#define N_RANDOM_MOVES 2000000
#define MOVES_PER_GAME 2000

/* Three boxes of four tiles stand in a row before the pusher. */
static const char room[] = "####################|"
                           "#------------------#|"
                           "#--$----DD-----^---#|"
                           "#-------D----!-----#|"
                           "#---.---D-------$--#|"
                           "#------------------#|"
                           "#--EE----^^----F---#|"
                           "#--EE---------FFF--#|"
                           "#-------A-BB-------#|"
                           "#------@AABBCCCC---#|"
                           "#-------A----------#|"
                           "#--!-----------.---#|"
                           "#-----$---GG-------#|"
                           "#----------GG---$--#|"
                           "#--H---------------#|"
                           "#--H----!----^-----#|"
                           "#--HH-----$--------#|"
                           "#------.------##---#|"
                           "#------------------#|"
                           "####################";

typedef struct {
  const SkbLevel *level;
  SkbResolver resolver;
  guint count;
} Job;

/* Returns the seconds that one of the job's operations took. */
typedef double (*Measure)(const Job *job);

static double
cpu_seconds(void)
{
  return (double)clock() / CLOCKS_PER_SEC;
}

static double
measure_plans(const Job *job)
{
  g_autoptr(SkbGame) game = skb_game_new(job->level, NULL);
  g_autoptr(SkbPlan) plan = skb_plan_new();
  guint n_legal = 0;
  double start = cpu_seconds();

  for (guint i = 0; i < job->count; i++)
    n_legal += skb_game_plan(game, SKB_DIRECTION_RIGHT, plan);
  g_assert_cmpuint(n_legal, ==, job->count);
  return (cpu_seconds() - start) / job->count;
}

/* Goes back to the start now and then, off the clock, or every box would end up in a corner. */
static double
measure_random_play(const Job *job)
{
  g_autoptr(SkbGame) game = skb_game_new(job->level, NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  SkbDirection directions[MOVES_PER_GAME];
  double seconds = 0;

  skb_game_set_resolver(game, job->resolver);
  for (guint made = 0; made < job->count; made += MOVES_PER_GAME) {
    for (int i = 0; i < MOVES_PER_GAME; i++)
      directions[i] = g_rand_int_range(random, 0, 4);

    double start = cpu_seconds();
    for (int i = 0; i < MOVES_PER_GAME; i++)
      skb_game_move(game, directions[i]);
    seconds += cpu_seconds() - start;

    while (skb_game_undo(game) != NULL)
      continue;
  }
  return seconds / job->count;
}

static int
compare_doubles(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double
median(Measure measure, Job job)
{
  double runs[N_RUNS];

  for (int i = 0; i < N_RUNS; i++)
    runs[i] = measure(&job);
  qsort(runs, N_RUNS, sizeof *runs, compare_doubles);
  return runs[N_RUNS / 2];
}

/* The same room, in the middle of the largest board, with crates all around its walls. */
static SkbLevel *
surround(const SkbLevel *small)
{
  SkbLevel *level = skb_level_copy(small);

  skb_level_resize(level, -500, -500, SKB_MAX_SIDE, SKB_MAX_SIDE);
  for (int y = 0; y < SKB_MAX_SIDE; y += 3)
    for (int x = 0; x < SKB_MAX_SIDE; x += 3)
      if (!skb_level_contains(small, x - 500, y - 500))
        skb_level_set_piece(level, x, y, SKB_PIECE_CRATE);
  return level;
}

/* A bar that drives 999 crates in each of 100 lanes. */
static SkbLevel *
make_avalanche(void)
{
  SkbLevel *level = skb_level_new(1002, 100);

  for (int y = 0; y < 100; y++)
    for (int x = 1; x <= 1000; x++)
      skb_level_set_piece(level, x, y, x == 1 ? 'A' : SKB_PIECE_CRATE);
  skb_level_set_piece(level, 0, 0, SKB_PIECE_PUSHER);
  return level;
}

/* The pusher slides from one end of a row of ice to the other, and back. */
static double
measure_slides(const Job *job)
{
  g_autoptr(SkbGame) game = skb_game_new(job->level, NULL);
  double start = cpu_seconds();

  for (guint i = 0; i < job->count; i++)
    g_assert_nonnull(skb_game_move(game, i % 2 ? SKB_DIRECTION_LEFT : SKB_DIRECTION_RIGHT));
  return (cpu_seconds() - start) / job->count;
}

static void
print_slide(int length)
{
  g_autoptr(SkbLevel) level = skb_level_new(length, SKB_MAX_SIDE);

  for (int x = 0; x < length; x++)
    skb_level_set_terrain(level, x, 0, SKB_TERRAIN_ICE);
  skb_level_set_piece(level, 0, 0, SKB_PIECE_PUSHER);
  g_print("Slide across %d cells: %.0f ns a step\n", length,
          1e9 * median(measure_slides, (Job){level, .count = 500000 / length}) / (length - 1));
}

int
main(void)
{
  g_autoptr(SkbLevel) small = support_level_new(room);
  g_autoptr(SkbLevel) large = surround(small);
  g_autoptr(SkbLevel) avalanche = make_avalanche();

  double on_small = median(measure_random_play, (Job){small, SKB_RESOLVER_PLAN, N_RANDOM_MOVES});
  double on_large = median(measure_random_play, (Job){large, SKB_RESOLVER_PLAN, N_RANDOM_MOVES});
  double simulated =
      median(measure_random_play, (Job){small, SKB_RESOLVER_SIMULATE, N_RANDOM_MOVES});

  g_print("Plan a push of three 4-tile boxes, 20x20: %.2f us\n",
          1e6 * median(measure_plans, (Job){small, .count = 200000}));
  g_print("Random play, plan, 20x20: %.1f million moves/s\n", 1e-6 / on_small);
  g_print("Random play, plan, 1024x1024: %.1f million moves/s, %.2f times the cost\n",
          1e-6 / on_large, on_large / on_small);
  g_print("Random play, simulate, 20x20: %.1f million moves/s\n", 1e-6 / simulated);
  g_print("Plan a push of 100,000 tiles: %.1f ms\n",
          1e3 * median(measure_plans, (Job){avalanche, .count = 1}));
  print_slide(32);
  print_slide(SKB_MAX_SIDE);
  return 0;
}
