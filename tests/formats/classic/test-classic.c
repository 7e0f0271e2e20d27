/* Classic Sokoban: SOK and SLC. */

#include "files.h"

#define BOARD "#####\n#@$.#\n#####\n"
#define LEVEL "Push-limit: 1\n" BOARD
#define TWO_TITLES "Title: One\n" LEVEL "\nTitle: Two\n" LEVEL

#define CAVEPACKER_MAPS "/usr/share/games/cavepacker/maps"
#define N_CAVEPACKER_SOLUTIONS 1011

static void
assert_cases(const char *const (*cases)[2], gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++) {
    g_autoptr(SkbPack) pack = files_read(NULL, "a.sok", cases[i][0]);
    files_assert_pack(pack, cases[i][1]);
  }
}

static void
test_boards(void)
{
  static const char *const cases[][2] = {
      {"#####\n#pb.#\n#####\n", LEVEL},
      {"5#|#@$.#|5#\n", LEVEL},
      {"5#|\n#@$.#\n#2(2#)|\n", LEVEL},
      {"\t#####\n\t#@$.#\n\t#####\n", LEVEL},
      {">#####\n>#@$.#\n>#####\n", LEVEL},
      {":: a sample\n:: #@#\n" BOARD, "; a sample\n; #@#\n" LEVEL},
      {"__###\n #PB#\n-\n*###\n", "Push-limit: 1\n--###\n-#+*#\n-----\n*###-\n"},
      {"12#|#@2(#2(-$))#\n", "Push-limit: 1\n############-\n#@#-$-$#-$-$#\n\n"},
      {BOARD "-----\n", LEVEL},
  };
  assert_cases(cases, G_N_ELEMENTS(cases));
}

static void
test_titles(void)
{
  static const char *const cases[][2] = {
      {"One\n" BOARD "Two\n" BOARD, TWO_TITLES},
      {"\nOne\n\n" BOARD "\n\n\nTwo\n\n" BOARD, TWO_TITLES},
      {"; One\n\n" BOARD "\n; Two\n\n" BOARD, TWO_TITLES},
      {BOARD "; One\n\n" BOARD "; Two\n", TWO_TITLES},
      {BOARD "Title: One\n" BOARD "title:Two\n", TWO_TITLES},
      {"Title: One\n" BOARD "\nTitle: Two\n" BOARD, TWO_TITLES},
      {"1\n" BOARD "Title: One\n\n2\n" BOARD "Title: Two\n", TWO_TITLES},
      {"#50 (3)\n" BOARD, "Title: #50 (3)\n" LEVEL},
      {BOARD "Author: Me\n\n" BOARD, "Author: Me\n" LEVEL "\n" LEVEL},
      {"Title: All\nAuthor: Us\n\nOne\n" BOARD,
       "Collection: All\nAuthor: Us\n\nTitle: One\n" LEVEL},
  };
  assert_cases(cases, G_N_ELEMENTS(cases));
}

static void
test_notes_and_solutions(void)
{
  static const char *const cases[][2] = {
      {BOARD "Free text\nDate: today\nID: 7\n",
       LEVEL "Notes: Free text\nDate: today\nOriginal id: 7\n"},
      {BOARD "Comment:\nLike this:\n\n#@$#\nComment-End:\n",
       LEVEL "Notes: Like this:\nNotes:\nNotes: #@$#\n"},
      {BOARD "\nSolution/Moves 12/1\nlr1\n0R\n", LEVEL "Solution: lr10R\n"},
      {BOARD "Solution: R\n\nBest Solution\nlrR\n\nsavegame\nl*r\n",
       LEVEL "Solution: R\nBest Solution: lrR\nsavegame: l*r\n"},
      {BOARD "dull\n", LEVEL "Notes: dull\n"},
  };
  assert_cases(cases, G_N_ELEMENTS(cases));
}

static void
test_what_is_not_classic(void)
{
  files_assert_unreadable(NULL, "a.sok", "Level 1\n#####\n#@A^#\n#####\n",
                          "a.sok:3: Unknown glyph “A” at 2,1");
  files_assert_unreadable(NULL, "a.sok", "Level 1\n" BOARD "Push-limit: 2\n",
                          "a.sok:5: “Push-limit” is not classic");
  files_assert_unreadable(NULL, "a.sok", "5#|#@2($.#|5#\n", "a.sok:1: Bad run lengths");
}

static void
test_slc(void)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) pack = files_read(
      reader, "a.slc",
      "<?xml version='1.0' encoding='ISO-8859-1'?>\n<!DOCTYPE SokobanLevels SYSTEM 'SokobanLev.dtd'>\n"
      "<SokobanLevels xmlns:xsi='x:' xsi:schemaLocation='SokobanLev.xsd'>\n"
      "<Title>All</Title><Description>\n About\n</Description><Email>e</Email>\n"
      "<LevelCollection Copyright='Ren\xe9'><Level Id='1' Width='99' Copyright='Me'>\n"
      "<L>  ##</L><L></L><L>|#@$.</L></Level></LevelCollection></SokobanLevels>");

  files_assert_pack(pack, "Collection: All\nAuthor: René\nNotes: About\nEmail: e\n\n"
                          "Title: 1\nAuthor: Me\nPush-limit: 1\n--##\n----\n#@$.\n");
  files_assert_messages(skb_reader_get_warnings(reader), "a.slc:8: A stray “|”");
}

static void
test_writing(void)
{
  g_autoptr(SkbPack) pack = files_read(
      NULL, "a.skb",
      "Collection: All\n\nTitle: One\nId: one\nPush-limit: 1\n-###-\n#@$.#\n#####\nSolution: R\n");
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autofree char *sok = files_write(writer, pack, "a.sok");

  g_assert_cmpstr(
      sok, ==,
      "Collection: All\n\n; One\n\n ###\n#@$.#\n#####\nTitle: One\nId: one\n\nSolution\nR\n");
  files_assert_messages(skb_writer_get_losses(writer), NULL);

  g_autofree char *slc = files_write(writer, pack, "a.slc");
  support_assert_contains(slc, "<Level Id=\"One\" Width=\"5\" Height=\"3\">\n      <L> ###</L>");
  files_assert_messages(skb_writer_get_losses(writer), "does not keep solutions");
  files_assert_messages(skb_writer_get_losses(writer), "ids");
}

static void
test_another_puzzle_is_refused(void)
{
  static const char *const cases[][2] = {
      {"Push-limit: 1\n#@B.#", "cannot hold the lettered box B at 2,0"},
      {"Push-limit: 1\n#@$b#", "cannot hold the goal for the letter B at 3,0"},
      {"Push-limit: 1\n#@$!#", "cannot hold the terrain “Post” at 3,0"},
      {"Push-limit: 1\n#@$.#\nUnder: 2,0=^", "cannot hold the terrain “Spikes” at 2,0"},
      {"Push-limit: 2\n#@$.#", "has a push limit of 1, and this level’s is 2"},
      {"#@$.#", "has a push limit of 1, and this level has none"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strconcat(LEVEL "\nTitle: Odd\n", cases[i][0], NULL);
    g_autofree char *message = g_strconcat("Level 2, “Odd”: Classic Sokoban ", cases[i][1], NULL);
    g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", text);

    files_assert_unwritable(pack, "a.sok", message);
    files_assert_unwritable(pack, "a.slc", message);
  }
}

static void
assert_solution_wins(const char *solution_name)
{
  g_autofree char *solution_path = g_build_filename(CAVEPACKER_MAPS, solution_name, NULL);
  g_autofree char *level_path = files_replace(solution_path, ".sol", ".sok");
  g_autoptr(SkbPack) pack = files_load(level_path);
  g_autofree char *solution = NULL;
  g_autoptr(GError) error = NULL;

  g_assert_cmpuint(skb_pack_get_n_levels(pack), ==, 1);
  g_assert_true(g_file_get_contents(solution_path, &solution, NULL, NULL));
  g_autofree char *moves = skb_moves_expand(solution, &error);
  g_assert_no_error(error);
  g_autoptr(SkbGame) game = skb_game_new(skb_pack_get_level(pack, 0), &error);
  g_assert_no_error(error);
  if (skb_game_replay(game, moves) != SKB_REPLAY_WON)
    g_test_fail_printf("%s does not win", solution_name);
}

static void
test_cavepacker_solutions_win(void)
{
  g_autoptr(GDir) maps = g_dir_open(CAVEPACKER_MAPS, 0, NULL);
  guint n_solutions = 0;

  if (maps == NULL) {
    g_test_skip("The package cavepacker-data is not installed");
    return;
  }
  for (const char *name; (name = g_dir_read_name(maps)) != NULL;) {
    if (g_str_has_suffix(name, ".sol")) {
      assert_solution_wins(name);
      n_solutions++;
    }
  }
  g_assert_cmpuint(n_solutions, >=, N_CAVEPACKER_SOLUTIONS);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/classic/boards", test_boards);
  g_test_add_func("/classic/titles", test_titles);
  g_test_add_func("/classic/notes-and-solutions", test_notes_and_solutions);
  g_test_add_func("/classic/what-is-not-classic", test_what_is_not_classic);
  g_test_add_func("/classic/slc", test_slc);
  g_test_add_func("/classic/writing", test_writing);
  g_test_add_func("/classic/another-puzzle-is-refused", test_another_puzzle_is_refused);
  g_test_add_func("/classic/cavepacker-solutions-win", test_cavepacker_solutions_win);
  return g_test_run();
}
