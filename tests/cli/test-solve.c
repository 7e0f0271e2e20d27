#include "cli-support.h"

/* No search gets through this in a second: its minimum takes millions of positions to prove. */
#define ENDLESS                                                                                    \
  "--------------\n-$-$-$-$-$-$--\n--------------\n-$-$-$-$-$-$--\n------@-------\n"               \
  "--------------\n......--......\n"

static void
test_the_three_verdicts(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "#@-$$..\n\n#a@A-#\n\n" ENDLESS);
  cli_assert_json(folder, "solve a.skb --json --level 1", 0,
                  "{'level': 1, 'verdict': 'solved', 'solution': 'rRR', 'moves': 3, 'pushes': 2}");
  cli_assert_json(folder, "solve a.skb --json --level 3 --optimal moves --time-limit 0.05", 3,
                  "{'level': 3, 'verdict': 'unknown', 'limit': 'time'}");
  cli_assert_json(folder, "solve a.skb --json --level 3 --optimal moves --memory-limit 1", 3,
                  "{'level': 3, 'verdict': 'unknown', 'limit': 'memory'}");
  cli_assert_json(folder, "solve a.skb --json --optimal moves --memory-limit 1", 1,
                  "{'level': 1, 'verdict': 'solved'}\n"
                  "{'level': 2, 'verdict': 'unsolvable'}\n"
                  "{'level': 3, 'verdict': 'unknown'}");
}

static void
test_text(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "Title: Train\n#@-$$..\n\n@A#a\n\n@*\n");
  g_autoptr(SupportRun) run = cli_run(folder, "solve a.skb --optimal pushes", 1);
  g_assert_cmpstr(run->out, ==,
                  "Level 1: Train\nSolved. Moves: 3. Pushes: 2, the fewest.\nrRR\n\n"
                  "Level 2\nUnsolvable. No tile of A can reach its goal at 3,0.\n\n"
                  "Level 3\nSolved. Moves: 0. Pushes: 0, the fewest.\n\n"
                  "Solved: 2. Unsolvable: 1. Unknown: 0.\n");
  g_assert_cmpstr(run->err, ==, "");
}

static void
test_the_two_minima_differ(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "@$--.$-\n-#####-\n-------\n");
  cli_assert_json(folder, "solve a.skb --json --optimal moves", 0, "{'moves': 3, 'pushes': 3}");
  cli_assert_json(folder, "solve a.skb --json --optimal pushes", 0, "{'moves': 11, 'pushes': 1}");
}

static void
test_bad_levels_keep_their_numbers(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "@&\n\n@$.\n\n-$.\n");
  cli_assert_json(folder, "solve a.skb --json", 1,
                  "{'level': 2, 'verdict': 'solved'}\n"
                  "{'level': 3, 'verdict': 'unsolvable', 'reason': 'There is no pusher'}");

  g_autoptr(SupportRun) run = cli_run(folder, "solve a.skb", 1);
  support_assert_contains(run->err, "a.skb:1: ");
}

static void
test_threads_change_neither_answers_nor_order(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "bench", "sokenban-100.skb", NULL);
  g_autofree char *pack = NULL;

  g_assert_true(g_file_get_contents(path, &pack, NULL, NULL));
  *strstr(pack, "Title: large 1\n") = '\0';
  support_scratch_write(folder, "a.skb", pack);

  g_autoptr(SupportRun) alone = cli_run(folder, "solve a.skb --jobs 1", 0);
  g_autoptr(SupportRun) together = cli_run(folder, "solve a.skb", 0);
  support_assert_contains(alone->out, "Solved: 50. ");
  g_assert_cmpstr(alone->out, ==, together->out);
}

/* Neither search can end, so the second reports only if it does not wait for the first. */
static void
test_long_searches_run_side_by_side_and_report(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  gboolean has_reported[] = {FALSE, g_get_num_processors() == 1};

  support_scratch_write(folder, "a.skb", ENDLESS "\n" ENDLESS);

  g_autoptr(GSubprocess) process =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, NULL,
                       SOKENBAN_CLI, "solve", support_scratch_path(folder, "a.skb"),
                       "--optimal=moves", "--time-limit=600", "--memory-limit=4096", NULL);
  g_autoptr(GDataInputStream) lines =
      g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));

  while (!has_reported[0] || !has_reported[1]) {
    g_autofree char *line = g_data_input_stream_read_line(lines, NULL, NULL, NULL);

    if (line == NULL || strstr(line, "still searching") == NULL)
      break;
    has_reported[0] |=
        strstr(line, "a.skb: level 1: still searching. Seconds: 2. Positions: ") != NULL;
    has_reported[1] |=
        strstr(line, "a.skb: level 2: still searching. Seconds: 2. Positions: ") != NULL;
  }
  g_subprocess_force_exit(process);
  g_assert_true(g_subprocess_wait(process, NULL, NULL));
  g_assert_true(has_reported[0] && has_reported[1]);
}

static void
test_each_level_gets_all_the_memory_in_the_end(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", ENDLESS "\n" ENDLESS);

  g_autoptr(SupportRun) alone =
      cli_run(folder, "solve a.skb --json --optimal moves --memory-limit 1 --level 1", 3);
  const char *count = strstr(alone->out, "\"positions\"");
  g_autofree char *level =
      g_strdup_printf("{'limit': 'memory', %.*s}", (int)strcspn(count, ","), count);
  g_autofree char *both = g_strjoin("\n", level, level, NULL);

  cli_assert_json(folder, "solve a.skb --json --optimal moves --memory-limit 1", 3, both);
}

static void
test_wrong_calls(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "@$.\n");
  cli_assert_fails(folder, "solve", "sokenban: ", "Usage");
  cli_assert_fails(folder, "solve missing.skb", "missing.skb: ", "");
  cli_assert_fails(folder, "solve a.skb --optimal none", "sokenban: ", "moves, pushes");
  cli_assert_fails(folder, "solve a.skb --jobs 0", "sokenban: ", "whole number");
  cli_assert_fails(folder, "solve a.skb --memory-limit 1.5", "sokenban: ", "whole number");
  cli_assert_fails(folder, "solve a.skb --time-limit -1", "sokenban: ", "seconds");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/solve/the-three-verdicts", test_the_three_verdicts);
  g_test_add_func("/solve/text", test_text);
  g_test_add_func("/solve/the-two-minima-differ", test_the_two_minima_differ);
  g_test_add_func("/solve/bad-levels-keep-their-numbers", test_bad_levels_keep_their_numbers);
  g_test_add_func("/solve/threads-change-neither-answers-nor-order",
                  test_threads_change_neither_answers_nor_order);
  g_test_add_func("/solve/long-searches-run-side-by-side-and-report",
                  test_long_searches_run_side_by_side_and_report);
  g_test_add_func("/solve/each-level-gets-all-the-memory-in-the-end",
                  test_each_level_gets_all_the_memory_in_the_end);
  g_test_add_func("/solve/wrong-calls", test_wrong_calls);
  return g_test_run();
}
