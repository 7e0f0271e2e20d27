#include "document/play/shown-moves.h"
#include "fixture.h"

#define assert_position(fixture, rows) assert_level(workspace_get_board((fixture)->workspace), rows)

static void
assert_timeline(Fixture *fixture, const char *made, guint length)
{
  g_autofree char *moves = skb_game_dup_moves(play_mode_get_game(fixture->play_mode));

  g_assert_cmpstr(moves, ==, made);
  g_assert_cmpuint(play_mode_get_length(fixture->play_mode), ==, length);
}

static void
test_winning_leaves_the_draft(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A--");

  fixture_paint(fixture, MATERIAL_GOAL, 3, 0);
  fixture_paint(fixture, MATERIAL_SPIKES, 3, 0);
  document_undo(fixture->document);
  fixture_play(fixture, "rr");
  g_assert_true(skb_game_is_solved(play_mode_get_game(fixture->play_mode)));
  assert_position(fixture, "--@A;3,0=.");

  workspace_edit(fixture->workspace);
  assert_position(fixture, "@A-.");
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 1);
  document_redo(fixture->document);
  assert_board(fixture, "@A-.;3,0=^");
}

static void
assert_shown_moves(Fixture *fixture, const char *rows, const char *moves)
{
  const SkbLevel *design = level_entry_get_level(document_get_entry(fixture->document));
  g_autoptr(SkbLevel) level = level_dup_with_shown_moves(
      design, fixture->play_mode, workspace_get_proposal(fixture->workspace));

  assert_level(level, rows);
  g_assert_cmpstr(skb_level_get_solution(level), ==, moves);
}

static void
test_the_moves_on_show(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-$-.");

  assert_shown_moves(fixture, "@-$-.", "");
  proposal_set_from_cell(workspace_get_proposal(fixture->workspace), (SkbPoint){3, 0},
                         SKB_DIRECTION_LEFT);
  assert_shown_moves(fixture, "--$@.", "l");
  fixture_play(fixture, "rr");
  assert_shown_moves(fixture, "@-$-.", "rR");
}

static void
test_an_unplayable_level(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-A./@A./@-$.");

  assert_refused(fixture, workspace_play(fixture->workspace, &fixture->error), "pusher");
  document_open_level(fixture->document, 1);
  fixture_play(fixture, "r");
  document_open_level(fixture->document, 2);
  assert_timeline(fixture, "", 0);
  assert_position(fixture, "@-$.");

  document_open_level(fixture->document, 0);
  g_assert_false(workspace_is_playing(fixture->workspace));
  support_assert_contains(fixture->notice, "pusher");
  assert_position(fixture, "-A.");
}

static void
test_a_bump_shows_why(void)
{
  for (SkbResolver resolver = 0; resolver <= SKB_RESOLVER_SIMULATE; resolver++) {
    guint n_bumps = 0;
    g_autoptr(Fixture) fixture = fixture_new("@A-!");

    count_signal(fixture->play_mode, "bumped", &n_bumps);
    proposal_set_resolver(fixture->proposal, resolver);
    fixture_play(fixture, "rl");
    play_mode_undo(fixture->play_mode);
    g_assert_false(play_mode_move(fixture->play_mode, SKB_DIRECTION_RIGHT));
    g_assert_cmpuint(n_bumps, ==, 1);
    assert_timeline(fixture, "R", 2);

    g_autofree char *why = skb_plan_describe(proposal_get_plan(fixture->proposal));
    support_assert_contains(why, "post at 3,0");
  }
}

static void
test_a_click_walks(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@^-$-#-|---####");

  fixture_play(fixture, "");
  g_assert_true(play_mode_go_to(fixture->play_mode, (SkbPoint){2, 0}, NULL));
  g_assert_true(play_mode_go_to(fixture->play_mode, (SkbPoint){2, 0}, NULL));
  g_assert_true(play_mode_go_to(fixture->play_mode, (SkbPoint){3, 0}, NULL));
  assert_refused(fixture, play_mode_go_to(fixture->play_mode, (SkbPoint){6, 0}, &fixture->error),
                 "cannot walk to 6,0");
  assert_refused(fixture, play_mode_go_to(fixture->play_mode, (SkbPoint){-4, 9}, &fixture->error),
                 "cannot walk");
  assert_timeline(fixture, "drruR", 5);
  assert_position(fixture, "-^-@$#-|---####");
}

static void
test_commit_the_proposal(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A--|----");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  fixture_play(fixture, "");
  g_assert_true(play_mode_commit_proposal(fixture->play_mode, NULL));
  g_assert_false(play_mode_commit_proposal(fixture->play_mode, NULL));
  proposal_set_from_cell(fixture->proposal, (SkbPoint){3, 0}, SKB_DIRECTION_LEFT);
  g_assert_true(play_mode_commit_proposal(fixture->play_mode, NULL));
  assert_timeline(fixture, "RdrruL", 6);
}

static void
test_scrubbing(void)
{
  static const char *const positions[] = {"@-AB--", "-@AB--", "--@AB-", "---@AB", "--@-AB"};
  static const guint stops[] = {0, 3, 2, 3, 1, 4, 4, 0, 1};
  g_autoptr(Fixture) fixture = fixture_new(positions[0]);

  fixture_play(fixture, "rrrl");
  for (guint i = 0; i < G_N_ELEMENTS(stops); i++) {
    guint stop = stops[i];

    play_mode_seek(fixture->play_mode, stop);
    assert_position(fixture, positions[stop]);
    g_assert_cmpuint(play_mode_get_length(fixture->play_mode), ==, 4);
    if (stop == 2 || stop == 3) {
      const SkbStepList *steps = skb_plan_get_steps(proposal_get_plan(fixture->proposal));

      g_assert_cmpuint(skb_step_list_get_length(steps), ==, 3);
      assert_point(skb_step_list_get(steps, 0)->to, stop, 0);
    } else {
      g_assert_null(proposal_get_plan(fixture->proposal));
    }
  }
  play_mode_seek(fixture->play_mode, 99);
  assert_timeline(fixture, "rRRl", 4);
}

static void
test_a_restart_can_be_undone(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-@A--");

  fixture_play(fixture, "");
  play_mode_restart(fixture->play_mode);
  g_assert_false(play_mode_can_undo(fixture->play_mode));
  fixture_play(fixture, "rr");
  play_mode_restart(fixture->play_mode);
  play_mode_restart(fixture->play_mode);
  assert_position(fixture, "-@A--");

  fixture_play(fixture, "l");
  play_mode_undo(fixture->play_mode);
  g_assert_true(play_mode_can_undo(fixture->play_mode));
  play_mode_undo(fixture->play_mode);
  assert_timeline(fixture, "RR", 2);
  assert_position(fixture, "---@A");
}

static void
test_paste_moves(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-A.-");

  fixture_play(fixture, "r");
  assert_refused(fixture, play_mode_load(fixture->play_mode, "rx", &fixture->error), "not a move");
  assert_timeline(fixture, "r", 1);

  g_assert_true(play_mode_load(fixture->play_mode, "3r\nL", NULL));
  settle();
  assert_timeline(fixture, "rRRl", 4);
  g_assert_true(play_mode_load(fixture->play_mode, "9r", NULL));
  settle();
  support_assert_contains(fixture->notice, "Move 4 is rejected");
  assert_timeline(fixture, "rRR", 3);
  g_assert_false(skb_plan_is_legal(proposal_get_plan(fixture->proposal)));
}

static void
test_moves_wait_for_a_replay(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-A.-");

  fixture_play(fixture, "");
  g_assert_true(play_mode_load(fixture->play_mode, "rr", NULL));
  g_assert_true(play_mode_is_replaying(fixture->play_mode));
  fixture_play(fixture, "ll");
  assert_timeline(fixture, "", 0);
  settle();
  assert_timeline(fixture, "rRll", 4);
}

static void
test_leaving_cancels_a_replay(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-A.-");

  fixture_play(fixture, "");
  g_assert_true(play_mode_load(fixture->play_mode, "4000000(rl)", NULL));
  workspace_edit(fixture->workspace);
  fixture_play(fixture, "r");
  settle();
  assert_timeline(fixture, "r", 1);
  g_assert_null(fixture->notice);
}

static void
test_a_long_seek_is_a_replay(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-A.-");

  fixture_play(fixture, "");
  g_assert_true(play_mode_load(fixture->play_mode, "15000(rl)rr", NULL));
  settle();
  play_mode_seek(fixture->play_mode, 1);
  g_assert_true(play_mode_is_replaying(fixture->play_mode));
  settle();
  assert_timeline(fixture, "r", 30002);
  assert_position(fixture, "-@A.-");

  play_mode_seek(fixture->play_mode, 30002);
  settle();
  g_assert_true(skb_game_is_solved(play_mode_get_game(fixture->play_mode)));
}

static void
test_pits_fill_and_empty(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@$~%-");

  fixture_play(fixture, "r");
  assert_position(fixture, "-@~--");
  play_mode_undo(fixture->play_mode);
  assert_position(fixture, "@$~%-");
  fixture_play(fixture, "rrr");
  play_mode_restart(fixture->play_mode);
  assert_position(fixture, "@$~%-");
}

static void
test_a_walk_may_be_one_way(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-~~~-#|#@#--#");

  fixture_play(fixture, "");
  assert_refused(fixture, play_mode_go_to(fixture->play_mode, (SkbPoint){2, 0}, &fixture->error),
                 "No walk stops on the ice at 2,0");

  /* Enter does not walk there for a push that is rejected. */
  proposal_set_from_cell(fixture->proposal, (SkbPoint){4, 0}, SKB_DIRECTION_RIGHT);
  assert_refused(fixture, play_mode_commit_proposal(fixture->play_mode, &fixture->error),
                 "rejected");
  assert_timeline(fixture, "", 0);

  g_assert_true(play_mode_go_to(fixture->play_mode, (SkbPoint){4, 1}, NULL));
  assert_timeline(fixture, "urd", 3);
  support_assert_contains(fixture->notice, "cannot walk back to 1,1");
}

static void
test_cue_and_keep_a_solution(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-A.");

  g_assert_true(workspace_cue_moves(fixture->workspace, "rR", NULL));
  settle();
  assert_timeline(fixture, "", 2);
  play_mode_seek(fixture->play_mode, 2);
  level_edit_set_solution(fixture->document, "rR");
  assert_timeline(fixture, "rR", 2);
  g_assert_cmpstr(document_get_undo_label(fixture->document), ==, "Keep Solution");
}

static void
test_make_start(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A--.");

  fixture_play(fixture, "rrr");
  level_edit_set_solution(fixture->document, "3R");
  play_mode_seek(fixture->play_mode, 1);
  workspace_make_start(fixture->workspace);
  g_assert_false(workspace_is_playing(fixture->workspace));
  assert_board(fixture, "-@A-.");
  g_assert_cmpstr(skb_level_get_solution(fixture_level(fixture)), ==, "RR");

  /* Off the solution's way, it is mended as after any edit. */
  fixture_play(fixture, "l");
  workspace_make_start(fixture->workspace);
  g_assert_cmpstr(skb_level_get_solution(fixture_level(fixture)), ==, "rRR");

  document_undo(fixture->document);
  document_undo(fixture->document);
  assert_board(fixture, "@A--.");
  g_assert_cmpstr(skb_level_get_solution(fixture_level(fixture)), ==, "3R");
}

static void
test_another_puzzle_restarts(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@$$-");

  fixture_play(fixture, "r");
  fixture_set_title(fixture, "Pair");
  assert_timeline(fixture, "R", 1);
  fixture_set_push_limit(fixture, 1);
  settle();
  assert_timeline(fixture, "", 0);
  support_assert_contains(fixture->notice, "move 1 of 1 is rejected");
  g_assert_false(play_mode_move(fixture->play_mode, SKB_DIRECTION_RIGHT));
}

static void
test_the_probe_and_reordering_leave_it_alone(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-A-a/@-A-a|-----/@B-b");

  document_open_level(fixture->document, 1);
  toolbox_set_tool(fixture->toolbox, TOOL_PROBE);
  g_assert_true(workspace_play(fixture->workspace, NULL));
  fixture_play(fixture, "r");
  fixture_point(fixture, 2, 0);
  g_assert_cmpint(proposal_get_kind(fixture->proposal), ==, PROPOSAL_NONE);

  pack_edit_move_level(fixture->document, 1, 2);
  g_assert_cmpuint(skb_game_get_n_moves(play_mode_get_game(fixture->play_mode)), ==, 1);
}

static void
test_a_click_climbs_and_squeezes(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@[[-'-|-[####");

  fixture_paint(fixture, material_of_terrain(SKB_TERRAIN_RAMP), 0, 1);
  fixture_play(fixture, "");
  g_assert_true(play_mode_go_to(fixture->play_mode, (SkbPoint){5, 0}, NULL));
  g_assert_cmpuint(skb_game_get_n_moves(play_mode_get_game(fixture->play_mode)), ==, 6);
  support_assert_contains(fixture->notice, "cannot walk back to 0,0");
}

static void
test_a_walk_ends_at_its_win(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-}-$-");

  fixture_play(fixture, "");
  g_assert_true(play_mode_go_to(fixture->play_mode, (SkbPoint){3, 0}, NULL));
  assert_timeline(fixture, "rr", 2);
  g_assert_true(play_mode_go_to(fixture->play_mode, (SkbPoint){0, 0}, NULL));
  assert_timeline(fixture, "rrll", 4);

  proposal_set_from_cell(fixture->proposal, (SkbPoint){3, 0}, SKB_DIRECTION_RIGHT);
  g_assert_true(play_mode_commit_proposal(fixture->play_mode, NULL));
  assert_timeline(fixture, "rrllrr", 6);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/play-mode/winning-leaves-the-draft", test_winning_leaves_the_draft);
  g_test_add_func("/play-mode/an-unplayable-level", test_an_unplayable_level);
  g_test_add_func("/play-mode/a-bump-shows-why", test_a_bump_shows_why);
  g_test_add_func("/play-mode/a-click-walks", test_a_click_walks);
  g_test_add_func("/play-mode/commit-the-proposal", test_commit_the_proposal);
  g_test_add_func("/play-mode/scrubbing", test_scrubbing);
  g_test_add_func("/play-mode/a-restart-can-be-undone", test_a_restart_can_be_undone);
  g_test_add_func("/play-mode/paste-moves", test_paste_moves);
  g_test_add_func("/play-mode/moves-wait-for-a-replay", test_moves_wait_for_a_replay);
  g_test_add_func("/play-mode/leaving-cancels-a-replay", test_leaving_cancels_a_replay);
  g_test_add_func("/play-mode/a-long-seek-is-a-replay", test_a_long_seek_is_a_replay);
  g_test_add_func("/play-mode/pits-fill-and-empty", test_pits_fill_and_empty);
  g_test_add_func("/play-mode/a-walk-may-be-one-way", test_a_walk_may_be_one_way);
  g_test_add_func("/play-mode/cue-and-keep-a-solution", test_cue_and_keep_a_solution);
  g_test_add_func("/play-mode/make-start", test_make_start);
  g_test_add_func("/play-mode/another-puzzle-restarts", test_another_puzzle_restarts);
  g_test_add_func("/play-mode/the-probe-and-reordering-leave-it-alone",
                  test_the_probe_and_reordering_leave_it_alone);
  g_test_add_func("/play-mode/the-moves-on-show", test_the_moves_on_show);
  g_test_add_func("/play-mode/a-click-climbs-and-squeezes", test_a_click_climbs_and_squeezes);
  g_test_add_func("/play-mode/a-walk-ends-at-its-win", test_a_walk_ends_at_its_win);
  return g_test_run();
}
