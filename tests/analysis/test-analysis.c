#include "support.h"

static const char ferry[] = "@AA$^.";
static const char open_room[] = "-----|@$$..|-----";

/* No search gets through this in the time that a test takes. */
static SkbLevel *
new_endless_level(void)
{
  return support_level_new("------------|-$-$-$-$-$--|--AA---BB-$-|-$-$-$-$-$--|--CC---DD-$-|"
                           "-----@------|-.-.-.-.-.--|--.-.-.-.-.-|-.-.-.-.----|------------");
}

static void
test_needs(void)
{
  g_autoptr(SkbLevel) level = support_level_new(ferry);
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autofree char *without = NULL;

  g_assert_cmpint(skb_analysis_check_need(analysis, SKB_MECHANIC_CHAIN, &without, NULL), ==,
                  SKB_ANSWER_YES);
  g_assert_null(without);
  g_assert_cmpint(skb_analysis_check_need(analysis, SKB_MECHANIC_BOX_ON_SPIKES, NULL, NULL), ==,
                  SKB_ANSWER_YES);
  g_assert_cmpint(skb_analysis_check_need(analysis, SKB_MECHANIC_PUSHER_ON_POST, &without, NULL),
                  ==, SKB_ANSWER_NO);
  g_assert_cmpstr(without, ==, "RR");
  g_assert_cmpint(skb_analysis_check_matters(analysis, SKB_TERRAIN_SPIKES, NULL, NULL), ==,
                  SKB_ANSWER_NO);
}

static void
test_questions(void)
{
  g_autoptr(SkbLevel) level = support_level_new(ferry);
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(GString) report = g_string_new(NULL);

  for (SkbTopic topic = SKB_TOPIC_NEED; topic <= SKB_TOPIC_IDLE; topic++) {
    g_autoptr(GArray) questions = skb_level_list_questions(level, topic);

    for (guint i = 0; i < questions->len; i++) {
      const SkbQuestion *question = &g_array_index(questions, SkbQuestion, i);
      const char *name = skb_question_get_name(question);
      g_autofree char *subject = skb_question_describe(question, level);

      g_string_append_printf(report, "%s|%s|%c\n", name != NULL ? name : "", subject,
                             "?ny"[skb_analysis_ask(analysis, question, NULL, NULL)]);
    }
  }
  g_assert_cmpstr(
      report->str, ==,
      "chain|A chain push|y\nbox-on-spikes|A box on spikes|y\n"
      "pusher-on-post|The pusher on a post|n\nslide|A slide on ice|n\n"
      "portal|A jump through a portal|n\nfall|A fall into a pit|n\n"
      "gate|A step through a gate|n\nspikes|Floor in place of spikes|n\nposts|Floor in place of posts|n\n"
      "|Box A at 1,0|y\n|Crate at 3,0|y\n"
      "|Box A at 1,0|n\n|Crate at 3,0|n\n|Spikes at 4,0|n\n");
}

static void
test_starting_there_is_not_a_use(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@A-|-A.;0,0=! 1,1=^");
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);

  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    g_assert_cmpint(skb_analysis_check_need(analysis, mechanic, NULL, NULL), ==, SKB_ANSWER_NO);
}

static void
test_box_that_must_come_back(void)
{
  g_autoptr(SkbLevel) level = support_level_new("##----|@*----|#---$.|$#####");
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autofree char *without = NULL;

  g_assert_cmpint(skb_analysis_check_must_move(analysis, 1, 1, NULL, NULL), ==, SKB_ANSWER_YES);
  g_assert_cmpint(skb_analysis_check_must_move(analysis, 0, 3, &without, NULL), ==, SKB_ANSWER_NO);
  g_assert_nonnull(without);
}

static void
test_no_answers_without_a_win(void)
{
  const char *const boards[] = {"$.", "$@.", "@@$.", "@$-"};

  for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(SkbLevel) level = support_level_new(boards[i]);
    g_autoptr(GArray) parts = skb_level_list_parts(level);
    const SkbPart *box = &g_array_index(parts, SkbPart, 0);

    skb_level_set_needs(level, "chain");
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
    g_autoptr(GPtrArray) problems = skb_analysis_check_pins(analysis, NULL);

    g_assert_cmpuint(problems->len, ==, 0);
    g_assert_cmpint(skb_analysis_find_fewest(analysis, NULL, NULL, NULL), ==,
                    SKB_VERDICT_UNSOLVABLE);
    g_assert_cmpint(skb_analysis_check_must_move(analysis, box->cell.x, box->cell.y, NULL, NULL),
                    ==, SKB_ANSWER_UNKNOWN);
    g_assert_cmpint(skb_analysis_check_idle(analysis, box, NULL), ==, SKB_ANSWER_UNKNOWN);
  }
}

static void
test_won_at_the_start(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@*^");
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autofree char *without = NULL;

  g_assert_cmpint(skb_analysis_check_need(analysis, SKB_MECHANIC_CHAIN, &without, NULL), ==,
                  SKB_ANSWER_NO);
  g_assert_cmpstr(without, ==, "");
  g_assert_cmpint(skb_analysis_check_matters(analysis, SKB_TERRAIN_SPIKES, NULL, NULL), ==,
                  SKB_ANSWER_NO);
}

static void
test_stored_solution_is_only_a_start(void)
{
  const char *const solutions[] = {"RurrdLulldRR", "LLL", "R(", "R"};

  for (guint i = 0; i < G_N_ELEMENTS(solutions); i++) {
    g_autoptr(SkbLevel) level = support_level_new("-----|@$-.-");
    g_autofree char *solution = NULL;

    skb_level_set_solution(level, solutions[i]);
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
    g_assert_cmpint(skb_analysis_find_fewest(analysis, NULL, &solution, NULL), ==,
                    SKB_VERDICT_SOLVED);
    g_assert_cmpstr(solution, ==, "RR");
  }
}

static void
test_cancelled_question_can_be_asked_again(void)
{
  g_autoptr(SkbLevel) level = support_level_new(ferry);
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_assert_cmpint(skb_analysis_check_need(analysis, SKB_MECHANIC_CHAIN, NULL, cancellable), ==,
                  SKB_ANSWER_UNKNOWN);
  g_assert_cmpint(skb_analysis_check_need(analysis, SKB_MECHANIC_CHAIN, NULL, NULL), ==,
                  SKB_ANSWER_YES);
}

static void
test_out_of_time_is_unknown(void)
{
  g_autoptr(SkbLevel) level = new_endless_level();
  g_autoptr(SkbSolver) solver = skb_solver_new();
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, solver);

  skb_solver_set_time_limit(solver, 0.01);
  g_assert_cmpint(skb_analysis_find_fewest(analysis, NULL, NULL, NULL), ==, SKB_VERDICT_UNKNOWN);
  g_assert_cmpint(skb_analysis_check_idle(analysis, &(SkbPart){SKB_PART_KIND_BOX, {1, 1}}, NULL),
                  ==, SKB_ANSWER_UNKNOWN);
}

static void
test_pinning_keeps_other_words(void)
{
  g_autoptr(SkbLevel) level = support_level_new(ferry);

  skb_level_set_needs(level, " portal  chain-link chain chain");
  g_assert_true(skb_level_get_pinned(level, SKB_MECHANIC_CHAIN));
  g_assert_false(skb_level_get_pinned(level, SKB_MECHANIC_BOX_ON_SPIKES));
  skb_level_set_pinned(level, SKB_MECHANIC_CHAIN, FALSE);
  g_assert_cmpstr(skb_level_get_needs(level), ==, "portal chain-link");
  skb_level_set_pinned(level, SKB_MECHANIC_BOX_ON_SPIKES, TRUE);
  skb_level_set_pinned(level, SKB_MECHANIC_BOX_ON_SPIKES, TRUE);
  g_assert_cmpstr(skb_level_get_needs(level), ==, "portal chain-link box-on-spikes");
}

static void
assert_pins(const char *rows, const char *needs, GCancellable *cancellable, const char *expected)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);

  skb_level_set_needs(level, needs);
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(GPtrArray) problems = skb_analysis_check_pins(analysis, cancellable);
  g_autofree char *codes = support_problems_dup_codes(problems);
  g_assert_cmpstr(codes, ==, expected);
}

static void
test_pins(void)
{
  g_autoptr(GCancellable) cancelled = g_cancellable_new();

  g_cancellable_cancel(cancelled);
  assert_pins(ferry, "chain box-on-spikes", NULL, "");
  assert_pins(ferry, "pusher-on-post chain magnet", NULL, "need-broken need-unknown");
  assert_pins("@$~-?#?%-$.", "slide portal fall", NULL, "");
  assert_pins("@$~.", "slide gate", NULL, "need-broken");
  assert_pins(open_room, "box-on-spikes", NULL, "need-broken");
  assert_pins(ferry, "chain", cancelled, "need-unproved");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/analysis/needs", test_needs);
  g_test_add_func("/analysis/questions", test_questions);
  g_test_add_func("/analysis/starting-there-is-not-a-use", test_starting_there_is_not_a_use);
  g_test_add_func("/analysis/box-that-must-come-back", test_box_that_must_come_back);
  g_test_add_func("/analysis/no-answers-without-a-win", test_no_answers_without_a_win);
  g_test_add_func("/analysis/won-at-the-start", test_won_at_the_start);
  g_test_add_func("/analysis/stored-solution", test_stored_solution_is_only_a_start);
  g_test_add_func("/analysis/cancelled", test_cancelled_question_can_be_asked_again);
  g_test_add_func("/analysis/out-of-time", test_out_of_time_is_unknown);
  g_test_add_func("/analysis/pinning", test_pinning_keeps_other_words);
  g_test_add_func("/analysis/pins", test_pins);
  return g_test_run();
}
