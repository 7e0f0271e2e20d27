#include "document/play/move-lists.h"
#include "fixture.h"

static void
assert_timeline(Fixture *fixture, const char *made, guint length)
{
  settle();

  g_autofree char *moves = skb_game_dup_moves(play_mode_get_game(fixture->play_mode));
  g_assert_cmpstr(moves, ==, made);
  g_assert_cmpuint(play_mode_get_length(fixture->play_mode), ==, length);
}

static void
play_again(Fixture *fixture)
{
  workspace_edit(fixture->workspace);
  g_clear_pointer(&fixture->notice, g_free);
  g_assert_true(workspace_play(fixture->workspace, NULL));
}

static void
paint(Fixture *fixture, Material material, int x, int y)
{
  workspace_edit(fixture->workspace);
  fixture_paint(fixture, material, x, y);
}

static void
test_moves_outlast_the_mode_and_the_level(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-A./@--A.");

  fixture_play(fixture, "rr");
  play_again(fixture);
  assert_timeline(fixture, "rR", 2);
  g_assert_true(skb_game_is_solved(play_mode_get_game(fixture->play_mode)));

  document_open_level(fixture->document, 1);
  fixture_play(fixture, "rrl");
  play_mode_undo(fixture->play_mode);
  document_open_level(fixture->document, 0);
  assert_timeline(fixture, "rR", 2);
  document_open_level(fixture->document, 1);
  assert_timeline(fixture, "rr", 3);
  g_assert_null(fixture->notice);
  g_assert_false(document_is_modified(fixture->document));
}

static void
test_an_edit_stops_them_until_it_is_undone(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@--A.");

  fixture_play(fixture, "rrr");
  paint(fixture, (Material)SKB_TERRAIN_WALL, 2, 0);
  play_again(fixture);
  assert_timeline(fixture, "r", 1);
  support_assert_contains(fixture->notice, "move 2 of 3 is rejected");
  g_assert_false(skb_plan_is_legal(proposal_get_plan(fixture->proposal)));

  workspace_edit(fixture->workspace);
  document_undo(fixture->document);
  play_again(fixture);
  assert_timeline(fixture, "rrR", 3);
  g_assert_null(fixture->notice);
}

static void
test_a_win_that_an_edit_changes(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A-.-");

  fixture_play(fixture, "rr");
  workspace_edit(fixture->workspace);
  fixture_right_drag(fixture, 3, 0, 3, 0);
  paint(fixture, MATERIAL_GOAL, 4, 0);
  play_again(fixture);
  assert_timeline(fixture, "RR", 2);
  support_assert_contains(fixture->notice, "no longer win");

  workspace_edit(fixture->workspace);
  fixture_right_drag(fixture, 4, 0, 4, 0);
  paint(fixture, MATERIAL_GOAL, 2, 0);
  play_again(fixture);
  assert_timeline(fixture, "R", 2);
  g_assert_null(fixture->notice);
}

static void
test_what_replaces_them(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-@-A.");

  fixture_play(fixture, "l");
  workspace_edit(fixture->workspace);
  workspace_cue_moves(fixture->workspace, "rr", NULL);
  assert_timeline(fixture, "", 2);
  play_again(fixture);
  assert_timeline(fixture, "l", 1);

  play_mode_load(fixture->play_mode, "rl", NULL);
  settle();
  play_again(fixture);
  assert_timeline(fixture, "rl", 2);

  play_mode_restart(fixture->play_mode);
  play_mode_undo(fixture->play_mode);
  play_again(fixture);
  assert_timeline(fixture, "rl", 2);

  play_mode_restart(fixture->play_mode);
  play_again(fixture);
  assert_timeline(fixture, "", 0);

  fixture_play(fixture, "r");
  workspace_make_start(fixture->workspace);
  play_again(fixture);
  assert_timeline(fixture, "", 0);
}

static void
test_leaving_before_the_replay_ends(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@--A.");

  fixture_play(fixture, "rr");
  play_again(fixture);
  play_again(fixture);
  play_mode_move(fixture->play_mode, SKB_DIRECTION_RIGHT);
  assert_timeline(fixture, "rrR", 3);
}

static void
test_editing_move_lists(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A.");
  Document *document = fixture->document;
  const char *name = NULL;
  gboolean must_win = FALSE;

  g_assert_true(move_lists_add(document, "Way", "R", TRUE, NULL));
  g_autofree char *free_name = move_lists_dup_free_name(fixture_level(fixture), "Way");
  g_assert_true(move_lists_add(document, free_name, "l", FALSE, NULL));
  assert_refused(fixture, move_lists_add(document, " Way ", "u", TRUE, &fixture->error), "name");
  assert_refused(fixture, move_lists_add(document, " ", "u", TRUE, &fixture->error), "name");
  assert_refused(fixture, move_lists_change(document, "Way", "Way 2", TRUE, &fixture->error),
                 "Another");

  g_assert_true(move_lists_change(document, "Way", "Shortcut", FALSE, NULL));
  g_assert_cmpstr(skb_level_get_move_list(fixture_level(fixture), 0, &name, &must_win), ==, "R");
  g_assert_cmpstr(name, ==, "Shortcut");
  g_assert_false(must_win);

  move_lists_remove(document, "Shortcut");
  g_assert_null(move_lists_find(fixture_level(fixture), "Shortcut", NULL));
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 4);
  document_undo(document);
  document_undo(document);
  g_assert_cmpstr(move_lists_find(fixture_level(fixture), "Way", &must_win), ==, "R");
  g_assert_true(must_win);
}

static void
test_a_broken_list_is_played(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-A.");

  move_lists_add(fixture->document, "Sound", "rR", TRUE, NULL);
  move_lists_add(fixture->document, "Stuck", "ru", TRUE, NULL);
  move_lists_add(fixture->document, "Shortcut", "rlrR", FALSE, NULL);
  settle();

  const GPtrArray *problems = workspace_get_problems(fixture->workspace);
  g_assert_cmpuint(problems->len, ==, 2);
  g_assert_cmpstr(skb_problem_get_move_list(problems->pdata[0]), ==, "Stuck");
  workspace_go_to_problem(fixture->workspace, problems->pdata[0]);
  assert_timeline(fixture, "r", 1);
  support_assert_contains(fixture->notice, "Move 2 is rejected");

  problems = workspace_get_problems(fixture->workspace);
  workspace_go_to_problem(fixture->workspace, problems->pdata[1]);
  assert_timeline(fixture, "", 4);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/kept-moves/outlast-the-mode-and-the-level",
                  test_moves_outlast_the_mode_and_the_level);
  g_test_add_func("/kept-moves/an-edit-stops-them", test_an_edit_stops_them_until_it_is_undone);
  g_test_add_func("/kept-moves/a-win-that-an-edit-changes", test_a_win_that_an_edit_changes);
  g_test_add_func("/kept-moves/what-replaces-them", test_what_replaces_them);
  g_test_add_func("/kept-moves/leaving-before-the-replay-ends",
                  test_leaving_before_the_replay_ends);
  g_test_add_func("/move-lists/editing", test_editing_move_lists);
  g_test_add_func("/move-lists/a-broken-list-is-played", test_a_broken_list_is_played);
  return g_test_run();
}
