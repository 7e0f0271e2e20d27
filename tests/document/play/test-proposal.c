#include "fixture.h"

static gboolean
is_legal(Fixture *fixture)
{
  return skb_plan_is_legal(proposal_get_plan(fixture->proposal));
}

/* Walks the stepper to its end. Each stage has its words, and how many steps have moved. */
static void
assert_stages(Fixture *fixture, const char *expected)
{
  g_autoptr(GString) found = g_string_new(NULL);

  for (guint i = 0; i < proposal_get_n_stages(fixture->proposal); i++) {
    const Stage *stage = proposal_get_stage(fixture->proposal);
    g_autofree char *words = stage_describe(stage, proposal_get_plan(fixture->proposal));

    g_assert_cmpuint(proposal_get_stage_index(fixture->proposal), ==, i);
    g_string_append_printf(found, "%s%s (%u)", i > 0 ? "; " : "", words, stage->n_moved);
    proposal_step(fixture->proposal, 1);
  }
  g_assert_cmpstr(found->str, ==, expected);
}

static void
test_planned_again_at_each_edit(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@AB-|----");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  g_assert_true(is_legal(fixture));
  g_assert_cmpuint(skb_plan_get_n_boxes(proposal_get_plan(fixture->proposal)), ==, 2);

  toolbox_set_material(fixture->toolbox, MATERIAL_POST);
  fixture_press(fixture, 3, 0);
  g_assert_false(is_legal(fixture));
  toolbox_cancel(fixture->toolbox);
  g_assert_true(is_legal(fixture));

  fixture_set_push_limit(fixture, 1);
  g_assert_false(is_legal(fixture));
  document_undo(fixture->document);
  g_assert_true(is_legal(fixture));
}

static void
test_a_stroke_plans_only_when_it_must(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A---|-----|----#");
  const SkbPlan *before = NULL;

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  before = proposal_get_plan(fixture->proposal);
  fixture_press(fixture, 0, 2);
  g_assert_true(proposal_get_plan(fixture->proposal) == before);
  toolbox_cancel(fixture->toolbox);

  /* A far part of a moving box counts at once. */
  toolbox_set_letter(fixture->toolbox, 'A');
  fixture_press(fixture, 3, 2);
  g_assert_false(is_legal(fixture));
  toolbox_cancel(fixture->toolbox);
  g_assert_true(is_legal(fixture));
}

static void
test_it_follows_the_pusher(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A-|---/@A-");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  fixture_right_drag(fixture, 0, 0, 0, 0);
  g_assert_null(proposal_get_plan(fixture->proposal));
  support_assert_contains(proposal_get_obstacle(fixture->proposal), "no pusher");

  fixture_paint(fixture, MATERIAL_PUSHER, 1, 1);
  g_assert_null(proposal_get_obstacle(fixture->proposal));
  g_assert_true(level_edit_add_border(fixture->document, NULL));
  assert_point(proposal_get_cell(fixture->proposal), 2, 2);

  document_open_level(fixture->document, 1);
  g_assert_cmpint(proposal_get_kind(fixture->proposal), ==, PROPOSAL_NONE);
  g_assert_null(proposal_get_plan(fixture->proposal));
}

static void
test_probe(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-----|-AA--|---^B|----#");

  toolbox_set_tool(fixture->toolbox, TOOL_PROBE);
  fixture_point(fixture, 2, 1);
  assert_point(proposal_get_cell(fixture->proposal), 0, 1);
  g_assert_cmpint(proposal_get_direction(fixture->proposal), ==, SKB_DIRECTION_RIGHT);

  /* Only one side of B has room. */
  fixture_point(fixture, 4, 2);
  assert_point(proposal_get_cell(fixture->proposal), 4, 1);
  g_assert_false(is_legal(fixture));

  fixture_click(fixture, 1, 1);
  fixture_point(fixture, 4, 2);
  assert_point(proposal_get_cell(fixture->proposal), 0, 1);
  g_assert_false(document_is_modified(fixture->document));
}

static void
test_a_probe_stays_while_painting(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-A-");

  toolbox_set_tool(fixture->toolbox, TOOL_PROBE);
  fixture_click(fixture, 1, 0);
  fixture_paint(fixture, MATERIAL_POST, 2, 0);
  g_assert_false(is_legal(fixture));
  proposal_set_direction(fixture->proposal, SKB_DIRECTION_LEFT);
  assert_point(proposal_get_cell(fixture->proposal), 0, 0);

  fixture_paint(fixture, MATERIAL_WALL, 0, 0);
  support_assert_contains(proposal_get_obstacle(fixture->proposal), "cannot stand at 0,0");

  fixture_click(fixture, 2, 0);
  toolbox_set_tool(fixture->toolbox, TOOL_PROBE);
  fixture_click(fixture, 1, 0);
  support_assert_contains(fixture->notice, "nowhere to stand");
}

static void
test_the_plan_stepper(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@AB-");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  assert_stages(fixture, "Nothing has moved (0); Move 2,0 → 3,0 (1); Move 1,0 → 2,0 (2); "
                         "Move 0,0 → 1,0 (3); Arrive at 1,0 (3); Arrive at 2,0 (3); "
                         "Arrive at 3,0 (3)");
  assert_board(fixture, "@AB-");

  proposal_step(fixture->proposal, -5);
  assert_point(proposal_get_lit(fixture->proposal)->from, 2, 0);
  proposal_step(fixture->proposal, -5);
  g_assert_null(proposal_get_lit(fixture->proposal));

  fixture_click(fixture, 3, 0);
  assert_stages(fixture, "Nothing has moved (0); Rejected: nothing to commit (0)");
}

static void
test_the_simulate_stepper(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@AB-");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  proposal_set_resolver(fixture->proposal, SKB_RESOLVER_SIMULATE);
  assert_stages(fixture, "Nothing has moved (0); Move everything (3); Record the move (3); "
                         "Check the position: legal (3)");
  fixture_click(fixture, 3, 0);
  assert_stages(fixture, "Nothing has moved (0); Move everything (3); Record the move (3); "
                         "Check the position: illegal (3); Rewind by undo (0)");
}

static void
test_saving_leaves_the_stepper(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@AB-");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  proposal_step(fixture->proposal, 2);
  document_set_modified(fixture->document, FALSE);
  g_assert_cmpuint(proposal_get_stage_index(fixture->proposal), ==, 2);
}

static void
test_pointing_at_a_step(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@AB#");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  proposal_point_at(fixture->proposal, &(SkbPoint){1, 0});
  assert_point(proposal_get_lit(fixture->proposal)->to, 2, 0);
  proposal_point_at(fixture->proposal, &(SkbPoint){3, 0});
  g_assert_null(proposal_get_lit(fixture->proposal));

  proposal_point_at(fixture->proposal, &(SkbPoint){1, 0});
  proposal_clear(fixture->proposal);
  g_assert_null(proposal_get_lit(fixture->proposal));
  g_assert_null(proposal_get_stage(fixture->proposal));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/proposal/planned-again-at-each-edit", test_planned_again_at_each_edit);
  g_test_add_func("/proposal/a-stroke-plans-only-when-it-must",
                  test_a_stroke_plans_only_when_it_must);
  g_test_add_func("/proposal/it-follows-the-pusher", test_it_follows_the_pusher);
  g_test_add_func("/proposal/probe", test_probe);
  g_test_add_func("/proposal/a-probe-stays-while-painting", test_a_probe_stays_while_painting);
  g_test_add_func("/proposal/the-plan-stepper", test_the_plan_stepper);
  g_test_add_func("/proposal/the-simulate-stepper", test_the_simulate_stepper);
  g_test_add_func("/proposal/saving-leaves-the-stepper", test_saving_leaves_the_stepper);
  g_test_add_func("/proposal/pointing-at-a-step", test_pointing_at_a_step);
  return g_test_run();
}
