#include "fixture.h"

#include "document/edits/level-edits.h"

static Fixture *
fixture_with_box(const char *rows, int x, int y)
{
  Fixture *fixture = fixture_new(rows);

  toolbox_set_tool(fixture->toolbox, TOOL_MOVE);
  fixture_click(fixture, x, y);
  return fixture;
}

static gboolean
edit(Fixture *fixture, BoxEdit kind)
{
  return selection_edit_box(fixture->selection, kind, &fixture->error);
}

static void
test_drag(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box("A-.-|AA^-|----;0,0=a^", 0, 1);

  g_assert_null(document_get_undo_label(fixture->document));
  fixture_press(fixture, 0, 1);
  fixture_point(fixture, 3, 2);
  fixture_point(fixture, 1, 1);
  toolbox_release(fixture->toolbox);
  assert_board(fixture, "aA.-|-AA-|----;0,0=^ 2,1=^");
  assert_point(points_at(selection_get_box(fixture->selection)->tiles, 0), 1, 0);
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 1);
}

static void
test_a_crate_moves_alone(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box("$$-|--!|@--", 1, 0);

  fixture_drag(fixture, 1, 0, 1, 1);
  fixture_drag(fixture, 0, 2, 2, 1);
  assert_board(fixture, "$--|-$@|---;2,1=!");
}

static void
test_bad_drops(void)
{
  static const char *const cases[][2] = {
      {"A#", "The wall at 1,0 is in the way."},
      {"A!", "A box may not stand at 1,0 (Post)."},
      {"@^", "The pusher may not stand at 1,0 (Spikes)."},
      {"A@", "The pusher at 1,0 is in the way."},
      {"$$", "The crate at 1,0 is in the way."},
      {"AAB", "Box B at 2,0 is in the way."},
      {"A-A", "It would reach beyond the edge of the board."},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Fixture) fixture = fixture_with_box(cases[i][0], 0, 0);

    fixture_drag(fixture, 0, 0, 1, 0);
    g_assert_cmpstr(fixture->notice, ==, cases[i][1]);
    assert_board(fixture, cases[i][0]);
    g_assert_null(document_get_undo_label(fixture->document));
  }
}

static void
test_turn_and_flip(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box("-----|-A---|-AAA-|-----", 1, 1);

  g_assert_true(selection_transform(fixture->selection, SKB_TRANSFORM_ROTATE_RIGHT, NULL));
  assert_board(fixture, "-----|-AA--|-A---|-A---");
  for (int i = 0; i < 3; i++)
    g_assert_true(selection_transform(fixture->selection, SKB_TRANSFORM_ROTATE_RIGHT, NULL));
  assert_board(fixture, "-----|-A---|-AAA-|-----");
  g_assert_true(selection_transform(fixture->selection, SKB_TRANSFORM_FLIP_HORIZONTAL, NULL));
  g_assert_true(selection_transform(fixture->selection, SKB_TRANSFORM_FLIP_VERTICAL, NULL));
  assert_board(fixture, "-----|-AAA-|---A-|-----");

  fixture_paint(fixture, MATERIAL_WALL, 1, 2);
  assert_refused(
      fixture,
      selection_transform(fixture->selection, SKB_TRANSFORM_FLIP_VERTICAL, &fixture->error),
      "The wall at 1,2");
}

static void
test_duplicate(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box("AA!|#^.|$@-", 0, 0);

  g_assert_true(edit(fixture, BOX_EDIT_DUPLICATE));
  assert_board(fixture, "AA!|#BB|$@-;1,1=^ 2,1=.");
  g_assert_cmpuint(selection_get_box(fixture->selection)->piece, ==, 'B');
  assert_refused(fixture, edit(fixture, BOX_EDIT_DUPLICATE), "no room");

  fixture_click(fixture, 1, 2);
  assert_refused(fixture, edit(fixture, BOX_EDIT_DUPLICATE), "only one pusher");
  fixture_click(fixture, 0, 2);
  g_assert_true(edit(fixture, BOX_EDIT_DUPLICATE));
  assert_board(fixture, "AA!|#BB|$@$;1,1=^ 2,1=.");
}

static void
test_reletter(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box("AaBb$@", 0, 0);

  level_edit_set_needs(fixture->document, "push:A:B..move:crate");
  g_assert_true(selection_reletter_box(fixture->selection, 'K', NULL));
  assert_board(fixture, "KkBb$@");
  g_assert_true(selection_reletter_box(fixture->selection, 'B', NULL));
  assert_board(fixture, "BbKk$@");
  g_assert_cmpstr(skb_level_get_needs(fixture_level(fixture)), ==, "push:B:K..move:crate");
  assert_refused(fixture,
                 selection_reletter_box(fixture->selection, SKB_PIECE_NONE, &fixture->error),
                 "from A to Z");

  fixture_click(fixture, 4, 0);
  assert_refused(fixture, selection_reletter_box(fixture->selection, 'K', &fixture->error),
                 "K is taken");
  g_assert_true(selection_reletter_box(fixture->selection, 'C', NULL));
  fixture_click(fixture, 5, 0);
  assert_refused(fixture, selection_reletter_box(fixture->selection, 'D', &fixture->error),
                 "not a box");
  assert_board(fixture, "BbKkC@");
  g_assert_cmpstr(skb_level_get_needs(fixture_level(fixture)), ==, "push:B:K..move:C");
}

static void
test_split(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box("AA-A|B-A-", 3, 0);

  g_assert_true(edit(fixture, BOX_EDIT_SPLIT));
  assert_board(fixture, "AA-C|B-D-");
  g_assert_cmpuint(selection_get_box(fixture->selection)->tiles->len, ==, 2);
  assert_refused(fixture, edit(fixture, BOX_EDIT_SPLIT), "all in one part");
}

static void
test_merge(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box("AaB-Bb$$$@", 0, 0);

  toolbox_set_tool(fixture->toolbox, TOOL_MERGE);
  fixture_click(fixture, 2, 0);
  assert_board(fixture, "AaA-Aa$$$@");
  g_assert_cmpuint(selection_get_box(fixture->selection)->tiles->len, ==, 3);
  for (int x = 0; x <= 9; x += 3)
    if (x != 6)
      assert_refused(fixture,
                     selection_merge_box(fixture->selection, (SkbPoint){x, 0}, &fixture->error),
                     "two different boxes");

  fixture_click(fixture, 6, 0);
  g_assert_true(selection_merge_box(fixture->selection, (SkbPoint){7, 0}, NULL));
  fixture_click(fixture, 8, 0);
  g_assert_true(selection_merge_box(fixture->selection, (SkbPoint){0, 0}, NULL));
  assert_board(fixture, "AaA-AaBBA@");
}

static void
test_too_few_letters(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box(ALPHABET "-A-A$$", 0, 0);

  assert_refused(fixture, edit(fixture, BOX_EDIT_DUPLICATE), "no room");
  fixture_click(fixture, 1, 0);
  assert_refused(fixture, edit(fixture, BOX_EDIT_DUPLICATE), "All 26 letters");
  fixture_click(fixture, 30, 0);
  assert_refused(fixture,
                 selection_merge_box(fixture->selection, (SkbPoint){31, 0}, &fixture->error),
                 "All 26 letters");

  fixture_right_drag(fixture, 25, 0, 25, 0);
  fixture_click(fixture, 0, 0);
  assert_refused(fixture, edit(fixture, BOX_EDIT_SPLIT), "All 26 letters");
  assert_board(fixture, "ABCDEFGHIJKLMNOPQRSTUVWXY--A-A$$");
}

static void
test_delete(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box("ABA;0,0=a^", 2, 0);

  g_assert_true(selection_delete(fixture->selection, NULL));
  assert_board(fixture, "aB-;0,0=^");
  assert_refused(fixture, selection_delete(fixture->selection, &fixture->error), "Select a box");
  assert_refused(fixture, edit(fixture, BOX_EDIT_SPLIT), "Select a box");
}

static void
test_stamp_goals(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box("AAab|$.a@", 0, 0);

  g_assert_true(edit(fixture, BOX_EDIT_STAMP_GOALS));
  fixture_click(fixture, 0, 1);
  g_assert_true(edit(fixture, BOX_EDIT_STAMP_GOALS));
  assert_board(fixture, "AA-b|*.-@;0,0=a 1,0=a");
  fixture_click(fixture, 3, 1);
  assert_refused(fixture, edit(fixture, BOX_EDIT_STAMP_GOALS), "not a box");
}

static void
test_paste_keeps_the_ground(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box("A--.#|AA-^-", 0, 0);
  g_autoptr(SkbLevel) copied = selection_copy(fixture->selection, NULL);
  g_autofree char *text = skb_level_to_text(copied);
  g_autoptr(SkbLevel) pasted = skb_level_new_from_text(text, NULL);

  g_assert_true(selection_paste(fixture->selection, pasted, (SkbPoint){3, 0}, NULL));
  assert_board(fixture, "A--B#|AA-BB;3,0=. 3,1=^");
  g_assert_cmpuint(selection_get_box(fixture->selection)->piece, ==, 'B');
  assert_refused(fixture,
                 selection_paste(fixture->selection, pasted, (SkbPoint){3, 0}, &fixture->error),
                 "no room");
}

static void
test_cut_and_paste_keeps_the_letter(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box("KK---k", 0, 0);
  g_autoptr(SkbLevel) copied = selection_copy(fixture->selection, NULL);

  g_assert_true(selection_delete(fixture->selection, NULL));
  g_assert_true(selection_paste(fixture->selection, copied, (SkbPoint){2, 0}, NULL));
  assert_board(fixture, "--KK-k");
}

static void
test_the_selection_follows_painting(void)
{
  g_autoptr(Fixture) fixture = fixture_with_box("A--", 0, 0);

  toolbox_set_material(fixture->toolbox, MATERIAL_BOX);
  fixture_drag(fixture, 0, 0, 2, 0);
  fixture_right_drag(fixture, 0, 0, 0, 0);
  g_assert_cmpuint(selection_get_box(fixture->selection)->tiles->len, ==, 2);
  fixture_right_drag(fixture, 1, 0, 2, 0);
  g_assert_true(selection_is_empty(fixture->selection));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/boxes/drag", test_drag);
  g_test_add_func("/boxes/a-crate-moves-alone", test_a_crate_moves_alone);
  g_test_add_func("/boxes/bad-drops", test_bad_drops);
  g_test_add_func("/boxes/turn-and-flip", test_turn_and_flip);
  g_test_add_func("/boxes/duplicate", test_duplicate);
  g_test_add_func("/boxes/reletter", test_reletter);
  g_test_add_func("/boxes/split", test_split);
  g_test_add_func("/boxes/merge", test_merge);
  g_test_add_func("/boxes/too-few-letters", test_too_few_letters);
  g_test_add_func("/boxes/delete", test_delete);
  g_test_add_func("/boxes/stamp-goals", test_stamp_goals);
  g_test_add_func("/boxes/paste-keeps-the-ground", test_paste_keeps_the_ground);
  g_test_add_func("/boxes/cut-and-paste-keeps-the-letter", test_cut_and_paste_keeps_the_letter);
  g_test_add_func("/boxes/the-selection-follows-painting", test_the_selection_follows_painting);
  return g_test_run();
}
