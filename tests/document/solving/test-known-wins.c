/* Whatever learns of a win, all the others know it. */

#include "fixture.h"

#include "document/insights/needs.h"

#include <time.h>

#define WIN "rRRdrU"

/* Too large to search, so that a win is known only if it is handed over. */
static SkbLevel *
make_vast_level(void)
{
  SkbLevel *level = support_level_new("-----|----.|@-$--|-----");

  skb_level_resize(level, 0, 0, 300, 300);
  return level;
}

static Fixture *
open_level(SkbLevel *level)
{
  g_autoptr(SkbPack) pack = skb_pack_new();

  skb_pack_add_level(pack, level);
  return fixture_new_for_pack(pack);
}

static Grade
get_grade(Fixture *fixture)
{
  return health_get_grade(workspace_get_health(fixture->workspace));
}

static const Advice *
get_advice(Fixture *fixture)
{
  settle();
  return hint_finder_get_advice(workspace_get_hint_finder(fixture->workspace));
}

static void
test_a_move_list(void)
{
  g_autoptr(SkbLevel) level = make_vast_level();

  skb_level_set_move_list(level, "Mine", WIN, TRUE, NULL);

  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_assert_cmpint(skb_analysis_find_verdict(analysis, NULL), ==, SKB_VERDICT_SOLVED);

  g_autoptr(Fixture) fixture = open_level(level);
  fixture_play(fixture, "");
  g_assert_true(get_advice(fixture)->has_hint);
  assert_point(get_advice(fixture)->hint_cell, 1, 2);
  g_assert_cmpint(get_grade(fixture), ==, GRADE_SOUND);
}

static void
test_hints_join_the_stored_solution(void)
{
  g_autoptr(SkbLevel) level = make_vast_level();

  skb_level_set_solution(level, WIN);

  g_autoptr(Fixture) fixture = open_level(level);
  fixture_play(fixture, "drurrldd");
  g_assert_true(get_advice(fixture)->has_hint);
  assert_point(get_advice(fixture)->hint_cell, 4, 3);
  g_assert_cmpint(get_advice(fixture)->hint_direction, ==, SKB_DIRECTION_UP);

  play_mode_restart(fixture->play_mode);
  fixture_play(fixture, "rrrr");
  g_assert_cmpint(get_advice(fixture)->verdict, ==, SKB_VERDICT_UNKNOWN);
}

static void
test_a_win_in_play(void)
{
  g_autoptr(SkbLevel) level = make_vast_level();

  skb_level_set_needs(level, "chain");

  g_autoptr(Fixture) fixture = open_level(level);
  g_autoptr(Needs) needs = needs_new(fixture->document);

  inquiry_set_active(APP_INQUIRY(needs), TRUE);
  settle();
  g_assert_cmpint(get_grade(fixture), ==, GRADE_UNKNOWN);
  g_assert_cmpint(inquiry_get_state(APP_INQUIRY(needs)), ==, INQUIRY_STATE_INCOMPLETE);

  fixture_play(fixture, "rrrdru");
  workspace_edit(fixture->workspace);
  settle();
  g_assert_cmpstr(fixture_verdict(fixture)->solution, ==, WIN);
  g_assert_cmpstr(needs_get_finding(needs, SKB_MECHANIC_CHAIN)->without, ==, WIN);

  g_autofree char *codes = support_problems_dup_codes(workspace_get_problems(fixture->workspace));
  g_assert_cmpstr(codes, ==, "need-broken");
}

/* The verdict is known before, so only the need is news. */
static void
test_a_second_win_reaches_insights(void)
{
  g_autoptr(SkbLevel) level = make_vast_level();

  skb_level_set_terrain(level, 2, 3, SKB_TERRAIN_POST);
  skb_level_set_solution(level, "rRRdlrrU");

  g_autoptr(Fixture) fixture = open_level(level);
  g_autoptr(Needs) needs = needs_new(fixture->document);

  inquiry_set_active(APP_INQUIRY(needs), TRUE);
  settle();
  g_assert_cmpint(needs_get_finding(needs, SKB_MECHANIC_PUSHER_ON_POST)->answer, ==,
                  SKB_ANSWER_UNKNOWN);
  fixture_play(fixture, "rrrdru");
  settle();
  g_assert_cmpstr(needs_get_finding(needs, SKB_MECHANIC_PUSHER_ON_POST)->without, ==, WIN);
}

static void
test_a_later_search_settles_a_pin(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@$.|!--");
  g_autoptr(SkbSolver) hurried = skb_solver_new();
  g_auto(Health) health = {0};

  skb_level_set_solution(level, "duR");
  skb_level_set_needs(level, "pusher-on-post");
  skb_solver_set_time_limit(hurried, 1e-9);
  while (!health_reaches(&health, DEPTH_CHECK))
    health_advance(&health, level, hurried, NULL);
  g_assert_cmpint(health_get_grade(&health), ==, GRADE_UNKNOWN);

  while (!health_reaches(&health, DEPTH_FEWEST))
    health_advance(&health, level, NULL, NULL);

  g_autofree char *codes = support_problems_dup_codes(health_get_problems(&health));
  g_assert_cmpstr(codes, ==, "need-broken");
}

static void
test_insights_know_the_win_of_an_earlier_board(void)
{
  g_autoptr(SkbLevel) level = make_vast_level();

  skb_level_set_solution(level, WIN);

  g_autoptr(Fixture) fixture = open_level(level);
  settle();
  level_edit_set_solution(fixture->document, "");
  fixture_paint(fixture, MATERIAL_WALL, 3, 2);
  settle();
  g_assert_cmpint(get_grade(fixture), ==, GRADE_UNKNOWN);
  fixture_paint(fixture, MATERIAL_SPIKES, 9, 9);
  fixture_paint(fixture, MATERIAL_FLOOR, 3, 2);
  settle();
  g_assert_cmpint(get_grade(fixture), ==, GRADE_SOUND);

  g_autoptr(Needs) needs = needs_new(fixture->document);
  inquiry_set_active(APP_INQUIRY(needs), TRUE);
  settle();
  g_assert_cmpstr(needs_get_finding(needs, SKB_MECHANIC_CHAIN)->without, ==, WIN);
}

static void
test_what_insights_prove_is_kept(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@$$..");
  g_autoptr(Needs) needs = needs_new(fixture->document);
  const Health *health = workspace_get_health(fixture->workspace);

  settle();
  g_assert_cmpint(health_get_need(health, SKB_MECHANIC_CHAIN), ==, SKB_ANSWER_UNKNOWN);
  inquiry_set_active(APP_INQUIRY(needs), TRUE);
  settle();
  g_assert_cmpint(health_get_need(health, SKB_MECHANIC_CHAIN), ==, SKB_ANSWER_YES);
}

static void
test_an_idea_is_judged_and_watched(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@$#.");
  g_autoptr(SkbLevel) idea = support_level_new("@$-.");

  settle();
  g_assert_true(workspace_try(fixture->workspace, idea, NULL));
  settle();
  g_assert_cmpint(get_grade(fixture), ==, GRADE_SOUND);

  g_assert_true(workspace_cue_solution(fixture->workspace, NULL));
  settle();
  g_assert_nonnull(workspace_get_idea(fixture->workspace));
  play_mode_seek(fixture->play_mode, 2);
  settle();
  g_assert_true(skb_game_is_solved(play_mode_get_game(fixture->play_mode)));

  workspace_edit(fixture->workspace);
  g_assert_cmpint(get_grade(fixture), ==, GRADE_ERRORS);
  g_assert_cmpint(fixture_verdict(fixture)->answer, ==, SKB_VERDICT_UNSOLVABLE);
}

/* Adds crates until a search takes a twentieth of a thumbnail's time limit, on this build. */
static SkbLevel *
make_slow_level(void)
{
  g_autoptr(SkbSolver) solver = skb_solver_new();
  SkbLevel *level = support_level_new("@");
  clock_t taken = 0;

  skb_level_resize(level, 0, 0, 16, 16);
  for (int i = 0; i < 16 && taken < CLOCKS_PER_SEC / 20; i++) {
    clock_t start = clock();

    skb_level_set_piece(level, 2 + i % 4 * 2, 2 + i / 4 * 2, SKB_PIECE_CRATE);
    skb_level_set_goal(level, 10 + i % 4, 10 + i / 4, SKB_GOAL_PLAIN);
    skb_solver_result_unref(skb_solver_solve(solver, level, NULL));
    taken = clock() - start;
    g_test_message("%d crates take %.3f s", i + 1, (double)taken / CLOCKS_PER_SEC);
  }
  return level;
}

/* The process gets no processor for longer than the time limit of a thumbnail. */
static void
test_a_thumbnail_outlasts_a_busy_machine(void)
{
  g_autoptr(SkbLevel) easy = support_level_new("@$.");
  g_autoptr(SkbLevel) slow = make_slow_level();
  g_autoptr(SkbPack) pack = skb_pack_new();

  skb_pack_add_level(pack, easy);
  skb_pack_add_level(pack, slow);

  g_autoptr(Fixture) fixture = fixture_new_for_pack(pack);
  LevelEntry *entry = level_list_get(document_get_levels(fixture->document), 1);
  const Health *health = level_entry_get_health(entry);

  settle();
  health_finder_watch(fixture->health_finder, entry);
  WAIT_UNTIL(health_reaches(health, DEPTH_REPLAY));
  g_assert_true(g_spawn_command_line_sync(
      "sh -c 'sleep 0.01; kill -STOP $PPID; sleep 1.2; kill -CONT $PPID'", NULL, NULL, NULL, NULL));
  settle();
  g_assert_cmpint(health_get_grade(health), ==, GRADE_SOUND);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/known-wins/a-move-list", test_a_move_list);
  g_test_add_func("/known-wins/hints-join-the-stored-solution",
                  test_hints_join_the_stored_solution);
  g_test_add_func("/known-wins/a-win-in-play", test_a_win_in_play);
  g_test_add_func("/known-wins/a-second-win-reaches-insights", test_a_second_win_reaches_insights);
  g_test_add_func("/known-wins/a-later-search-settles-a-pin", test_a_later_search_settles_a_pin);
  g_test_add_func("/known-wins/insights-know-the-win-of-an-earlier-board",
                  test_insights_know_the_win_of_an_earlier_board);
  g_test_add_func("/known-wins/what-insights-prove-is-kept", test_what_insights_prove_is_kept);
  g_test_add_func("/known-wins/an-idea-is-judged-and-watched", test_an_idea_is_judged_and_watched);
  g_test_add_func("/known-wins/a-thumbnail-outlasts-a-busy-machine",
                  test_a_thumbnail_outlasts_a_busy_machine);
  return g_test_run();
}
