#include "asking.h"
#include "document/edits/level-edits.h"
#include "document/insights/trim.h"

/* Either crate wins in one push, so each is idle, but not both. */
#define RIVALS "@$.$-|-----|!----"

static void
assert_states(Trim *trim, const char *expected)
{
  static const char marks[] = {
      [REMOVAL_GOES] = '-', [REMOVAL_REFUSED] = '+', [REMOVAL_UNPROVED] = '?'};
  const GArray *removals = trim_get_removals(trim);
  g_autoptr(GString) states = g_string_new(NULL);

  for (guint i = 0; i < removals->len; i++) {
    const Removal *removal = &g_array_index(removals, Removal, i);

    g_string_append_printf(states, "%c%d,%d ", marks[removal->state], removal->part.cell.x,
                           removal->part.cell.y);
  }
  g_assert_cmpstr(g_strchomp(states->str), ==, expected);
}

static void
test_one_undo_step(void)
{
  g_autoptr(Document) document = open_levels(RIVALS);
  g_autoptr(Trim) trim = trim_new(document);

  ask_and_await(trim);
  assert_states(trim, "-1,0 -0,2");
  assert_rows(document, RIVALS);

  trim_apply(trim);
  assert_rows(document, "@-.$-|-----|-----");
  await(trim);
  g_assert_false(trim_can_apply(trim));
  document_undo(document);
  assert_rows(document, RIVALS);
}

static void
test_a_refusal_proves_the_rest_again(void)
{
  g_autoptr(Document) document = open_levels(RIVALS);
  g_autoptr(Trim) trim = trim_new(document);

  ask_and_await(trim);
  trim_set_refused(trim, 0, TRUE);
  g_assert_false(trim_can_apply(trim));
  await(trim);
  assert_states(trim, "+1,0 -0,2 -3,0");

  trim_set_refused(trim, 0, FALSE);
  trim_set_refused(trim, 1, TRUE);
  await(trim);
  assert_states(trim, "-1,0 +0,2 ?3,0");
  trim_apply(trim);
  assert_rows(document, "@-.$-|-----|!----");
}

static void
test_a_new_pin_proves_all_again(void)
{
  g_autoptr(Document) document = open_levels(RIVALS);
  g_autoptr(Trim) trim = trim_new(document);

  ask_and_await(trim);
  level_edit_set_needs(document, "at:pusher:3:0");
  g_assert_false(trim_can_apply(trim));
  await(trim);
  assert_states(trim, "-3,0 -0,2");
}

static void
test_walls_off_only_when_asked(void)
{
  g_autoptr(Document) document = open_levels("@$.-|----");
  g_autoptr(Trim) trim = trim_new(document);

  ask_and_await(trim);
  g_assert_false(trim_can_apply(trim));
  trim_set_wall_off(trim, TRUE);
  await(trim);
  trim_apply(trim);
  assert_rows(document, "@$.#|####");
}

static void
test_a_run_is_one_choice(void)
{
  g_autoptr(Document) document = open_levels("@$.--|^-^-!|^^^!-");
  g_autoptr(Trim) trim = trim_new(document);

  ask_and_await(trim);
  assert_states(trim, "-4,1 -3,2 -0,1 -2,1 -0,2 -1,2 -2,2");
  g_assert_cmpuint(trim_get_choice(trim, 0).n_parts, ==, 1);

  g_autofree char *name = trim_describe_choice(trim, 3);
  g_assert_cmpstr(name, ==, "5 cells of spikes from 0,1");

  trim_set_refused(trim, 2, TRUE);
  trim_set_wall_off(trim, TRUE);
  trim_set_wall_off(trim, FALSE);
  await(trim);
  assert_states(trim, "+0,1 +2,1 +0,2 +1,2 +2,2 -4,1 -3,2");
  g_assert_cmpuint(g_array_index(trim_get_removals(trim), Removal, 4).choice, ==, 0);
  trim_apply(trim);
  assert_rows(document, "@$.--|^-^--|^^^--");
}

static void
test_a_kept_gate_keeps_its_plate(void)
{
  g_autoptr(Document) document = open_levels("@$.|---");
  g_autoptr(Trim) trim = trim_new(document);

  paint(document, 0, 1, (Ink){LAYER_TERRAIN, SKB_TERRAIN_PLATE, 1});
  paint(document, 2, 1, (Ink){LAYER_TERRAIN, SKB_TERRAIN_GATE, 1});
  ask_and_await(trim);
  assert_states(trim, "-2,1 -0,1");
  trim_set_refused(trim, 0, TRUE);
  await(trim);
  assert_states(trim, "+2,1 ?0,1");
}

#define assert_kept(document, cells)                                                               \
  g_assert_cmpstr(skb_level_get_kept_cells(document_get_level(document)), ==, cells)

static void
test_kept_parts_belong_to_the_level(void)
{
  g_autoptr(Document) document = open_levels("@$.--|~~---|---AA");
  g_autoptr(Trim) trim = trim_new(document);

  ask_and_await(trim);
  assert_states(trim, "-3,2 -0,1 -1,1");
  trim_set_refused(trim, 1, TRUE);
  trim_set_refused(trim, 0, TRUE);
  assert_kept(document, "0,1 1,1 3,2");
  document_undo(document);
  await(trim);
  assert_states(trim, "-3,2 +0,1 +1,1");
  document_redo(document);

  level_edit_transform(document, SKB_TRANSFORM_FLIP_HORIZONTAL);
  level_edit_add_border(document, NULL);
  assert_kept(document, "4,2 5,2 2,3");
  await(trim);
  assert_states(trim, "+4,2 +5,2 +1,3");
  trim_set_refused(trim, 2, FALSE);
  assert_kept(document, "4,2 5,2");

  level_edit_resize(document, (CellRect){0, 0, 5, 5}, NULL);
  assert_kept(document, "4,2");
  document_undo(document);
  assert_kept(document, "4,2 5,2");
}

static void
test_a_rink_is_kept_whole(void)
{
  g_autoptr(Document) document = open_levels("-~~~-|@$~~.|-~~~-;1,1=~");
  g_autoptr(Trim) trim = trim_new(document);

  ask_and_await(trim);
  g_assert_cmpuint(trim_count_going(trim), ==, 7);
  trim_set_refused(trim, 0, TRUE);
  await(trim);
  g_assert_cmpuint(trim_count_going(trim), ==, 0);
  g_assert_cmpuint(trim_get_choice(trim, 0).n_kept, ==, 9);
}

static void
test_kept_cells_as_typed(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@$.!!|?---?");

  skb_details_set_property(skb_level_get_details(level), "kept CELLS", "(4, 1); 3,0, 99,99", NULL);

  g_autoptr(GArray) kept = skb_level_list_kept_parts(level);
  g_autoptr(GArray) asked = skb_level_list_questions(level, SKB_TOPIC_IDLE);
  g_assert_cmpuint(kept->len, ==, 2);
  g_assert_cmpint(g_array_index(kept, SkbPart, 1).kind, ==, SKB_PART_KIND_PORTAL);
  g_assert_cmpint(g_array_index(kept, SkbPart, 1).cell.x, ==, 0);
  g_assert_cmpuint(asked->len, ==, 2);
  g_assert_cmpint(g_array_index(asked, SkbQuestion, 1).part.cell.x, ==, 4);
}

static void
test_a_closed_shortcut_stays_closed(void)
{
  g_autoptr(Document) document = open_levels("@---|-$!-|--.-|---!");
  g_autoptr(Trim) trim = trim_new(document);
  g_autoptr(SkbLevel) listed = skb_level_copy(document_get_level(document));

  ask_and_await(trim);
  assert_states(trim, "-2,1 -3,3");
  skb_level_set_move_list(listed, "Shortcut", "dRurD", FALSE, NULL);
  level_edit_commit_metadata(document, listed, "List");
  g_assert_false(trim_can_apply(trim));
  await(trim);
  assert_states(trim, "-3,3");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/trim/undo", test_one_undo_step);
  g_test_add_func("/trim/refusal", test_a_refusal_proves_the_rest_again);
  g_test_add_func("/trim/new-pin", test_a_new_pin_proves_all_again);
  g_test_add_func("/trim/wall-off", test_walls_off_only_when_asked);
  g_test_add_func("/trim/run", test_a_run_is_one_choice);
  g_test_add_func("/trim/gate", test_a_kept_gate_keeps_its_plate);
  g_test_add_func("/trim/kept", test_kept_parts_belong_to_the_level);
  g_test_add_func("/trim/typed", test_kept_cells_as_typed);
  g_test_add_func("/trim/rink", test_a_rink_is_kept_whole);
  g_test_add_func("/trim/new-list", test_a_closed_shortcut_stays_closed);
  return g_test_run();
}
