#include "reference.h"
#include "support.h"

static SkbSolverResult *
solve(const SkbLevel *level, SkbOptimal optimal)
{
  g_autoptr(SkbSolver) solver = skb_solver_new();

  skb_solver_set_time_limit(solver, 0);
  skb_solver_set_optimal(solver, optimal);
  return skb_solver_solve(solver, level, NULL);
}

typedef struct {
  const char *name;
  const char *rows;
  const char *solution;
} Board;

/* Each can be won, though a cut that is sound in classic Sokoban says otherwise. */
static const Board boards[] = {
    {"a-pair-along-a-wall-moves", "@$$..", "RR"},
    {"a-square-moves", "@$*.|-$*.", "RldR"},
    {"a-box-carries-a-push-over-spikes", "@$A^a", "RR"},
    {"a-lone-box-would-not-get-there", "@$$..;3,0=.^", "RR"},
    {"no-pair-is-dead", "@A$B-b;3,0=a", "RR"},
    {"posts-make-no-corner", "@!-|!$.", "dR"},
    {"a-wall-behind-one-tile-pins-nothing", "@--|#--|AA-|aa-", "rdD"},
    {"a-spare-box-may-be-cornered", "$@$.", "R"},
    {"a-box-moves-out-of-reach", "@A-#A$.", "R"},
};

static void
test_board(gconstpointer data)
{
  const Board *board = data;
  g_autoptr(SkbLevel) level = support_level_new(board->rows);
  guint n_pushes = 0;

  for (const char *move = board->solution; *move != '\0'; move++)
    n_pushes += g_ascii_isupper(*move);
  for (SkbOptimal optimal = SKB_OPTIMAL_NONE; optimal <= SKB_OPTIMAL_MOVES; optimal++) {
    g_autoptr(SkbSolverResult) result = solve(level, optimal);

    g_assert_cmpint(skb_solver_result_get_verdict(result), ==, SKB_VERDICT_SOLVED);
    g_assert_true(support_moves_win(level, NULL, skb_solver_result_get_solution(result)));
    g_assert_cmpuint(skb_solver_result_get_n_pushes(result), ==, n_pushes);
    if (optimal != SKB_OPTIMAL_NONE)
      g_assert_cmpint(skb_solver_result_get_optimal(result), ==, optimal);
    if (optimal == SKB_OPTIMAL_MOVES)
      g_assert_cmpuint(skb_solver_result_get_n_moves(result), ==, strlen(board->solution));
  }
}

static void
assert_reason(const char *rows, const char *reason)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);

  skb_level_set_push_limit(level, 1);

  g_autoptr(SkbSolverResult) result = solve(level, SKB_OPTIMAL_NONE);
  SkbPoint cell;

  g_assert_cmpint(skb_solver_result_get_verdict(result), ==, SKB_VERDICT_UNSOLVABLE);
  g_assert_null(skb_solver_result_get_solution(result));
  g_assert_cmpstr(skb_solver_result_get_reason(result), ==, reason);
  g_assert_cmpint(skb_solver_result_get_cell(result, &cell), ==, strchr(reason, ',') != NULL);
  if (skb_solver_result_get_cell(result, NULL)) {
    g_autofree char *place = g_strdup_printf(" %d,%d", cell.x, cell.y);
    support_assert_contains(reason, place);
  }
}

static void
test_reasons(void)
{
  assert_reason("-$.", "There is no pusher");
  assert_reason("@A#a", "No tile of A can reach its goal at 3,0");
  assert_reason("@$!.", "No box can reach the goal at 3,0");
  assert_reason("@AA.-.", "No box can cover the goal at 3,0 and leave the other goals covered");
  assert_reason("$----|@$-..|-----", "The box at 0,0 is needed, but cannot reach a goal");
  assert_reason("@$$..", "The box at 1,0 has to move, but is stuck");
  assert_reason("-$@.-", "Every way to play ends without a win");
}

static void
test_a_level_that_is_won_already(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@*$");
  g_autoptr(SkbSolverResult) result = solve(level, SKB_OPTIMAL_NONE);

  g_assert_cmpstr(skb_solver_result_get_solution(result), ==, "");
  g_assert_null(skb_solver_result_get_reason(result));
}

static void
assert_states(SkbLevel *level, const char *property, guint found)
{
  const char *stated = skb_details_get_property(skb_level_get_details(level), property);
  g_assert_cmpuint(found, ==, g_ascii_strtoull(stated, NULL, 10));
}

static void
test_the_benchmark_pack(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "bench", "sokenban-100.skb", NULL);
  g_autoptr(SkbPack) pack = skb_pack_load(path, NULL);

  g_assert_cmpuint(skb_pack_get_n_levels(pack), ==, 100);
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    SkbLevel *level = skb_pack_get_level(pack, i);
    const char *title = skb_level_get_title(level);
    if (g_str_has_prefix(title, "hard") || g_str_has_prefix(title, "large"))
      continue;

    g_autoptr(SkbSolverResult) any = solve(level, SKB_OPTIMAL_NONE);
    g_assert_cmpint(skb_solver_result_get_verdict(any), ==,
                    g_str_has_prefix(title, "unsolvable") ? SKB_VERDICT_UNSOLVABLE
                                                          : SKB_VERDICT_SOLVED);
    if (!g_str_has_prefix(title, "small"))
      continue;

    g_autoptr(SkbSolverResult) by_pushes = solve(level, SKB_OPTIMAL_PUSHES);
    g_autoptr(SkbSolverResult) by_moves = solve(level, SKB_OPTIMAL_MOVES);
    assert_states(level, "Fewest-pushes", skb_solver_result_get_n_pushes(by_pushes));
    assert_states(level, "Fewest-moves", skb_solver_result_get_n_moves(by_moves));
  }
}

static void
assert_point_of_no_return(const char *rows, const char *moves, SkbVerdict verdict, guint point)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  g_autoptr(SkbSolver) solver = skb_solver_new();
  guint n_moves = G_MAXUINT;
  gboolean exact;

  g_assert_cmpint(skb_solver_find_point_of_no_return(solver, level, moves, &n_moves, &exact, NULL),
                  ==, verdict);
  g_assert_cmpuint(n_moves, ==, point);
  g_assert_cmpint(exact, ==, verdict == SKB_VERDICT_UNSOLVABLE);
}

static void
test_the_point_of_no_return(void)
{
  assert_point_of_no_return("@-$-.---", "rRl", SKB_VERDICT_SOLVED, 0);
  assert_point_of_no_return("@-$-.---", "rRRlrRRll", SKB_VERDICT_UNSOLVABLE, 6);
  assert_point_of_no_return(".@$--", "RR", SKB_VERDICT_UNSOLVABLE, 0);
  assert_point_of_no_return("-$.", "", SKB_VERDICT_UNSOLVABLE, 0);
}

/* @expected is the board with an x on each dead cell and - on the others. */
static void
assert_dead_cells(const char *rows, int x, int y, const char *expected)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  g_autoptr(GArray) cells = skb_level_find_dead_cells(level, x, y, NULL);
  g_autofree char *map = g_strcanon(support_level_dup_rows(level), "|", '-');

  for (guint i = 0; i < cells->len; i++) {
    SkbPoint cell = g_array_index(cells, SkbPoint, i);
    map[cell.y * (skb_level_get_width(level) + 1) + cell.x] = 'x';
  }
  g_assert_cmpstr(map, ==, expected);
}

static void
test_dead_cells(void)
{
  assert_dead_cells("@----|-$-.-|-----", 1, 1, "xxxxx|x---x|xxxxx");
  assert_dead_cells("@-aa-|-AA--|-----", 2, 1, "x---x|x---x|xxxxx");
  assert_dead_cells("@-aa-|-AA$-|-----", 3, 1, "-----|-----|-----");
  assert_dead_cells("@----|-$-.-|-----", 0, 0, "-----|-----|-----");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autofree char *path = g_strconcat("/verdicts/not-classic/", boards[i].name, NULL);
    g_test_add_data_func(path, &boards[i], test_board);
  }
  g_test_add_func("/verdicts/reasons", test_reasons);
  g_test_add_func("/verdicts/a-level-that-is-won-already", test_a_level_that_is_won_already);
  g_test_add_func("/verdicts/the-benchmark-pack", test_the_benchmark_pack);
  g_test_add_func("/verdicts/the-point-of-no-return", test_the_point_of_no_return);
  g_test_add_func("/verdicts/dead-cells", test_dead_cells);
  return g_test_run();
}
