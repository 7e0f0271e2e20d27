#include "support.h"

#include <sokenban-internal.h>

static SkbHealth *
check(const char *text, gboolean searches, SkbHealthState state, const char *codes)
{
  g_autoptr(SkbLevel) level = skb_level_new_from_text(text, NULL);
  g_autoptr(SkbSolver) solver = searches ? skb_solver_new() : NULL;
  SkbHealth *health = skb_health_new(level, solver, NULL);
  g_autofree char *found = support_problems_dup_codes(skb_health_get_problems(health));

  g_test_message("%s", text);
  g_assert_cmpstr(found, ==, codes);
  g_assert_cmpint(skb_health_get_state(health), ==, state);
  return health;
}

static void
test_states(void)
{
  static const struct {
    const char *text;
    gboolean searches;
    SkbHealthState state;
    const char *codes;
  } cases[] = {
      {"#@-$.#", TRUE, SKB_HEALTH_STATE_SOUND, ""},
      {"#@-$.#", FALSE, SKB_HEALTH_STATE_UNKNOWN, ""},
      {"#@-$.#\nSolution: rR", FALSE, SKB_HEALTH_STATE_SOUND, ""},
      {"#@-$.#\nSolution: r", TRUE, SKB_HEALTH_STATE_ERRORS, "solution-unfinished"},
      {"#@*#", TRUE, SKB_HEALTH_STATE_WARNINGS, "already-solved"},
      {"#-$.#\nNeeds: chain", TRUE, SKB_HEALTH_STATE_ERRORS, "no-pusher"},
      {"#@$.#\nSolution: R\nNeeds: chain", FALSE, SKB_HEALTH_STATE_UNKNOWN, ""},
      {"#@$.#\nSolution: R\nNeeds: chain", TRUE, SKB_HEALTH_STATE_ERRORS, "need-broken"},
      {"#@$.#\nNeeds: chain", TRUE, SKB_HEALTH_STATE_ERRORS, "need-broken"},
      {"#@$$..#\nNeeds: chain", TRUE, SKB_HEALTH_STATE_SOUND, ""},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    skb_health_unref(check(cases[i].text, cases[i].searches, cases[i].state, cases[i].codes));
}

static void
test_move_lists(void)
{
  static const char *const cases[][2] = {
      {"must-win a = rR", ""},
      {"must-win a = r", "move-list-unfinished"},
      {"must-win a = l", "move-list-rejected@0,0"},
      {"must-win a = rx", "move-list-unreadable"},
      {"must-not-win a = r", ""},
      {"must-not-win a = lrR", ""},
      {"must-not-win a = 3r", "move-list-wins"},
      {"must-not-win a = 10000001r", "move-list-unreadable"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strconcat("#@-$.#\nSokenban-moves: ", cases[i][0], NULL);
    SkbHealthState state = *cases[i][1] != '\0' ? SKB_HEALTH_STATE_ERRORS : SKB_HEALTH_STATE_SOUND;

    skb_health_unref(check(text, TRUE, state, cases[i][1]));
  }
}

static void
test_moves_that_win_spare_the_search(void)
{
  const char *const cases[][2] = {
      {"#@-$.#\nSokenban-moves: must-win a = rl2r", "rlrR"},
      {"#@-$.#", "rR"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbLevel) level = skb_level_new_from_text(cases[i][0], NULL);
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
    g_autoptr(SkbHealth) health = skb_analysis_check_health(analysis, TRUE, NULL);

    g_assert_cmpint(skb_health_get_state(health), ==, SKB_HEALTH_STATE_SOUND);
    g_assert_cmpstr(skb_analysis_get_verdict(analysis).solution, ==, cases[i][1]);
  }
}

static void
test_a_cancelled_check_has_no_answer(void)
{
  g_autoptr(SkbLevel) level = skb_level_new_from_text("#@-$.#\nSolution: rR\nNeeds: chain", NULL);
  g_autoptr(SkbSolver) solver = skb_solver_new();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_assert_null(skb_health_new(level, solver, cancellable));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/health/states", test_states);
  g_test_add_func("/health/move-lists", test_move_lists);
  g_test_add_func("/health/moves-that-win-spare-the-search", test_moves_that_win_spare_the_search);
  g_test_add_func("/health/a-cancelled-check-has-no-answer", test_a_cancelled_check_has_no_answer);
  return g_test_run();
}
