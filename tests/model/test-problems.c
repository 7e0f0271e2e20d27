#include "support.h"

typedef struct {
  const char *name;
  const char *rows;
  gboolean playable;
  const char *codes;
  const char *first_message;
} Case;

static const Case cases[] = {
    {"none", "@$.", TRUE, ""},
    {"spare-tiles", "@AA$a", TRUE, ""},
    {"letter-covers-plain", "@A.", TRUE, ""},
    {"allowed-terrain", "@A.;0,0=! 1,0=^ 2,0=^", TRUE, ""},
    {"no-pusher", "-$.", FALSE, "no-pusher", "There is no pusher"},
    {"several-pushers", "@$.|@-@", FALSE, "several-pushers@0,1 several-pushers@2,1",
     "There is another pusher at 0,1"},
    {"pusher-on-spikes", "@$.;0,0=^", FALSE, "misplaced-piece@0,0",
     "The pusher at 0,0 stands on terrain that it may not enter"},
    {"crate-on-post", "@$.;1,0=!", FALSE, "misplaced-piece@1,0",
     "The crate at 1,0 stands on terrain that it may not enter"},
    {"tile-in-wall", "@B.;1,0=#", FALSE, "misplaced-piece@1,0",
     "The tile of B at 1,0 stands on terrain that it may not enter"},
    {"no-goal", "@$-", TRUE, "no-goal", "There is no goal"},
    {"blocked-goals", "@$$..;3,0=# 4,0=!", TRUE, "blocked-goal@3,0 blocked-goal@4,0",
     "The goal at 3,0 lies under terrain that no box may enter"},
    {"goal-without-box", "@A-b", TRUE, "goal-without-box@3,0",
     "The goal at 3,0 is for B, but there is no such box"},
    {"too-few-of-a-letter", "@A$aa", TRUE, "too-few-tiles@3,0",
     "A has too few tiles for its 2 goals"},
    {"too-few-in-all", "@A-a.", TRUE, "too-few-tiles",
     "There are too few box tiles to cover 2 goals"},
    {"too-few-both-ways", "@Aaa.", TRUE, "too-few-tiles@2,0 too-few-tiles",
     "A has too few tiles for its 2 goals"},
    {"already-solved", "@*A;2,0=a", TRUE, "already-solved", "The level is solved at the start"},
    {"wrong-letter-is-not-solved", "@AB;1,0=b", TRUE, ""},
    {"unplayable-comes-first", ".$@;0,0=# 2,0=^", FALSE, "misplaced-piece@2,0 blocked-goal@0,0",
     "The pusher at 2,0 stands on terrain that it may not enter"},
};

static void
check_case(gconstpointer data)
{
  const Case *expected = data;
  g_autoptr(SkbLevel) level = support_level_new(expected->rows);
  g_autoptr(GPtrArray) problems = skb_level_find_problems(level);
  g_autofree char *codes = support_problems_dup_codes(problems);
  g_autoptr(GError) error = NULL;

  g_assert_cmpstr(codes, ==, expected->codes);
  g_assert_cmpint(skb_level_check_playable(level, &error), ==, expected->playable);
  if (!expected->playable) {
    g_assert_error(error, SKB_ERROR, SKB_ERROR_NOT_PLAYABLE);
    g_assert_cmpstr(error->message, ==, expected->first_message);
  }
  if (problems->len > 0) {
    const SkbProblem *first = g_ptr_array_index(problems, 0);
    g_assert_cmpstr(skb_problem_get_message(first), ==, expected->first_message);
    g_assert_cmpint(skb_problem_get_severity(first) == SKB_SEVERITY_WARNING, ==,
                    g_str_equal(codes, "already-solved"));
  }
}

static void
test_the_list_is_capped(void)
{
  g_autoptr(SkbLevel) level = skb_level_new(100, 100);

  for (int i = 0; i < 100 * 100; i++) {
    skb_level_set_terrain(level, i % 100, i / 100, SKB_TERRAIN_WALL);
    skb_level_set_piece(level, i % 100, i / 100, SKB_PIECE_CRATE);
  }
  g_autoptr(GPtrArray) problems = skb_level_find_problems(level);
  g_assert_cmpuint(problems->len, ==, 1 + 1000 + 1);
  g_assert_cmpstr(skb_problem_get_code(g_ptr_array_index(problems, 0)), ==, "no-pusher");
  g_assert_cmpstr(skb_problem_get_code(g_ptr_array_index(problems, 1001)), ==, "no-goal");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/problems/", cases[i].name, NULL);
    g_test_add_data_func(path, &cases[i], check_case);
  }
  g_test_add_func("/problems/the-list-is-capped", test_the_list_is_capped);
  return g_test_run();
}
