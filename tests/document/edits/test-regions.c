#include "document/history/locks.h"
#include "fixture.h"

static Fixture *
fixture_with_region(const char *rows, int right, int bottom)
{
  Fixture *fixture = fixture_new(rows);

  toolbox_set_tool(fixture->toolbox, TOOL_SELECT);
  fixture_drag(fixture, 0, 0, right, bottom);
  return fixture;
}

static gboolean
paste(Fixture *fixture, const char *text, int x, int y)
{
  g_autoptr(SkbLevel) patch = skb_level_new_from_text(text, &fixture->error);

  g_assert_no_error(fixture->error);
  return selection_paste(fixture->selection, patch, (SkbPoint){x, y}, &fixture->error);
}

static gboolean
is_selected(Fixture *fixture, CellRect rect)
{
  return cell_rect_equal(selection_get_region(fixture->selection)->rect, rect);
}

static void
test_drag(void)
{
  g_autoptr(Fixture) fixture = fixture_with_region("A#-!-|-----;0,0=a^", 1, 0);

  fixture_press(fixture, 0, 0);
  fixture_point(fixture, 2, 0);
  assert_board(fixture, "--A#-|-----;2,0=a^");
  fixture_point(fixture, 9, 9);
  toolbox_release(fixture->toolbox);
  assert_board(fixture, "---!-|---A#;3,1=a^");
  g_assert_true(is_selected(fixture, (CellRect){3, 1, 2, 1}));
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 1);
}

static void
test_a_drag_to_nowhere_is_no_step(void)
{
  g_autoptr(Fixture) fixture = fixture_with_region("A#-!", 1, 0);

  fixture_press(fixture, 0, 0);
  fixture_point(fixture, 2, 0);
  toolbox_cancel(fixture->toolbox);
  fixture_press(fixture, 0, 0);
  fixture_point(fixture, 2, 0);
  fixture_point(fixture, 0, 0);
  toolbox_release(fixture->toolbox);
  fixture_drag(fixture, 0, 0, -3, 0);
  assert_board(fixture, "A#-!");
  g_assert_true(is_selected(fixture, (CellRect){0, 0, 2, 1}));
  g_assert_null(document_get_undo_label(fixture->document));
}

static void
test_deselecting_ends_a_drag(void)
{
  g_autoptr(Fixture) fixture = fixture_with_region("A#--", 1, 0);

  fixture_press(fixture, 0, 0);
  fixture_point(fixture, 1, 0);
  selection_clear(fixture->selection);
  fixture_point(fixture, 2, 0);
  toolbox_release(fixture->toolbox);
  assert_board(fixture, "A#--");
}

static void
test_moving_on_uncovers(void)
{
  g_autoptr(Fixture) fixture = fixture_with_region("#@!---", 0, 0);

  for (int i = 0; i < 3; i++)
    g_assert_true(selection_move(fixture->selection, 1, 0, NULL));
  assert_board(fixture, "-@!#--");

  /* Any other edit sets it down for good. */
  g_assert_true(selection_move(fixture->selection, -1, 0, NULL));
  fixture_paint(fixture, MATERIAL_GOAL, 5, 0);
  g_assert_true(selection_move(fixture->selection, 1, 0, NULL));
  assert_board(fixture, "-@-#-.");
}

static void
test_turn_and_flip(void)
{
  g_autoptr(Fixture) fixture = fixture_with_region("A#-|a!-", 1, 1);

  g_assert_true(selection_transform(fixture->selection, SKB_TRANSFORM_ROTATE_RIGHT, NULL));
  assert_board(fixture, "aA-|!#-");
  g_assert_true(selection_transform(fixture->selection, SKB_TRANSFORM_FLIP_HORIZONTAL, NULL));
  assert_board(fixture, "Aa-|#!-");

  fixture_drag(fixture, 2, 0, 0, 0);
  assert_refused(
      fixture, selection_transform(fixture->selection, SKB_TRANSFORM_ROTATE_LEFT, &fixture->error),
      "would not fit");
}

static void
test_four_turns_harm_nothing(void)
{
  g_autoptr(Fixture) fixture = fixture_new("!!!!|@Aa#|^^^^|$$$$|....");

  selection_set_rect(fixture->selection, (CellRect){0, 1, 4, 1});
  for (int i = 0; i < 4; i++)
    g_assert_true(selection_transform(fixture->selection, SKB_TRANSFORM_ROTATE_RIGHT, NULL));
  assert_board(fixture, "!!!!|@Aa#|^^^^|$$$$|....");
}

static void
test_turning_everything_turns_the_level(void)
{
  g_autoptr(Fixture) fixture = fixture_with_region("@Aa", 2, 0);

  level_edit_set_solution(fixture->document, "R");
  g_assert_true(selection_transform(fixture->selection, SKB_TRANSFORM_ROTATE_RIGHT, NULL));
  assert_board(fixture, "@|A|a");
  g_assert_cmpstr(skb_level_get_solution(fixture_level(fixture)), ==, "D");
  g_assert_true(is_selected(fixture, (CellRect){0, 0, 1, 3}));

  document_undo(fixture->document);
  g_assert_true(selection_is_empty(fixture->selection));
}

static void
test_cut_and_paste_as_text(void)
{
  g_autoptr(Fixture) fixture = fixture_with_region("@Ka-|#---;1,0=^.", 2, 0);
  g_autoptr(SkbLevel) copied = selection_copy(fixture->selection, NULL);
  g_autofree char *text = skb_level_to_text(copied);

  g_assert_true(selection_delete(fixture->selection, NULL));
  assert_board(fixture, "----|#---");
  selection_clear(fixture->selection);
  assert_refused(fixture, selection_copy(fixture->selection, &fixture->error), "Select");

  g_assert_true(paste(fixture, text, 3, 1));
  assert_board(fixture, "----|#@Ka;2,1=^.");
  g_assert_true(is_selected(fixture, (CellRect){1, 1, 3, 1}));
}

static void
test_pasted_boxes_do_not_fuse(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@AaC--|------");

  g_assert_true(paste(fixture, "@AaBbc", 0, 1));
  assert_board(fixture, "-AaC--|@DdBbc");
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 1);
}

static void
test_a_copy_is_dragged_off_its_original(void)
{
  g_autoptr(Fixture) fixture = fixture_with_region("Aa#|---", 2, 0);

  g_assert_true(paste(fixture, "Aa#", 2, 1));
  fixture_drag(fixture, 0, 0, 0, 1);
  assert_board(fixture, "Aa#|Bb#");
}

static void
test_paste_without_letters_left(void)
{
  g_autoptr(Fixture) fixture = fixture_new(ALPHABET "--");

  assert_refused(fixture, paste(fixture, "A#", 26, 0), "All 26 letters");
  assert_board(fixture, ALPHABET "--");
}

static void
test_the_board_grows_for_a_paste(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A-|--");

  g_assert_true(paste(fixture, "#A#", 1, 1));
  assert_board(fixture, "A--|#B#");
  document_undo(fixture->document);
  assert_board(fixture, "A-|--");
}

static void
test_paste_a_classic_board(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@Aa");

  g_assert_true(paste(fixture, "Try this one:\n```\n######\n#@ $.#\n######\n```\n", 1, 0));
  assert_board(fixture, "######|#@-$.#|######");
  g_assert_cmpuint(skb_level_get_push_limit(fixture_level(fixture)), ==, 1);

  document_undo(fixture->document);
  assert_board(fixture, "@Aa");
  g_assert_cmpuint(skb_level_get_push_limit(fixture_level(fixture)), ==, 0);
}

static void
test_undoing_a_move_deselects(void)
{
  g_autoptr(Fixture) fixture = fixture_with_region("#-!", 0, 0);

  g_assert_true(selection_move(fixture->selection, 1, 0, NULL));
  fixture_paint(fixture, MATERIAL_GOAL, 2, 0);
  document_undo(fixture->document);
  g_assert_true(is_selected(fixture, (CellRect){1, 0, 1, 1}));
  document_undo(fixture->document);
  g_assert_true(selection_is_empty(fixture->selection));
}

static void
test_exits_ledges_and_gaps_are_pasted_and_turned(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A-----");
  g_autoptr(SkbLevel) copied = support_level_new("A}[/'");
  g_autofree char *text = skb_level_to_text(copied);

  g_assert_true(paste(fixture, text, 1, 0));
  assert_board(fixture, "AB}[/'");
  g_assert_true(selection_transform(fixture->selection, SKB_TRANSFORM_FLIP_HORIZONTAL, NULL));
  assert_board(fixture, "A'/[}B");
}

static void
set_kept(Fixture *fixture, const char *cells)
{
  g_autoptr(SkbLevel) level = skb_level_copy(fixture_level(fixture));

  skb_details_set_property(skb_level_get_details(level), "Kept cells", cells, NULL);
  level_edit_commit_metadata(fixture->document, level, "Keep");
}

static void
assert_marks(Fixture *fixture, const char *expected)
{
  const SkbLevel *level = fixture_level(fixture);
  g_autoptr(GString) marks = g_string_new(NULL);
  CellRect board = cell_rect_of_level(level);

  g_string_printf(marks, "%s; %s;", skb_level_get_needs(level), skb_level_get_kept_cells(level));
  FOR_EACH_CELL (at, board)
    if (locks_has(document_get_entry(fixture->document), at))
      g_string_append_printf(marks, " %d,%d", at.x, at.y);
  g_assert_cmpstr(marks->str, ==, expected);
}

static void
test_marks_go_with_a_region(void)
{
  g_autoptr(Fixture) fixture = fixture_new("$!-^--|------|@-----");
  const char *start = "at:crate:0:0 at:pusher:3:0; 1,0 3,0; 1,0 3,0";

  level_edit_set_needs(fixture->document, "at:crate:0:0 at:pusher:3:0");
  set_kept(fixture, "1,0 3,0");
  locks_set(document_get_entry(fixture->document), (SkbPoint){1, 0}, TRUE);
  locks_set(document_get_entry(fixture->document), (SkbPoint){3, 0}, TRUE);
  selection_set_rect(fixture->selection, (CellRect){0, 0, 2, 1});

  /* It passes over the marks at 3,0, and leaves them there. */
  for (int i = 0; i < 4; i++)
    selection_move(fixture->selection, 1, 0, NULL);
  assert_marks(fixture, "at:crate:4:0 at:pusher:3:0; 3,0 5,0; 3,0 5,0");
  selection_transform(fixture->selection, SKB_TRANSFORM_ROTATE_LEFT, NULL);
  selection_move(fixture->selection, 0, 1, NULL);
  assert_board(fixture, "---^--|----!-|@---$-");
  assert_marks(fixture, "at:crate:4:2 at:pusher:3:0; 3,0 4,1; 3,0 4,1");

  guint n_steps = fixture_count_steps(fixture);
  selection_move(fixture->selection, 0, 1, NULL);
  g_assert_cmpuint(fixture_count_steps(fixture), ==, n_steps);
  for (int i = 0; i < 6; i++)
    document_undo(fixture->document);
  assert_marks(fixture, start);
  document_redo(fixture->document);
  assert_marks(fixture, "at:crate:1:0 at:pusher:3:0; 2,0 3,0; 2,0 3,0");
}

static void
test_a_kept_box_stays_kept(void)
{
  g_autoptr(Fixture) fixture = fixture_new("AA--|-!--|@---");

  set_kept(fixture, "1,0 1,1");
  selection_set_box(fixture->selection, (SkbPoint){0, 0});
  selection_move(fixture->selection, 2, 2, NULL);
  assert_marks(fixture, "; 1,1 2,2;");
  document_undo(fixture->document);
  assert_marks(fixture, "; 1,0 1,1;");
}

static void
test_pushes_go_with_all_boxes_and_goals(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@$.--|-----");

  level_edit_set_solution(fixture->document, "R");
  selection_set_rect(fixture->selection, (CellRect){1, 0, 2, 1});
  selection_move(fixture->selection, 1, 0, NULL);
  g_assert_cmpstr(skb_level_get_solution(fixture_level(fixture)), ==, "rR");
  document_undo(fixture->document);

  selection_set_rect(fixture->selection, (CellRect){0, 0, 1, 1});
  selection_move(fixture->selection, 0, 1, NULL);
  g_assert_cmpstr(skb_level_get_solution(fixture_level(fixture)), ==, "uR");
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
  g_test_add_func("/regions/exits-ledges-and-gaps-are-pasted-and-turned",
                  test_exits_ledges_and_gaps_are_pasted_and_turned);
  g_test_add_func("/regions/marks", test_marks_go_with_a_region);
  g_test_add_func("/regions/kept-box", test_a_kept_box_stays_kept);
  g_test_add_func("/regions/pushes", test_pushes_go_with_all_boxes_and_goals);
  return g_test_run();
}
