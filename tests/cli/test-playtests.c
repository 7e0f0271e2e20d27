#include "cli-support.h"

#define ALPHA "Title: Alpha\n#######\n#@-$-.#\n#-----#\n#######\n\n"
#define GAMMA "Title: Gamma\n######\n#-.--#\n#-$--#\n#---@#\n######\n\n"
#define DELTA "Title: Delta\n########\n#.-$--@#\n#------#\n########\n\n"

/* Played on Alpha, Beta, Gamma and Delta. */
#define REPORT_START "BEGIN SOKENBAN REPORT 1.\npack Demo.\ntester c2376a34d94ce12e, Ann.\n"
#define REPORT                                                                                     \
  REPORT_START "written 1798873770604.\n"                                                          \
               "level 1, , b71ccd2fa90b1d33.\nattempt 1798873763852, rRR.\n"                       \
               "level 2, , a4cb128cbc75c54f.\nattempt 1798873764330, 6srDxrDxrDxdRR.\n"            \
               "level 3, , ef49863dfc061f08.\nattempt 1798873770406, llU.\n"                       \
               "level 4, , 1460c31debaba7e7.\nattempt 1798873770438, ld.\n"                        \
               "END SOKENBAN REPORT cfdb7702.\n"

static SupportScratch *
make_folder(const char *pack)
{
  SupportScratch *folder = support_scratch_new();

  support_scratch_write(folder, "pack.skb", pack);
  support_scratch_write(folder, "ann.txt", REPORT);
  return folder;
}

static void
test_a_removed_level_passes_nothing_on(void)
{
  g_autoptr(SupportScratch) folder = make_folder("Collection: Demo\n\n" ALPHA GAMMA DELTA);
  g_autoptr(SupportRun) run = cli_run(folder, "playtests pack.skb ann.txt", 0);

  support_assert_contains(run->err, "Attempts that fit no level");
  cli_assert_json(folder, "playtests pack.skb ann.txt --json", 0,
                  "{'level': 1}\n{'level': 2, 'restarts': 0, 'seconds': 0}\n{'level': 3}");
}

static void
test_one_level_is_as_in_the_full_run(void)
{
  g_autoptr(SupportScratch) folder = make_folder("Collection: Demo\n\n" DELTA GAMMA ALPHA);

  cli_assert_json(folder, "playtests pack.skb ann.txt --json --level 2", 0,
                  "{'level': 2, 'changed': 0, 'results': [{'attempts': 1, 'line': 'llU'}]}");
}

static void
test_bad_reports_are_named_and_whole_ones_count(void)
{
  g_autoptr(SupportScratch) folder = make_folder("Collection: Demo\n\n" ALPHA);

  support_scratch_write(folder, "cut.txt", REPORT_START);
  support_scratch_write(folder, "thread.txt", "Hello\n" REPORT_START "Again:\n" REPORT);

  g_autoptr(SupportRun) run = cli_run(folder, "playtests pack.skb cut.txt thread.txt", 0);
  support_assert_contains(run->out, "Testers: 1. Solved by: 1.");
  support_assert_contains(run->err, "cut.txt:1: The report is cut off");
  support_assert_contains(run->err, "thread.txt:2: The report is cut off");
  cli_assert_fails(folder, "playtests pack.skb cut.txt", "cut.txt:1: ", "cut off");
  cli_assert_fails(folder, "playtests pack.skb ann.txt gone.txt", "gone.txt: ", "");
}

static void
test_another_game_counts_only_if_the_editor_kept_it(void)
{
  g_autoptr(SupportScratch) folder = make_folder("Collection: Other\n\n" ALPHA);
  g_autoptr(SupportRun) run = cli_run(folder, "playtests pack.skb ann.txt", 0);

  g_assert_cmpstr(run->out, ==, "No level was played.\n");
  support_assert_contains(run->err, "ann.txt:1: The report from “Ann” is about another game");
  support_scratch_write(folder, "pack.skb.playtests.txt", REPORT);
  cli_assert_json(folder, "playtests pack.skb pack.skb.playtests.txt --json", 0, "{'solved': 1}");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/playtests/a-removed-level-passes-nothing-on",
                  test_a_removed_level_passes_nothing_on);
  g_test_add_func("/playtests/one-level-is-as-in-the-full-run",
                  test_one_level_is_as_in_the_full_run);
  g_test_add_func("/playtests/bad-reports-are-named-and-whole-ones-count",
                  test_bad_reports_are_named_and_whole_ones_count);
  g_test_add_func("/playtests/another-game-counts-only-if-the-editor-kept-it",
                  test_another_game_counts_only_if_the_editor_kept_it);
  return g_test_run();
}
