/* Edits to whole levels, and to the pack. */

#include "fixture.h"

#include "document/edits/line-edits.h"
#include "document/history/command.h"

static void
assert_order(Fixture *fixture, const char *first_glyphs, guint open)
{
  LevelList *levels = document_get_levels(fixture->document);

  g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(levels)), ==, strlen(first_glyphs));
  for (guint i = 0; first_glyphs[i] != '\0'; i++) {
    g_autoptr(LevelEntry) entry = g_list_model_get_item(G_LIST_MODEL(levels), i);

    g_assert_cmpint(skb_level_get_glyph(level_entry_get_level(entry), 0, 0), ==, first_glyphs[i]);
    g_assert_cmpuint(level_entry_get_index(entry), ==, i);
  }
  g_assert_true(document_get_entry(fixture->document) == level_list_get(levels, open));
}

static void
assert_ids_are_unique(Fixture *fixture)
{
  g_autoptr(GHashTable) ids = level_list_dup_ids(document_get_levels(fixture->document));

  g_assert_false(g_hash_table_contains(ids, ""));
  g_assert_cmpuint(g_hash_table_size(ids), ==, document_get_n_levels(fixture->document));
}

static gboolean
set_id(Fixture *fixture, const char *id)
{
  g_autoptr(SkbLevel) metadata = metadata_new(fixture_level(fixture));

  skb_level_set_id(metadata, id, NULL);
  return level_edit_set_metadata(fixture->document, metadata, &fixture->error);
}

static void
test_resize_from_any_edge(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A|#a");

  g_assert_true(level_edit_resize(fixture->document, (CellRect){-1, -1, 3, 4}, NULL));
  assert_board(fixture, "---|-@A|-#a|---");
  g_assert_true(level_edit_resize(fixture->document, (CellRect){0, 0, 3, 4}, NULL));
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 1);
  assert_refused(fixture,
                 level_edit_resize(fixture->document, (CellRect){0, 0, 0, 4}, &fixture->error),
                 "one cell at least");
  assert_refused(fixture,
                 level_edit_resize(fixture->document, (CellRect){0, 0, 1025, 4}, &fixture->error),
                 "at most 1024");
}

static void
test_shrinking_through_a_box(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@AAA#;3,0=a^");
  CellRect frame = {0, 0, 2, 1};

  g_assert_cmpuint(level_count_cut_off(fixture_level(fixture), frame), ==, 3);
  g_assert_true(level_edit_resize(fixture->document, frame, NULL));
  assert_board(fixture, "@A");
  document_undo(fixture->document);
  assert_board(fixture, "@AAA#;3,0=a^");
}

static void
test_crop(void)
{
  g_autoptr(Fixture) fixture = fixture_new("--------|-######-|-######-|-##@A.#-|-######-");

  g_assert_true(level_edit_crop(fixture->document, NULL));
  assert_board(fixture, "#####|#@A.#|#####");
  assert_refused(fixture, level_edit_crop(fixture->document, &fixture->error), "nothing to crop");
}

static void
test_edits_at_the_limits(void)
{
  g_autoptr(Fixture) fixture = fixture_new("---");

  assert_refused(fixture, level_edit_crop(fixture->document, &fixture->error), "nothing to crop");
  g_assert_true(level_edit_resize(fixture->document, (CellRect){0, 0, SKB_MAX_SIDE - 1, 1}, NULL));
  assert_refused(fixture, level_edit_add_border(fixture->document, &fixture->error), "at most");
}

static void
test_the_solution_survives_reshaping(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A-|---|--a");

  level_edit_set_solution(fixture->document, "R");
  g_assert_true(level_edit_resize(fixture->document, (CellRect){0, -1, 3, 4}, NULL));
  level_edit_set_solution(fixture->document, "Rur2D");
  g_assert_true(level_edit_add_border(fixture->document, NULL));
  assert_board(fixture, "#####|#---#|#@A-#|#---#|#--a#|#####");

  g_autoptr(SkbLevel) before = skb_level_copy(fixture_level(fixture));
  for (int i = 0; i < 6; i++) {
    level_edit_transform(fixture->document,
                         i < 4 ? SKB_TRANSFORM_ROTATE_LEFT : SKB_TRANSFORM_FLIP_VERTICAL);
    g_assert_null(skb_level_check_solution(fixture_level(fixture)));
    g_assert_cmpint(skb_level_equal(before, fixture_level(fixture)), ==, i == 3 || i == 5);
  }
}

static void
assert_needs(Fixture *fixture, const char *needs)
{
  g_assert_cmpstr(skb_level_get_needs(fixture_level(fixture)), ==, needs);
}

static void
test_pins_follow_the_board(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A-a|----");
  Document *document = fixture->document;

  level_edit_set_needs(document, "magnet move+push:pusher:A..at:box:3:0+chain");
  level_edit_transform(document, SKB_TRANSFORM_ROTATE_RIGHT);
  assert_needs(fixture, "magnet move+push:pusher:A..at:box:1:3+chain");

  level_edit_set_needs(document, "at:A:1:2");
  g_assert_true(level_edit_add_border(document, NULL));
  assert_needs(fixture, "at:A:2:3");
  g_assert_true(line_edit_insert(document, (CellRect){1, 2, 1, 1}, SKB_DIRECTION_UP, NULL));
  assert_needs(fixture, "at:A:2:4");
  g_assert_true(line_edit_insert(document, (CellRect){1, 4, 1, 1}, SKB_DIRECTION_DOWN, NULL));
  assert_needs(fixture, "at:A:2:4");

  g_autofree char *gone = g_strdup_printf("at:A:%d:%d", SKB_MAX_SIDE, SKB_MAX_SIDE);
  g_assert_true(level_edit_resize(document, (CellRect){0, 5, 4, 3}, NULL));
  assert_needs(fixture, gone);
  document_undo(document);
  assert_needs(fixture, "at:A:2:4");
}

static void
test_metadata(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A/B");
  g_autoptr(SkbPack) before = fixture_snapshot(fixture);
  g_autoptr(SkbLevel) metadata = metadata_new(fixture_level(fixture));

  skb_details_set_notes(skb_level_get_details(metadata), "Two\nlines");
  skb_details_set_property(skb_level_get_details(metadata), "music", "calm", NULL);
  skb_level_set_id(metadata, "first", NULL);
  skb_level_set_push_limit(metadata, 2);
  skb_level_set_piece(metadata, 0, 0, 'A');
  for (int i = 0; i < 2; i++) {
    g_assert_true(level_edit_set_metadata(fixture->document, metadata, NULL));
    pack_edit_set_details(fixture->document, skb_level_get_details(metadata));
  }
  g_assert_true(skb_level_equal(fixture_level(fixture), metadata));
  g_assert_true(
      skb_details_equal(document_get_details(fixture->document), skb_level_get_details(metadata)));
  level_edit_set_needs(fixture->document, "chain");
  g_assert_cmpstr(skb_level_get_needs(fixture_level(fixture)), ==, "chain");
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 3);

  document_open_level(fixture->document, 1);
  assert_refused(fixture, set_id(fixture, "first"), "Another level has the id “first”");

  for (int i = 0; i < 3; i++)
    document_undo(fixture->document);
  g_autoptr(SkbPack) after = fixture_snapshot(fixture);
  g_assert_true(skb_pack_equal(before, after));
}

static void
test_add_and_duplicate(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A/B");
  g_autoptr(SkbPack) nothing = skb_pack_new();

  pack_edit_give_ids(fixture->document, NULL);
  g_assert_true(pack_edit_add_level(fixture->document, fixture_level(fixture), NULL));
  fixture_paint(fixture, MATERIAL_CRATE, 0, 0);
  g_assert_true(pack_edit_add_blank(fixture->document, 12, 9, NULL));
  assert_order(fixture, "A$#B", 2);

  g_autoptr(SkbPack) again = fixture_snapshot(fixture);
  g_assert_true(pack_edit_add_levels(fixture->document, again, NULL));
  assert_order(fixture, "A$#A$#BB", 3);
  assert_ids_are_unique(fixture);

  document_open_level(fixture->document, 7);
  g_assert_true(pack_edit_add_levels(fixture->document, nothing, NULL));
  document_undo(fixture->document);
  assert_order(fixture, "A$#B", 2);
}

static void
test_a_full_pack(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A");
  g_autoptr(SkbPack) many = skb_pack_new();
  g_autoptr(SkbLevel) level = skb_level_new(1, 1);

  for (guint i = 0; i < SKB_MAX_LEVELS; i++)
    skb_pack_add_level(many, level);
  assert_refused(fixture, pack_edit_add_levels(fixture->document, many, &fixture->error),
                 "at most");
}

static void
test_ids_come_from_titles(void)
{
  static const char *const cases[][2] = {
      {"The Größe", "the-grosse"}, {"The größe!", "the-grosse-2"}, {"12", "level-12"}};
  g_autoptr(SkbPack) pack = skb_pack_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbLevel) level = skb_level_new(1, 1);

    skb_details_set_title(skb_level_get_details(level), cases[i][0]);
    skb_pack_add_level(pack, level);
  }

  g_autoptr(Fixture) fixture = fixture_new_for_pack(pack);
  pack_edit_give_ids(fixture->document, "first");
  pack_edit_give_ids(fixture->document, "second");

  g_autoptr(SkbPack) given = fixture_snapshot(fixture);
  g_assert_cmpstr(skb_details_get_property(skb_pack_get_details(given), "Game id"), ==, "first");
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpstr(skb_level_get_id(skb_pack_get_level(given, i)), ==, cases[i][1]);
}

static void
test_ids_outlive_edits(void)
{
  g_autoptr(SkbPack) pack = skb_pack_new();

  for (int i = 0; i < 3; i++) {
    g_autoptr(SkbLevel) level = skb_level_new(1, 1);

    skb_level_set_id(level, i < 2 ? "twin" : NULL, NULL);
    skb_pack_add_level(pack, level);
  }

  g_autoptr(Fixture) fixture = fixture_new_for_pack(pack);
  pack_edit_give_ids(fixture->document, NULL);
  pack_edit_give_ids(fixture->document, NULL);
  assert_ids_are_unique(fixture);
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 1);

  fixture_set_title(fixture, "Renamed");
  pack_edit_move_level(fixture->document, 0, 2);
  g_assert_cmpstr(skb_level_get_id(fixture_level(fixture)), ==, "twin");
}

static void
test_delete(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A/B/C");

  document_open_level(fixture->document, 1);
  delete_open_level(fixture->document);
  assert_order(fixture, "AC", 1);
  delete_open_level(fixture->document);
  assert_order(fixture, "A", 0);
  delete_open_level(fixture->document);
  assert_order(fixture, "#", 0);
  g_assert_true(skb_level_check_playable(fixture_level(fixture), NULL));

  for (int i = 0; i < 3; i++)
    document_undo(fixture->document);
  assert_order(fixture, "ABC", 1);
}

static void
test_reorder(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A/B/C");

  pack_edit_move_level(fixture->document, 0, 2);
  assert_order(fixture, "BCA", 2);
  pack_edit_move_level(fixture->document, 1, 0);
  assert_order(fixture, "CBA", 0);
  pack_edit_move_level(fixture->document, 0, 3);
  pack_edit_move_level(fixture->document, 1, 1);
  document_undo(fixture->document);
  assert_order(fixture, "BCA", 1);
}

static void
open_first_level(Document *document)
{
  document_open_level(document, 0);
}

static void
test_a_list_that_selects_by_itself(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A/B/C");

  g_signal_connect_swapped(document_get_levels(fixture->document), "items-changed",
                           G_CALLBACK(open_first_level), fixture->document);
  pack_edit_move_level(fixture->document, 2, 1);
  delete_open_level(fixture->document);
  assert_order(fixture, "AB", 1);
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 2);
}

static void
test_undo_shows_its_level(void)
{
  g_autoptr(Fixture) fixture = fixture_new("A/B/C");

  fixture_paint(fixture, MATERIAL_WALL, 0, 0);
  document_open_level(fixture->document, 1);
  fixture_set_title(fixture, "Second");
  document_open_level(fixture->document, 2);

  document_undo(fixture->document);
  assert_order(fixture, "#BC", 1);
  document_undo(fixture->document);
  assert_order(fixture, "ABC", 0);
  document_open_level(fixture->document, 2);
  document_redo(fixture->document);
  assert_order(fixture, "#BC", 0);
}

static void
assert_problems(Fixture *fixture, const char *codes)
{
  settle();

  g_autofree char *found = support_problems_dup_codes(workspace_get_problems(fixture->workspace));
  g_assert_cmpstr(found, ==, codes);
}

static void
test_problems_are_live(void)
{
  guint n_changes = 0;
  g_autoptr(Fixture) fixture = fixture_new("@A-a/@Aa");
  SkbPoint spot;

  assert_problems(fixture, "");
  fixture_paint(fixture, MATERIAL_POST, 3, 0);
  assert_problems(fixture, "blocked-goal@3,0");

  fixture_play(fixture, "");
  workspace_go_to_problem(fixture->workspace, workspace_get_problems(fixture->workspace)->pdata[0]);
  g_assert_false(workspace_is_playing(fixture->workspace));
  g_assert_true(toolbox_get_spot(fixture->toolbox, &spot));
  assert_point(spot, 3, 0);

  count_signal(fixture->workspace, "problems-changed", &n_changes);
  document_open_level(fixture->document, 1);
  g_assert_cmpuint(workspace_get_problems(fixture->workspace)->len, ==, 0);
  g_assert_cmpuint(n_changes, ==, 1);
}

static void
test_a_broken_solution(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-A--a");

  level_edit_set_solution(fixture->document, "r3R");
  assert_problems(fixture, "");
  fixture_paint(fixture, MATERIAL_WALL, 4, 0);
  assert_problems(fixture, "solution-rejected@4,0 unsolvable@5,0");

  const SkbProblem *problem = workspace_get_problems(fixture->workspace)->pdata[0];
  support_assert_contains(skb_problem_get_message(problem), "breaks at move 3");
  workspace_go_to_problem(fixture->workspace, problem);
  settle();
  assert_level(workspace_get_board(fixture->workspace), "--@A#a");
  g_assert_false(skb_plan_is_legal(proposal_get_plan(fixture->proposal)));

  document_undo(fixture->document);
  assert_problems(fixture, "");
}

static void
test_a_flip_that_changes_nothing(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@Aa");

  level_edit_transform(fixture->document, SKB_TRANSFORM_FLIP_VERTICAL);
  g_assert_false(document_is_modified(fixture->document));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/levels/resize-from-any-edge", test_resize_from_any_edge);
  g_test_add_func("/levels/shrinking-through-a-box", test_shrinking_through_a_box);
  g_test_add_func("/levels/crop", test_crop);
  g_test_add_func("/levels/edits-at-the-limits", test_edits_at_the_limits);
  g_test_add_func("/levels/the-solution-survives-reshaping", test_the_solution_survives_reshaping);
  g_test_add_func("/levels/pins-follow-the-board", test_pins_follow_the_board);
  g_test_add_func("/levels/metadata", test_metadata);
  g_test_add_func("/levels/add-and-duplicate", test_add_and_duplicate);
  g_test_add_func("/levels/a-full-pack", test_a_full_pack);
  g_test_add_func("/levels/ids-outlive-edits", test_ids_outlive_edits);
  g_test_add_func("/levels/delete", test_delete);
  g_test_add_func("/levels/reorder", test_reorder);
  g_test_add_func("/levels/a-list-that-selects-by-itself", test_a_list_that_selects_by_itself);
  g_test_add_func("/levels/undo-shows-its-level", test_undo_shows_its_level);
  g_test_add_func("/levels/problems-are-live", test_problems_are_live);
  g_test_add_func("/levels/a-broken-solution", test_a_broken_solution);
  g_test_add_func("/levels/a-flip-that-changes-nothing", test_a_flip_that_changes_nothing);
  g_test_add_func("/levels/ids-come-from-titles", test_ids_come_from_titles);
  return g_test_run();
}
