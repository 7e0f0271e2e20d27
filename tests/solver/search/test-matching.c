/* The matching against trying every way, as it goes from one position to the next. */

#include "solver/search/skb-matching-private.h"
#include "support.h"

#define N_BOXES 5
#define N_SPOTS 12

/* The least sum for the first @n_rows, by trying every box that is not @taken. */
static int
match_slowly(const guint16 *const *rows, int n_rows, // NOLINT(misc-no-recursion)
             const SkbSpot *anchors, guint taken)
{
  int least = n_rows == 0 ? 0 : SKB_FAR;

  for (int box = 0; box < N_BOXES && n_rows > 0; box++) {
    if (!(taken >> box & 1)) {
      int rest = match_slowly(rows, n_rows - 1, anchors, taken | 1U << box);
      least = MIN(least, rows[n_rows - 1][anchors[box]] + rest);
    }
  }
  return least;
}

static void
test_it_follows_boxes_in_any_order(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(SkbLevel) level = support_level_new("@$$$$$.....");
  const SkbSolver unlimited = {.memory_limit = G_MAXUINT64};
  g_auto(SkbBudget) budget;
  SkbPuzzle puzzle;
  SkbMatching matching;
  guint16 distances[N_BOXES][N_SPOTS + 1];
  const guint16 *rows[N_BOXES];
  SkbSpot spots[N_SPOTS]; /* the first have the boxes */
  int n_matched = 0;

  skb_budget_init(&budget, &unlimited, NULL);
  g_assert_true(skb_puzzle_init(&puzzle, level, &(SkbRestrictions){0}, &budget));
  skb_matching_init(&matching, &puzzle);
  for (int row = 0; row < N_BOXES; row++) {
    rows[row] = distances[row];
    distances[row][SKB_ABSENT] = SKB_FAR;
    for (int spot = 1; spot <= N_SPOTS; spot++)
      distances[row][spot] = g_rand_boolean(random) ? g_rand_int_range(random, 0, 5) : SKB_FAR;
  }
  for (int i = 0; i < N_SPOTS; i++)
    spots[i] = i + 1;

  for (int i = 0; i < 2000; i++) {
    SkbSpot anchors[N_BOXES];

    for (int n = g_rand_int_range(random, 0, 4); n > 0; n--) {
      int a = g_rand_int_range(random, 0, N_BOXES);
      int b = g_rand_int_range(random, 0, N_SPOTS);
      SkbSpot spot = spots[a];

      spots[a] = spots[b];
      spots[b] = spot;
    }
    memcpy(anchors, spots, sizeof anchors);
    if (i % 50 == 0)
      anchors[0] = anchors[1] = SKB_ABSENT;

    int least = match_slowly(rows, N_BOXES, anchors, 0);
    g_assert_cmpint(skb_matching_solve(&matching, rows, N_BOXES, anchors, N_BOXES), ==,
                    least < SKB_FAR ? least : -1);
    n_matched += least < SKB_FAR;
  }
  g_assert_cmpint(n_matched, >, 200);
  g_assert_cmpint(n_matched, <, 1800);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/matching/follows-boxes-in-any-order", test_it_follows_boxes_in_any_order);
  return g_test_run();
}
