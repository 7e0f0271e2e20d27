/* Portals, plates and gates. */

#include "fixture.h"

/* Each cell's terrain, and its channel if it has one: "?1 - =2". */
static void
assert_row(Fixture *fixture, int y, const char *expected)
{
  g_autoptr(GString) row = g_string_new(NULL);

  for (int x = 0; x < skb_level_get_width(fixture_level(fixture)); x++) {
    Cell cell = cell_read(fixture_level(fixture), (SkbPoint){x, y});

    g_string_append_printf(row, "%s%c", x > 0 ? " " : "", skb_terrain_get_glyph(cell.terrain));
    if (cell.channel != 0)
      g_string_append_printf(row, "%d", cell.channel);
  }
  g_assert_cmpstr(row->str, ==, expected);
}

static void
assert_words(Fixture *fixture, int x, const char *expected)
{
  g_autofree char *words = workspace_describe_cell(fixture->workspace, (SkbPoint){x, 0});

  g_assert_cmpstr(words, ==, expected);
}

static void
paste(Fixture *fixture, const SkbLevel *patch, int x, int y)
{
  selection_clear(fixture->selection);
  g_assert_true(selection_paste(fixture->selection, patch, (SkbPoint){x, y}, NULL));
}

static void
test_portals_come_in_pairs(void)
{
  g_autoptr(Fixture) fixture = fixture_new("------");

  for (int x = 0; x < 3; x++)
    fixture_paint(fixture, MATERIAL_PORTAL, x, 0);
  fixture_click(fixture, 0, 0);
  assert_row(fixture, 0, "?1 ?1 ?2 - - -");
  fixture_click(fixture, 3, 0);
  document_undo(fixture->document);
  fixture_click(fixture, 4, 0);
  assert_row(fixture, 0, "?1 ?1 ?2 - ?2 -");

  fixture_right_drag(fixture, 0, 0, 0, 0);
  g_assert_cmpint(workspace_get_ink(fixture->workspace, MATERIAL_PORTAL).channel, ==, 1);
  fixture_click(fixture, 5, 0);
  assert_row(fixture, 0, "- ?1 ?2 - ?2 ?1");
  g_assert_cmpint(workspace_get_ink(fixture->workspace, MATERIAL_PORTAL).channel, ==, 3);
}

static void
test_a_drag_makes_one_pair(void)
{
  for (ToolKind tool = TOOL_BRUSH; tool <= TOOL_FILL; tool++) {
    g_autoptr(Fixture) fixture = fixture_new("-#--");

    toolbox_set_tool(fixture->toolbox, tool);
    toolbox_set_material(fixture->toolbox, MATERIAL_PORTAL);
    fixture_press(fixture, 2, 0);
    fixture_point(fixture, 1, 0);
    fixture_point(fixture, -5, 0);
    toolbox_release(fixture->toolbox);
    assert_row(fixture, 0, tool == TOOL_FILL ? "- # ?1 -" : "?1 # ?1 -");
    g_assert_cmpuint(fixture_count_steps(fixture), ==, 1);
  }
}

static void
test_a_drag_moves_a_twin(void)
{
  g_autoptr(Fixture) fixture = fixture_new("?---");

  toolbox_set_material(fixture->toolbox, MATERIAL_PORTAL);
  fixture_drag(fixture, 1, 0, 3, 0);
  assert_row(fixture, 0, "?1 - - ?1");
}

static void
test_escape_takes_back_only_a_new_lone_portal(void)
{
  g_autoptr(Fixture) fixture = fixture_new("----");

  fixture_paint(fixture, MATERIAL_PORTAL, 0, 0);
  g_assert_true(toolbox_cancel_portal(fixture->toolbox));
  assert_row(fixture, 0, "- - - -");

  fixture_drag(fixture, 0, 0, 1, 0);
  g_assert_false(toolbox_cancel_portal(fixture->toolbox));
  fixture_right_drag(fixture, 1, 0, 1, 0);
  g_assert_false(toolbox_cancel_portal(fixture->toolbox));
  assert_row(fixture, 0, "?1 - - -");
}

static void
test_a_mirror_image_is_the_twin(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-----|-----");

  toolbox_set_mirror(fixture->toolbox, MIRROR_LEFT_RIGHT | MIRROR_TOP_BOTTOM);
  fixture_paint(fixture, MATERIAL_PORTAL, 0, 0);
  toolbox_set_mirror(fixture->toolbox, MIRROR_LEFT_RIGHT);
  fixture_click(fixture, 2, 0);
  fixture_click(fixture, 1, 1);
  assert_row(fixture, 0, "?1 - ?3 - ?1");
  assert_row(fixture, 1, "?2 ?3 - - ?2");
}

static void
test_no_channel_is_left(void)
{
  g_autoptr(Fixture) fixture = fixture_new("----------|----------");
  g_autoptr(SkbLevel) pair = support_level_new("?|?");

  toolbox_set_material(fixture->toolbox, MATERIAL_PORTAL);
  for (int x = 0; x < 10; x++)
    fixture_drag(fixture, x, 0, x, 1);
  assert_row(fixture, 1, "?1 ?2 ?3 ?4 ?5 ?6 ?7 ?8 ?9 -");
  support_assert_contains(fixture->notice, "9 pairs");
  assert_refused(fixture,
                 selection_paste(fixture->selection, pair, (SkbPoint){9, 0}, &fixture->error),
                 "9 pairs");
}

static void
test_pasted_portals_find_room(void)
{
  g_autoptr(Fixture) fixture = fixture_new("=??#|----|----");
  g_autoptr(SkbLevel) pair = support_level_new("=??");
  g_autoptr(SkbLevel) one = support_level_new("?");

  paste(fixture, pair, 0, 1);
  assert_row(fixture, 1, "=1 ?2 ?2 -");
  fixture_right_drag(fixture, 1, 0, 1, 0);
  paste(fixture, one, 0, 2);
  paste(fixture, one, 1, 2);
  assert_row(fixture, 2, "?1 ?3 - -");
}

static void
test_plates_and_gates_take_the_picked_channel(void)
{
  g_autoptr(Fixture) fixture = fixture_new("------");

  toolbox_set_channel(fixture->toolbox, 4);
  fixture_drag(fixture, 0, 0, 2, 0);
  fixture_paint(fixture, MATERIAL_GATE, 3, 0);
  toolbox_set_channel(fixture->toolbox, 9);
  fixture_click(fixture, 4, 0);
  fixture_paint(fixture, MATERIAL_PLATE, 1, 0);
  assert_row(fixture, 0, "=4 =9 =4 |4 |9 -");

  toolbox_set_tool(fixture->toolbox, TOOL_FILL);
  fixture_paint(fixture, MATERIAL_ICE, 0, 0);
  toolbox_set_tool(fixture->toolbox, TOOL_PICKER);
  fixture_click(fixture, 3, 0);
  toolbox_set_mirror(fixture->toolbox, MIRROR_LEFT_RIGHT);
  fixture_click(fixture, 5, 0);
  assert_row(fixture, 0, "|4 =9 =4 |4 |9 |4");
  document_undo(fixture->document);
  assert_row(fixture, 0, "~ =9 =4 |4 |9 -");
  document_undo(fixture->document);
  assert_row(fixture, 0, "=4 =9 =4 |4 |9 -");
}

static void
test_edits_keep_channels(void)
{
  g_autoptr(Fixture) fixture = fixture_new("----");

  toolbox_set_channel(fixture->toolbox, 7);
  fixture_click(fixture, 0, 0);
  fixture_paint(fixture, MATERIAL_GOAL, 0, 0);
  fixture_paint(fixture, MATERIAL_BOX, 0, 0);
  fixture_right_drag(fixture, 0, 0, 0, 0);
  selection_set_rect(fixture->selection, (CellRect){0, 0, 2, 1});
  g_assert_true(selection_transform(fixture->selection, SKB_TRANSFORM_FLIP_HORIZONTAL, NULL));
  g_assert_true(selection_move(fixture->selection, 1, 0, NULL));
  assert_row(fixture, 0, "- - =7 -");
  level_edit_transform(fixture->document, SKB_TRANSFORM_FLIP_HORIZONTAL);
  g_assert_true(level_edit_resize(fixture->document, (CellRect){2, 0, 2, 1}, NULL));
  document_undo(fixture->document);
  assert_row(fixture, 0, "- =7 - -");
  assert_words(fixture, 1, "1,0: Goal, Plate 7");
}

static void
test_words_follow_the_board(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@=|??$.\n/=|\n");

  assert_words(fixture, 2, "2,0: Gate 1 (closed)");
  assert_words(fixture, 3, "3,0: Portal 1 (to 4,0)");
  fixture_play(fixture, "r");
  assert_words(fixture, 1, "1,0: Pusher, Plate 1 (pressed)");
  assert_words(fixture, 2, "2,0: Gate 1 (open)");
  workspace_edit(fixture->workspace);

  fixture_paint(fixture, MATERIAL_CRATE, 1, 0);
  fixture_paint(fixture, MATERIAL_WALL, 4, 0);
  assert_words(fixture, 2, "2,0: Gate 1 (open)");
  assert_words(fixture, 3, "3,0: Portal 1 (unpaired)");
  document_open_level(fixture->document, 1);
  assert_words(fixture, 1, "1,0: Gate 1 (closed)");
  document_undo(fixture->document);
  assert_words(fixture, 3, "3,0: Portal 1 (to 4,0)");
}

static void
test_open_channels_agree_with_the_engine(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(SkbLevel) level = skb_level_new(3, 2);
  g_autoptr(Channels) channels = channels_new();
  guint ever_open = 0;

  for (int round = 0; round < 2000; round++) {
    SkbPoint at = {g_rand_int_range(random, 0, 3), g_rand_int_range(random, 0, 2)};

    skb_level_set_piece(level, at.x, at.y, "\0$A"[g_rand_int_range(random, 0, 3)]);
    skb_level_set_terrain(level, at.x, at.y,
                          g_rand_boolean(random) ? SKB_TERRAIN_PLATE : SKB_TERRAIN_GATE);
    skb_level_set_channel(level, at.x, at.y, g_rand_boolean(random) ? 1 : SKB_MAX_CHANNEL);
    if (round % 100 == 0)
      channels_forget_all(channels);
    else
      channels_forget_cell(channels, at);
    if (g_rand_boolean(random))
      g_assert_cmphex(channels_get_open(channels, level), ==, skb_level_get_open_channels(level));
    ever_open |= skb_level_get_open_channels(level);
  }
  g_assert_cmphex(ever_open, ==, 1 << 1 | 1 << SKB_MAX_CHANNEL);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/channels/portals-come-in-pairs", test_portals_come_in_pairs);
  g_test_add_func("/channels/a-drag-makes-one-pair", test_a_drag_makes_one_pair);
  g_test_add_func("/channels/a-drag-moves-a-twin", test_a_drag_moves_a_twin);
  g_test_add_func("/channels/escape-takes-back-only-a-new-lone-portal",
                  test_escape_takes_back_only_a_new_lone_portal);
  g_test_add_func("/channels/a-mirror-image-is-the-twin", test_a_mirror_image_is_the_twin);
  g_test_add_func("/channels/no-channel-is-left", test_no_channel_is_left);
  g_test_add_func("/channels/pasted-portals-find-room", test_pasted_portals_find_room);
  g_test_add_func("/channels/plates-and-gates-take-the-picked-channel",
                  test_plates_and_gates_take_the_picked_channel);
  g_test_add_func("/channels/edits-keep-channels", test_edits_keep_channels);
  g_test_add_func("/channels/words-follow-the-board", test_words_follow_the_board);
  g_test_add_func("/channels/open-channels-agree-with-the-engine",
                  test_open_channels_agree_with_the_engine);
  return g_test_run();
}
