#include "desk.h"

static Desk *
desk_with_region(const char *rows, int right, int bottom)
{
  Desk *desk = desk_new(rows);

  toolbox_set_tool(desk->toolbox, TOOL_SELECT);
  desk_drag(desk, 0, 0, right, bottom);
  return desk;
}

static gboolean
paste(Desk *desk, const char *text, int x, int y)
{
  g_autoptr(SkbLevel) patch = skb_level_new_from_text(text, &desk->error);

  g_assert_no_error(desk->error);
  return selection_paste(desk->selection, patch, (SkbPoint){x, y}, &desk->error);
}

static gboolean
is_selected(Desk *desk, CellRect rect)
{
  return cell_rect_equal(selection_get_region(desk->selection)->rect, rect);
}

static void
test_drag(void)
{
  g_autoptr(Desk) desk = desk_with_region("A#-!-|-----;0,0=a^", 1, 0);

  desk_press(desk, 0, 0);
  desk_point(desk, 2, 0);
  assert_board(desk, "--A#-|-----;2,0=a^");
  desk_point(desk, 9, 9);
  toolbox_release(desk->toolbox);
  assert_board(desk, "---!-|---A#;3,1=a^");
  g_assert_true(is_selected(desk, (CellRect){3, 1, 2, 1}));
  g_assert_cmpuint(desk_count_steps(desk), ==, 1);
}

static void
test_a_drag_to_nowhere_is_no_step(void)
{
  g_autoptr(Desk) desk = desk_with_region("A#-!", 1, 0);

  desk_press(desk, 0, 0);
  desk_point(desk, 2, 0);
  toolbox_cancel(desk->toolbox);
  desk_press(desk, 0, 0);
  desk_point(desk, 2, 0);
  desk_point(desk, 0, 0);
  toolbox_release(desk->toolbox);
  desk_drag(desk, 0, 0, -3, 0);
  assert_board(desk, "A#-!");
  g_assert_true(is_selected(desk, (CellRect){0, 0, 2, 1}));
  g_assert_null(document_get_undo_label(desk->document));
}

static void
test_deselecting_ends_a_drag(void)
{
  g_autoptr(Desk) desk = desk_with_region("A#--", 1, 0);

  desk_press(desk, 0, 0);
  desk_point(desk, 1, 0);
  selection_clear(desk->selection);
  desk_point(desk, 2, 0);
  toolbox_release(desk->toolbox);
  assert_board(desk, "A#--");
}

static void
test_moving_on_uncovers(void)
{
  g_autoptr(Desk) desk = desk_with_region("#@!---", 0, 0);

  for (int i = 0; i < 3; i++)
    g_assert_true(selection_move(desk->selection, 1, 0, NULL));
  assert_board(desk, "-@!#--");

  /* Any other edit sets it down for good. */
  g_assert_true(selection_move(desk->selection, -1, 0, NULL));
  desk_paint(desk, MATERIAL_GOAL, 5, 0);
  g_assert_true(selection_move(desk->selection, 1, 0, NULL));
  assert_board(desk, "-@-#-.");
}

static void
test_turn_and_flip(void)
{
  g_autoptr(Desk) desk = desk_with_region("A#-|a!-", 1, 1);

  g_assert_true(selection_transform(desk->selection, SKB_TRANSFORM_ROTATE_RIGHT, NULL));
  assert_board(desk, "aA-|!#-");
  g_assert_true(selection_transform(desk->selection, SKB_TRANSFORM_FLIP_HORIZONTAL, NULL));
  assert_board(desk, "Aa-|#!-");

  desk_drag(desk, 2, 0, 0, 0);
  assert_refused(desk,
                 selection_transform(desk->selection, SKB_TRANSFORM_ROTATE_LEFT, &desk->error),
                 "would not fit");
}

static void
test_four_turns_harm_nothing(void)
{
  g_autoptr(Desk) desk = desk_new("!!!!|@Aa#|^^^^|$$$$|....");

  selection_set_rect(desk->selection, (CellRect){0, 1, 4, 1});
  for (int i = 0; i < 4; i++)
    g_assert_true(selection_transform(desk->selection, SKB_TRANSFORM_ROTATE_RIGHT, NULL));
  assert_board(desk, "!!!!|@Aa#|^^^^|$$$$|....");
}

static void
test_turning_everything_turns_the_level(void)
{
  g_autoptr(Desk) desk = desk_with_region("@Aa", 2, 0);

  level_edit_set_solution(desk->document, "R");
  g_assert_true(selection_transform(desk->selection, SKB_TRANSFORM_ROTATE_RIGHT, NULL));
  assert_board(desk, "@|A|a");
  g_assert_cmpstr(skb_level_get_solution(desk_level(desk)), ==, "D");
  g_assert_true(is_selected(desk, (CellRect){0, 0, 1, 3}));

  document_undo(desk->document);
  g_assert_true(selection_is_empty(desk->selection));
}

static void
test_cut_and_paste_as_text(void)
{
  g_autoptr(Desk) desk = desk_with_region("@Ka-|#---;1,0=^.", 2, 0);
  g_autoptr(SkbLevel) copied = selection_copy(desk->selection, NULL);
  g_autofree char *text = skb_level_to_text(copied);

  g_assert_true(selection_delete(desk->selection, NULL));
  assert_board(desk, "----|#---");
  selection_clear(desk->selection);
  assert_refused(desk, selection_copy(desk->selection, &desk->error), "Select");

  g_assert_true(paste(desk, text, 3, 1));
  assert_board(desk, "----|#@Ka;2,1=^.");
  g_assert_true(is_selected(desk, (CellRect){1, 1, 3, 1}));
}

static void
test_pasted_boxes_do_not_fuse(void)
{
  g_autoptr(Desk) desk = desk_new("@AaC--|------");

  g_assert_true(paste(desk, "@AaBbc", 0, 1));
  assert_board(desk, "-AaC--|@DdBbc");
  g_assert_cmpuint(desk_count_steps(desk), ==, 1);
}

static void
test_a_copy_is_dragged_off_its_original(void)
{
  g_autoptr(Desk) desk = desk_with_region("Aa#|---", 2, 0);

  g_assert_true(paste(desk, "Aa#", 2, 1));
  desk_drag(desk, 0, 0, 0, 1);
  assert_board(desk, "Aa#|Bb#");
}

static void
test_paste_without_letters_left(void)
{
  g_autoptr(Desk) desk = desk_new(ALPHABET "--");

  assert_refused(desk, paste(desk, "A#", 26, 0), "All 26 letters");
  assert_board(desk, ALPHABET "--");
}

static void
test_the_board_grows_for_a_paste(void)
{
  g_autoptr(Desk) desk = desk_new("A-|--");

  g_assert_true(paste(desk, "#A#", 1, 1));
  assert_board(desk, "A--|#B#");
  document_undo(desk->document);
  assert_board(desk, "A-|--");
}

static void
test_paste_a_classic_board(void)
{
  g_autoptr(Desk) desk = desk_new("@Aa");

  g_assert_true(paste(desk, "Try this one:\n```\n######\n#@ $.#\n######\n```\n", 1, 0));
  assert_board(desk, "######|#@-$.#|######");
  g_assert_cmpuint(skb_level_get_push_limit(desk_level(desk)), ==, 1);

  document_undo(desk->document);
  assert_board(desk, "@Aa");
  g_assert_cmpuint(skb_level_get_push_limit(desk_level(desk)), ==, 0);
}

static void
test_undoing_a_move_deselects(void)
{
  g_autoptr(Desk) desk = desk_with_region("#-!", 0, 0);

  g_assert_true(selection_move(desk->selection, 1, 0, NULL));
  desk_paint(desk, MATERIAL_GOAL, 2, 0);
  document_undo(desk->document);
  g_assert_true(is_selected(desk, (CellRect){1, 0, 1, 1}));
  document_undo(desk->document);
  g_assert_true(selection_is_empty(desk->selection));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/regions/drag", test_drag);
  g_test_add_func("/regions/a-drag-to-nowhere-is-no-step", test_a_drag_to_nowhere_is_no_step);
  g_test_add_func("/regions/deselecting-ends-a-drag", test_deselecting_ends_a_drag);
  g_test_add_func("/regions/moving-on-uncovers", test_moving_on_uncovers);
  g_test_add_func("/regions/turn-and-flip", test_turn_and_flip);
  g_test_add_func("/regions/four-turns-harm-nothing", test_four_turns_harm_nothing);
  g_test_add_func("/regions/turning-everything-turns-the-level",
                  test_turning_everything_turns_the_level);
  g_test_add_func("/regions/cut-and-paste-as-text", test_cut_and_paste_as_text);
  g_test_add_func("/regions/pasted-boxes-do-not-fuse", test_pasted_boxes_do_not_fuse);
  g_test_add_func("/regions/a-copy-is-dragged-off-its-original",
                  test_a_copy_is_dragged_off_its_original);
  g_test_add_func("/regions/paste-without-letters-left", test_paste_without_letters_left);
  g_test_add_func("/regions/the-board-grows-for-a-paste", test_the_board_grows_for_a_paste);
  g_test_add_func("/regions/paste-a-classic-board", test_paste_a_classic_board);
  g_test_add_func("/regions/undoing-a-move-deselects", test_undoing_a_move_deselects);
  return g_test_run();
}
