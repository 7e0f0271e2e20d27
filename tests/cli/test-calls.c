/* What all subcommands share: help, wrong calls, picking a level, and bad files. */

#include "cli-support.h"

/* The second level has an unknown glyph, on line 5. */
static const char damaged[] = "Id: first\n#@A.#\n\nTitle: Bad\n#@&.#\n\nId: third\n#@-$.#\n";

static void
test_help_and_version(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  g_autoptr(SupportRun) help = cli_run(folder, "--help", 0);
  g_autoptr(SupportRun) plan_help = cli_run(folder, "help plan", 0);
  g_autoptr(SupportRun) version = cli_run(folder, "--version", 0);

  support_assert_contains(help->out, "\n  plan ");
  support_assert_contains(plan_help->out, "sokenban plan [OPTION…] FILE left|up|right|down");
  support_assert_contains(plan_help->out, "--after");
  g_assert_true(g_regex_match_simple("^sokenban \\d+\\.\\d+\\.\\d+$", version->out, 0, 0));
}

static void
test_wrong_calls(void)
{
  static const char *const calls[][2] = {
      {"", "--help"},
      {"dance", "“dance” is not a command"},
      {"info", "Usage: sokenban info"},
      {"info a.skb a.skb", "Usage: sokenban info"},
      {"info a.skb --loud", "--loud"},
      {"info a.skb --level", "--level"},
      {"info a.skb --format doc", "“doc” is not one of these"},
      {"plan a.skb north", "left, up, right, down"},
      {"plan a.skb up --from 1", "“1” is not a cell"},
      {"plan a.skb up --from 1,99999999999", "is not a cell"},
      {"plan a.skb up --after rx", "“x”"},
      {"play a.skb r --resolver guess", "plan, simulate"},
      {"play a.skb '2(r'", ""},
      {"play a.skb 99999999999r", ""},
      {"check a.skb --time-limit nan", "“nan” is not a number of seconds"},
      {"check a.skb --time-limit -1", "“-1” is not a number of seconds"},
  };
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "#@A.#\n");
  for (gsize i = 0; i < G_N_ELEMENTS(calls); i++)
    cli_assert_fails(folder, calls[i][0], "sokenban: ", calls[i][1]);
}

static void
test_files_that_cannot_be_read(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "empty.skb", "");
  support_scratch_write(folder, "sub/bad.skb", "Title: Bad\n#@&.#\n");
  support_scratch_write(folder, "cut.xml", "<sokenban-pack version='1'>\n<level>\n<row>#@");
  cli_assert_fails(folder, "info missing.skb", "missing.skb: ", "");
  cli_assert_fails(folder, "info empty.skb --json", "empty.skb", "");
  cli_assert_fails(folder, "info sub/bad.skb", "sub/bad.skb:2: ", "&");
  cli_assert_fails(folder, "check sub/bad.skb", "sub/bad.skb:2: ", "&");
  cli_assert_fails(folder, "play cut.xml r", "cut.xml:3: ", "");
}

static void
test_a_bad_level_keeps_the_others_numbers(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  support_scratch_write(folder, "a.skb", damaged);

  g_autoptr(SupportRun) run = cli_run(folder, "info a.skb", 0);
  g_assert_true(g_str_has_prefix(run->err, "a.skb:5: "));
  cli_assert_json(folder, "info a.skb --json", 0, "{'levels': [{'level': 1}, {'level': 3}]}");
  cli_assert_json(folder, "play a.skb rr --level 3 --json", 0, "{'solved': true, 'moves': 2}");
  cli_assert_fails(folder, "play a.skb r --level 2", "a.skb:5: ", "&");

  support_scratch_write(folder, "b.skb", "#@&.#\n\n#@A.#\n");
  cli_assert_fails(folder, "plan b.skb right", "b.skb:1: ", "&");
}

static void
test_picking_a_level(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", damaged);
  cli_assert_json(folder, "info --json --level third a.skb", 0, "{'levels': [{'level': 3}]}");
  cli_assert_json(folder, "info --json --level=1 a.skb", 0, "{'levels': [{'id': 'first'}]}");
  cli_assert_fails(folder, "info a.skb --level 0", "a.skb: ", "3 levels");
  cli_assert_fails(folder, "info a.skb --level 4", "a.skb: ", "3 levels");
  cli_assert_fails(folder, "info a.skb --level 4294967297", "a.skb: ", "3 levels");
  cli_assert_fails(folder, "info a.skb --level fourth", "a.skb: ", "“fourth”");
  cli_assert_fails(folder, "info a.skb --level ''", "a.skb: ", "“”");
}

static void
test_naming_the_format(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "-level", "#####\n#@$.#\n#####\n");
  cli_assert_json(folder, "info --json --format sok -- -level", 0,
                  "{'levels': [{'push_limit': 1}]}");
  cli_assert_json(folder, "info --json --format SKB -- -level", 0,
                  "{'levels': [{'push_limit': 0}]}");
}

static void
test_a_full_disk_is_a_failure(void)
{
  if (!g_file_test("/dev/full", G_FILE_TEST_EXISTS)) {
    g_test_skip("there is no /dev/full");
    return;
  }

  g_autoptr(SupportRun) run = support_run(
      (const char *[]){"sh", "-c", "\"$0\" --version >/dev/full", SOKENBAN_CLI, NULL}, NULL, NULL);
  g_assert_cmpint(run->status, ==, 2);
  support_assert_contains(run->err, "Standard output cannot be written");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/calls/help-and-version", test_help_and_version);
  g_test_add_func("/calls/wrong-calls", test_wrong_calls);
  g_test_add_func("/calls/files-that-cannot-be-read", test_files_that_cannot_be_read);
  g_test_add_func("/calls/a-bad-level-keeps-the-others-numbers",
                  test_a_bad_level_keeps_the_others_numbers);
  g_test_add_func("/calls/picking-a-level", test_picking_a_level);
  g_test_add_func("/calls/naming-the-format", test_naming_the_format);
  g_test_add_func("/calls/a-full-disk-is-a-failure", test_a_full_disk_is_a_failure);
  return g_test_run();
}
