/* How fast the search over moves is, in CPU time: on seeded levels with each mechanic, most of which
 * are too hard to finish within the work that each gets. */

#include "reference.h"

#include <time.h>

#define SIDE 10
#define N_LEVELS 20
#define WORK_FOR_A_LEVEL 20000000

typedef struct {
  const char *name;
  int n_ice;
  int n_pits;
  int n_pairs_of_portals;
  int n_gates; /* with one plate */
} Mix;

static SkbPoint
find_bare_cell(GRand *random, const SkbLevel *level)
{
  for (;;) {
    int x = g_rand_int_range(random, 1, SIDE - 1);
    int y = g_rand_int_range(random, 1, SIDE - 1);

    if (skb_level_get_glyph(level, x, y) == '-')
      return (SkbPoint){x, y};
  }
}

static void
scatter(GRand *random, SkbLevel *level, SkbTerrain terrain, int count, guint channel)
{
  for (int i = 0; i < count; i++) {
    SkbPoint at = find_bare_cell(random, level);

    skb_level_set_terrain(level, at.x, at.y, terrain);
    if (skb_terrain_has_channel(terrain))
      skb_level_set_channel(level, at.x, at.y, channel);
  }
}

static SkbLevel *
level_new(GRand *random, const Mix *mix)
{
  SkbLevel *level = skb_level_new(SIDE, SIDE);

  skb_level_set_piece(level, 0, 0, SKB_PIECE_PUSHER);
  skb_level_set_piece(level, 4, 4, 'A');
  skb_level_set_piece(level, 5, 4, 'A');
  for (int i = 0; i < 5; i++) {
    SkbPoint crate = find_bare_cell(random, level);
    skb_level_set_piece(level, crate.x, crate.y, SKB_PIECE_CRATE);

    SkbPoint goal = find_bare_cell(random, level);
    skb_level_set_goal(level, goal.x, goal.y, SKB_GOAL_PLAIN);
  }
  scatter(random, level, SKB_TERRAIN_WALL, 10, 0);
  scatter(random, level, SKB_TERRAIN_ICE, mix->n_ice, 0);
  scatter(random, level, SKB_TERRAIN_PIT, mix->n_pits, 0);
  scatter(random, level, SKB_TERRAIN_GATE, mix->n_gates, 1);
  scatter(random, level, SKB_TERRAIN_PLATE, mix->n_gates > 0, 1);
  for (int channel = 1; channel <= mix->n_pairs_of_portals; channel++)
    scatter(random, level, SKB_TERRAIN_PORTAL, 2, channel);
  return level;
}

static void
measure(const Mix *mix, SkbOptimal optimal)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  SkbSolver solver = {.optimal = optimal, .memory_limit = 1 << 30, .work_limit = WORK_FOR_A_LEVEL};
  guint64 n_positions = 0;
  int n_answered = 0;
  clock_t start = clock();

  for (int i = 0; i < N_LEVELS; i++) {
    g_autoptr(SkbLevel) level = level_new(random, mix);
    g_autoptr(SkbSolverResult) result = skb_solver_solve(&solver, level, NULL);

    n_positions += result->n_positions;
    n_answered += result->verdict != SKB_VERDICT_UNKNOWN;
  }

  double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  g_print("  %5.1f (%2d answered)", (double)n_positions / seconds / 1e6, n_answered);
}

int
main(void)
{
  static const Mix mixes[] = {
      {"ice", .n_ice = 30},    {"pits", .n_pits = 6}, {"portals", .n_pairs_of_portals = 2},
      {"gates", .n_gates = 6}, {"all", 20, 4, 2, 4},
  };

  g_print("Million positions a second on %d levels: any solution, fewest pushes, fewest moves\n",
          N_LEVELS);
  for (gsize i = 0; i < G_N_ELEMENTS(mixes); i++) {
    g_print("%-8s", mixes[i].name);
    for (SkbOptimal optimal = SKB_OPTIMAL_NONE; optimal <= SKB_OPTIMAL_MOVES; optimal++)
      measure(&mixes[i], optimal);
    g_print("\n");
  }
  return 0;
}
