/* Prints how well the solver's limits hold, on boards from small to the largest that it searches. */

#include <pthread.h>
#include <sokenban.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#define MEMORY_LIMIT_MIB 128

/* Rows of crates at the top of an open room, and their goals in a heap at the bottom. */
static SkbLevel *
new_hall(int side, int n_crates, guint push_limit)
{
  SkbLevel *level = skb_level_new(side, side);
  int n_in_a_row = (side - 2) / 2;

  skb_level_set_push_limit(level, push_limit);
  skb_level_set_piece(level, 0, 0, SKB_PIECE_PUSHER);
  for (int i = 0; i < n_crates; i++) {
    skb_level_set_piece(level, 1 + i % n_in_a_row * 2, 1 + i / n_in_a_row * 2, SKB_PIECE_CRATE);
    skb_level_set_goal(level, i % side, side - 1 - i / side, SKB_GOAL_PLAIN);
  }
  return level;
}

/* The times are the solving thread's CPU time, so other programs on the machine do not count. */
typedef struct {
  GCancellable *cancellable;
  clockid_t clock;
  double due;
  double cancelled;
} Canceller;

static double
read_clock(clockid_t clock)
{
  struct timespec now;

  clock_gettime(clock, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static gpointer
cancel_when_due(gpointer data)
{
  Canceller *self = data;

  while (read_clock(self->clock) < self->due && !g_cancellable_is_cancelled(self->cancellable))
    g_usleep(1000);
  self->cancelled = read_clock(self->clock);
  g_cancellable_cancel(self->cancellable);
  return NULL;
}

static double
measure_cancelling(const SkbLevel *level, SkbOptimal optimal, double after)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(SkbSolver) solver = skb_solver_new();
  Canceller canceller = {cancellable};

  skb_solver_set_optimal(solver, optimal);
  skb_solver_set_time_limit(solver, 0);
  pthread_getcpuclockid(pthread_self(), &canceller.clock);
  canceller.due = read_clock(canceller.clock) + after;

  GThread *thread = g_thread_new("canceller", cancel_when_due, &canceller);
  skb_solver_result_unref(skb_solver_solve(solver, level, cancellable));
  double returned = read_clock(canceller.clock);

  g_cancellable_cancel(cancellable);
  g_thread_join(thread);
  return MAX(returned - canceller.cancelled, 0);
}

static void
print_cancelling(int side, int n_crates)
{
  double longest = 0;

  for (guint push_limit = 0; push_limit <= 1; push_limit++) {
    g_autoptr(SkbLevel) level = new_hall(side, n_crates, push_limit);

    for (int milliseconds = 2; milliseconds < 2000; milliseconds *= 5) {
      double any = measure_cancelling(level, SKB_OPTIMAL_NONE, milliseconds / 1000.0);
      double fewest = measure_cancelling(level, SKB_OPTIMAL_MOVES, milliseconds / 1000.0);
      longest = MAX(longest, MAX(any, fewest));
    }
  }
  g_print("Cancelling with %d crates on %dx%d: %.1f ms at most\n", n_crates, side, side,
          1000 * longest);
}

static void
print_memory(void)
{
  g_autoptr(SkbLevel) level = new_hall(14, 12, 0);
  g_autoptr(SkbSolver) solver = skb_solver_new();
  struct rusage usage;

  skb_solver_set_optimal(solver, SKB_OPTIMAL_MOVES);
  skb_solver_set_time_limit(solver, 0);
  skb_solver_set_memory_limit(solver, MEMORY_LIMIT_MIB << 20);

  g_autoptr(SkbSolverResult) result = skb_solver_solve(solver, level, NULL);
  g_assert_cmpint(skb_solver_result_get_stop_cause(result), ==, SKB_STOP_CAUSE_MEMORY);
  getrusage(RUSAGE_SELF, &usage);
  g_print("The whole process with a limit of %d MiB: %ld MiB at most\n", MEMORY_LIMIT_MIB,
          usage.ru_maxrss / 1024);
}

int
main(void)
{
  print_memory();
  print_cancelling(14, 12);
  print_cancelling(60, 200);
  print_cancelling(250, 2000);
  return EXIT_SUCCESS;
}
