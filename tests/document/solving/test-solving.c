/* The solver in the background: verdicts, hints and the dead cells. */

#include "fixture.h"

#include "document/job.h"

/* Four hundred crates, far from their goals, keep a search busy. */
static SkbPack *
make_hard_pack(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@");
  SkbPack *pack = skb_pack_new();

  skb_level_resize(level, 0, 0, 60, 60);
  for (int i = 0; i < 400; i++) {
    skb_level_set_piece(level, 10 + i % 20 * 2, 10 + i / 20 * 2, SKB_PIECE_CRATE);
    skb_level_set_goal(level, 30 + i % 20, 35 + i / 20, SKB_GOAL_PLAIN);
  }
  skb_pack_add_level(pack, level);
  return pack;
}

static void
wait_for_progress(Fixture *fixture)
{
  double seconds = 0;
  guint64 n_positions = 0;

  WAIT_UNTIL(workspace_get_health(fixture->workspace)->depth == DEPTH_REPLAY &&
             health_finder_get_progress(fixture->health_finder, &seconds, &n_positions));
  g_assert_cmpfloat(seconds, >, 0);
}

static const SkbVerdictInfo *
get_verdict(Fixture *fixture, guint index)
{
  return level_entry_get_verdict(level_list_get(document_get_levels(fixture->document), index));
}

static void
test_verdicts(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A--a");

  g_assert_false(health_has_verdict(workspace_get_health(fixture->workspace)));
  settle();
  g_assert_cmpint(fixture_verdict(fixture)->answer, ==, SKB_VERDICT_SOLVED);
  g_assert_cmpstr(fixture_verdict(fixture)->solution, ==, "RRR");
  g_assert_true(fixture_verdict(fixture)->fewest);
  g_assert_false(health_finder_can_search_longer(fixture->health_finder));

  fixture_paint(fixture, MATERIAL_POST, 3, 0);
  g_assert_false(health_has_verdict(workspace_get_health(fixture->workspace)));
  settle();
  g_assert_cmpint(fixture_verdict(fixture)->answer, ==, SKB_VERDICT_UNSOLVABLE);
  support_assert_contains(fixture_verdict(fixture)->reason, "4,0");

  fixture_right_drag(fixture, 4, 0, 4, 0);
  fixture_paint(fixture, MATERIAL_GOAL, 1, 0);
  settle();
  g_assert_cmpint(fixture_verdict(fixture)->answer, ==, SKB_VERDICT_SOLVED);
  g_assert_cmpstr(fixture_verdict(fixture)->solution, ==, "");
}

static void
test_the_push_limit_counts(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@$$-.");

  settle();
  g_assert_cmpint(fixture_verdict(fixture)->answer, ==, SKB_VERDICT_SOLVED);
  fixture_set_push_limit(fixture, 1);
  settle();
  g_assert_cmpint(fixture_verdict(fixture)->answer, ==, SKB_VERDICT_UNSOLVABLE);
}

static void
test_a_shorter_solution(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-----|@A.--|-----");

  level_edit_set_solution(fixture->document, "R");
  settle();
  g_assert_true(fixture_verdict(fixture)->stored_wins);
  g_assert_false(health_beats_stored(workspace_get_health(fixture->workspace)));

  level_edit_set_solution(fixture->document, "udR");
  settle();
  g_assert_cmpuint(fixture_verdict(fixture)->stored.n_moves, ==, 3);
  g_assert_true(health_beats_stored(workspace_get_health(fixture->workspace)));
}

static void
test_a_known_solution_answers_first(void)
{
  g_autoptr(SkbLevel) level = support_level_new("-----|@A-a-|-----");
  g_autoptr(SkbSolver) solver = skb_solver_new();
  g_autoptr(GCancellable) no_search = g_cancellable_new();
  g_auto(Health) health = {.last_win = g_strdup("udRR")};

  g_cancellable_cancel(no_search);
  health_advance(&health, level, solver, NULL);
  g_assert_cmpint(health.verdict.answer, ==, SKB_VERDICT_SOLVED);
  while (!health_reaches(&health, DEPTH_FEWEST)) {
    health_advance(&health, level, solver, no_search);
    g_assert_cmpint(health.verdict.answer, ==, SKB_VERDICT_SOLVED);
    g_assert_false(health.verdict.fewest);
  }
}

static void
check_answer(Fixture *fixture)
{
  gboolean blocked = skb_level_get_terrain(fixture_level(fixture), 2, 0) == SKB_TERRAIN_WALL;

  if (health_has_verdict(workspace_get_health(fixture->workspace)))
    g_assert_cmpint(fixture_verdict(fixture)->answer, ==,
                    blocked ? SKB_VERDICT_UNSOLVABLE : SKB_VERDICT_SOLVED);
}

/* The board changes with every stage of the work on its way back. */
static void
test_no_answer_outlives_its_board(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A-a");

  g_signal_connect_swapped(fixture->health_finder, "changed", G_CALLBACK(check_answer), fixture);
  g_signal_connect_swapped(document_get_entry(fixture->document), "health-changed",
                           G_CALLBACK(check_answer), fixture);
  for (int round = 0; round < 60; round++) {
    health_finder_resume(fixture->health_finder);
    for (int stage = 0; stage < round % 3 && job_count_unfinished() > 0; stage++)
      g_main_context_iteration(NULL, TRUE);
    g_usleep(500);
    fixture_paint(fixture, round % 2 == 0 ? MATERIAL_WALL : MATERIAL_FLOOR, 2, 0);
    g_assert_false(health_has_verdict(workspace_get_health(fixture->workspace)));
  }
  settle();
  g_assert_cmpint(fixture_verdict(fixture)->answer, ==, SKB_VERDICT_SOLVED);
}

static void
check_open_level_is_first(Fixture *fixture)
{
  g_assert_true(health_has_verdict(workspace_get_health(fixture->workspace)));
}

static void
test_only_shown_levels_are_solved(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@Aa/@aA/@$./@-$.");
  LevelList *levels = document_get_levels(fixture->document);

  g_signal_connect_swapped(level_list_get(levels, 1), "health-changed",
                           G_CALLBACK(check_open_level_is_first), fixture);
  for (guint i = 0; i < 4; i++)
    health_finder_watch(fixture->health_finder, level_list_get(levels, i));
  health_finder_unwatch(fixture->health_finder, level_list_get(levels, 3));
  settle();
  g_assert_cmpint(get_verdict(fixture, 1)->answer, ==, SKB_VERDICT_UNSOLVABLE);
  g_assert_cmpint(get_verdict(fixture, 2)->answer, ==, SKB_VERDICT_SOLVED);
  g_assert_false(health_has_verdict(level_entry_get_health(level_list_get(levels, 3))));

  document_open_level(fixture->document, 2);
  settle();
  g_assert_true(get_verdict(fixture, 2)->fewest);
}

static void
test_a_long_search(void)
{
  g_autoptr(SkbPack) pack = make_hard_pack();
  g_autoptr(Fixture) fixture = fixture_new_for_pack(pack);

  wait_for_progress(fixture);
  health_finder_stop(fixture->health_finder);
  settle();
  g_assert_true(health_has_verdict(workspace_get_health(fixture->workspace)));
  g_assert_cmpint(fixture_verdict(fixture)->answer, ==, SKB_VERDICT_UNKNOWN);
  g_assert_true(health_finder_can_search_longer(fixture->health_finder));

  health_finder_search_longer(fixture->health_finder);
  wait_for_progress(fixture);
  fixture_click(fixture, 0, 0);
  settle();
  support_assert_contains(fixture_verdict(fixture)->reason, "pusher");

  /* The fixture goes in the middle of a search. */
  document_undo(fixture->document);
  wait_for_progress(fixture);
}

static void
test_idle_means_idle(void)
{
  guint n_changes = 0;
  g_autoptr(Fixture) fixture = fixture_new("@A-a/@aA");

  health_finder_watch(fixture->health_finder,
                      level_list_get(document_get_levels(fixture->document), 1));
  fixture_paint(fixture, MATERIAL_SPIKES, 3, 0);
  fixture_play(fixture, "r");
  settle();

  count_signal(fixture->health_finder, "changed", &n_changes);
  g_usleep(300 * G_TIME_SPAN_MILLISECOND);
  g_assert_false(g_main_context_pending(NULL));
  g_assert_cmpuint(job_count_unfinished(), ==, 0);
  g_assert_cmpuint(n_changes, ==, 0);
}

static const Advice *
get_advice(Fixture *fixture)
{
  const Advice *advice = hint_finder_get_advice(workspace_get_hint_finder(fixture->workspace));

  WAIT_UNTIL(advice->ready);
  return advice;
}

static void
test_hints_lead_to_the_win(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-----|--A--|-----|a---@");
  guint n_hints = 0;

  fixture_play(fixture, "");
  for (; get_advice(fixture)->has_hint; n_hints++) {
    const Advice *advice = get_advice(fixture);

    proposal_set_from_cell(fixture->proposal, advice->hint_cell, advice->hint_direction);
    g_assert_true(play_mode_commit_proposal(fixture->play_mode, NULL));
    g_assert_false(advice->ready);
  }
  g_assert_true(skb_game_is_solved(play_mode_get_game(fixture->play_mode)));
  g_assert_cmpuint(n_hints, ==, 4);
}

static void
test_a_hint_lies_beyond_ice_and_portals(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@~~-?#?-$.");

  fixture_play(fixture, "");
  g_assert_true(get_advice(fixture)->has_hint);
  assert_point(get_advice(fixture)->hint_cell, 7, 0);
}

static void
test_the_point_of_no_return(void)
{
  g_autoptr(Fixture) fixture = fixture_new("------|@A-a--|------");

  fixture_play(fixture, "rrrrull");
  g_assert_cmpint(get_advice(fixture)->verdict, ==, SKB_VERDICT_UNSOLVABLE);
  g_assert_true(get_advice(fixture)->has_point_of_no_return);
  g_assert_cmpuint(get_advice(fixture)->point_of_no_return, ==, 4);
  g_assert_true(get_advice(fixture)->exact);

  play_mode_seek(fixture->play_mode, 1);
  g_assert_cmpint(get_advice(fixture)->verdict, ==, SKB_VERDICT_SOLVED);
  g_assert_true(get_advice(fixture)->has_point_of_no_return);

  fixture_play(fixture, "u");
  g_assert_false(get_advice(fixture)->has_point_of_no_return);
}

static void
test_advice_is_about_its_level(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@aA/@Aa");

  fixture_play(fixture, "r");
  g_assert_cmpint(get_advice(fixture)->verdict, ==, SKB_VERDICT_UNSOLVABLE);
  g_assert_cmpuint(get_advice(fixture)->point_of_no_return, ==, 0);
  document_open_level(fixture->document, 1);
  g_assert_cmpint(get_advice(fixture)->verdict, ==, SKB_VERDICT_SOLVED);
  g_assert_false(get_advice(fixture)->has_point_of_no_return);

  fixture_play(fixture, "r");
  workspace_edit(fixture->workspace);
  settle();
  g_assert_false(hint_finder_get_advice(workspace_get_hint_finder(fixture->workspace))->ready);
}

static void
assert_dead_cells(Fixture *fixture, const char *columns)
{
  DeadCells *dead_cells = workspace_get_dead_cells(fixture->workspace);
  g_autoptr(GString) found = g_string_new(NULL);

  g_assert_null(dead_cells_get(dead_cells));
  settle();

  const GArray *cells = dead_cells_get(dead_cells);
  for (guint i = 0; cells != NULL && i < cells->len; i++)
    g_string_append_printf(found, "%d", points_at(cells, i).x);
  g_assert_cmpstr(cells != NULL ? found->str : NULL, ==, columns);
}

static void
test_dead_cells(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-A-a--");

  selection_set_box(fixture->selection, (SkbPoint){2, 0});
  assert_dead_cells(fixture, NULL);
  dead_cells_set_enabled(workspace_get_dead_cells(fixture->workspace), TRUE);
  assert_dead_cells(fixture, "06");
  fixture_paint(fixture, MATERIAL_WALL, 6, 0);
  assert_dead_cells(fixture, "05");
  selection_clear(fixture->selection);
  assert_dead_cells(fixture, NULL);
}

static void
test_dead_cells_follow_the_push_limit(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@$^Aa");

  dead_cells_set_enabled(workspace_get_dead_cells(fixture->workspace), TRUE);
  selection_set_box(fixture->selection, (SkbPoint){3, 0});
  assert_dead_cells(fixture, "0");
  fixture_set_push_limit(fixture, 1);
  assert_dead_cells(fixture, "0123");
}

static void
test_a_mark_stays_on_its_timeline(void)
{
  g_autoptr(Fixture) fixture = fixture_new("------|@A-a--|------");

  fixture_play(fixture, "rudu");
  play_mode_seek(fixture->play_mode, 1);
  play_mode_restart(fixture->play_mode);
  fixture_play(fixture, "rrrr");
  g_assert_true(get_advice(fixture)->has_point_of_no_return);

  play_mode_seek(fixture->play_mode, 0);
  play_mode_undo(fixture->play_mode);
  g_assert_false(get_advice(fixture)->has_point_of_no_return);
}

static void
test_a_proof_outlives_a_new_title(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A--a|-----");

  settle();
  fixture_set_title(fixture, "Renamed");
  g_assert_true(fixture_verdict(fixture)->fewest);
  g_assert_cmpint(workspace_get_health(fixture->workspace)->depth, ==, DEPTH_FEWEST);

  level_edit_set_solution(fixture->document, "duRRR");
  g_assert_true(fixture_verdict(fixture)->fewest);
  settle();
  g_assert_true(health_beats_stored(workspace_get_health(fixture->workspace)));

  fixture_set_push_limit(fixture, 1);
  g_assert_false(health_has_verdict(workspace_get_health(fixture->workspace)));
}

static void
test_a_broken_pin_is_a_problem(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A--a");

  level_edit_set_needs(fixture->document, "chain");
  settle();
  g_assert_cmpuint(workspace_get_problems(fixture->workspace)->len, ==, 1);
  support_assert_contains(
      skb_problem_get_message(workspace_get_problems(fixture->workspace)->pdata[0]), "chain push");
}

static void
test_a_hint_leads_to_the_exit(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@--}");

  fixture_play(fixture, "");
  g_assert_true(get_advice(fixture)->has_hint);
  assert_point(get_advice(fixture)->hint_cell, 2, 0);
  g_assert_cmpint(get_advice(fixture)->hint_direction, ==, SKB_DIRECTION_RIGHT);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/solving/verdicts", test_verdicts);
  g_test_add_func("/solving/the-push-limit-counts", test_the_push_limit_counts);
  g_test_add_func("/solving/a-shorter-solution", test_a_shorter_solution);
  g_test_add_func("/solving/a-known-solution-answers-first", test_a_known_solution_answers_first);
  g_test_add_func("/solving/no-answer-outlives-its-board", test_no_answer_outlives_its_board);
  g_test_add_func("/solving/only-shown-levels-are-solved", test_only_shown_levels_are_solved);
  g_test_add_func("/solving/a-long-search", test_a_long_search);
  g_test_add_func("/solving/idle-means-idle", test_idle_means_idle);
  g_test_add_func("/solving/hints-lead-to-the-win", test_hints_lead_to_the_win);
  g_test_add_func("/solving/the-point-of-no-return", test_the_point_of_no_return);
  g_test_add_func("/solving/advice-is-about-its-level", test_advice_is_about_its_level);
  g_test_add_func("/solving/dead-cells", test_dead_cells);
  g_test_add_func("/solving/dead-cells-follow-the-push-limit",
                  test_dead_cells_follow_the_push_limit);
  g_test_add_func("/solving/a-mark-stays-on-its-timeline", test_a_mark_stays_on_its_timeline);
  g_test_add_func("/solving/a-proof-outlives-a-new-title", test_a_proof_outlives_a_new_title);
  g_test_add_func("/solving/a-broken-pin-is-a-problem", test_a_broken_pin_is_a_problem);
  g_test_add_func("/solving/a-hint-lies-beyond-ice-and-portals",
                  test_a_hint_lies_beyond_ice_and_portals);
  g_test_add_func("/solving/a-hint-leads-to-the-exit", test_a_hint_leads_to_the_exit);
  return g_test_run();
}
