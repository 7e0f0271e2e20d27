#include "asking.h"
#include "document/insights/idle-parts.h"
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
test_idle_parts(void)
{
  g_autoptr(Document) document = open_levels(RIVALS);
  g_autoptr(IdleParts) parts = idle_parts_new(document);

  ask_and_await(parts);
  g_assert_cmpuint(idle_parts_get_idle(parts)->len, ==, 3);
  g_assert_cmpuint(idle_parts_get_unknown(parts)->len, ==, 0);

  paint(document, 1, 0, (Ink){LAYER_PIECE, SKB_PIECE_NONE});
  await(parts);
  g_assert_cmpuint(idle_parts_get_idle(parts)->len, ==, 1);
  g_assert_cmpint(g_array_index(idle_parts_get_idle(parts), SkbPart, 0).kind, ==,
                  SKB_PART_KIND_POST);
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

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/idle-parts/each-alone", test_idle_parts);
  g_test_add_func("/trim/undo", test_one_undo_step);
  g_test_add_func("/trim/refusal", test_a_refusal_proves_the_rest_again);
  g_test_add_func("/trim/wall-off", test_walls_off_only_when_asked);
  g_test_add_func("/trim/run", test_a_run_is_one_choice);
  g_test_add_func("/trim/gate", test_a_kept_gate_keeps_its_plate);
  return g_test_run();
}
