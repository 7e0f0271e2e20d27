#include "desk.h"

static void
test_the_brush_is_in_hand(void)
{
  g_autoptr(Desk) desk = desk_new("-");

  g_assert_cmpint(toolbox_get_tool(desk->toolbox), ==, TOOL_BRUSH);
  toolbox_set_tool(desk->toolbox, TOOL_LINE);
  toolbox_set_material(desk->toolbox, MATERIAL_POST);
  g_assert_cmpint(toolbox_get_tool(desk->toolbox), ==, TOOL_LINE);
  toolbox_set_tool(desk->toolbox, TOOL_ERASER);
  toolbox_set_material(desk->toolbox, MATERIAL_POST);
  g_assert_cmpint(toolbox_get_tool(desk->toolbox), ==, TOOL_BRUSH);
}

static void
test_picker(void)
{
  static const char *const cells[] = {"-", "#", "!", "^", "K", "$", ".", "k", "@"};

  for (guint i = 0; i < G_N_ELEMENTS(cells); i++) {
    g_autofree char *before = g_strconcat(cells[i], "|#", NULL);
    g_autoptr(Desk) desk = desk_new(before);

    toolbox_set_tool(desk->toolbox, TOOL_FILL);
    toolbox_set_tool(desk->toolbox, TOOL_PICKER);
    desk_click(desk, 0, 0);
    g_assert_cmpint(toolbox_get_tool(desk->toolbox), ==, TOOL_FILL);
    g_assert_false(document_is_modified(desk->document));
    desk_click(desk, 0, 1);
    g_assert_cmpint(skb_level_get_glyph(desk_level(desk), 0, 1), ==, cells[i][0]);
  }
}

static void
test_escape_takes_a_gesture_back(void)
{
  static const ToolKind tools[] = {TOOL_BRUSH, TOOL_LINE,   TOOL_RECTANGLE,
                                   TOOL_FILL,  TOOL_ERASER, TOOL_MOVE};

  for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
    g_autoptr(Desk) desk = desk_new("A--|---");

    toolbox_set_tool(desk->toolbox, tools[i]);
    desk_press(desk, 0, 0);
    desk_point(desk, 2, 1);
    g_assert_true(toolbox_cancel(desk->toolbox));
    g_assert_false(toolbox_cancel(desk->toolbox));
    desk_point(desk, 1, 1);
    toolbox_release(desk->toolbox);
    assert_board(desk, "A--|---");
    g_assert_null(document_get_undo_label(desk->document));
  }
}

static void
test_undo_ends_a_drag(void)
{
  g_autoptr(Desk) desk = desk_new("----");

  desk_press(desk, 0, 0);
  desk_point(desk, 1, 0);
  document_undo(desk->document);
  desk_point(desk, 3, 0);
  toolbox_release(desk->toolbox);
  assert_board(desk, "----");
  document_redo(desk->document);
  assert_board(desk, "##--");
}

static void
test_another_level_ends_a_drag(void)
{
  g_autoptr(Desk) desk = desk_new("----/--");

  desk_press(desk, 3, 0);
  document_open_level(desk->document, 1);
  desk_point(desk, 0, 0);
  toolbox_release(desk->toolbox);
  assert_board(desk, "--");

  desk_type(desk, " ");
  assert_board(desk, "-#");
  document_open_level(desk->document, 0);
  assert_board(desk, "---#");
}

static void
test_the_spot(void)
{
  g_autoptr(Desk) desk = desk_new("---|--A");
  SkbPoint spot;

  g_assert_false(toolbox_get_spot(desk->toolbox, &spot));
  desk_type(desk, "ulrrrrdd");
  g_assert_true(toolbox_spot_is_cursor(desk->toolbox));
  g_assert_true(toolbox_get_spot(desk->toolbox, &spot));
  assert_point(spot, 2, 1);
  toolbox_select_spot(desk->toolbox);
  g_assert_cmpuint(selection_get_box(desk->selection)->piece, ==, 'A');

  desk_point(desk, 1, 0);
  g_assert_true(toolbox_get_spot(desk->toolbox, &spot));
  assert_point(spot, 1, 0);
  toolbox_leave(desk->toolbox);
  g_assert_false(toolbox_get_spot(desk->toolbox, &spot));

  desk_click(desk, 9, 9);
  g_assert_true(selection_is_empty(desk->selection));
}

static void
test_a_level_by_keyboard(void)
{
  g_autoptr(Desk) desk = desk_new("------|------|------");

  toolbox_set_tool(desk->toolbox, TOOL_RECTANGLE);
  desk_type(desk, " rrrrrdd ");
  toolbox_set_tool(desk->toolbox, TOOL_BRUSH);
  toolbox_set_material(desk->toolbox, MATERIAL_GOAL);
  desk_type(desk, "ul ");
  toolbox_set_letter(desk->toolbox, SKB_PIECE_NONE);
  toolbox_set_material(desk->toolbox, MATERIAL_BOX);
  toolbox_set_letter(desk->toolbox, 'A');
  desk_type(desk, "l l ");
  toolbox_set_material(desk->toolbox, MATERIAL_PUSHER);
  desk_type(desk, "l ");
  assert_board(desk, "######|#@AA.#|######");
  g_assert_cmpuint(desk_count_steps(desk), ==, 5);

  desk_play(desk, "r");
  g_assert_true(skb_game_is_solved(playtest_get_game(desk->playtest)));
}

static void
test_every_tool_by_keyboard(void)
{
  g_autoptr(Desk) desk = desk_new("----|A-!-|---B");

  toolbox_set_tool(desk->toolbox, TOOL_LINE);
  desk_type(desk, " rr");
  desk_point(desk, 3, 2); /* a nudge of the mouse does not take the gesture over */
  toolbox_release(desk->toolbox);
  desk_type(desk, "r ");
  toolbox_set_tool(desk->toolbox, TOOL_ERASER);
  desk_type(desk, " ");
  toolbox_set_tool(desk->toolbox, TOOL_FILL);
  toolbox_set_tool(desk->toolbox, TOOL_PICKER);
  desk_type(desk, "ld r ");
  assert_board(desk, "###!|A-!!|---B");

  toolbox_set_tool(desk->toolbox, TOOL_MOVE);
  desk_type(desk, "lll rd ");
  toolbox_set_tool(desk->toolbox, TOOL_MERGE);
  desk_type(desk, "rr ");
  assert_board(desk, "###!|--!!|-A-A");
  g_assert_cmpint(toolbox_get_tool(desk->toolbox), ==, TOOL_MOVE);

  toolbox_set_tool(desk->toolbox, TOOL_SELECT);
  desk_type(desk, "u lu  ll ");
  assert_board(desk, "#!--|!!--|-A-A");
}

static void
test_selecting_by_keyboard(void)
{
  g_autoptr(Desk) desk = desk_new("####|####");

  desk_type(desk, "rRRDL");
  g_assert_true(selection_delete(desk->selection, NULL));
  assert_board(desk, "#--#|#--#");
}

static void
test_probing_by_keyboard(void)
{
  g_autoptr(Desk) desk = desk_new("---|-A-|---");
  guint directions = 0;

  toolbox_set_tool(desk->toolbox, TOOL_PROBE);
  desk_type(desk, "rd");
  for (int i = 0; i < 4; i++) {
    desk_type(desk, " ");
    directions |= 1U << proposal_get_direction(desk->proposal);
  }
  g_assert_cmphex(directions, ==, 0xf);
}

static void
test_a_command_takes_the_box_that_is_pointed_at(void)
{
  g_autoptr(Desk) desk = desk_new("A-B");

  toolbox_select_spot(desk->toolbox);
  g_assert_true(selection_is_empty(desk->selection));
  desk_point(desk, 0, 0);
  toolbox_select_spot(desk->toolbox);
  desk_point(desk, 2, 0);
  toolbox_select_spot(desk->toolbox);
  g_assert_cmpuint(selection_get_box(desk->selection)->piece, ==, 'B');

  /* One that the designer has selected stays so. */
  toolbox_set_tool(desk->toolbox, TOOL_MOVE);
  desk_click(desk, 0, 0);
  desk_point(desk, 2, 0);
  toolbox_select_spot(desk->toolbox);
  g_assert_cmpuint(selection_get_box(desk->selection)->piece, ==, 'A');
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/toolbox/the-brush-is-in-hand", test_the_brush_is_in_hand);
  g_test_add_func("/toolbox/picker", test_picker);
  g_test_add_func("/toolbox/escape-takes-a-gesture-back", test_escape_takes_a_gesture_back);
  g_test_add_func("/toolbox/undo-ends-a-drag", test_undo_ends_a_drag);
  g_test_add_func("/toolbox/another-level-ends-a-drag", test_another_level_ends_a_drag);
  g_test_add_func("/toolbox/the-spot", test_the_spot);
  g_test_add_func("/toolbox/a-level-by-keyboard", test_a_level_by_keyboard);
  g_test_add_func("/toolbox/every-tool-by-keyboard", test_every_tool_by_keyboard);
  g_test_add_func("/toolbox/selecting-by-keyboard", test_selecting_by_keyboard);
  g_test_add_func("/toolbox/probing-by-keyboard", test_probing_by_keyboard);
  g_test_add_func("/toolbox/a-command-takes-the-box-that-is-pointed-at",
                  test_a_command_takes_the_box_that_is_pointed_at);
  return g_test_run();
}
