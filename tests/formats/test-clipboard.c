#include "files.h"

#define HOOK "Title: Hook\n#@AA-a#\nUnder: 2,0=^\n"
#define CLASSIC "Push-limit: 1\n-####\n#@$.#\n"

static void
test_pasting(void)
{
  static const char *const cases[][2] = {
      {HOOK, HOOK},
      {"try this one:\n```text\n" HOOK "```\nand tell me\n", HOOK},
      {"> Title: Hook\r\n> #@AA-a#\r\n> Under: 2,0=^\r\n", HOOK},
      {"have a look\n    Title: Hook\n    #@AA-a#\n    Under: 2,0=^\nGood luck!\n", HOOK},
      {HOOK "\n@$.\n", HOOK},
      {" ####\n#@$.#\n", CLASSIC},
      {"\xc2\xa0####\n#@$.#\n", CLASSIC},
      {"-####\n#@$.#\n", "-####\n#@$.#\n"},
      {"~~~~\n@$-.\n~~~~\n", "Format: 2\n~~~~\n@$-.\n~~~~\n"},
      {"~~~\n@$.\n~~~\n", "@$.\n"},
      {"look:\n~~~text\n@$.\n~~~\n~~~\nthanks\n", "Format: 2\n@$.\n~~~\n"},
      {"```\n~~~\n@$.\n```\n", "Format: 2\n~~~\n@$.\n"},
      {"Solvable?\n  @$|.\n  =-??\nThoughts?\n", "Format: 2\n@$|.\n=-??\n"},
      {"> Sokenban-weights: A=2\n> @A.\n", "Format: 2\nSokenban-weights: A=2\n@A.\n"},
      {"here's\n#@$.#\nand/or\n", "#@$.#\n"},
      {"@$-}\n[[/'\n", "Format: 3\n@$-}\n[[/'\n"},
      {"Format: 3\nTitle: Up\n[[/\n", "Format: 3\nTitle: Up\n[[/\n"},
      {"#####|#@$.#|#####", "Push-limit: 1\n#####\n#@$.#\n#####\n"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(SkbLevel) level = skb_level_new_from_text(cases[i][0], &error);
    g_assert_no_error(error);

    g_autofree char *text = skb_level_to_text(level);
    g_assert_cmpstr(text, ==, cases[i][1]);
  }
}

static void
test_talk_is_no_level(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(skb_level_new_from_text("see you at noon", &error));
  g_assert_error(error, SKB_ERROR, SKB_ERROR_INVALID);
}

static void
test_copying_leaves_out_what_would_mislead(void)
{
  static const char *const properties[][2] = {{"> Push-limit", "5"},
                                              {"```", "x"},
                                              {"Two words", ""},
                                              {"Lines", "a\n###"},
                                              {"Theme", "ice"}};
  g_autoptr(SkbLevel) level = support_level_new("@$.");

  for (gsize i = 0; i < G_N_ELEMENTS(properties); i++)
    skb_details_set_property(skb_level_get_details(level), properties[i][0], properties[i][1],
                             NULL);

  g_autofree char *text = skb_level_to_text(level);
  g_assert_cmpstr(text, ==, "@$.\nTheme: ice\n");
}

static void
test_prose_holds_no_board(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(skb_level_new_from_text("Hello, how are you today?", &error));
  g_assert_cmpstr(error->message, ==, "The text holds no board");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/clipboard/pasting", test_pasting);
  g_test_add_func("/clipboard/talk-is-no-level", test_talk_is_no_level);
  g_test_add_func("/clipboard/copying-leaves-out-what-would-mislead",
                  test_copying_leaves_out_what_would_mislead);
  g_test_add_func("/clipboard/prose-holds-no-board", test_prose_holds_no_board);
  return g_test_run();
}
