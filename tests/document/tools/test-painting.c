#include "fixture.h"

static void
test_layers(void)
{
  static const struct {
    const char *before;
    Material material;
    const char *after;
  } cases[] = {
      {"A;0,0=.^", MATERIAL_FLOOR, "A;0,0=."},
      {"A;0,0=a^", MATERIAL_WALL, "#"},
      {"A;0,0=.", MATERIAL_POST, ".;0,0=!"},
      {"@", MATERIAL_POST, "@;0,0=!"},
      {"A;0,0=a", MATERIAL_SPIKES, "A;0,0=a^"},
      {"+", MATERIAL_SPIKES, ".;0,0=^"},
      {".;0,0=^", MATERIAL_BOX, "A;0,0=.^"},
      {"!", MATERIAL_BOX, "A"},
      {"#", MATERIAL_CRATE, "$"},
      {"+", MATERIAL_CRATE, "*"},
      {"B;0,0=^", MATERIAL_GOAL, "B;0,0=.^"},
      {"#", MATERIAL_GOAL, "."},
      {"!", MATERIAL_PUSHER, "@;0,0=!"},
      {"a;0,0=^", MATERIAL_PUSHER, "@;0,0=a"},
      {"*", MATERIAL_PIT, ".;0,0=%"},
      {"@", MATERIAL_PIT, "%"},
      {"A", MATERIAL_PIT, "A;0,0=%"},
      {"%", MATERIAL_CRATE, "$"},
      {"%", MATERIAL_PUSHER, "@"},
      {"*", MATERIAL_ICE, "*;0,0=~"},
      {"=", MATERIAL_PUSHER, "@;0,0=="},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Fixture) fixture = fixture_new(cases[i].before);

    fixture_paint(fixture, cases[i].material, 0, 0);
    assert_board(fixture, cases[i].after);
    document_undo(fixture->document);
    assert_board(fixture, cases[i].before);
  }
}

static void
test_cell_in_words(void)
{
  static const char *const words[] = {"0,0: Box A, Goal B, Spikes", "1,0: Floor",
                                      "2,0: Crate, Goal", "3,0: Pusher, Post"};
  g_autoptr(SkbLevel) level = support_level_new("A-*@;0,0=b^ 3,0=!");

  for (guint x = 0; x < G_N_ELEMENTS(words); x++) {
    g_autofree char *found = cell_describe(level, (SkbPoint){x, 0}, NULL);

    g_assert_cmpstr(found, ==, words[x]);
  }
}

static void
test_the_pusher_moves(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@#A-|@-@-;0,0=!");

  toolbox_set_material(fixture->toolbox, MATERIAL_PUSHER);
  toolbox_set_mirror(fixture->toolbox, MIRROR_LEFT_RIGHT);
  fixture_press(fixture, 1, 0);
  fixture_point(fixture, 2, 0);
  fixture_point(fixture, 9, 0);
  toolbox_release(fixture->toolbox);
  assert_board(fixture, "!#A@|----");
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 1);

  toolbox_set_tool(fixture->toolbox, TOOL_FILL);
  fixture_click(fixture, 2, 1);
  assert_board(fixture, "!#A-|--@-");
}

static void
test_letters(void)
{
  g_autoptr(Fixture) fixture = fixture_new("B---|----|----");

  toolbox_set_material(fixture->toolbox, MATERIAL_BOX);
  fixture_drag(fixture, 1, 0, 2, 0);
  fixture_drag(fixture, 0, 0, 0, 1);
  fixture_click(fixture, 3, 0);
  assert_board(fixture, "BAAC|B---|----");

  toolbox_set_letter(fixture->toolbox, 'A');
  fixture_click(fixture, 0, 2);
  fixture_drag(fixture, 3, 0, 3, 1);
  toolbox_set_letter(fixture->toolbox, SKB_PIECE_NONE);
  fixture_click(fixture, 2, 2);
  assert_board(fixture, "BAAC|B--C|A-D-");

  settle();
  g_assert_cmpuint(workspace_get_fresh_letter(fixture->workspace), ==, 'E');
}

static void
test_goal_letters(void)
{
  g_autoptr(Fixture) fixture = fixture_new("---");

  toolbox_set_material(fixture->toolbox, MATERIAL_GOAL);
  toolbox_set_letter(fixture->toolbox, 'Q');
  fixture_click(fixture, 0, 0);
  toolbox_set_letter(fixture->toolbox, SKB_PIECE_NONE);
  fixture_click(fixture, 1, 0);
  fixture_paint(fixture, MATERIAL_BOX, 2, 0);
  assert_board(fixture, "q.A");
}

static void
test_all_letters_taken(void)
{
  g_autoptr(Fixture) fixture = fixture_new(ALPHABET "-");

  fixture_paint(fixture, MATERIAL_BOX, 26, 0);
  support_assert_contains(fixture->notice, "All 26 letters are taken");
  g_assert_false(document_is_modified(fixture->document));

  fixture_drag(fixture, 25, 0, 26, 0);
  assert_board(fixture, ALPHABET "Z");
}

static void
test_the_eraser_takes_one_layer(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A.#$;0,0=a^");

  toolbox_set_tool(fixture->toolbox, TOOL_ERASER);
  fixture_drag(fixture, 0, 0, 3, 0);
  assert_board(fixture, "a.#-;0,0=^");
  fixture_drag(fixture, 0, 0, 3, 0);
  assert_board(fixture, "^-#-");
  fixture_drag(fixture, 0, 0, 3, 0);
  assert_board(fixture, "----");
}

static void
test_the_right_button_erases(void)
{
  g_autoptr(Fixture) fixture = fixture_new("###|###|###|AA.");

  toolbox_set_tool(fixture->toolbox, TOOL_RECTANGLE);
  fixture_right_drag(fixture, 0, 0, 2, 2);
  toolbox_set_tool(fixture->toolbox, TOOL_MOVE);
  fixture_right_drag(fixture, 1, 3, 2, 3);
  assert_board(fixture, "---|-#-|---|A-.");
  g_assert_cmpint(toolbox_get_tool(fixture->toolbox), ==, TOOL_MOVE);
}

static void
test_mirror(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-----|-----|-----");

  toolbox_set_mirror(fixture->toolbox, MIRROR_LEFT_RIGHT | MIRROR_TOP_BOTTOM);
  fixture_click(fixture, 1, 0);
  fixture_paint(fixture, MATERIAL_BOX, 0, 0);
  fixture_paint(fixture, MATERIAL_BOX, 2, 0);
  assert_board(fixture, "A#E#B|-----|C#F#D");

  toolbox_set_mirror(fixture->toolbox, MIRROR_LEFT_RIGHT);
  fixture_drag(fixture, 0, 0, 0, 1);
  fixture_right_drag(fixture, 1, 2, 1, 2);
  assert_board(fixture, "A#E#B|A---B|C-F-D");
}

static void
test_mirrored_letters_follow_their_boxes(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A--K|----|----");

  toolbox_set_mirror(fixture->toolbox, MIRROR_LEFT_RIGHT);
  toolbox_set_letter(fixture->toolbox, 'A');
  fixture_click(fixture, 1, 1);
  toolbox_set_material(fixture->toolbox, MATERIAL_GOAL);
  toolbox_set_letter(fixture->toolbox, 'A');
  fixture_click(fixture, 0, 2);
  assert_board(fixture, "A--K|-AK-|a--k");
}

static void
test_a_stroke_across_the_mirror(void)
{
  for (int stride = 1; stride <= 3; stride += 2) {
    g_autoptr(Fixture) fixture = fixture_new("------");

    toolbox_set_mirror(fixture->toolbox, MIRROR_LEFT_RIGHT);
    toolbox_set_material(fixture->toolbox, MATERIAL_BOX);
    fixture_press(fixture, 0, 0);
    for (int x = stride; x <= 3; x += stride)
      fixture_point(fixture, x, 0);
    toolbox_release(fixture->toolbox);
    assert_board(fixture, "AAAABB");
  }
}

static void
test_a_drag_is_one_step(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-----|-----");

  fixture_press(fixture, 0, 0);
  for (int event = 0; event < 50; event++)
    fixture_point(fixture, event % 5, event / 5 % 2);
  toolbox_release(fixture->toolbox);
  fixture_click(fixture, 2, 1);
  assert_board(fixture, "#####|#####");
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 1);

  document_undo(fixture->document);
  fixture_paint(fixture, MATERIAL_FLOOR, 0, 0);
  assert_board(fixture, "-----|-----");
  g_assert_false(document_is_modified(fixture->document));
  g_assert_cmpstr(document_get_redo_label(fixture->document), ==, "Paint");
}

static void
test_a_fast_drag_is_unbroken(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-----------|-----------|-----------");

  toolbox_set_material(fixture->toolbox, MATERIAL_BOX);
  fixture_drag(fixture, 0, 0, 10, 2);
  assert_board(fixture, "AAAA-------|---AAAAAA--|--------AAA");
}

static void
test_a_drag_leaves_the_board(void)
{
  g_autoptr(Fixture) fixture = fixture_new("---|---|---");

  fixture_press(fixture, 1, 0);
  fixture_point(fixture, -5, 0);
  toolbox_leave(fixture->toolbox);
  fixture_point(fixture, -5, 2);
  fixture_point(fixture, 0, 2);
  toolbox_release(fixture->toolbox);
  fixture_drag(fixture, 7, 1, 1, 1);
  assert_board(fixture, "##-|---|#--");
}

static void
test_line(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-A-|---|---");

  toolbox_set_tool(fixture->toolbox, TOOL_LINE);
  fixture_press(fixture, 0, 0);
  fixture_point(fixture, 2, 0);
  assert_board(fixture, "###|---|---");
  fixture_point(fixture, 7, 7);
  toolbox_release(fixture->toolbox);
  assert_board(fixture, "#A-|-#-|--#");
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 1);
}

static void
test_rectangle(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-------|-------|-------");

  toolbox_set_tool(fixture->toolbox, TOOL_RECTANGLE);
  fixture_drag(fixture, 2, 2, 0, 0);
  fixture_drag(fixture, 3, 0, 3, 1);
  toolbox_set_filled(fixture->toolbox, TRUE);
  toolbox_set_material(fixture->toolbox, MATERIAL_SPIKES);
  fixture_drag(fixture, 4, 0, 6, 2);
  assert_board(fixture, "####^^^|#-##^^^|###-^^^");
}

static void
test_fill(void)
{
  g_autoptr(Fixture) fixture = fixture_new("--#-|-.#-|##--");

  toolbox_set_tool(fixture->toolbox, TOOL_FILL);
  fixture_paint(fixture, MATERIAL_POST, 0, 0);
  fixture_paint(fixture, MATERIAL_BOX, 3, 0);
  assert_board(fixture, "!!#A|!.#A|##AA");
  fixture_right_drag(fixture, 0, 2, 0, 2);
  assert_board(fixture, "!!#A|!.#A|--AA");
}

static void
keep_cells(GString *text, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++) {
    DirtyCell cell = g_array_index(cells, DirtyCell, i);

    g_string_append_printf(text, "%d%s", cell.at.x, cell.piece_changed ? "*" : "");
  }
  g_string_append_c(text, ' ');
}

static void
test_only_changed_cells_are_announced(void)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(Fixture) fixture = fixture_new("-#A-");

  g_signal_connect_swapped(fixture->document, "cells-changed", G_CALLBACK(keep_cells), text);
  fixture_drag(fixture, 0, 0, 2, 0);
  document_undo(fixture->document);
  g_assert_cmpstr(text->str, ==, "0 2* 02* ");
}

static void
test_every_terrain_is_a_material(void)
{
  g_autoptr(GEnumClass) terrains = g_type_class_ref(SKB_TYPE_TERRAIN);

  for (SkbTerrain terrain = 0; terrain < terrains->n_values; terrain++) {
    g_autoptr(Fixture) fixture = fixture_new("#");
    PaintSettings picked = {0};

    g_assert_cmpuint(material_of_terrain(terrain), <, material_count());
    fixture_paint(fixture, material_of_terrain(terrain), 0, 0);
    g_assert_cmpint(skb_level_get_terrain(fixture_level(fixture), 0, 0), ==, terrain);
    paint_settings_pick(&picked, (Cell){.terrain = terrain});
    g_assert_cmpint(picked.material, ==, material_of_terrain(terrain));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/painting/every-terrain-is-a-material", test_every_terrain_is_a_material);
  g_test_add_func("/painting/layers", test_layers);
  g_test_add_func("/painting/cell-in-words", test_cell_in_words);
  g_test_add_func("/painting/the-pusher-moves", test_the_pusher_moves);
  g_test_add_func("/painting/letters", test_letters);
  g_test_add_func("/painting/goal-letters", test_goal_letters);
  g_test_add_func("/painting/all-letters-taken", test_all_letters_taken);
  g_test_add_func("/painting/the-eraser-takes-one-layer", test_the_eraser_takes_one_layer);
  g_test_add_func("/painting/the-right-button-erases", test_the_right_button_erases);
  g_test_add_func("/painting/mirror", test_mirror);
  g_test_add_func("/painting/mirrored-letters-follow-their-boxes",
                  test_mirrored_letters_follow_their_boxes);
  g_test_add_func("/painting/a-stroke-across-the-mirror", test_a_stroke_across_the_mirror);
  g_test_add_func("/painting/a-drag-is-one-step", test_a_drag_is_one_step);
  g_test_add_func("/painting/a-fast-drag-is-unbroken", test_a_fast_drag_is_unbroken);
  g_test_add_func("/painting/a-drag-leaves-the-board", test_a_drag_leaves_the_board);
  g_test_add_func("/painting/line", test_line);
  g_test_add_func("/painting/rectangle", test_rectangle);
  g_test_add_func("/painting/fill", test_fill);
  g_test_add_func("/painting/only-changed-cells-are-announced",
                  test_only_changed_cells_are_announced);
  return g_test_run();
}
