/* The solver in the background: verdicts, the coach and the dead cells. */

#include "desk.h"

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
wait_for_progress(Desk *desk)
{
  double seconds = 0;
  guint64 n_positions = 0;

  WAIT_UNTIL(desk_verdict(desk)->next == VERDICT_STAGE_SEARCH &&
             judge_get_progress(desk->judge, &seconds, &n_positions));
  g_assert_cmpfloat(seconds, >, 0);
}

static const Verdict *
get_verdict(Desk *desk, guint index)
{
  return level_entry_get_verdict(level_list_get(document_get_levels(desk->document), index));
}

static void
test_verdicts(void)
{
  g_autoptr(Desk) desk = desk_new("@A--a");

  g_assert_false(verdict_is_in(desk_verdict(desk)));
  settle();
  g_assert_cmpint(desk_verdict(desk)->answer, ==, SKB_VERDICT_SOLVED);
  g_assert_cmpstr(desk_verdict(desk)->solution, ==, "RRR");
  g_assert_true(desk_verdict(desk)->fewest);
  g_assert_false(judge_can_search_longer(desk->judge));

  desk_paint(desk, MATERIAL_POST, 3, 0);
  g_assert_false(verdict_is_in(desk_verdict(desk)));
  settle();
  g_assert_cmpint(desk_verdict(desk)->answer, ==, SKB_VERDICT_UNSOLVABLE);
  support_assert_contains(desk_verdict(desk)->reason, "4,0");

  desk_right_drag(desk, 4, 0, 4, 0);
  desk_paint(desk, MATERIAL_GOAL, 1, 0);
  settle();
  g_assert_cmpint(desk_verdict(desk)->answer, ==, SKB_VERDICT_SOLVED);
  g_assert_cmpstr(desk_verdict(desk)->solution, ==, "");
}

static void
test_the_push_limit_counts(void)
{
  g_autoptr(Desk) desk = desk_new("@$$-.");

  settle();
  g_assert_cmpint(desk_verdict(desk)->answer, ==, SKB_VERDICT_SOLVED);
  desk_set_push_limit(desk, 1);
  settle();
  g_assert_cmpint(desk_verdict(desk)->answer, ==, SKB_VERDICT_UNSOLVABLE);
}

static void
test_a_shorter_solution(void)
{
  g_autoptr(Desk) desk = desk_new("-----|@A.--|-----");

  level_edit_set_solution(desk->document, "R");
  settle();
  g_assert_true(desk_verdict(desk)->own_wins);
  g_assert_false(verdict_beats_own(desk_verdict(desk)));

  level_edit_set_solution(desk->document, "udR");
  settle();
  g_assert_cmpuint(desk_verdict(desk)->own.n_moves, ==, 3);
  g_assert_true(verdict_beats_own(desk_verdict(desk)));
}

static void
test_a_known_solution_answers_first(void)
{
  g_autoptr(SkbLevel) level = support_level_new("-----|@A-a-|-----");
  g_autoptr(SkbSolver) solver = skb_solver_new();
  g_autoptr(GCancellable) no_search = g_cancellable_new();
  g_auto(Verdict) verdict = {.solution = g_strdup("udRR")};

  g_cancellable_cancel(no_search);
  for (int stage = 0; stage < VERDICT_STAGE_DONE; stage++) {
    verdict_advance(&verdict, level, solver, no_search);
    g_assert_cmpint(verdict.answer, ==, SKB_VERDICT_SOLVED);
    g_assert_false(verdict.fewest);
  }
}

static void
check_answer(Desk *desk)
{
  gboolean blocked = skb_level_get_terrain(desk_level(desk), 2, 0) == SKB_TERRAIN_WALL;

  if (verdict_is_in(desk_verdict(desk)))
    g_assert_cmpint(desk_verdict(desk)->answer, ==,
                    blocked ? SKB_VERDICT_UNSOLVABLE : SKB_VERDICT_SOLVED);
}

/* The board changes with every stage of the work on its way back. */
static void
test_no_answer_outlives_its_board(void)
{
  g_autoptr(Desk) desk = desk_new("@A-a");

  g_signal_connect_swapped(desk->judge, "changed", G_CALLBACK(check_answer), desk);
  g_signal_connect_swapped(document_get_entry(desk->document), "verdict-changed",
                           G_CALLBACK(check_answer), desk);
  for (int round = 0; round < 60; round++) {
    judge_resume(desk->judge);
    for (int stage = 0; stage < round % 3 && job_count_unfinished() > 0; stage++)
      g_main_context_iteration(NULL, TRUE);
    g_usleep(500);
    desk_paint(desk, round % 2 == 0 ? MATERIAL_WALL : MATERIAL_FLOOR, 2, 0);
    g_assert_false(verdict_is_in(desk_verdict(desk)));
  }
  settle();
  g_assert_cmpint(desk_verdict(desk)->answer, ==, SKB_VERDICT_SOLVED);
}

static void
check_open_level_is_first(Desk *desk)
{
  g_assert_true(verdict_is_in(desk_verdict(desk)));
}

static void
test_only_shown_levels_are_judged(void)
{
  g_autoptr(Desk) desk = desk_new("@Aa/@aA/@$./@-$.");
  LevelList *levels = document_get_levels(desk->document);

  g_signal_connect_swapped(level_list_get(levels, 1), "verdict-changed",
                           G_CALLBACK(check_open_level_is_first), desk);
  for (guint i = 0; i < 4; i++)
    judge_watch(desk->judge, level_list_get(levels, i));
  judge_unwatch(desk->judge, level_list_get(levels, 3));
  settle();
  g_assert_cmpint(get_verdict(desk, 1)->answer, ==, SKB_VERDICT_UNSOLVABLE);
  g_assert_cmpint(get_verdict(desk, 2)->answer, ==, SKB_VERDICT_SOLVED);
  g_assert_false(verdict_is_in(get_verdict(desk, 3)));

  document_open_level(desk->document, 2);
  settle();
  g_assert_true(get_verdict(desk, 2)->fewest);
}

static void
test_a_long_search(void)
{
  g_autoptr(SkbPack) pack = make_hard_pack();
  g_autoptr(Desk) desk = desk_new_for_pack(pack);

  wait_for_progress(desk);
  judge_stop(desk->judge);
  settle();
  g_assert_true(verdict_is_in(desk_verdict(desk)));
  g_assert_cmpint(desk_verdict(desk)->answer, ==, SKB_VERDICT_UNKNOWN);
  g_assert_true(judge_can_search_longer(desk->judge));

  judge_search_longer(desk->judge);
  wait_for_progress(desk);
  desk_click(desk, 0, 0);
  settle();
  support_assert_contains(desk_verdict(desk)->reason, "pusher");

  /* The desk goes in the middle of a search. */
  document_undo(desk->document);
  wait_for_progress(desk);
}

static void
test_idle_means_idle(void)
{
  guint n_changes = 0;
  g_autoptr(Desk) desk = desk_new("@A-a/@aA");

  judge_watch(desk->judge, level_list_get(document_get_levels(desk->document), 1));
  desk_paint(desk, MATERIAL_SPIKES, 3, 0);
  desk_play(desk, "r");
  settle();

  count_signal(desk->judge, "changed", &n_changes);
  g_usleep(300 * G_TIME_SPAN_MILLISECOND);
  g_assert_false(g_main_context_pending(NULL));
  g_assert_cmpuint(job_count_unfinished(), ==, 0);
  g_assert_cmpuint(n_changes, ==, 0);
}

static const Advice *
get_advice(Desk *desk)
{
  const Advice *advice = coach_get_advice(workspace_get_coach(desk->workspace));

  WAIT_UNTIL(advice->ready);
  return advice;
}

static void
test_hints_lead_to_the_win(void)
{
  g_autoptr(Desk) desk = desk_new("-----|--A--|-----|a---@");
  guint n_hints = 0;

  desk_play(desk, "");
  for (; get_advice(desk)->has_hint; n_hints++) {
    const Advice *advice = get_advice(desk);

    proposal_set_from_cell(desk->proposal, advice->hint_cell, advice->hint_direction);
    g_assert_true(playtest_commit_proposal(desk->playtest, NULL));
    g_assert_false(advice->ready);
  }
  g_assert_true(skb_game_is_solved(playtest_get_game(desk->playtest)));
  g_assert_cmpuint(n_hints, ==, 4);
}

static void
test_the_point_of_no_return(void)
{
  g_autoptr(Desk) desk = desk_new("------|@A-a--|------");

  desk_play(desk, "rrrrull");
  g_assert_cmpint(get_advice(desk)->verdict, ==, SKB_VERDICT_UNSOLVABLE);
  g_assert_true(get_advice(desk)->has_point_of_no_return);
  g_assert_cmpuint(get_advice(desk)->point_of_no_return, ==, 4);
  g_assert_true(get_advice(desk)->exact);

  playtest_seek(desk->playtest, 1);
  g_assert_cmpint(get_advice(desk)->verdict, ==, SKB_VERDICT_SOLVED);
  g_assert_true(get_advice(desk)->has_point_of_no_return);

  desk_play(desk, "u");
  g_assert_false(get_advice(desk)->has_point_of_no_return);
}

static void
test_advice_is_about_its_level(void)
{
  g_autoptr(Desk) desk = desk_new("@aA/@Aa");

  desk_play(desk, "r");
  g_assert_cmpint(get_advice(desk)->verdict, ==, SKB_VERDICT_UNSOLVABLE);
  g_assert_cmpuint(get_advice(desk)->point_of_no_return, ==, 0);
  document_open_level(desk->document, 1);
  g_assert_cmpint(get_advice(desk)->verdict, ==, SKB_VERDICT_SOLVED);
  g_assert_false(get_advice(desk)->has_point_of_no_return);

  desk_play(desk, "r");
  workspace_edit(desk->workspace);
  settle();
  g_assert_false(coach_get_advice(workspace_get_coach(desk->workspace))->ready);
}

static void
assert_dead_cells(Desk *desk, const char *columns)
{
  DeadCells *dead_cells = workspace_get_dead_cells(desk->workspace);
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
  g_autoptr(Desk) desk = desk_new("@-A-a--");

  selection_set_box(desk->selection, (SkbPoint){2, 0});
  assert_dead_cells(desk, NULL);
  dead_cells_set_enabled(workspace_get_dead_cells(desk->workspace), TRUE);
  assert_dead_cells(desk, "06");
  desk_paint(desk, MATERIAL_WALL, 6, 0);
  assert_dead_cells(desk, "05");
  selection_clear(desk->selection);
  assert_dead_cells(desk, NULL);
}

static void
test_dead_cells_follow_the_push_limit(void)
{
  g_autoptr(Desk) desk = desk_new("@$^Aa");

  dead_cells_set_enabled(workspace_get_dead_cells(desk->workspace), TRUE);
  selection_set_box(desk->selection, (SkbPoint){3, 0});
  assert_dead_cells(desk, "0");
  desk_set_push_limit(desk, 1);
  assert_dead_cells(desk, "0123");
}

static void
test_a_mark_stays_on_its_timeline(void)
{
  g_autoptr(Desk) desk = desk_new("------|@A-a--|------");

  desk_play(desk, "rudu");
  playtest_seek(desk->playtest, 1);
  playtest_restart(desk->playtest);
  desk_play(desk, "rrrr");
  g_assert_true(get_advice(desk)->has_point_of_no_return);

  playtest_seek(desk->playtest, 0);
  playtest_undo(desk->playtest);
  g_assert_false(get_advice(desk)->has_point_of_no_return);
}

static void
test_a_proof_outlives_a_new_title(void)
{
  g_autoptr(Desk) desk = desk_new("@A--a|-----");

  settle();
  desk_set_title(desk, "Renamed");
  g_assert_true(desk_verdict(desk)->fewest);
  g_assert_cmpint(desk_verdict(desk)->next, ==, VERDICT_STAGE_DONE);

  level_edit_set_solution(desk->document, "duRRR");
  g_assert_true(desk_verdict(desk)->fewest);
  g_assert_true(verdict_beats_own(desk_verdict(desk)));

  desk_set_push_limit(desk, 1);
  g_assert_false(verdict_is_in(desk_verdict(desk)));
}

static void
test_a_broken_pin_is_a_problem(void)
{
  g_autoptr(Desk) desk = desk_new("@A--a");
  g_autoptr(SkbSolver) solver = skb_solver_new();

  level_edit_set_needs(desk->document, "chain");

  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(desk_level(desk), solver);
  g_autoptr(GPtrArray) broken = skb_analysis_check_pins(analysis, NULL);
  workspace_set_pin_problems(desk->workspace, broken);
  settle();
  g_assert_cmpuint(workspace_get_problems(desk->workspace)->len, ==, 1);
  support_assert_contains(
      skb_problem_get_message(workspace_get_problems(desk->workspace)->pdata[0]), "chain push");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/judge/verdicts", test_verdicts);
  g_test_add_func("/judge/the-push-limit-counts", test_the_push_limit_counts);
  g_test_add_func("/judge/a-shorter-solution", test_a_shorter_solution);
  g_test_add_func("/judge/a-known-solution-answers-first", test_a_known_solution_answers_first);
  g_test_add_func("/judge/no-answer-outlives-its-board", test_no_answer_outlives_its_board);
  g_test_add_func("/judge/only-shown-levels-are-judged", test_only_shown_levels_are_judged);
  g_test_add_func("/judge/a-long-search", test_a_long_search);
  g_test_add_func("/judge/idle-means-idle", test_idle_means_idle);
  g_test_add_func("/judge/hints-lead-to-the-win", test_hints_lead_to_the_win);
  g_test_add_func("/judge/the-point-of-no-return", test_the_point_of_no_return);
  g_test_add_func("/judge/advice-is-about-its-level", test_advice_is_about_its_level);
  g_test_add_func("/judge/dead-cells", test_dead_cells);
  g_test_add_func("/judge/dead-cells-follow-the-push-limit", test_dead_cells_follow_the_push_limit);
  g_test_add_func("/judge/a-mark-stays-on-its-timeline", test_a_mark_stays_on_its_timeline);
  g_test_add_func("/judge/a-proof-outlives-a-new-title", test_a_proof_outlives_a_new_title);
  g_test_add_func("/judge/a-broken-pin-is-a-problem", test_a_broken_pin_is_a_problem);
  return g_test_run();
}
