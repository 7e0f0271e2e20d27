#include "desk.h"

static Desk *
desk_with_box(const char *rows, int x, int y)
{
  Desk *desk = desk_new(rows);

  toolbox_set_tool(desk->toolbox, TOOL_MOVE);
  desk_click(desk, x, y);
  return desk;
}

static gboolean
edit(Desk *desk, BoxEdit kind)
{
  return selection_edit_box(desk->selection, kind, &desk->error);
}

static void
test_drag(void)
{
  g_autoptr(Desk) desk = desk_with_box("A-.-|AA^-|----;0,0=a^", 0, 1);

  g_assert_null(document_get_undo_label(desk->document));
  desk_press(desk, 0, 1);
  desk_point(desk, 3, 2);
  desk_point(desk, 1, 1);
  toolbox_release(desk->toolbox);
  assert_board(desk, "aA.-|-AA-|----;0,0=^ 2,1=^");
  assert_point(points_at(selection_get_box(desk->selection)->tiles, 0), 1, 0);
  g_assert_cmpuint(desk_count_steps(desk), ==, 1);
}

static void
test_a_crate_moves_alone(void)
{
  g_autoptr(Desk) desk = desk_with_box("$$-|--!|@--", 1, 0);

  desk_drag(desk, 1, 0, 1, 1);
  desk_drag(desk, 0, 2, 2, 1);
  assert_board(desk, "$--|-$@|---;2,1=!");
}

static void
test_bad_drops(void)
{
  static const char *const cases[][2] = {
      {"A#", "The wall at 1,0 is in the way."},
      {"A!", "A box may not stand on the post at 1,0."},
      {"@^", "The pusher may not stand on the spikes at 1,0."},
      {"A@", "The pusher at 1,0 is in the way."},
      {"$$", "The crate at 1,0 is in the way."},
      {"AAB", "Box B at 2,0 is in the way."},
      {"A-A", "It would reach beyond the edge of the board."},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Desk) desk = desk_with_box(cases[i][0], 0, 0);

    desk_drag(desk, 0, 0, 1, 0);
    g_assert_cmpstr(desk->notice, ==, cases[i][1]);
    assert_board(desk, cases[i][0]);
    g_assert_null(document_get_undo_label(desk->document));
  }
}

static void
test_turn_and_flip(void)
{
  g_autoptr(Desk) desk = desk_with_box("-----|-A---|-AAA-|-----", 1, 1);

  g_assert_true(selection_transform(desk->selection, SKB_TRANSFORM_ROTATE_RIGHT, NULL));
  assert_board(desk, "-----|-AA--|-A---|-A---");
  for (int i = 0; i < 3; i++)
    g_assert_true(selection_transform(desk->selection, SKB_TRANSFORM_ROTATE_RIGHT, NULL));
  assert_board(desk, "-----|-A---|-AAA-|-----");
  g_assert_true(selection_transform(desk->selection, SKB_TRANSFORM_FLIP_HORIZONTAL, NULL));
  g_assert_true(selection_transform(desk->selection, SKB_TRANSFORM_FLIP_VERTICAL, NULL));
  assert_board(desk, "-----|-AAA-|---A-|-----");

  desk_paint(desk, MATERIAL_WALL, 1, 2);
  assert_refused(desk,
                 selection_transform(desk->selection, SKB_TRANSFORM_FLIP_VERTICAL, &desk->error),
                 "The wall at 1,2");
}

static void
test_duplicate(void)
{
  g_autoptr(Desk) desk = desk_with_box("AA!|#^.|$@-", 0, 0);

  g_assert_true(edit(desk, BOX_EDIT_DUPLICATE));
  assert_board(desk, "AA!|#BB|$@-;1,1=^ 2,1=.");
  g_assert_cmpuint(selection_get_box(desk->selection)->piece, ==, 'B');
  assert_refused(desk, edit(desk, BOX_EDIT_DUPLICATE), "no room");

  desk_click(desk, 1, 2);
  assert_refused(desk, edit(desk, BOX_EDIT_DUPLICATE), "only one pusher");
  desk_click(desk, 0, 2);
  g_assert_true(edit(desk, BOX_EDIT_DUPLICATE));
  assert_board(desk, "AA!|#BB|$@$;1,1=^ 2,1=.");
}

static void
test_reletter(void)
{
  g_autoptr(Desk) desk = desk_with_box("AaBb$@", 0, 0);

  g_assert_true(selection_reletter_box(desk->selection, 'K', NULL));
  assert_board(desk, "KkBb$@");
  g_assert_true(selection_reletter_box(desk->selection, 'B', NULL));
  assert_board(desk, "BbKk$@");
  assert_refused(desk, selection_reletter_box(desk->selection, SKB_PIECE_NONE, &desk->error),
                 "from A to Z");

  desk_click(desk, 4, 0);
  assert_refused(desk, selection_reletter_box(desk->selection, 'K', &desk->error), "K is taken");
  g_assert_true(selection_reletter_box(desk->selection, 'C', NULL));
  desk_click(desk, 5, 0);
  assert_refused(desk, selection_reletter_box(desk->selection, 'D', &desk->error), "not a box");
  assert_board(desk, "BbKkC@");
}

static void
test_split(void)
{
  g_autoptr(Desk) desk = desk_with_box("AA-A|B-A-", 3, 0);

  g_assert_true(edit(desk, BOX_EDIT_SPLIT));
  assert_board(desk, "AA-C|B-D-");
  g_assert_cmpuint(selection_get_box(desk->selection)->tiles->len, ==, 2);
  assert_refused(desk, edit(desk, BOX_EDIT_SPLIT), "all in one part");
}

static void
test_merge(void)
{
  g_autoptr(Desk) desk = desk_with_box("AaB-Bb$$$@", 0, 0);

  toolbox_set_tool(desk->toolbox, TOOL_MERGE);
  desk_click(desk, 2, 0);
  assert_board(desk, "AaA-Aa$$$@");
  g_assert_cmpuint(selection_get_box(desk->selection)->tiles->len, ==, 3);
  for (int x = 0; x <= 9; x += 3)
    if (x != 6)
      assert_refused(desk, selection_merge_box(desk->selection, (SkbPoint){x, 0}, &desk->error),
                     "two different boxes");

  desk_click(desk, 6, 0);
  g_assert_true(selection_merge_box(desk->selection, (SkbPoint){7, 0}, NULL));
  desk_click(desk, 8, 0);
  g_assert_true(selection_merge_box(desk->selection, (SkbPoint){0, 0}, NULL));
  assert_board(desk, "AaA-AaBBA@");
}

static void
test_too_few_letters(void)
{
  g_autoptr(Desk) desk = desk_with_box(ALPHABET "-A-A$$", 0, 0);

  assert_refused(desk, edit(desk, BOX_EDIT_DUPLICATE), "no room");
  desk_click(desk, 1, 0);
  assert_refused(desk, edit(desk, BOX_EDIT_DUPLICATE), "All 26 letters");
  desk_click(desk, 30, 0);
  assert_refused(desk, selection_merge_box(desk->selection, (SkbPoint){31, 0}, &desk->error),
                 "All 26 letters");

  desk_right_drag(desk, 25, 0, 25, 0);
  desk_click(desk, 0, 0);
  assert_refused(desk, edit(desk, BOX_EDIT_SPLIT), "All 26 letters");
  assert_board(desk, "ABCDEFGHIJKLMNOPQRSTUVWXY--A-A$$");
}

static void
test_delete(void)
{
  g_autoptr(Desk) desk = desk_with_box("ABA;0,0=a^", 2, 0);

  g_assert_true(selection_delete(desk->selection, NULL));
  assert_board(desk, "aB-;0,0=^");
  assert_refused(desk, selection_delete(desk->selection, &desk->error), "Select a box");
  assert_refused(desk, edit(desk, BOX_EDIT_SPLIT), "Select a box");
}

static void
test_stamp_goals(void)
{
  g_autoptr(Desk) desk = desk_with_box("AAab|$.a@", 0, 0);

  g_assert_true(edit(desk, BOX_EDIT_STAMP_GOALS));
  desk_click(desk, 0, 1);
  g_assert_true(edit(desk, BOX_EDIT_STAMP_GOALS));
  assert_board(desk, "AA-b|*.-@;0,0=a 1,0=a");
  desk_click(desk, 3, 1);
  assert_refused(desk, edit(desk, BOX_EDIT_STAMP_GOALS), "not a box");
}

static void
test_paste_keeps_the_ground(void)
{
  g_autoptr(Desk) desk = desk_with_box("A--.#|AA-^-", 0, 0);
  g_autoptr(SkbLevel) copied = selection_copy(desk->selection, NULL);
  g_autofree char *text = skb_level_to_text(copied);
  g_autoptr(SkbLevel) pasted = skb_level_new_from_text(text, NULL);

  g_assert_true(selection_paste(desk->selection, pasted, (SkbPoint){3, 0}, NULL));
  assert_board(desk, "A--B#|AA-BB;3,0=. 3,1=^");
  g_assert_cmpuint(selection_get_box(desk->selection)->piece, ==, 'B');
  assert_refused(desk, selection_paste(desk->selection, pasted, (SkbPoint){3, 0}, &desk->error),
                 "no room");
}

static void
test_cut_and_paste_keeps_the_letter(void)
{
  g_autoptr(Desk) desk = desk_with_box("KK---k", 0, 0);
  g_autoptr(SkbLevel) copied = selection_copy(desk->selection, NULL);

  g_assert_true(selection_delete(desk->selection, NULL));
  g_assert_true(selection_paste(desk->selection, copied, (SkbPoint){2, 0}, NULL));
  assert_board(desk, "--KK-k");
}

static void
test_the_selection_follows_painting(void)
{
  g_autoptr(Desk) desk = desk_with_box("A--", 0, 0);

  toolbox_set_material(desk->toolbox, MATERIAL_BOX);
  desk_drag(desk, 0, 0, 2, 0);
  desk_right_drag(desk, 0, 0, 0, 0);
  g_assert_cmpuint(selection_get_box(desk->selection)->tiles->len, ==, 2);
  desk_right_drag(desk, 1, 0, 2, 0);
  g_assert_true(selection_is_empty(desk->selection));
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
