/* Solutions and saved games in classic text, and what other programs find in a file of ours. */

#include "files.h"

#define BOARD "######\n#    #\n#@$ .#\n######\n"
#define LEVEL "Push-limit: 1\n######\n#----#\n#@$-.#\n######\n"

static void
test_the_moves_that_win_are_the_solution(void)
{
  static const char *const cases[][2] = {
      {BOARD "\nFirst try\nurrrdl\n\nSolution\nRR\n", LEVEL "Solution: RR\nFirst try: urrrdl\n"},
      {BOARD "\nSolution\nR\n\nMine\nrr\n", LEVEL "Solution: rr\nSolution 2: R\n"},
      {BOARD "\nurrlrlrlr\n\nudRR\n", LEVEL "Solution: udRR\nSaved game: urrlrlrlr\n"},
      {BOARD "\nSaved game\nudRR\n\nSolution\nRR\n", LEVEL "Solution: RR\nSaved game: udRR\n"},
      {BOARD "\nSaved game\nRR\n", LEVEL "Solution: RR\n"},
      {BOARD "\nFirst try\n\nur\n", LEVEL "First try: ur\n"},
      {BOARD "\nSolution\nD\n", LEVEL "Solution: D\n"},
      {BOARD "Solution (Moves: 2, Pushs: 2): RR\nAuthor: A\n",
       "Author: A\n" LEVEL "Solution: RR\n"},
      {BOARD "Solution (Moves: 4, DateTime: 2031-04-05 06:07:08): ud\nRR\n",
       LEVEL "Solution: udRR\n"},
      {BOARD "Solution (Moves: 4): udRR\nSolution (Moves: 2): 2R\n",
       LEVEL "Solution: udRR\nSolution (Moves 2): 2R\n"},
      {BOARD "Author: A\nSolution (Moves: 2, Pushes: 2):\nRR\n",
       "Author: A\n" LEVEL "Solution: RR\n"},
      {BOARD "Solution [Moves: 2]: RR\n", LEVEL "Solution: RR\n"},
      {BOARD "Solution: RR (2 moves)\n", LEVEL "Solution: RR\n"},
      {BOARD "; Best solution: RR\n", LEVEL "Solution: RR\n"},
      {BOARD "Solution 06:07: RR\n", LEVEL "Solution: RR\n"},
      {BOARD "Solution hint: start: RR\n", LEVEL "Solution hint: start: RR\n"},
      {BOARD "Best time (m:s): 1:20\n", LEVEL "Notes: Best time (m:s): 1:20\n"},
      {BOARD "\nRather\ndull\n", LEVEL "Notes: Rather\nNotes: dull\n"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(NULL, "a.sok", cases[i][0]);
    g_autofree char *sok = files_write(NULL, pack, "a.sok");
    g_autoptr(SkbPack) again = files_read(NULL, "a.sok", sok);

    files_assert_pack(pack, cases[i][1]);
    g_assert_true(skb_pack_equal(again, pack));
  }
}

static void
test_games_keep_their_titles_and_notes(void)
{
  static const char text[] = BOARD "Author: Maker\n"
                                   "\nSolution 2/2\nRR\nAuthor: Solver\nFound on a Tuesday.\n"
                                   "\nSolution 4/2 (Slow 1.0)\nudRR\nNotes: Title: none\n"
                                   "\nFirst try\nur\n";
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.sok", text);
  g_autofree char *sok = files_write(writer, pack, "a.sok");

  g_assert_cmpstr(sok, ==, text);
  files_assert_messages(skb_writer_get_losses(writer), NULL);
  files_assert_pack(pack, "Author: Maker\n" LEVEL "Solution: RR\nSolution note: Author: Solver\n"
                          "Solution note 2: Found on a Tuesday.\nSolution 4/2 (Slow 1.0): udRR\n"
                          "Solution 4/2 (Slow 1.0) note: Title: none\nFirst try: ur\n");

  skb_level_set_solution(skb_pack_get_level(pack, 0), "ududRR");
  g_autofree char *changed = files_write(writer, pack, "a.sok");
  support_assert_contains(changed, "\nSolution\nududRR\n");
}

static void
test_losses(void)
{
  static const char *const cases[][4] = {
      {"a.sok", BOARD "\nSolution (Slow 1.0)\nRR\n", "a.xml", "title above a level’s solution"},
      {"a.sok", BOARD "\nSolution/Moves 2/2\nRR\n", "a.xml", NULL},
      {"a.skb", LEVEL "Hint: ududRR\n", "a.sok", "other moves will be read as that"},
      {"a.skb", LEVEL "Grade: D\n", "a.sok", NULL},
  };
  g_autoptr(SkbWriter) writer = skb_writer_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(NULL, cases[i][0], cases[i][1]);
    g_free(files_write(writer, pack, cases[i][2]));
    files_assert_messages(skb_writer_get_losses(writer), cases[i][3]);
  }
}

static void
test_no_line_passes_for_a_title(void)
{
  static const char *const cases[][2] = {
      {LEVEL "Notes: Mind\n\n" LEVEL, BOARD "Notes: Mind\nAuthor:\n\n" BOARD},
      {"Author: Us\n\n" LEVEL, "Author: Us\nTitle:\n\n" BOARD},
      {"Collection: All\n\n" LEVEL, "Collection: All\nAuthor:\n\n" BOARD},
      {LEVEL "Solution: RR\n\n" LEVEL, BOARD "\nSolution\nRR\n\n" BOARD},
      {LEVEL "Solution: RR\nSolution note: Easy\n\n" LEVEL,
       BOARD "\nSolution\nRR\nEasy\nAuthor:\n\n" BOARD},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", cases[i][0]);
    g_autofree char *sok = files_write(NULL, pack, "a.sok");
    g_autoptr(SkbPack) again = files_read(NULL, "a.sok", sok);

    g_assert_cmpstr(sok, ==, cases[i][1]);
    g_assert_true(skb_pack_equal(again, pack));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/games/the-moves-that-win-are-the-solution",
                  test_the_moves_that_win_are_the_solution);
  g_test_add_func("/games/games-keep-their-titles-and-notes",
                  test_games_keep_their_titles_and_notes);
  g_test_add_func("/games/losses", test_losses);
  g_test_add_func("/games/no-line-passes-for-a-title", test_no_line_passes_for_a_title);
  return g_test_run();
}
