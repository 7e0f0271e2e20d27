/* Levels with ice, pits, portals, gates, weights, exits, ledges and gaps. */

#include "reference.h"
#include "solver/moves/skb-playfield-private.h"
#include "support.h"

static SkbSolverResult *
solve(const SkbLevel *level, SkbOptimal optimal)
{
  SkbSolver solver = {.optimal = optimal, .memory_limit = G_MAXUINT64};

  return skb_solver_solve(&solver, level, NULL);
}

static void
assert_states(SkbLevel *level, const char *property, guint found)
{
  const char *stated = skb_details_get_property(skb_level_get_details(level), property);
  g_assert_cmpuint(found, ==, g_ascii_strtoull(stated, NULL, 10));
}

static void
assert_needs(SkbLevel *level, const char *known)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_auto(GStrv) needs = g_strsplit(known, " ", -1);

  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++) {
    gboolean is_needed =
        g_strv_contains((const char *const *)needs, skb_mechanic_get_name(mechanic));
    g_assert_cmpint(skb_analysis_check_need(analysis, mechanic, NULL, NULL), ==,
                    is_needed ? SKB_ANSWER_YES : SKB_ANSWER_NO);
  }
}

static void
assert_known_answers(const char *name, guint n_levels, gboolean states_needs)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "solver", "moves", name, NULL);
  g_autoptr(SkbPack) pack = skb_pack_load(path, NULL);

  g_assert_cmpuint(skb_pack_get_n_levels(pack), ==, n_levels);
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    SkbLevel *level = skb_pack_get_level(pack, i);
    const char *verdict = skb_details_get_property(skb_level_get_details(level), "Verdict");
    g_autoptr(SkbSolverResult) any = solve(level, SKB_OPTIMAL_NONE);

    g_assert_cmpint(any->verdict, ==,
                    g_str_equal(verdict, "solved") ? SKB_VERDICT_SOLVED : SKB_VERDICT_UNSOLVABLE);
    if (any->verdict != SKB_VERDICT_SOLVED)
      continue;

    g_autoptr(SkbSolverResult) by_pushes = solve(level, SKB_OPTIMAL_PUSHES);
    g_autoptr(SkbSolverResult) by_moves = solve(level, SKB_OPTIMAL_MOVES);
    assert_states(level, "Fewest-pushes", by_pushes->n_pushes);
    assert_states(level, "Fewest-moves", by_moves->n_moves);
    if (states_needs)
      assert_needs(level, skb_details_get_property(skb_level_get_details(level), "Known-needs"));
  }
}

static void
test_known_answers(void)
{
  assert_known_answers("mechanics-answers.skb", 48, TRUE);
  assert_known_answers("ground-answers.skb", 30, FALSE);
}

static void
assert_solution(const char *rows, const char *solution)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  g_autoptr(SkbSolverResult) result = solve(level, SKB_OPTIMAL_PUSHES);

  g_assert_cmpstr(result->solution, ==, solution);
}

static void
test_what_a_plain_search_would_miss(void)
{
  assert_solution("@$~~~.", "R");
  assert_solution("@$?#?.", "RR");
  assert_solution("@$%$.", "RrR");
  assert_solution("@-%$.", NULL);
  /* A plate behind the walls keeps its gate shut. */
  assert_solution("=*@$|.#=\n########;0,0=$", NULL);
  assert_solution("=*@$|.#-\n########;0,0=$", "RR");
  /* The second tile of A lands in a room that nothing leads to. */
  assert_solution("@A?#?#|######|-A-#-#;4,0=a", "R");
}

static void
test_exits(void)
{
  g_autoptr(SkbLevel) plain = support_level_new("@$.}");

  g_assert_false(skb_level_needs_playfield(plain));
  assert_solution("@-}", "rr");
  assert_solution("@'}", "r");
  assert_solution("}@$.", "Rll");
  assert_solution("@$.}", NULL);
  assert_solution("}@-};0,0=#", "rr");
}

static void
test_a_solution_ends_at_the_nearest_exit(void)
{
  const SkbOptimal kinds[] = {SKB_OPTIMAL_NONE, SKB_OPTIMAL_PUSHES, SKB_OPTIMAL_MOVES};
  const char *const boards[] = {"@~~~}|-----", "@'}-}|-----", "@/}$-|-----"};
  const char *const solutions[] = {"r", "r", "rr"};

  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS(kinds); j++) {
      g_autoptr(SkbLevel) level = support_level_new(boards[i]);
      g_autoptr(SkbSolverResult) result = solve(level, kinds[j]);

      g_assert_cmpstr(result->solution, ==, solutions[i]);
    }
  }
}

static void
test_weight(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@AB-b");

  skb_level_set_weight(level, 'B', 2);
  for (guint limit = 2; limit <= 3; limit++) {
    skb_level_set_push_limit(level, limit);

    g_autoptr(SkbSolverResult) result = solve(level, SKB_OPTIMAL_NONE);
    g_assert_cmpstr(result->solution, ==, limit == 3 ? "RR" : NULL);
  }
}

static void
assert_reason(const char *rows, const char *reason)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  g_autoptr(SkbSolverResult) result = solve(level, SKB_OPTIMAL_NONE);

  g_assert_cmpstr(result->reason, ==, reason);
}

static void
test_reasons(void)
{
  assert_reason("##@~-|##$-.", "The box at 2,1 is needed, but cannot reach a goal");
  assert_reason("@$$~#.", "No box can cover the goal at 5,0 and leave the other goals covered");
  assert_reason("@-[}", "The pusher cannot reach an exit");
  assert_reason("@$%.", "Every way to play ends without a win");
}

static void
test_a_frozen_square_beside_ice(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "solver", "moves", "frozen.skb", NULL);
  g_autoptr(SkbPack) pack = skb_pack_load(path, NULL);
  g_autoptr(SkbSolverResult) result = solve(skb_pack_get_level(pack, 0), SKB_OPTIMAL_NONE);

  g_assert_cmpint(result->verdict, ==, SKB_VERDICT_UNSOLVABLE);
  g_assert_cmpstr(result->reason, ==, "The box at 2,2 has to move, but is stuck");
}

/* Two halls of crates, parted by a gate that a spare crate has to hold open. */
static SkbLevel *
large_level_new(void)
{
  SkbLevel *level = skb_level_new(24, 16);

  for (int y = 0; y < 16; y++)
    skb_level_set_terrain(level, 12, y, y == 8 ? SKB_TERRAIN_GATE : SKB_TERRAIN_WALL);
  for (int i = 0; i < 5; i++) {
    skb_level_set_piece(level, 3 + i % 2 * 3, 2 + 2 * i, SKB_PIECE_CRATE);
    skb_level_set_goal(level, 17 + i % 2 * 3, 3 + 2 * i, SKB_GOAL_PLAIN);
  }
  skb_level_set_piece(level, 5, 13, SKB_PIECE_CRATE);
  skb_level_set_terrain(level, 2, 14, SKB_TERRAIN_PLATE);
  skb_level_set_piece(level, 0, 0, SKB_PIECE_PUSHER);
  return level;
}

static void
test_a_large_easy_level(void)
{
  g_autoptr(SkbLevel) level = large_level_new();
  g_autoptr(SkbSolverResult) result = solve(level, SKB_OPTIMAL_NONE);

  g_assert_cmpint(result->verdict, ==, SKB_VERDICT_SOLVED);
  g_assert_true(support_moves_win(level, NULL, result->solution));
}

static guint64
assert_stops(SkbSolver solver, GCancellable *cancellable, SkbStopCause cause)
{
  g_autoptr(SkbLevel) level = large_level_new();

  solver.optimal = SKB_OPTIMAL_MOVES;
  g_autoptr(SkbSolverResult) result = skb_solver_solve(&solver, level, cancellable);
  g_assert_cmpint(result->verdict, ==, SKB_VERDICT_UNKNOWN);
  g_assert_cmpint(result->stop_cause, ==, cause);
  return result->n_positions;
}

static void
cancel(guint64 n_positions, double seconds, gpointer cancellable)
{
  g_cancellable_cancel(cancellable);
}

static void
test_limits(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  const SkbSolver by_work = {.memory_limit = G_MAXUINT64, .work_limit = 1000000};

  assert_stops((SkbSolver){.memory_limit = G_MAXUINT64, .time_limit = 0.02}, NULL,
               SKB_STOP_CAUSE_TIME);
  for (guint64 bytes = 1000; bytes < 1000000; bytes *= 3)
    assert_stops((SkbSolver){.memory_limit = bytes}, NULL, SKB_STOP_CAUSE_MEMORY);
  assert_stops(
      (SkbSolver){.memory_limit = G_MAXUINT64, .progress = cancel, .progress_data = cancellable},
      cancellable, SKB_STOP_CAUSE_CANCELLED);

  guint64 n_positions = assert_stops(by_work, NULL, SKB_STOP_CAUSE_TIME);
  g_assert_cmpuint(n_positions, >, 0);
  g_assert_cmpuint(assert_stops(by_work, NULL, SKB_STOP_CAUSE_TIME), ==, n_positions);
}

/* Wherever the memory runs out, the answer is right or unknown. */
static void
test_any_memory_limit(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@-----|-$-$~-|-%--~-|-.--.-|--$---|------");
  g_autoptr(SkbSolverResult) full = solve(level, SKB_OPTIMAL_PUSHES);
  guint n_solved = 0;

  for (guint64 bytes = 1000; bytes < 300000; bytes += bytes / 8) {
    SkbSolver solver = {.optimal = SKB_OPTIMAL_PUSHES, .memory_limit = bytes};
    g_autoptr(SkbSolverResult) result = skb_solver_solve(&solver, level, NULL);

    g_assert_cmpint(result->verdict, !=, SKB_VERDICT_UNSOLVABLE);
    if (result->verdict == SKB_VERDICT_SOLVED)
      g_assert_cmpuint(result->n_pushes, ==, full->n_pushes);
    n_solved += result->verdict == SKB_VERDICT_SOLVED;
  }
  g_assert_cmpuint(n_solved, >, 0);
}

static void
test_a_walk_loses(void)
{
  g_autoptr(SkbLevel) level = support_level_new("-|=@$.\n######");
  g_autoptr(SkbSolver) solver = skb_solver_new();
  guint n_moves;
  gboolean exact;

  /* The gate shuts behind the pusher when it steps off. */
  g_assert_cmpint(skb_solver_find_point_of_no_return(solver, level, "llrll", NULL, NULL, NULL), ==,
                  SKB_VERDICT_UNSOLVABLE);
  g_assert_cmpint(skb_solver_find_point_of_no_return(solver, level, "ll", NULL, NULL, NULL), ==,
                  SKB_VERDICT_SOLVED);
  skb_solver_find_point_of_no_return(solver, level, "lrlll", &n_moves, &exact, NULL);
  g_assert_cmpuint(n_moves, ==, 5);
  g_assert_true(exact);
}

static void
test_dead_cells(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@$?#?.-");
  g_autoptr(GArray) cells = skb_level_find_dead_cells(level, 1, 0, NULL);

  /* Only the pusher's corner, from which nothing pushes, and the far end. */
  g_assert_cmpuint(cells->len, ==, 2);
  g_assert_cmpint(g_array_index(cells, SkbPoint, 0).x, ==, 0);
  g_assert_cmpint(g_array_index(cells, SkbPoint, 1).x, ==, 6);
}

static void
test_dead_cells_below_a_ledge(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@/$'.[-;2,0=[ 4,0=[");
  g_autoptr(GArray) cells = skb_level_find_dead_cells(level, 2, 0, NULL);
  g_autoptr(GString) columns = g_string_new(NULL);

  for (guint i = 0; i < cells->len; i++)
    g_string_append_printf(columns, "%d", g_array_index(cells, SkbPoint, i).x);
  /* From 5 only a pusher on the floor behind it could push the crate back. */
  g_assert_cmpstr(columns->str, ==, "056");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mechanics/known-answers", test_known_answers);
  g_test_add_func("/mechanics/what-a-plain-search-would-miss", test_what_a_plain_search_would_miss);
  g_test_add_func("/mechanics/exits", test_exits);
  g_test_add_func("/mechanics/nearest-exit", test_a_solution_ends_at_the_nearest_exit);
  g_test_add_func("/mechanics/weight", test_weight);
  g_test_add_func("/mechanics/reasons", test_reasons);
  g_test_add_func("/mechanics/a-frozen-square-beside-ice", test_a_frozen_square_beside_ice);
  g_test_add_func("/mechanics/a-large-easy-level", test_a_large_easy_level);
  g_test_add_func("/mechanics/limits", test_limits);
  g_test_add_func("/mechanics/any-memory-limit", test_any_memory_limit);
  g_test_add_func("/mechanics/a-walk-loses", test_a_walk_loses);
  g_test_add_func("/mechanics/dead-cells", test_dead_cells);
  g_test_add_func("/mechanics/dead-cells-below-a-ledge", test_dead_cells_below_a_ledge);
  return g_test_run();
}
