#include "fixture.h"

/* Every weight above 1, with or without a box: "A3 C2". */
static void
assert_weights(Fixture *fixture, const char *expected)
{
  g_autoptr(GString) found = g_string_new(NULL);

  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++)
    if (skb_level_get_weight(fixture_level(fixture), letter) > 1)
      g_string_append_printf(found, "%s%c%u", found->len > 0 ? " " : "", (char)letter,
                             skb_level_get_weight(fixture_level(fixture), letter));
  g_assert_cmpstr(found->str, ==, expected);
}

/* Leaves the box selected. */
static void
weigh(Fixture *fixture, int x, int weight)
{
  selection_set_box(fixture->selection, (SkbPoint){x, 0});
  g_assert_true(selection_weigh_box(fixture->selection, weight, NULL));
}

static SkbLevel *
copy_through_text(Fixture *fixture)
{
  g_autoptr(SkbLevel) patch = selection_copy(fixture->selection, NULL);
  g_autofree char *text = skb_level_to_text(patch);

  return skb_level_new_from_text(text, NULL);
}

static void
test_weighing(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A$@");

  weigh(fixture, 0, 99);
  assert_refused(fixture, selection_weigh_box(fixture->selection, 100, &fixture->error), "1 to 99");
  assert_refused(fixture, selection_weigh_box(fixture->selection, 0, &fixture->error), "1 to 99");
  weigh(fixture, 1, 1);
  assert_board(fixture, "A$@");
  weigh(fixture, 1, 2);
  fixture_set_title(fixture, "Heavy");
  assert_weights(fixture, "A99 B2");

  g_autofree char *words = workspace_describe_cell(fixture->workspace, (SkbPoint){1, 0});
  g_assert_cmpstr(words, ==, "1,0: Box B (weight 2)");
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 3);
  assert_weights(fixture, "A99 B2");
}

static void
test_a_weight_changes_the_puzzle(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@Aa");

  level_edit_set_push_limit(fixture->document, 2);
  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  weigh(fixture, 1, 3);
  g_assert_false(skb_plan_is_legal(proposal_get_plan(fixture->proposal)));
  document_undo(fixture->document);
  g_assert_true(skb_plan_is_legal(proposal_get_plan(fixture->proposal)));
}

static void
test_it_follows_the_box(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A-AB$--|-------");

  weigh(fixture, 3, 2);
  weigh(fixture, 0, 5);
  g_assert_true(selection_reletter_box(fixture->selection, 'B', NULL));
  assert_weights(fixture, "A2 B5");
  g_assert_true(selection_reletter_box(fixture->selection, 'Z', NULL));
  g_assert_true(selection_transform(fixture->selection, SKB_TRANSFORM_FLIP_HORIZONTAL, NULL));
  assert_weights(fixture, "A2 Z5");
  g_assert_true(selection_edit_box(fixture->selection, BOX_EDIT_SPLIT, NULL));
  assert_weights(fixture, "A2 B5 Z5");
  selection_set_box(fixture->selection, (SkbPoint){3, 0});
  g_assert_true(selection_merge_box(fixture->selection, (SkbPoint){2, 0}, NULL));
  assert_weights(fixture, "A5 Z5");
  g_assert_true(selection_edit_box(fixture->selection, BOX_EDIT_DUPLICATE, NULL));
  g_assert_true(selection_move(fixture->selection, 1, 0, NULL));
  assert_weights(fixture, "A5 B5 Z5");
  g_assert_true(selection_delete(fixture->selection, NULL));
  assert_weights(fixture, "A5 Z5");
}

static void
test_it_goes_with_the_last_tile(void)
{
  g_autoptr(Fixture) fixture = fixture_new("AA-B");

  weigh(fixture, 0, 3);
  weigh(fixture, 3, 4);
  fixture_right_drag(fixture, 0, 0, 0, 0);
  assert_weights(fixture, "A3 B4");
  fixture_paint(fixture, MATERIAL_WALL, 1, 0);
  assert_weights(fixture, "B4");
  g_assert_true(level_edit_resize(fixture->document, (CellRect){0, 0, 3, 1}, NULL));
  assert_weights(fixture, "");
  document_undo(fixture->document);
  document_undo(fixture->document);
  assert_weights(fixture, "A3 B4");
}

static void
test_a_new_box_ignores_a_weight_left_in_a_file(void)
{
  g_autoptr(SkbLevel) level = support_level_new("--");
  g_autoptr(SkbPack) pack = skb_pack_new();

  skb_level_set_weight(level, 'A', 7);
  skb_pack_add_level(pack, level);

  g_autoptr(Fixture) fixture = fixture_new_for_pack(pack);
  fixture_paint(fixture, MATERIAL_BOX, 0, 0);
  assert_weights(fixture, "");
}

static void
test_the_clipboard(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A#---|-----");

  weigh(fixture, 0, 3);
  g_autoptr(SkbLevel) box = copy_through_text(fixture);
  selection_set_rect(fixture->selection, (CellRect){0, 0, 2, 1});
  g_autoptr(SkbLevel) region = copy_through_text(fixture);
  weigh(fixture, 0, 8);

  g_assert_true(selection_paste(fixture->selection, box, (SkbPoint){4, 0}, NULL));
  g_assert_nonnull(selection_get_box(fixture->selection)->tiles);
  g_assert_true(selection_paste(fixture->selection, region, (SkbPoint){0, 1}, NULL));
  assert_weights(fixture, "A8 B3 C3");
}

static void
test_an_uncovered_box_has_its_weight_again(void)
{
  g_autoptr(Fixture) fixture = fixture_new("AB-");

  weigh(fixture, 0, 2);
  weigh(fixture, 1, 3);
  selection_set_rect(fixture->selection, (CellRect){0, 0, 1, 1});
  g_assert_true(selection_move(fixture->selection, 1, 0, NULL));
  assert_weights(fixture, "A2");
  g_assert_true(selection_move(fixture->selection, 1, 0, NULL));
  assert_weights(fixture, "A2 B3");
}

static void
test_a_new_start_drops_fallen_weights(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A%B-b");

  weigh(fixture, 1, 2);
  weigh(fixture, 3, 3);
  fixture_play(fixture, "r");
  workspace_make_start(fixture->workspace);
  assert_weights(fixture, "B3");
}

static void
test_a_duplicate_level_has_them_too(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A");

  weigh(fixture, 0, 6);
  toolbox_set_channel(fixture->toolbox, 2);
  fixture_click(fixture, 0, 0);
  g_assert_true(pack_edit_add_level(fixture->document, fixture_level(fixture), NULL));
  g_assert_cmpuint(document_get_index(fixture->document), ==, 1);
  g_assert_cmpuint(skb_level_get_channel(fixture_level(fixture), 0, 0), ==, 2);
  assert_weights(fixture, "A6");
}

static void
test_a_box_is_not_dropped_into_a_pit(void)
{
  g_autoptr(Fixture) fixture = fixture_new("AA%%");

  selection_set_box(fixture->selection, (SkbPoint){0, 0});
  g_assert_true(selection_move(fixture->selection, 1, 0, NULL));
  assert_refused(fixture, selection_move(fixture->selection, 1, 0, &fixture->error), "would fall");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/weights/weighing", test_weighing);
  g_test_add_func("/weights/a-weight-changes-the-puzzle", test_a_weight_changes_the_puzzle);
  g_test_add_func("/weights/it-follows-the-box", test_it_follows_the_box);
  g_test_add_func("/weights/it-goes-with-the-last-tile", test_it_goes_with_the_last_tile);
  g_test_add_func("/weights/a-new-box-ignores-a-weight-left-in-a-file",
                  test_a_new_box_ignores_a_weight_left_in_a_file);
  g_test_add_func("/weights/the-clipboard", test_the_clipboard);
  g_test_add_func("/weights/an-uncovered-box-has-its-weight-again",
                  test_an_uncovered_box_has_its_weight_again);
  g_test_add_func("/weights/a-new-start-drops-fallen-weights",
                  test_a_new_start_drops_fallen_weights);
  g_test_add_func("/weights/a-box-is-not-dropped-into-a-pit", test_a_box_is_not_dropped_into_a_pit);
  g_test_add_func("/weights/a-duplicate-level-has-them-too", test_a_duplicate_level_has_them_too);
  return g_test_run();
}
