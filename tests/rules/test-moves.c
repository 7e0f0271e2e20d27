#include "rules/skb-game-private.h"
#include "support.h"

static void
assert_refused(const char *text, SkbError code, const char *words)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(skb_moves_expand(text, &error));
  g_assert_error(error, SKB_ERROR, (int)code);
  support_assert_contains(error->message, words);
}

static void
test_expand(void)
{
  static const char *const cases[][2] = {
      {"", ""},
      {"lurdLURD", "lurdLURD"},
      {"3r2U", "rrrUU"},
      {"2(3lU)d", "lllUlllUd"},
      {"2(r2(ud))", "rududrudud"},
      {" l\tu\r\n1\n0r ", "lurrrrrrrrrr"},
      {"ll*rr", "llrr"},
      {"(l)9()", "l"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *moves = skb_moves_expand(cases[i][0], NULL);
    g_assert_cmpstr(moves, ==, cases[i][1]);
  }
}

static void
test_malformed(void)
{
  assert_refused("lr x", SKB_ERROR_INVALID, "“x”, character 4");
  assert_refused("lé", SKB_ERROR_INVALID, "“é”, character 2");
  assert_refused("l\x1b", SKB_ERROR_INVALID, "“?”");
  assert_refused("l\xff", SKB_ERROR_INVALID, "“?”");
  assert_refused("l3", SKB_ERROR_INVALID, "nothing after it");
  assert_refused("(l3)", SKB_ERROR_INVALID, "nothing after it");
  assert_refused("0l", SKB_ERROR_INVALID, "is 0");
  assert_refused("(l", SKB_ERROR_INVALID, "never closed");
  assert_refused("l)", SKB_ERROR_INVALID, "closes no group");
}

static void
test_length_limit(void)
{
  g_autofree char *longest = skb_moves_expand("5000000(lr)", NULL);
  g_assert_cmpuint(strlen(longest), ==, SKB_MAX_MOVES);
  g_assert_true(g_str_has_suffix(longest, "lrlr"));

  assert_refused("10000000lr", SKB_ERROR_LIMIT, "10000000");
  assert_refused("10000001l", SKB_ERROR_LIMIT, "10000000");
  assert_refused("9999(9999(9999(9999l)))", SKB_ERROR_LIMIT, "10000000");
  assert_refused("18446744073709551617l", SKB_ERROR_LIMIT, "10000000");
  assert_refused("9223372036854775808(lr)", SKB_ERROR_LIMIT, "10000000");
}

static char *
nest(gsize depth)
{
  g_autofree char *opening = g_strnfill(depth, '(');
  g_autofree char *closing = g_strnfill(depth, ')');
  return g_strconcat(opening, "u", closing, NULL);
}

static void
test_depth_limit(void)
{
  g_autofree char *deepest = nest(64);
  g_autofree char *too_deep = nest(65);
  g_autofree char *moves = skb_moves_expand(deepest, NULL);

  g_assert_cmpstr(moves, ==, "u");
  assert_refused(too_deep, SKB_ERROR_LIMIT, "64");
}

static void
test_replay(void)
{
  static const struct {
    const char *moves;
    SkbReplay outcome;
    guint n_made;
  } cases[] = {
      {"rr", SKB_REPLAY_WON, 2},        {"RRuuu", SKB_REPLAY_WON, 2},
      {"rurr", SKB_REPLAY_REJECTED, 1}, {"rl", SKB_REPLAY_UNFINISHED, 2},
      {"", SKB_REPLAY_UNFINISHED, 0},
  };
  g_autoptr(SkbLevel) level = support_level_new("@$-.");

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);
    g_assert_cmpint(skb_game_replay(game, cases[i].moves), ==, cases[i].outcome);
    g_assert_cmpuint(skb_game_get_n_moves(game), ==, cases[i].n_made);
  }
}

static void
test_stored_solution(void)
{
  static const char *const cases[][4] = {
      {"@$-.", "2R", ""},
      {"@$-.", "", ""},
      {"-$-.", "2R", ""},
      {"@$-.;3,0=#", "2R", "solution-rejected@3,0",
       "The stored solution breaks at move 2. The pusher pushes the crate at 2,0. "
       "The crate hits the wall at 3,0."},
      {"@$-.", "Ru", "solution-rejected@1,0",
       "The stored solution breaks at move 2. The pusher would leave the board at 1,0."},
      {"@$-.", "R", "solution-unfinished", "The stored solution ends after 1 move without winning"},
      {"@$-.", "(R", "solution-unreadable",
       "The stored solution cannot be read: A “(” is never closed"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbLevel) level = support_level_new(cases[i][0]);
    skb_level_set_solution(level, cases[i][1]);

    g_autoptr(SkbProblem) problem = skb_level_check_solution(level);
    g_autofree char *code =
        support_problems_dup_codes(&(GPtrArray){(gpointer *)&problem, problem != NULL});
    g_assert_cmpstr(code, ==, cases[i][2]);
    if (problem != NULL)
      g_assert_cmpstr(skb_problem_get_message(problem), ==, cases[i][3]);
  }
}

static gboolean
charge_half_the_limit(SkbGame *game, SkbDirection direction, const SkbStepList *steps,
                      gpointer data)
{
  game->core.work += SKB_MAX_REPLAY_STEPS / 2;
  return TRUE;
}

static void
test_playing_stops_at_the_limit_or_when_cancelled(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@----");
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) too_long = NULL;
  g_autoptr(GError) cancelled = NULL;

  g_assert_false(skb_game_play(game, "rrrr", charge_half_the_limit, NULL, NULL, &too_long));
  g_assert_error(too_long, SKB_ERROR, SKB_ERROR_LIMIT);
  g_assert_cmpuint(skb_game_get_n_moves(game), ==, 2);

  g_cancellable_cancel(cancellable);
  g_assert_false(skb_game_play(game, "r", NULL, NULL, cancellable, &cancelled));
  g_assert_error(cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_true(skb_game_play(game, "rur", NULL, NULL, NULL, NULL));
  g_assert_cmpuint(skb_game_get_n_moves(game), ==, 3);
}

/* Really taking that many steps lasts a minute under AddressSanitizer. */
#ifndef __SANITIZE_ADDRESS__
static void
test_a_replay_has_a_limit(void)
{
  g_autoptr(SkbLevel) level = support_level_new("-A@A-.");

  /* The pusher rocks a box of about 2,000 tiles to and fro. */
  skb_level_resize(level, 0, 0, 6, SKB_MAX_SIDE);
  for (int y = 1; y < SKB_MAX_SIDE; y++) {
    skb_level_set_piece(level, 1, y, 'A');
    skb_level_set_piece(level, 3, y, 'A');
  }
  skb_level_set_solution(level, "5000000(lr)");

  g_autoptr(SkbProblem) problem = skb_level_check_solution(level);
  g_assert_cmpstr(skb_problem_get_code(problem), ==, "solution-too-long");
}
#endif

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/moves/expand", test_expand);
  g_test_add_func("/moves/malformed", test_malformed);
  g_test_add_func("/moves/length-limit", test_length_limit);
  g_test_add_func("/moves/depth-limit", test_depth_limit);
  g_test_add_func("/moves/replay", test_replay);
  g_test_add_func("/moves/stored-solution", test_stored_solution);
  g_test_add_func("/moves/playing-stops-at-the-limit-or-when-cancelled",
                  test_playing_stops_at_the_limit_or_when_cancelled);
#ifndef __SANITIZE_ADDRESS__
  g_test_add_func("/moves/a-replay-has-a-limit", test_a_replay_has_a_limit);
#endif
  return g_test_run();
}
