#include "games.h"

static SkpPack *
read_text(const char *text, SkpError *error)
{
  return skp_pack_new(text, strlen(text), error);
}

static void
test_texts(void)
{
  g_autoptr(SkpPack) pack = read_text("; a comment\nCollection: Café\nNotes: one\nNotes:\n"
                                      "Notes:   two: 2\nSokenban-target: kit = kit/\n\n"
                                      "TITLE: A: B\nid: first\n@$.\nSolution: R\nHint: a\nhint: b\n"
                                      "Empty:\n\n@",
                                      NULL);
  const char *const keys[] = {"Empty", "Hint", "Id", "Solution", "Title", "hint", NULL};

  g_assert_cmpint(skp_pack_count(pack), ==, 2);
  g_assert_cmpstr(skp_pack_text(pack, SKP_PACK, "Title"), ==, "Café");
  g_assert_cmpstr(skp_pack_text(pack, SKP_PACK, "notes"), ==, "one\n\n  two: 2");
  g_assert_cmpstr(skp_pack_text(pack, 0, "Title"), ==, "A: B");
  g_assert_cmpstr(skp_pack_text(pack, 0, "ID"), ==, "first");
  g_assert_cmpstr(skp_pack_text(pack, 0, "Hint"), ==, "a");
  g_assert_cmpstr(skp_pack_text(pack, 0, "hint"), ==, "b");
  g_assert_cmpstr(skp_pack_text(pack, 1, "Title"), ==, "");
  g_assert_cmpstr(skp_pack_text(pack, 2, "Title"), ==, "");
  for (int i = 0; i < (int)G_N_ELEMENTS(keys); i++)
    g_assert_cmpstr(skp_pack_key(pack, 0, i), ==, keys[i]);
  g_assert_null(skp_pack_key(pack, 0, -1));
}

static void
test_texts_of_several_lines(void)
{
  g_autoptr(SkpPack) pack =
      read_text("Opening 1: a\nOpening 1:\nOpening 1: b\n\n@\nHint:\nHint: c\nHint: d", NULL);

  g_assert_cmpstr(skp_pack_text(pack, SKP_PACK, "Opening 1"), ==, "a\n\nb");
  g_assert_cmpstr(skp_pack_text(pack, 0, "Hint"), ==, "\nc\nd");
  g_assert_null(skp_pack_key(pack, 0, 1));
}

static void
test_as_people_save_it(void)
{
  static const char *const texts[] = {
      "\xef\xbb\xbfTitle: T\n@-A\n.--\nUnder: 2,0=a\n",
      "\xef\xbb\xbf\xef\xbb\xbfTitle: T\n@-A\n.--\nUnder: 2,0=a\n\x1a",
      "Title: T\r\n@-A\r\n.--\r\nUnder: 2,0=a\r\n\r\n",
      "Title: T\r@-A\r.--\rUnder: 2,0=a",
      "\n \n title : T \t\n@ A  \n  ; note\n._\nunder:\t2,0=a \n",
  };
  g_autoptr(SkpGame) clean = games_start("@-A\n.--\nUnder: 2,0=a\n");

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(SkpPack) pack = read_text(texts[i], NULL);
    g_autoptr(SkpGame) game = skp_game_new(pack, 0, NULL);

    g_assert_cmpstr(skp_pack_text(pack, 0, "Title"), ==, "T");
    g_assert_cmpstr(skp_game_save(game), ==, skp_game_save(clean));
  }
}

static void
test_mistyped_keys(void)
{
  g_autoptr(SkpGame) clean = games_start("Push-limit: 2\nSokenban-weights: A=2\n@A-\n");
  g_autoptr(SkpGame) typed = games_start("push limits: 2\n@A-\nSokenban-weight: A=2\n");
  g_autoptr(SkpPack) written = read_text("@A-\nPush limit\t: 2\nWeight: 3\n", NULL);

  g_assert_cmpstr(skp_game_save(typed), ==, skp_game_save(clean));
  g_assert_cmpstr(skp_pack_text(written, 0, "Push limit"), ==, "2");
  g_assert_cmpstr(skp_pack_text(written, 0, "Weight"), ==, "3");
}

typedef struct {
  const char *text;
  int line;
  const char *reason;
} Refusal;

static void
test_refusals(void)
{
  static const Refusal cases[] = {
      {"", 1, "no levels"},
      {"Title: T\n", 1, "no levels"},
      {"<?xml version=\"1.0\"?>", 1, "XML"},
      {"@\nTitle: caf\xe9", 2, "UTF-8"},
      {"\xff\xfe@", 1, "UTF-8"},
      {"@&\nFormat: 4", 2, "format version 4, but this kit reads only up to version 3"},
      {"Format: two\n\n@", 1, "a number"},
      {"Format: 2\n\n@}", 3, "\"}\" needs format version 3, and the pack states 2"},
      {"Format: 1\n\n@\nUnder: 0,0=~", 4, "needs format version 2"},
      {"Format: 1\n\n@A\nSokenban-weights: A=2", 4, "Weights need format version 2"},
      {"@\n\n@-&", 3, "Unknown glyph \"&\""},
      {"@-é", 1, "Unknown glyph after 2 cells"},
      {"Hook\n#@$.#", 1, "put \"Title:\" before it"},
      {"// easy\n#@$.#", 1, "if it is a comment"},
      {"#@$.#\n# by Ann", 2, "if it is a comment"},
      {"@\nId: a\n#", 3, "between rows"},
      {"@\n\nTitle: T", 3, "no rows"},
      {"Push-limit: 1\n\n@", 1, "belongs to a level"},
      {"Push-limit: -1\n@", 1, "whole number"},
      {"Push-limit: 1\n@\npush-limit: 2", 3, "twice"},
      {"Title: a\n@\ntitle: b", 3, "twice"},
      {"@\nStatus: final\nStatus: cut", 3, "twice"},
      {"@\nUnder: 0=^", 2, "takes entries"},
      {"@\nUnder: 1,0=^", 2, "outside"},
      {"@\nUnder: 0,0=!2", 2, "cannot lie under 0,0"},
      {"@A\nSokenban-weights: A=100", 2, "from 1 to 99"},
      {"@A\nSokenban-mass: A=2", 2, "This key is unknown"},
      {"@A\nPush limit: 2", 2, "looks like a level's \"Push-limit\""},
      {"@A\nWeights: A=2", 2, "looks like a level's \"Sokenban-weights\""},
      {"Push limit: 2\n\n@", 1, "looks like"},
      {"Push limit: 2\nPush-limit: 3\n@", 2, "twice"},
      {"# TODO\n#@$.#", 1, "if it is a comment"},
      {"#comment\n#@$.#", 1, "if it is a comment"},
      {"@\n\n#####\n#@$.#\n", 4, "may be cut short"},
      {"@$.-\n-$", 2, "may be cut short"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    SkpError error = {0};

    g_assert_null(read_text(cases[i].text, NULL));
    g_assert_null(read_text(cases[i].text, &error));
    support_assert_contains(error.message, cases[i].reason);
    g_assert_cmpint(error.line, ==, cases[i].line);
  }
}

/* No part of a board is taken for a smaller one, unless an empty line says that it is whole. */
static void
test_cut_boards(void)
{
  static const char text[] = "######\n#@$.-#\n#-$.-#\n######";
  g_autoptr(SkpPack) marked = read_text("######\n#@$.-#\n\n", NULL);

  g_assert_nonnull(marked);
  for (gsize size = 1; size < strlen(text) - 1; size++) {
    g_autoptr(SkpPack) pack = skp_pack_new(text, size, NULL);

    g_assert_null(pack);
  }
}

static void
test_rows_of_letters(void)
{
  g_autoptr(SkpPack) written = read_text("easy\n#@$#\n\n", NULL);
  g_autoptr(SkpPack) typed = read_text("# abc\n@AB\nId: a", NULL);

  g_assert_nonnull(written);
  g_assert_nonnull(typed);
}

static void
test_largest_board(void)
{
  g_autofree char *row = g_strnfill(SKB_MAX_SIDE + 1, '-');
  SkpError error = {0};

  g_assert_null(read_text(row, &error));
  support_assert_contains(error.message, "larger than 1024 by 1024");

  row[SKB_MAX_SIDE - 2] = '@';
  row[SKB_MAX_SIDE - 1] = row[0] = '?';
  row[SKB_MAX_SIDE] = '\0';
  g_autoptr(SkpGame) game = games_start(row);
  int count = 0;
  g_assert_cmpint(skp_game_look_ahead(game, SKP_RIGHT, &count)->entry_x, ==, SKB_MAX_SIDE - 1);
}

static void
test_unplayable_levels(void)
{
  static const Refusal cases[] = {
      {"Title: T\n$.", 2, "There is no pusher"},
      {"@\n-@", 2, "There is another pusher at 1,1"},
      {"@$\nUnder: 1,0=#", 1, "The piece at 1,0 stands on terrain that it may not enter"},
      {"@A\nUnder: 1,0=%", 1, "The box at 1,0 lies wholly over pits"},
      {"@?", 1, "The portal at 1,0 has no twin"},
      {"@???", 1, "The portal at 1,0 has more than one twin"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkpPack) pack = read_text(cases[i].text, NULL);
    SkpError error = {0};

    g_assert_null(skp_game_new(pack, 0, &error));
    g_assert_cmpstr(error.message, ==, cases[i].reason);
    g_assert_cmpint(error.line, ==, cases[i].line);
    g_assert_null(skp_game_new(pack, -1, NULL));
    g_assert_null(skp_game_new(pack, 1, &error));
    g_assert_cmpstr(error.message, ==, "There is no such level; they count from 0 to 0");
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/kit/texts", test_texts);
  g_test_add_func("/kit/texts-of-several-lines", test_texts_of_several_lines);
  g_test_add_func("/kit/as-people-save-it", test_as_people_save_it);
  g_test_add_func("/kit/mistyped-keys", test_mistyped_keys);
  g_test_add_func("/kit/refusals", test_refusals);
  g_test_add_func("/kit/cut-boards", test_cut_boards);
  g_test_add_func("/kit/rows-of-letters", test_rows_of_letters);
  g_test_add_func("/kit/largest-board", test_largest_board);
  g_test_add_func("/kit/unplayable-levels", test_unplayable_levels);
  return g_test_run();
}
