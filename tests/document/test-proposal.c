#include "desk.h"

static gboolean
is_legal(Desk *desk)
{
  return skb_plan_is_legal(proposal_get_plan(desk->proposal));
}

/* Walks the stepper to its end. Each stage has its words, and how many steps have moved. */
static void
assert_stages(Desk *desk, const char *expected)
{
  g_autoptr(GString) found = g_string_new(NULL);

  for (guint i = 0; i < proposal_get_n_stages(desk->proposal); i++) {
    const Stage *stage = proposal_get_stage(desk->proposal);
    g_autofree char *words = stage_describe(stage, proposal_get_plan(desk->proposal));

    g_assert_cmpuint(proposal_get_stage_index(desk->proposal), ==, i);
    g_string_append_printf(found, "%s%s (%u)", i > 0 ? "; " : "", words, stage->n_moved);
    proposal_step(desk->proposal, 1);
  }
  g_assert_cmpstr(found->str, ==, expected);
}

static void
test_planned_again_at_each_edit(void)
{
  g_autoptr(Desk) desk = desk_new("@AB-|----");

  proposal_set_from_pusher(desk->proposal, SKB_DIRECTION_RIGHT);
  g_assert_true(is_legal(desk));
  g_assert_cmpuint(skb_plan_get_n_boxes(proposal_get_plan(desk->proposal)), ==, 2);

  toolbox_set_material(desk->toolbox, MATERIAL_POST);
  desk_press(desk, 3, 0);
  g_assert_false(is_legal(desk));
  toolbox_cancel(desk->toolbox);
  g_assert_true(is_legal(desk));

  desk_set_push_limit(desk, 1);
  g_assert_false(is_legal(desk));
  document_undo(desk->document);
  g_assert_true(is_legal(desk));
}

static void
test_a_stroke_plans_only_when_it_must(void)
{
  g_autoptr(Desk) desk = desk_new("@A---|-----|----#");
  const SkbPlan *before = NULL;

  proposal_set_from_pusher(desk->proposal, SKB_DIRECTION_RIGHT);
  before = proposal_get_plan(desk->proposal);
  desk_press(desk, 0, 2);
  g_assert_true(proposal_get_plan(desk->proposal) == before);
  toolbox_cancel(desk->toolbox);

  /* A far part of a moving box counts at once. */
  toolbox_set_letter(desk->toolbox, 'A');
  desk_press(desk, 3, 2);
  g_assert_false(is_legal(desk));
  toolbox_cancel(desk->toolbox);
  g_assert_true(is_legal(desk));
}

static void
test_it_follows_the_pusher(void)
{
  g_autoptr(Desk) desk = desk_new("@A-|---/@A-");

  proposal_set_from_pusher(desk->proposal, SKB_DIRECTION_RIGHT);
  desk_right_drag(desk, 0, 0, 0, 0);
  g_assert_null(proposal_get_plan(desk->proposal));
  support_assert_contains(proposal_get_obstacle(desk->proposal), "no pusher");

  desk_paint(desk, MATERIAL_PUSHER, 1, 1);
  g_assert_null(proposal_get_obstacle(desk->proposal));
  g_assert_true(level_edit_add_border(desk->document, NULL));
  assert_point(proposal_get_cell(desk->proposal), 2, 2);

  document_open_level(desk->document, 1);
  g_assert_cmpint(proposal_get_kind(desk->proposal), ==, PROPOSAL_NONE);
  g_assert_null(proposal_get_plan(desk->proposal));
}

static void
test_probe(void)
{
  g_autoptr(Desk) desk = desk_new("-----|-AA--|---^B|----#");

  toolbox_set_tool(desk->toolbox, TOOL_PROBE);
  desk_point(desk, 2, 1);
  assert_point(proposal_get_cell(desk->proposal), 0, 1);
  g_assert_cmpint(proposal_get_direction(desk->proposal), ==, SKB_DIRECTION_RIGHT);

  /* Only one side of B has room. */
  desk_point(desk, 4, 2);
  assert_point(proposal_get_cell(desk->proposal), 4, 1);
  g_assert_false(is_legal(desk));

  desk_click(desk, 1, 1);
  desk_point(desk, 4, 2);
  assert_point(proposal_get_cell(desk->proposal), 0, 1);
  g_assert_false(document_is_modified(desk->document));
}

static void
test_a_probe_stays_while_painting(void)
{
  g_autoptr(Desk) desk = desk_new("-A-");

  toolbox_set_tool(desk->toolbox, TOOL_PROBE);
  desk_click(desk, 1, 0);
  desk_paint(desk, MATERIAL_POST, 2, 0);
  g_assert_false(is_legal(desk));
  proposal_set_direction(desk->proposal, SKB_DIRECTION_LEFT);
  assert_point(proposal_get_cell(desk->proposal), 0, 0);

  desk_paint(desk, MATERIAL_WALL, 0, 0);
  support_assert_contains(proposal_get_obstacle(desk->proposal), "cannot stand at 0,0");

  desk_click(desk, 2, 0);
  toolbox_set_tool(desk->toolbox, TOOL_PROBE);
  desk_click(desk, 1, 0);
  support_assert_contains(desk->notice, "nowhere to stand");
}

static void
test_the_plan_stepper(void)
{
  g_autoptr(Desk) desk = desk_new("@AB-");

  proposal_set_from_pusher(desk->proposal, SKB_DIRECTION_RIGHT);
  assert_stages(desk, "Nothing has moved (0); Move 2,0 → 3,0 (1); Move 1,0 → 2,0 (2); "
                      "Move 0,0 → 1,0 (3); Arrive at 1,0 (3); Arrive at 2,0 (3); "
                      "Arrive at 3,0 (3)");
  assert_board(desk, "@AB-");

  proposal_step(desk->proposal, -5);
  assert_point(proposal_get_lit(desk->proposal)->from, 2, 0);
  proposal_step(desk->proposal, -5);
  g_assert_null(proposal_get_lit(desk->proposal));

  desk_click(desk, 3, 0);
  assert_stages(desk, "Nothing has moved (0); Rejected: nothing to commit (0)");
}

static void
test_the_simulate_stepper(void)
{
  g_autoptr(Desk) desk = desk_new("@AB-");

  proposal_set_from_pusher(desk->proposal, SKB_DIRECTION_RIGHT);
  proposal_set_resolver(desk->proposal, SKB_RESOLVER_SIMULATE);
  assert_stages(desk, "Nothing has moved (0); Move everything (3); Record the move (3); "
                      "Check the position: legal (3)");
  desk_click(desk, 3, 0);
  assert_stages(desk, "Nothing has moved (0); Move everything (3); Record the move (3); "
                      "Check the position: illegal (3); Rewind by undo (0)");
}

static void
test_saving_leaves_the_stepper(void)
{
  g_autoptr(Desk) desk = desk_new("@AB-");

  proposal_set_from_pusher(desk->proposal, SKB_DIRECTION_RIGHT);
  proposal_step(desk->proposal, 2);
  document_set_modified(desk->document, FALSE);
  g_assert_cmpuint(proposal_get_stage_index(desk->proposal), ==, 2);
}

static void
test_pointing_at_a_step(void)
{
  g_autoptr(Desk) desk = desk_new("@AB#");

  proposal_set_from_pusher(desk->proposal, SKB_DIRECTION_RIGHT);
  proposal_point_at(desk->proposal, &(SkbPoint){1, 0});
  assert_point(proposal_get_lit(desk->proposal)->to, 2, 0);
  proposal_point_at(desk->proposal, &(SkbPoint){3, 0});
  g_assert_null(proposal_get_lit(desk->proposal));

  proposal_point_at(desk->proposal, &(SkbPoint){1, 0});
  proposal_clear(desk->proposal);
  g_assert_null(proposal_get_lit(desk->proposal));
  g_assert_null(proposal_get_stage(desk->proposal));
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
