#include "document/tools/used-materials.h"
#include "fixture.h"

static void
test_starts_with_the_brush(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-");

  g_assert_cmpint(toolbox_get_tool(fixture->toolbox), ==, TOOL_BRUSH);
  toolbox_set_tool(fixture->toolbox, TOOL_LINE);
  toolbox_set_material(fixture->toolbox, MATERIAL_POST);
  g_assert_cmpint(toolbox_get_tool(fixture->toolbox), ==, TOOL_LINE);
  toolbox_set_tool(fixture->toolbox, TOOL_ERASER);
  toolbox_set_material(fixture->toolbox, MATERIAL_POST);
  g_assert_cmpint(toolbox_get_tool(fixture->toolbox), ==, TOOL_BRUSH);
}

static void
test_picker(void)
{
  static const char *const cells[] = {"-", "#", "!", "^", "K", "$", ".", "k", "@"};

  for (guint i = 0; i < G_N_ELEMENTS(cells); i++) {
    g_autofree char *before = g_strconcat(cells[i], "|#", NULL);
    g_autoptr(Fixture) fixture = fixture_new(before);

    toolbox_set_tool(fixture->toolbox, TOOL_FILL);
    toolbox_set_tool(fixture->toolbox, TOOL_PICKER);
    fixture_click(fixture, 0, 0);
    g_assert_cmpint(toolbox_get_tool(fixture->toolbox), ==, TOOL_FILL);
    g_assert_false(document_is_modified(fixture->document));
    fixture_click(fixture, 0, 1);
    g_assert_cmpint(skb_level_get_glyph(fixture_level(fixture), 0, 1), ==, cells[i][0]);
  }
}

static void
test_escape_takes_a_gesture_back(void)
{
  static const ToolKind tools[] = {TOOL_BRUSH, TOOL_LINE,   TOOL_RECTANGLE,
                                   TOOL_FILL,  TOOL_ERASER, TOOL_MOVE};

  for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
    g_autoptr(Fixture) fixture = fixture_new("A--|---");

    toolbox_set_tool(fixture->toolbox, tools[i]);
    fixture_press(fixture, 0, 0);
    fixture_point(fixture, 2, 1);
    g_assert_true(toolbox_cancel(fixture->toolbox));
    g_assert_false(toolbox_cancel(fixture->toolbox));
    fixture_point(fixture, 1, 1);
    toolbox_release(fixture->toolbox);
    assert_board(fixture, "A--|---");
    g_assert_null(document_get_undo_label(fixture->document));
  }
}

static void
test_undo_ends_a_drag(void)
{
  g_autoptr(Fixture) fixture = fixture_new("----");

  fixture_press(fixture, 0, 0);
  fixture_point(fixture, 1, 0);
  document_undo(fixture->document);
  fixture_point(fixture, 3, 0);
  toolbox_release(fixture->toolbox);
  assert_board(fixture, "----");
  document_redo(fixture->document);
  assert_board(fixture, "##--");
}

static void
test_another_level_ends_a_drag(void)
{
  g_autoptr(Fixture) fixture = fixture_new("----/--");

  fixture_press(fixture, 3, 0);
  document_open_level(fixture->document, 1);
  fixture_point(fixture, 0, 0);
  toolbox_release(fixture->toolbox);
  assert_board(fixture, "--");

  fixture_type(fixture, " ");
  assert_board(fixture, "-#");
  document_open_level(fixture->document, 0);
  assert_board(fixture, "---#");
}

static void
test_the_spot(void)
{
  g_autoptr(Fixture) fixture = fixture_new("---|--A");
  SkbPoint spot;

  g_assert_false(toolbox_get_spot(fixture->toolbox, &spot));
  fixture_type(fixture, "ulrrrrdd");
  g_assert_true(toolbox_spot_is_cursor(fixture->toolbox));
  g_assert_true(toolbox_get_spot(fixture->toolbox, &spot));
  assert_point(spot, 2, 1);
  toolbox_select_spot(fixture->toolbox);
  g_assert_cmpuint(selection_get_box(fixture->selection)->piece, ==, 'A');

  fixture_point(fixture, 1, 0);
  g_assert_true(toolbox_get_spot(fixture->toolbox, &spot));
  assert_point(spot, 1, 0);
  toolbox_leave(fixture->toolbox);
  g_assert_false(toolbox_get_spot(fixture->toolbox, &spot));

  fixture_click(fixture, 9, 9);
  g_assert_true(selection_is_empty(fixture->selection));
}

static void
test_a_level_by_keyboard(void)
{
  g_autoptr(Fixture) fixture = fixture_new("------|------|------");

  toolbox_set_tool(fixture->toolbox, TOOL_RECTANGLE);
  fixture_type(fixture, " rrrrrdd ");
  toolbox_set_tool(fixture->toolbox, TOOL_BRUSH);
  toolbox_set_material(fixture->toolbox, MATERIAL_GOAL);
  fixture_type(fixture, "ul ");
  toolbox_set_letter(fixture->toolbox, SKB_PIECE_NONE);
  toolbox_set_material(fixture->toolbox, MATERIAL_BOX);
  toolbox_set_letter(fixture->toolbox, 'A');
  fixture_type(fixture, "l l ");
  toolbox_set_material(fixture->toolbox, MATERIAL_PUSHER);
  fixture_type(fixture, "l ");
  assert_board(fixture, "######|#@AA.#|######");
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 5);

  fixture_play(fixture, "r");
  g_assert_true(skb_game_is_solved(play_mode_get_game(fixture->play_mode)));
}

static void
test_every_tool_by_keyboard(void)
{
  g_autoptr(Fixture) fixture = fixture_new("----|A-!-|---B");

  toolbox_set_tool(fixture->toolbox, TOOL_LINE);
  fixture_type(fixture, " rr");
  fixture_point(fixture, 3, 2); /* a nudge of the mouse does not take the gesture over */
  toolbox_release(fixture->toolbox);
  fixture_type(fixture, "r ");
  toolbox_set_tool(fixture->toolbox, TOOL_ERASER);
  fixture_type(fixture, " ");
  toolbox_set_tool(fixture->toolbox, TOOL_FILL);
  toolbox_set_tool(fixture->toolbox, TOOL_PICKER);
  fixture_type(fixture, "ld r ");
  assert_board(fixture, "###!|A-!!|---B");

  toolbox_set_tool(fixture->toolbox, TOOL_MOVE);
  fixture_type(fixture, "lll rd ");
  toolbox_set_tool(fixture->toolbox, TOOL_MERGE);
  fixture_type(fixture, "rr ");
  assert_board(fixture, "###!|--!!|-A-A");
  g_assert_cmpint(toolbox_get_tool(fixture->toolbox), ==, TOOL_MOVE);

  toolbox_set_tool(fixture->toolbox, TOOL_SELECT);
  fixture_type(fixture, "u lu  ll ");
  assert_board(fixture, "#!--|!!--|-A-A");
}

static void
test_selecting_by_keyboard(void)
{
  g_autoptr(Fixture) fixture = fixture_new("####|####");

  fixture_type(fixture, "rRRDL");
  g_assert_true(selection_delete(fixture->selection, NULL));
  assert_board(fixture, "#--#|#--#");
}

static void
test_probing_by_keyboard(void)
{
  g_autoptr(Fixture) fixture = fixture_new("---|-A-|---");
  guint directions = 0;

  toolbox_set_tool(fixture->toolbox, TOOL_PROBE);
  fixture_type(fixture, "rd");
  for (int i = 0; i < 4; i++) {
    fixture_type(fixture, " ");
    directions |= 1U << proposal_get_direction(fixture->proposal);
  }
  g_assert_cmphex(directions, ==, 0xf);
}

static void
test_a_command_takes_the_box_that_is_pointed_at(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A-B");

  toolbox_select_spot(fixture->toolbox);
  g_assert_true(selection_is_empty(fixture->selection));
  fixture_point(fixture, 0, 0);
  toolbox_select_spot(fixture->toolbox);
  fixture_point(fixture, 2, 0);
  toolbox_select_spot(fixture->toolbox);
  g_assert_cmpuint(selection_get_box(fixture->selection)->piece, ==, 'B');

  /* One that the designer has selected stays so. */
  toolbox_set_tool(fixture->toolbox, TOOL_MOVE);
  fixture_click(fixture, 0, 0);
  fixture_point(fixture, 2, 0);
  toolbox_select_spot(fixture->toolbox);
  g_assert_cmpuint(selection_get_box(fixture->selection)->piece, ==, 'A');
}

static void
test_used_materials(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@$--/@$-.;1,0=~");
  g_autoptr(Fixture) other = fixture_new("@%");
  g_autoptr(SkbPack) other_pack = fixture_snapshot(other);
  g_autoptr(UsedMaterials) used = used_materials_new(fixture->document);

  g_assert_true(used_materials_has(used, MATERIAL_ICE));
  g_assert_false(used_materials_has(used, MATERIAL_PLATE));

  fixture_paint(fixture, MATERIAL_PLATE, 2, 0);
  g_assert_true(used_materials_has(used, MATERIAL_PLATE));
  document_undo(fixture->document);
  g_assert_true(used_materials_has(used, MATERIAL_PLATE));

  document_reset(fixture->document, other_pack);
  g_assert_true(used_materials_has(used, MATERIAL_PIT));
  g_assert_false(used_materials_has(used, MATERIAL_ICE));
  g_assert_false(used_materials_has(used, MATERIAL_PLATE));
}

static void
test_every_material_is_picked_as_it_is_painted(void)
{
  for (Material material = 0; material < material_count(); material++) {
    g_autoptr(Fixture) fixture = fixture_new("--");
    PaintSettings settings = {0};

    fixture_paint(fixture, material, 0, 0);
    paint_settings_pick(&settings, cell_read(fixture_level(fixture), (SkbPoint){0, 0}));
    g_assert_cmpint(settings.material, ==, material);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/toolbox/starts-with-the-brush", test_starts_with_the_brush);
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
  g_test_add_func("/toolbox/used-materials", test_used_materials);
  g_test_add_func("/toolbox/every-material-is-picked-as-it-is-painted",
                  test_every_material_is_picked_as_it_is_painted);
  return g_test_run();
}
