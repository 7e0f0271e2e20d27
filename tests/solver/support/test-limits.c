/* Limits, cancelling, progress and threads. These also run under ThreadSanitizer, which does not
 * understand GMutex, so they use pthreads and C11 atomics. */

#include "reference.h"
#include "solver/search/skb-search-private.h"
#include "support.h"

#include <pthread.h>
#include <stdatomic.h>

#define N_THREADS 4

/* Easy for a long way, but the last box cannot be got off the wall, which only search shows. */
static SkbLevel *
new_endless_level(void)
{
  return support_level_new("--------------#---|-$-$-$-$-$-$--#-$-|--------------#-.-|"
                           "-$-$-$-$-$-$--#---|------@-------####|--------------####|"
                           "......--......####");
}

static void
assert_stopped(const SkbSolverResult *result, SkbStopCause cause, const char *reason)
{
  g_assert_cmpint(skb_solver_result_get_verdict(result), ==, SKB_VERDICT_UNKNOWN);
  g_assert_cmpint(skb_solver_result_get_stop_cause(result), ==, cause);
  g_assert_cmpstr(skb_solver_result_get_reason(result), ==, reason);
  g_assert_null(skb_solver_result_get_solution(result));
}

static void
test_the_defaults(void)
{
  g_autoptr(SkbSolver) solver = skb_solver_new();

  g_assert_cmpint(skb_solver_get_optimal(solver), ==, SKB_OPTIMAL_NONE);
  g_assert_cmpfloat(skb_solver_get_time_limit(solver), ==, 10);
  g_assert_cmpuint(skb_solver_get_memory_limit(solver), ==, 1 << 30);
}

static void
test_the_time_limit(void)
{
  g_autoptr(SkbLevel) level = new_endless_level();
  g_autoptr(SkbSolver) solver = skb_solver_new();

  skb_solver_set_time_limit(solver, 0.05);
  for (SkbOptimal optimal = SKB_OPTIMAL_NONE; optimal <= SKB_OPTIMAL_MOVES; optimal++) {
    skb_solver_set_optimal(solver, optimal);

    g_autoptr(SkbSolverResult) result = skb_solver_solve(solver, level, NULL);
    assert_stopped(result, SKB_STOP_CAUSE_TIME, "The time ran out");
    g_assert_cmpfloat(skb_solver_result_get_seconds(result), >=, 0.05);
  }
}

static void
test_the_memory_limit(void)
{
  g_autoptr(SkbLevel) level = new_endless_level();
  g_autoptr(SkbSolver) solver = skb_solver_new();
  const guint64 limit = 1 << 19;

  skb_solver_set_time_limit(solver, 0);
  skb_solver_set_memory_limit(solver, limit);
  for (SkbOptimal optimal = SKB_OPTIMAL_NONE; optimal <= SKB_OPTIMAL_MOVES; optimal++) {
    skb_solver_set_optimal(solver, optimal);

    g_autoptr(SkbSolverResult) result = skb_solver_solve(solver, level, NULL);
    assert_stopped(result, SKB_STOP_CAUSE_MEMORY, "The memory ran out");
    /* A position takes two bytes a box at the least. */
    g_assert_cmpuint(skb_solver_result_get_n_positions(result), <, limit / 26);
  }
}

static void
test_shared_memory_stops_the_larger_search(void)
{
  g_autoptr(SkbSolver) first = skb_solver_new();
  g_autoptr(SkbSolver) second = skb_solver_new();
  g_auto(SkbBudget) small;
  SkbBudget large;

  skb_solver_set_memory_limit(first, 1000);
  skb_solver_set_memory_limit(second, 1000);
  skb_solver_share_memory(second, first);
  skb_budget_init(&large, first, NULL);
  skb_budget_init(&small, second, NULL);

  g_assert_nonnull(skb_budget_try(&large, 900));
  g_assert_true(skb_budget_check(&large));
  g_assert_nonnull(skb_budget_try(&small, 500));
  g_assert_true(skb_budget_check(&small));
  g_assert_false(skb_budget_check(&large));
  g_assert_cmpint(large.stop, ==, SKB_STOP_CAUSE_MEMORY);

  skb_budget_clear(&large);
  g_assert_nonnull(skb_budget_try(&small, 500));
  g_assert_null(skb_budget_try(&small, 1));
}

/* Wherever the memory runs out, the answer is unknown and not wrong. */
static void
test_running_out_anywhere(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  int n_stopped = 0;

  for (int i = 0; i < 180; i++) {
    g_autoptr(SkbLevel) level =
        i % 2 == 0 ? support_puzzle_new_random(random) : support_puzzle_new_classic(random);
    int search = i / 2 % (SKB_N_STRATEGIES + 2);
    SkbSolver solver = {
        .optimal = MAX(search + 1 - SKB_N_STRATEGIES, SKB_OPTIMAL_NONE),
        .only_strategy = search + 1,
        .memory_limit = G_MAXUINT64,
    };
    g_autoptr(SkbSolverResult) expected = skb_solver_solve(&solver, level, NULL);

    for (solver.memory_limit = 0;; solver.memory_limit += 200 + solver.memory_limit / 32) {
      g_autoptr(SkbSolverResult) result = skb_solver_solve(&solver, level, NULL);
      if (result->stop_cause != SKB_STOP_CAUSE_MEMORY) {
        g_assert_cmpint(result->verdict, ==, expected->verdict);
        break;
      }
      n_stopped++;
    }
  }
  g_assert_cmpint(n_stopped, >, 1000);
}

static void
test_a_board_that_is_too_large(void)
{
  g_autoptr(SkbLevel) level = skb_level_new(300, 300);
  g_autoptr(SkbSolver) solver = skb_solver_new();

  skb_level_set_piece(level, 0, 1, SKB_PIECE_PUSHER);
  skb_level_set_piece(level, 1, 1, SKB_PIECE_CRATE);
  skb_level_set_goal(level, 2, 1, SKB_GOAL_PLAIN);

  g_autoptr(SkbSolverResult) open = skb_solver_solve(solver, level, NULL);
  assert_stopped(open, SKB_STOP_CAUSE_SIZE, "The board is too large to search");

  /* Only the room that the pieces are in counts. */
  for (int x = 0; x < 300; x++)
    skb_level_set_terrain(level, x, 3, SKB_TERRAIN_WALL);
  g_autoptr(SkbSolverResult) walled = skb_solver_solve(solver, level, NULL);
  g_assert_cmpstr(skb_solver_result_get_solution(walled), ==, "R");
}

static void
test_a_vast_board_needs_little_memory(void)
{
  g_autoptr(SkbLevel) level = skb_level_new(250, 250);
  g_autoptr(SkbSolver) solver = skb_solver_new();

  skb_level_set_push_limit(level, 1);
  skb_level_set_piece(level, 0, 1, SKB_PIECE_PUSHER);
  skb_level_set_piece(level, 1, 1, SKB_PIECE_CRATE);
  skb_level_set_goal(level, 31, 1, SKB_GOAL_PLAIN);
  skb_solver_set_time_limit(solver, 0);
  skb_solver_set_memory_limit(solver, 16 << 20);

  g_autoptr(SkbSolverResult) result = skb_solver_solve(solver, level, NULL);
  g_assert_cmpuint(skb_solver_result_get_n_moves(result), ==, 30);
}

/* Every limit from one that is too tight for the proof, up to one that lets it save the moves. */
static void
test_saving_moves_never_costs_the_proof(void)
{
  g_autoptr(SkbLevel) level = support_level_new("--------|-$-$-$--|---@----|-.-.-.--|--------");
  g_autoptr(SkbSolver) solver = skb_solver_new();
  guint n_proofs = 0;

  skb_solver_set_optimal(solver, SKB_OPTIMAL_PUSHES);
  skb_solver_set_time_limit(solver, 0);
  for (solver->work_limit = 1000; solver->work_limit < 10000000; solver->work_limit *= 2) {
    solver->ignores_moves = TRUE;
    g_autoptr(SkbSolverResult) plain = skb_solver_solve(solver, level, NULL);
    solver->ignores_moves = FALSE;
    g_autoptr(SkbSolverResult) saved = skb_solver_solve(solver, level, NULL);

    g_assert_cmpint(saved->verdict, ==, plain->verdict);
    g_assert_cmpint(saved->optimal, ==, plain->optimal);
    g_assert_cmpint(saved->stop_cause, ==, plain->stop_cause);
    g_assert_cmpuint(saved->n_pushes, ==, plain->n_pushes);
    g_assert_cmpuint(saved->n_moves, <=, plain->n_moves);
    n_proofs += saved->optimal == SKB_OPTIMAL_PUSHES;
  }
  g_assert_cmpuint(n_proofs, >, 0);
}

typedef struct {
  atomic_int n_reports;
  guint64 n_positions;
  double seconds;
  gboolean is_destroyed;
  GCancellable *cancellable;
} Listener;

static void
listen_to(guint64 n_positions, double seconds, gpointer data)
{
  Listener *listener = data;

  g_assert_cmpuint(n_positions, >=, listener->n_positions);
  g_assert_cmpfloat(seconds, >, listener->seconds);
  listener->n_positions = n_positions;
  listener->seconds = seconds;
  listener->n_reports++;
}

static void
destroy_listener(gpointer listener)
{
  ((Listener *)listener)->is_destroyed = TRUE;
}

static void *
cancel_after_two_reports(void *data)
{
  Listener *listener = data;

  while (listener->n_reports < 2)
    g_usleep(1000);
  g_cancellable_cancel(listener->cancellable);
  return NULL;
}

static void
test_progress_and_cancelling(void)
{
  g_autoptr(SkbLevel) level = new_endless_level();

  for (SkbOptimal optimal = SKB_OPTIMAL_NONE; optimal <= SKB_OPTIMAL_MOVES; optimal++) {
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    SkbSolver *solver = skb_solver_new();
    Listener listener = {.cancellable = cancellable};
    pthread_t thread;

    skb_solver_set_optimal(solver, optimal);
    skb_solver_set_time_limit(solver, 0);
    skb_solver_set_progress_func(solver, listen_to, &listener, destroy_listener);
    g_assert_cmpint(pthread_create(&thread, NULL, cancel_after_two_reports, &listener), ==, 0);

    g_autoptr(SkbSolverResult) result = skb_solver_solve(solver, level, cancellable);
    pthread_join(thread, NULL);
    assert_stopped(result, SKB_STOP_CAUSE_CANCELLED, "The search was stopped");
    g_assert_cmpuint(listener.n_positions, >, 0);
    g_assert_cmpuint(skb_solver_result_get_n_positions(result), >=, listener.n_positions);

    g_autoptr(SkbSolverResult) late = skb_solver_solve(solver, level, cancellable);
    assert_stopped(late, SKB_STOP_CAUSE_CANCELLED, "The search was stopped");
    g_assert_cmpuint(skb_solver_result_get_n_positions(late), ==, 0);

    g_assert_false(listener.is_destroyed);
    skb_solver_unref(solver);
    g_assert_true(listener.is_destroyed);
  }
}

typedef struct {
  const SkbSolver *solver;
  const SkbPack *pack;
} Task;

/* Returns the answers for the medium levels, as text. */
static void *
solve_pack(void *data)
{
  const Task *task = data;
  GString *answers = g_string_new(NULL);

  for (guint i = 0; i < skb_pack_get_n_levels(task->pack); i++) {
    const SkbLevel *level = skb_pack_get_level(task->pack, i);
    if (!g_str_has_prefix(skb_level_get_title(level), "medium"))
      continue;

    g_autoptr(SkbSolverResult) result = skb_solver_solve(task->solver, level, NULL);
    g_assert_cmpint(skb_solver_result_get_verdict(result), ==, SKB_VERDICT_SOLVED);
    g_string_append_printf(answers, "%s %" G_GUINT64_FORMAT "\n",
                           skb_solver_result_get_solution(result),
                           skb_solver_result_get_n_positions(result));
  }
  return g_string_free(answers, FALSE);
}

static void
test_threads_share_a_solver_and_agree(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "bench", "sokenban-100.skb", NULL);
  g_autoptr(SkbPack) pack = skb_pack_load(path, NULL);
  g_autoptr(SkbSolver) solver = skb_solver_new();
  Task task = {solver, pack};
  pthread_t threads[N_THREADS];

  skb_solver_set_time_limit(solver, 0);
  skb_solver_share_memory(solver, solver);
  g_autofree char *expected = solve_pack(&task);
  g_assert_cmpstr(expected, !=, "");
  for (int i = 0; i < N_THREADS; i++)
    g_assert_cmpint(pthread_create(&threads[i], NULL, solve_pack, &task), ==, 0);
  for (int i = 0; i < N_THREADS; i++) {
    g_autofree void *answers = NULL;
    pthread_join(threads[i], &answers);
    g_assert_cmpstr(answers, ==, expected);
  }
  g_assert_cmpuint(solver->shared->n_bytes, ==, 0);
  g_assert_cmpuint(solver->shared->n_searches, ==, 0);
}

static void
test_a_search_ends_at_its_first_solution(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@$.");
  g_autoptr(SkbSolver) solver = skb_solver_new();

  /* A hundred crates that are on their goals offer four hundred other pushes. */
  skb_level_resize(level, 0, 0, 23, 23);
  skb_level_set_push_limit(level, 1);
  for (int i = 0; i < 100; i++) {
    skb_level_set_piece(level, 2 + i % 10 * 2, 2 + i / 10 * 2, SKB_PIECE_CRATE);
    skb_level_set_goal(level, 2 + i % 10 * 2, 2 + i / 10 * 2, SKB_GOAL_PLAIN);
  }
  skb_solver_set_time_limit(solver, 120);

  g_autoptr(SkbSolverResult) result = skb_solver_solve(solver, level, NULL);
  g_assert_cmpstr(skb_solver_result_get_solution(result), ==, "R");
  g_assert_cmpuint(skb_solver_result_get_n_positions(result), <, 100);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/limits/the-defaults", test_the_defaults);
  g_test_add_func("/limits/the-time-limit", test_the_time_limit);
  g_test_add_func("/limits/the-memory-limit", test_the_memory_limit);
  g_test_add_func("/limits/shared-memory-stops-the-larger-search",
                  test_shared_memory_stops_the_larger_search);
  g_test_add_func("/limits/running-out-anywhere", test_running_out_anywhere);
  g_test_add_func("/limits/a-board-that-is-too-large", test_a_board_that_is_too_large);
  g_test_add_func("/limits/a-vast-board-needs-little-memory",
                  test_a_vast_board_needs_little_memory);
  g_test_add_func("/limits/progress-and-cancelling", test_progress_and_cancelling);
  g_test_add_func("/limits/threads-share-a-solver-and-agree",
                  test_threads_share_a_solver_and_agree);
  g_test_add_func("/limits/a-search-ends-at-its-first-solution",
                  test_a_search_ends_at_its_first_solution);
  g_test_add_func("/limits/saving-moves", test_saving_moves_never_costs_the_proof);
  return g_test_run();
}
