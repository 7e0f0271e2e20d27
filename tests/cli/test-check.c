#include "cli-support.h"

static void
test_a_sound_pack(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  support_scratch_write(folder, "a.skb", "#@A.#\nSolution: R\n\n#@-$.#\n");

  g_autoptr(SupportRun) run = cli_run(folder, "check a.skb --solve", 0);
  g_assert_cmpstr(run->out, ==, "Levels: 2. Errors: 0. Warnings: 0.\n");
  cli_assert_json(folder, "check a.skb --json", 0, "");
}

static void
test_problems(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "#@*#\n");
  support_scratch_write(folder, "b.skb", "#-A.#\n\n#@&#\n\n#@@A.#\n");
  cli_assert_json(folder, "check a.skb --json", 0,
                  "{'file': 'a.skb', 'level': 1, 'severity': 'warning', 'code': 'already-solved',"
                  " 'cell': null, 'message': 'The level is solved at the start'}");
  cli_assert_json(folder, "check a.skb b.skb --json", 1,
                  "{'file': 'a.skb'}\n"
                  "{'file': 'b.skb', 'level': 2, 'severity': 'error', 'code': 'unreadable-level'}\n"
                  "{'file': 'b.skb', 'level': 1, 'severity': 'error', 'code': 'no-pusher'}\n"
                  "{'file': 'b.skb', 'level': 3, 'code': 'several-pushers', 'cell': [2, 0]}");
  cli_assert_json(folder, "check b.skb --level 3 --json", 1, "{'level': 3}");
  cli_assert_json(folder, "check b.skb --level 2 --json", 1, "{'code': 'unreadable-level'}");

  g_autoptr(SupportRun) run = cli_run(folder, "check b.skb", 1);
  support_assert_contains(run->out, "b.skb:3: ");
  support_assert_contains(run->out, "b.skb: level 1: error: There is no pusher [no-pusher]\n");
  support_assert_contains(run->out, "Levels: 3. Errors: 3. Warnings: 0.\n");
}

static void
test_a_solution_that_no_longer_wins_is_an_error(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb",
                        "@-#A.\nSolution: rrR\n\n@-A.\nSolution: r\n\n@A.\nSolution: R?\n");
  cli_assert_json(folder, "check a.skb --json", 1,
                  "{'level': 1, 'severity': 'error', 'code': 'solution-rejected', 'cell': [2, 0]}\n"
                  "{'level': 2, 'severity': 'error', 'code': 'solution-unfinished'}\n"
                  "{'level': 3, 'severity': 'error', 'code': 'solution-unreadable'}");
}

static void
test_solve_finds_what_the_board_does_not_show(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "#.@A#\n");
  cli_assert_json(folder, "check a.skb --json", 0, "");
  cli_assert_json(folder, "check a.skb --solve --json", 1,
                  "{'severity': 'error', 'code': 'unsolvable'}");
}

static void
test_a_missing_file_does_not_hide_the_others(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "#-A.#\n");
  cli_assert_json(folder, "check missing.skb a.skb --json", 2, "{'code': 'no-pusher'}");
}

static void
test_two_levels_with_one_id(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "Id: a\n@A.\n\n@A.\n\n@A.\n\nId: a\n@A.\n");
  support_scratch_write(folder, "b.skb", "Id: a\n@A.\n");
  cli_assert_json(
      folder, "check a.skb b.skb --json", 1,
      "{'file': 'a.skb', 'level': 4, 'severity': 'error', 'code': 'duplicate-id', 'message': 'Level 1 has the same id'}");
}

static void
test_a_scattered_chapter(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb",
                        "Chapter: x\n@A.\n\nStatus: cut\n@A.\n\nChapter: x\n@A.\n\n@A.\n\n"
                        "chapter: x\n@A.\n\nChapter: x\n@A.\n\n@A.\n");
  cli_assert_json(
      folder, "check a.skb --json", 0,
      "{'level': 5, 'severity': 'warning', 'code': 'scattered-chapter', 'message': 'Its chapter broke off after level 3'}");
}

static void
test_move_lists(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "#@-$.#\nSokenban-moves: must-not-win Shortcut = rR\n");
  cli_assert_json(folder, "check a.skb --json", 1,
                  "{'code': 'move-list-wins',"
                  " 'message': 'The move list “Shortcut” must not win, but wins at move 2'}");
  cli_assert_json(
      folder, "info a.skb --json", 0,
      "{'levels': [{'move_lists': [{'name': 'Shortcut', 'must_win': false, 'moves': 'rR'}]}]}");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/check/a-sound-pack", test_a_sound_pack);
  g_test_add_func("/check/problems", test_problems);
  g_test_add_func("/check/a-solution-that-no-longer-wins-is-an-error",
                  test_a_solution_that_no_longer_wins_is_an_error);
  g_test_add_func("/check/solve-finds-what-the-board-does-not-show",
                  test_solve_finds_what_the_board_does_not_show);
  g_test_add_func("/check/a-missing-file-does-not-hide-the-others",
                  test_a_missing_file_does_not_hide_the_others);
  g_test_add_func("/check/two-levels-with-one-id", test_two_levels_with_one_id);
  g_test_add_func("/check/move-lists", test_move_lists);
  g_test_add_func("/check/a-scattered-chapter", test_a_scattered_chapter);
  return g_test_run();
}
