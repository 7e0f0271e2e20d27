/* Edits to whole levels, and to the pack. */

#include "desk.h"

#include "document/command.h"

static void
assert_order(Desk *desk, const char *first_glyphs, guint open)
{
  LevelList *levels = document_get_levels(desk->document);

  g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(levels)), ==, strlen(first_glyphs));
  for (guint i = 0; first_glyphs[i] != '\0'; i++) {
    g_autoptr(LevelEntry) entry = g_list_model_get_item(G_LIST_MODEL(levels), i);

    g_assert_cmpint(skb_level_get_glyph(level_entry_get_level(entry), 0, 0), ==, first_glyphs[i]);
    g_assert_cmpuint(level_entry_get_index(entry), ==, i);
  }
  g_assert_true(document_get_entry(desk->document) == level_list_get(levels, open));
}

static void
assert_ids_are_unique(Desk *desk)
{
  g_autoptr(GHashTable) ids = level_list_dup_ids(document_get_levels(desk->document));

  g_assert_false(g_hash_table_contains(ids, ""));
  g_assert_cmpuint(g_hash_table_size(ids), ==, document_get_n_levels(desk->document));
}

static gboolean
set_id(Desk *desk, const char *id)
{
  g_autoptr(SkbLevel) facts = facts_new(desk_level(desk));

  skb_level_set_id(facts, id, NULL);
  return level_edit_set_facts(desk->document, facts, &desk->error);
}

static void
test_resize_from_any_edge(void)
{
  g_autoptr(Desk) desk = desk_new("@A|#a");

  g_assert_true(level_edit_resize(desk->document, (CellRect){-1, -1, 3, 4}, NULL));
  assert_board(desk, "---|-@A|-#a|---");
  g_assert_true(level_edit_resize(desk->document, (CellRect){0, 0, 3, 4}, NULL));
  g_assert_cmpuint(desk_count_steps(desk), ==, 1);
  assert_refused(desk, level_edit_resize(desk->document, (CellRect){0, 0, 0, 4}, &desk->error),
                 "one cell at least");
  assert_refused(desk, level_edit_resize(desk->document, (CellRect){0, 0, 1025, 4}, &desk->error),
                 "at most 1024");
}

static void
test_shrinking_through_a_box(void)
{
  g_autoptr(Desk) desk = desk_new("@AAA#;3,0=a^");
  CellRect frame = {0, 0, 2, 1};

  g_assert_cmpuint(level_count_cut_off(desk_level(desk), frame), ==, 3);
  g_assert_true(level_edit_resize(desk->document, frame, NULL));
  assert_board(desk, "@A");
  document_undo(desk->document);
  assert_board(desk, "@AAA#;3,0=a^");
}

static void
test_crop(void)
{
  g_autoptr(Desk) desk = desk_new("--------|-######-|-######-|-##@A.#-|-######-");

  g_assert_true(level_edit_crop(desk->document, NULL));
  assert_board(desk, "#####|#@A.#|#####");
  assert_refused(desk, level_edit_crop(desk->document, &desk->error), "nothing to crop");
}

static void
test_edits_at_the_limits(void)
{
  g_autoptr(Desk) desk = desk_new("---");

  assert_refused(desk, level_edit_crop(desk->document, &desk->error), "nothing to crop");
  g_assert_true(level_edit_resize(desk->document, (CellRect){0, 0, SKB_MAX_SIDE - 1, 1}, NULL));
  assert_refused(desk, level_edit_add_border(desk->document, &desk->error), "at most");
}

static void
test_the_solution_survives_reshaping(void)
{
  g_autoptr(Desk) desk = desk_new("@A-|---|--a");

  level_edit_set_solution(desk->document, "R");
  g_assert_true(level_edit_resize(desk->document, (CellRect){0, -1, 3, 4}, NULL));
  level_edit_set_solution(desk->document, "Rur2D");
  g_assert_true(level_edit_add_border(desk->document, NULL));
  assert_board(desk, "#####|#---#|#@A-#|#---#|#--a#|#####");

  g_autoptr(SkbLevel) before = skb_level_copy(desk_level(desk));
  for (int i = 0; i < 6; i++) {
    level_edit_transform(desk->document,
                         i < 4 ? SKB_TRANSFORM_ROTATE_LEFT : SKB_TRANSFORM_FLIP_VERTICAL);
    g_assert_null(skb_level_check_solution(desk_level(desk)));
    g_assert_cmpint(skb_level_equal(before, desk_level(desk)), ==, i == 3 || i == 5);
  }
}

static void
test_facts(void)
{
  g_autoptr(Desk) desk = desk_new("A/B");
  g_autoptr(SkbPack) before = desk_snapshot(desk);
  g_autoptr(SkbLevel) facts = facts_new(desk_level(desk));

  skb_details_set_notes(skb_level_get_details(facts), "Two\nlines");
  skb_details_set_property(skb_level_get_details(facts), "music", "calm", NULL);
  skb_level_set_id(facts, "first", NULL);
  skb_level_set_push_limit(facts, 2);
  skb_level_set_piece(facts, 0, 0, 'A');
  for (int i = 0; i < 2; i++) {
    g_assert_true(level_edit_set_facts(desk->document, facts, NULL));
    pack_edit_set_details(desk->document, skb_level_get_details(facts));
  }
  g_assert_true(skb_level_equal(desk_level(desk), facts));
  g_assert_true(
      skb_details_equal(document_get_details(desk->document), skb_level_get_details(facts)));
  level_edit_set_needs(desk->document, "chain");
  g_assert_cmpstr(skb_level_get_needs(desk_level(desk)), ==, "chain");
  g_assert_cmpuint(desk_count_steps(desk), ==, 3);

  document_open_level(desk->document, 1);
  assert_refused(desk, set_id(desk, "first"), "Another level has the id “first”");

  for (int i = 0; i < 3; i++)
    document_undo(desk->document);
  g_autoptr(SkbPack) after = desk_snapshot(desk);
  g_assert_true(skb_pack_equal(before, after));
}

static void
test_add_and_duplicate(void)
{
  g_autoptr(Desk) desk = desk_new("A/B");
  g_autoptr(SkbPack) nothing = skb_pack_new();

  pack_edit_give_ids(desk->document);
  g_assert_true(pack_edit_add_level(desk->document, desk_level(desk), NULL));
  desk_paint(desk, MATERIAL_CRATE, 0, 0);
  g_assert_true(pack_edit_add_blank(desk->document, NULL));
  assert_order(desk, "A$#B", 2);

  g_autoptr(SkbPack) again = desk_snapshot(desk);
  g_assert_true(pack_edit_add_levels(desk->document, again, NULL));
  assert_order(desk, "A$#A$#BB", 3);
  assert_ids_are_unique(desk);

  document_open_level(desk->document, 7);
  g_assert_true(pack_edit_add_levels(desk->document, nothing, NULL));
  document_undo(desk->document);
  assert_order(desk, "A$#B", 2);
}

static void
test_a_full_pack(void)
{
  g_autoptr(Desk) desk = desk_new("A");
  g_autoptr(SkbPack) many = skb_pack_new();
  g_autoptr(SkbLevel) level = skb_level_new(1, 1);

  for (guint i = 0; i < SKB_MAX_LEVELS; i++)
    skb_pack_add_level(many, level);
  assert_refused(desk, pack_edit_add_levels(desk->document, many, &desk->error), "at most");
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

  g_autoptr(Desk) desk = desk_new_for_pack(pack);
  pack_edit_give_ids(desk->document);
  pack_edit_give_ids(desk->document);
  assert_ids_are_unique(desk);
  g_assert_cmpuint(desk_count_steps(desk), ==, 1);

  desk_set_title(desk, "Renamed");
  pack_edit_move_level(desk->document, 0, 2);
  g_assert_cmpstr(skb_level_get_id(desk_level(desk)), ==, "twin");
}

static void
test_delete(void)
{
  g_autoptr(Desk) desk = desk_new("A/B/C");

  document_open_level(desk->document, 1);
  pack_edit_delete_level(desk->document);
  assert_order(desk, "AC", 1);
  pack_edit_delete_level(desk->document);
  assert_order(desk, "A", 0);
  pack_edit_delete_level(desk->document);
  assert_order(desk, "#", 0);
  g_assert_true(skb_level_check_playable(desk_level(desk), NULL));

  for (int i = 0; i < 3; i++)
    document_undo(desk->document);
  assert_order(desk, "ABC", 1);
}

static void
test_reorder(void)
{
  g_autoptr(Desk) desk = desk_new("A/B/C");

  pack_edit_move_level(desk->document, 0, 2);
  assert_order(desk, "BCA", 2);
  pack_edit_move_level(desk->document, 1, 0);
  assert_order(desk, "CBA", 0);
  pack_edit_move_level(desk->document, 0, 3);
  pack_edit_move_level(desk->document, 1, 1);
  document_undo(desk->document);
  assert_order(desk, "BCA", 1);
}

static void
open_first_level(Document *document)
{
  document_open_level(document, 0);
}

static void
test_a_list_that_selects_by_itself(void)
{
  g_autoptr(Desk) desk = desk_new("A/B/C");

  g_signal_connect_swapped(document_get_levels(desk->document), "items-changed",
                           G_CALLBACK(open_first_level), desk->document);
  pack_edit_move_level(desk->document, 2, 1);
  pack_edit_delete_level(desk->document);
  assert_order(desk, "AB", 1);
  g_assert_cmpuint(desk_count_steps(desk), ==, 2);
}

static void
test_undo_shows_its_level(void)
{
  g_autoptr(Desk) desk = desk_new("A/B/C");

  desk_paint(desk, MATERIAL_WALL, 0, 0);
  document_open_level(desk->document, 1);
  desk_set_title(desk, "Second");
  document_open_level(desk->document, 2);

  document_undo(desk->document);
  assert_order(desk, "#BC", 1);
  document_undo(desk->document);
  assert_order(desk, "ABC", 0);
  document_open_level(desk->document, 2);
  document_redo(desk->document);
  assert_order(desk, "#BC", 0);
}

static void
assert_problems(Desk *desk, const char *codes)
{
  settle();

  g_autofree char *found = support_problems_dup_codes(workspace_get_problems(desk->workspace));
  g_assert_cmpstr(found, ==, codes);
}

static void
test_problems_are_live(void)
{
  guint n_changes = 0;
  g_autoptr(Desk) desk = desk_new("@A-a/@Aa");
  SkbPoint spot;

  assert_problems(desk, "");
  desk_paint(desk, MATERIAL_POST, 3, 0);
  assert_problems(desk, "blocked-goal@3,0");

  desk_play(desk, "");
  workspace_go_to_problem(desk->workspace, workspace_get_problems(desk->workspace)->pdata[0]);
  g_assert_false(workspace_is_playing(desk->workspace));
  g_assert_true(toolbox_get_spot(desk->toolbox, &spot));
  assert_point(spot, 3, 0);

  count_signal(desk->workspace, "problems-changed", &n_changes);
  document_open_level(desk->document, 1);
  g_assert_cmpuint(workspace_get_problems(desk->workspace)->len, ==, 0);
  g_assert_cmpuint(n_changes, ==, 1);
}

static void
test_a_broken_solution(void)
{
  g_autoptr(Desk) desk = desk_new("@-A--a");

  level_edit_set_solution(desk->document, "r3R");
  assert_problems(desk, "");
  desk_paint(desk, MATERIAL_WALL, 4, 0);
  assert_problems(desk, "solution-rejected@4,0");

  const SkbProblem *problem = workspace_get_problems(desk->workspace)->pdata[0];
  support_assert_contains(skb_problem_get_message(problem), "breaks at move 3");
  workspace_go_to_problem(desk->workspace, problem);
  assert_level(workspace_get_board(desk->workspace), "--@A#a");
  g_assert_false(skb_plan_is_legal(proposal_get_plan(desk->proposal)));

  document_undo(desk->document);
  assert_problems(desk, "");
}

static void
test_a_flip_that_changes_nothing(void)
{
  g_autoptr(Desk) desk = desk_new("@Aa");

  level_edit_transform(desk->document, SKB_TRANSFORM_FLIP_VERTICAL);
  g_assert_false(document_is_modified(desk->document));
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
  g_test_add_func("/levels/facts", test_facts);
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
  return g_test_run();
}
