#include "desk.h"

#define assert_position(desk, rows) assert_level(workspace_get_board((desk)->workspace), rows)

static void
assert_timeline(Desk *desk, const char *made, guint length)
{
  g_autofree char *moves = skb_game_dup_moves(playtest_get_game(desk->playtest));

  g_assert_cmpstr(moves, ==, made);
  g_assert_cmpuint(playtest_get_length(desk->playtest), ==, length);
}

static void
test_winning_leaves_the_draft(void)
{
  g_autoptr(Desk) desk = desk_new("@A--");

  desk_paint(desk, MATERIAL_GOAL, 3, 0);
  desk_paint(desk, MATERIAL_SPIKES, 3, 0);
  document_undo(desk->document);
  desk_play(desk, "rr");
  g_assert_true(skb_game_is_solved(playtest_get_game(desk->playtest)));
  assert_position(desk, "--@A;3,0=.");

  workspace_edit(desk->workspace);
  assert_position(desk, "@A-.");
  g_assert_cmpuint(desk_count_steps(desk), ==, 1);
  document_redo(desk->document);
  assert_board(desk, "@A-.;3,0=^");
}

static void
test_an_unplayable_level(void)
{
  g_autoptr(Desk) desk = desk_new("-A./@A./@-$.");

  assert_refused(desk, workspace_play(desk->workspace, &desk->error), "pusher");
  document_open_level(desk->document, 1);
  desk_play(desk, "r");
  document_open_level(desk->document, 2);
  assert_timeline(desk, "", 0);
  assert_position(desk, "@-$.");

  document_open_level(desk->document, 0);
  g_assert_false(workspace_is_playing(desk->workspace));
  support_assert_contains(desk->notice, "pusher");
  assert_position(desk, "-A.");
}

static void
test_a_bump_shows_why(void)
{
  for (SkbResolver resolver = 0; resolver <= SKB_RESOLVER_SIMULATE; resolver++) {
    guint n_bumps = 0;
    g_autoptr(Desk) desk = desk_new("@A-!");

    count_signal(desk->playtest, "bumped", &n_bumps);
    proposal_set_resolver(desk->proposal, resolver);
    desk_play(desk, "rl");
    playtest_undo(desk->playtest);
    g_assert_false(playtest_move(desk->playtest, SKB_DIRECTION_RIGHT));
    g_assert_cmpuint(n_bumps, ==, 1);
    assert_timeline(desk, "R", 2);

    g_autofree char *why = skb_plan_describe(proposal_get_plan(desk->proposal));
    support_assert_contains(why, "post at 3,0");
  }
}

static void
test_a_click_walks(void)
{
  g_autoptr(Desk) desk = desk_new("@^-$-#-|---####");

  desk_play(desk, "");
  g_assert_true(playtest_go_to(desk->playtest, (SkbPoint){2, 0}, NULL));
  g_assert_true(playtest_go_to(desk->playtest, (SkbPoint){2, 0}, NULL));
  g_assert_true(playtest_go_to(desk->playtest, (SkbPoint){3, 0}, NULL));
  assert_refused(desk, playtest_go_to(desk->playtest, (SkbPoint){6, 0}, &desk->error),
                 "cannot walk to 6,0");
  assert_refused(desk, playtest_go_to(desk->playtest, (SkbPoint){-4, 9}, &desk->error),
                 "cannot walk");
  assert_timeline(desk, "drruR", 5);
  assert_position(desk, "-^-@$#-|---####");
}

static void
test_commit_the_proposal(void)
{
  g_autoptr(Desk) desk = desk_new("@A--|----");

  proposal_set_from_pusher(desk->proposal, SKB_DIRECTION_RIGHT);
  desk_play(desk, "");
  g_assert_true(playtest_commit_proposal(desk->playtest, NULL));
  g_assert_false(playtest_commit_proposal(desk->playtest, NULL));
  proposal_set_from_cell(desk->proposal, (SkbPoint){3, 0}, SKB_DIRECTION_LEFT);
  g_assert_true(playtest_commit_proposal(desk->playtest, NULL));
  assert_timeline(desk, "RdrruL", 6);
}

static void
test_scrubbing(void)
{
  static const char *const positions[] = {"@-AB--", "-@AB--", "--@AB-", "---@AB", "--@-AB"};
  static const guint stops[] = {0, 3, 2, 3, 1, 4, 4, 0, 1};
  g_autoptr(Desk) desk = desk_new(positions[0]);

  desk_play(desk, "rrrl");
  for (guint i = 0; i < G_N_ELEMENTS(stops); i++) {
    guint stop = stops[i];

    playtest_seek(desk->playtest, stop);
    assert_position(desk, positions[stop]);
    g_assert_cmpuint(playtest_get_length(desk->playtest), ==, 4);
    if (stop == 2 || stop == 3) {
      const SkbStepList *steps = skb_plan_get_steps(proposal_get_plan(desk->proposal));

      g_assert_cmpuint(skb_step_list_get_length(steps), ==, 3);
      assert_point(skb_step_list_get(steps, 0)->to, stop, 0);
    } else {
      g_assert_null(proposal_get_plan(desk->proposal));
    }
  }
  playtest_seek(desk->playtest, 99);
  assert_timeline(desk, "rRRl", 4);
}

static void
test_a_restart_can_be_undone(void)
{
  g_autoptr(Desk) desk = desk_new("-@A--");

  desk_play(desk, "");
  playtest_restart(desk->playtest);
  g_assert_false(playtest_can_undo(desk->playtest));
  desk_play(desk, "rr");
  playtest_restart(desk->playtest);
  playtest_restart(desk->playtest);
  assert_position(desk, "-@A--");

  desk_play(desk, "l");
  playtest_undo(desk->playtest);
  g_assert_true(playtest_can_undo(desk->playtest));
  playtest_undo(desk->playtest);
  assert_timeline(desk, "RR", 2);
  assert_position(desk, "---@A");
}

static void
test_paste_moves(void)
{
  g_autoptr(Desk) desk = desk_new("@-A.-");

  desk_play(desk, "r");
  assert_refused(desk, playtest_load(desk->playtest, "rx", &desk->error), "not a move");
  assert_timeline(desk, "r", 1);

  g_assert_true(playtest_load(desk->playtest, "3r\nL", NULL));
  assert_timeline(desk, "rRRl", 4);
  assert_refused(desk, playtest_load(desk->playtest, "9r", &desk->error), "Move 4 is rejected");
  assert_timeline(desk, "rRR", 3);
  g_assert_false(skb_plan_is_legal(proposal_get_plan(desk->proposal)));
}

static void
test_cue_and_keep_a_solution(void)
{
  g_autoptr(Desk) desk = desk_new("@-A.");

  g_assert_true(workspace_cue_moves(desk->workspace, "rR", NULL));
  assert_timeline(desk, "", 2);
  playtest_seek(desk->playtest, 2);
  level_edit_set_solution(desk->document, "rR");
  assert_timeline(desk, "rR", 2);
  g_assert_cmpstr(document_get_undo_label(desk->document), ==, "Keep Solution");
}

static void
test_make_start(void)
{
  g_autoptr(Desk) desk = desk_new("@A--.");

  desk_play(desk, "rrr");
  level_edit_set_solution(desk->document, "3R");
  playtest_seek(desk->playtest, 1);
  workspace_make_start(desk->workspace);
  g_assert_false(workspace_is_playing(desk->workspace));
  assert_board(desk, "-@A-.");
  g_assert_cmpstr(skb_level_get_solution(desk_level(desk)), ==, "RR");

  /* A solution that no longer wins stays, to be shown as broken. */
  desk_play(desk, "l");
  workspace_make_start(desk->workspace);
  g_assert_cmpstr(skb_level_get_solution(desk_level(desk)), ==, "RR");

  document_undo(desk->document);
  document_undo(desk->document);
  assert_board(desk, "@A--.");
  g_assert_cmpstr(skb_level_get_solution(desk_level(desk)), ==, "3R");
}

static void
test_another_puzzle_restarts(void)
{
  g_autoptr(Desk) desk = desk_new("@$$-");

  desk_play(desk, "r");
  desk_set_title(desk, "Pair");
  assert_timeline(desk, "R", 1);
  desk_set_push_limit(desk, 1);
  assert_timeline(desk, "", 0);
  g_assert_false(playtest_move(desk->playtest, SKB_DIRECTION_RIGHT));
}

static void
test_the_probe_and_reordering_leave_it_alone(void)
{
  g_autoptr(Desk) desk = desk_new("@-A-a/@-A-a|-----/@B-b");

  document_open_level(desk->document, 1);
  toolbox_set_tool(desk->toolbox, TOOL_PROBE);
  g_assert_true(workspace_play(desk->workspace, NULL));
  desk_play(desk, "r");
  desk_point(desk, 2, 0);
  g_assert_cmpint(proposal_get_kind(desk->proposal), ==, PROPOSAL_NONE);

  pack_edit_move_level(desk->document, 1, 2);
  g_assert_cmpuint(skb_game_get_n_moves(playtest_get_game(desk->playtest)), ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/playtest/winning-leaves-the-draft", test_winning_leaves_the_draft);
  g_test_add_func("/playtest/an-unplayable-level", test_an_unplayable_level);
  g_test_add_func("/playtest/a-bump-shows-why", test_a_bump_shows_why);
  g_test_add_func("/playtest/a-click-walks", test_a_click_walks);
  g_test_add_func("/playtest/commit-the-proposal", test_commit_the_proposal);
  g_test_add_func("/playtest/scrubbing", test_scrubbing);
  g_test_add_func("/playtest/a-restart-can-be-undone", test_a_restart_can_be_undone);
  g_test_add_func("/playtest/paste-moves", test_paste_moves);
  g_test_add_func("/playtest/cue-and-keep-a-solution", test_cue_and_keep_a_solution);
  g_test_add_func("/playtest/make-start", test_make_start);
  g_test_add_func("/playtest/another-puzzle-restarts", test_another_puzzle_restarts);
  g_test_add_func("/playtest/the-probe-and-reordering-leave-it-alone",
                  test_the_probe_and_reordering_leave_it_alone);
  return g_test_run();
}
