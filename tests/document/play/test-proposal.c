#include "shown-row.h"

static gboolean
is_legal(Fixture *fixture)
{
  return skb_plan_is_legal(proposal_get_plan(fixture->proposal));
}

/* Walks the stepper to its end. Each stage has its words, and the board's first row. */
static void
assert_stages(Fixture *fixture, const char *expected)
{
  g_autoptr(GString) found = g_string_new(NULL);

  for (guint i = 0; i < proposal_get_n_stages(fixture->proposal); i++) {
    const Stage *stage = proposal_get_stage(fixture->proposal);
    g_autofree char *words = stage_describe(stage, proposal_get_plan(fixture->proposal));
    g_autofree char *row =
        dup_shown_row(fixture_level(fixture), proposal_get_mid_move(fixture->proposal));

    g_assert_cmpuint(proposal_get_stage_index(fixture->proposal), ==, i);
    g_string_append_printf(found, "%s%s (%s)", i > 0 ? "; " : "", words, row);
    proposal_step(fixture->proposal, 1);
  }
  g_assert_cmpstr(found->str, ==, expected);
}

static void
assert_rows(const char *board, const char *expected)
{
  g_autoptr(Fixture) fixture = fixture_new(board);
  g_autoptr(GString) found = g_string_new(NULL);

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);

  const GArray *rows = proposal_get_rows(fixture->proposal);
  for (guint i = 0; i < rows->len; i++) {
    g_autofree char *words =
        plan_row_describe(&g_array_index(rows, PlanRow, i), proposal_get_plan(fixture->proposal),
                          fixture_level(fixture));

    g_string_append_printf(found, "%s%s", i > 0 ? "; " : "", words);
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
test_a_large_board_is_planned_at_a_pause(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A-");

  g_assert_true(level_edit_resize(fixture->document, (CellRect){0, 0, 100, 100}, NULL));
  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  fixture_paint(fixture, MATERIAL_WALL, 2, 0);
  g_assert_true(is_legal(fixture));
  WAIT_UNTIL(!is_legal(fixture));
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
  assert_stages(fixture, "Nothing has moved (@AB-); Move 2,0 → 3,0 (@A-B); Move 1,0 → 2,0 (@-AB); "
                         "Move 0,0 → 1,0 (-@AB); Arrive at 1,0 (-@AB); Arrive at 2,0 (-@AB); "
                         "Arrive at 3,0 (-@AB)");
  assert_board(fixture, "@AB-");

  proposal_step(fixture->proposal, -5);
  assert_point(proposal_get_lit(fixture->proposal)->from, 2, 0);
  proposal_step(fixture->proposal, -5);
  g_assert_null(proposal_get_lit(fixture->proposal));

  fixture_click(fixture, 3, 0);
  assert_stages(fixture, "Nothing has moved (@AB#); Rejected: nothing to commit (@AB#)");
}

static void
test_the_simulate_stepper(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@AB-");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  proposal_set_resolver(fixture->proposal, SKB_RESOLVER_SIMULATE);
  assert_stages(fixture,
                "Nothing has moved (@AB-); Move everything (-@AB); Record the move (-@AB); "
                "Check the position: legal (-@AB)");
  fixture_click(fixture, 3, 0);
  assert_stages(fixture,
                "Nothing has moved (@AB#); Move everything (-@AB); Record the move (-@AB); "
                "Check the position: illegal (-@AB); Rewind by undo (@AB#)");
}

static void
test_the_stepper_walks_every_wave(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@$~~%|\n------;0,0==");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  assert_stages(fixture, "Nothing has moved (@$~~%|); Wave 1: Move 1,0 → 2,0 (@-$~%|); "
                         "Wave 1: Move 0,0 → 1,0 (=@$~%|); Wave 1: Arrive at 1,0 (=@$~%|); "
                         "Wave 1: Arrive at 2,0 (=@$~%|); "
                         "Wave 1: Close the gate at 5,0 (=@$~%X); "
                         "Wave 2: Slide 2,0 → 3,0 (=@~$%X); Wave 3: Slide 3,0 → 4,0 (=@~~$X); "
                         "Wave 3: Fall into the pit at 4,0 (=@~~-X)");
  g_assert_cmpint(proposal_get_lit(fixture->proposal)->kind, ==, PLAN_ROW_FALL);

  proposal_step(fixture->proposal, -2);
  g_assert_cmpint(proposal_get_lit(fixture->proposal)->kind, ==, PLAN_ROW_SLIDE);

  g_autofree char *row =
      dup_shown_row(fixture_level(fixture), proposal_get_mid_move(fixture->proposal));
  g_assert_cmpstr(row, ==, "=@~$%X");
}

static void
test_simulating_checks_every_wave(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@$~%");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  proposal_set_resolver(fixture->proposal, SKB_RESOLVER_SIMULATE);
  assert_stages(fixture, "Nothing has moved (@$~%); Wave 1: Move everything (-@$%); "
                         "Wave 1: Record the move (-@$%); "
                         "Wave 1: Check the position: legal (-@$%); "
                         "Wave 2: Slide 2,0 → 3,0 (-@~$); "
                         "Wave 2: Check the position: legal (-@~$); "
                         "Wave 2: Fall into the pit at 3,0 (-@~-)");
}

static void
assert_wave_leads_to(Fixture *fixture, gboolean forwards, const char *expected)
{
  proposal_step_wave(fixture->proposal, forwards);

  g_autofree char *row =
      dup_shown_row(fixture_level(fixture), proposal_get_mid_move(fixture->proposal));
  g_assert_cmpstr(row, ==, expected);
}

static void
test_stepping_by_waves(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@$~~%|\n------;0,0==");

  proposal_step_wave(fixture->proposal, TRUE);
  g_assert_null(proposal_get_stage(fixture->proposal));

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  for (SkbResolver resolver = SKB_RESOLVER_PLAN; resolver <= SKB_RESOLVER_SIMULATE; resolver++) {
    proposal_set_resolver(fixture->proposal, resolver);
    assert_wave_leads_to(fixture, TRUE, "=@$~%X");
    assert_wave_leads_to(fixture, TRUE, "=@~$%X");
    assert_wave_leads_to(fixture, TRUE, "=@~~-X");
    assert_wave_leads_to(fixture, TRUE, "=@~~-X");
    proposal_step(fixture->proposal, -1);
    assert_wave_leads_to(fixture, FALSE, "=@~$%X");
    assert_wave_leads_to(fixture, FALSE, "=@$~%X");
    assert_wave_leads_to(fixture, FALSE, "@$~~%|");
    g_assert_cmpuint(proposal_get_stage_index(fixture->proposal), ==, 0);
  }
}

static void
test_the_bounds_hold_both_ends_of_each_step(void)
{
  g_autoptr(Fixture) fixture = fixture_new("----|--A-|-@AB");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  g_assert_true(cell_rect_equal(proposal_get_bounds(fixture->proposal), (CellRect){1, 1, 4, 2}));
}

static void
test_rows_go_by_wave(void)
{
  assert_rows("@A-", "1. Pusher: 0,0 → 1,0; 2. Box A: 1,0 → 2,0 by the pusher");
  assert_rows("@A?-B~~~=\n--------|;4,0=?",
              "Wave 1: the push; 1. Pusher: 0,0 → 1,0; "
              "2. Box A: 1,0 → 4,0 by the pusher, via the portal at 2,0; 3. Box B: 4,0 → 5,0 by A; "
              "Waves 2 to 4: slide; Box B: 5,0 → 8,0 slides 3 cells; 8,1 the gate opens");
  assert_rows("@A~~%|-A~~%", "Wave 1: the push; 1. Pusher: 0,0 → 1,0; "
                             "2. Box A: 1,0 → 2,0 by the pusher; 3. Box A: 1,1 → 2,1; "
                             "Waves 2 to 3: slide; Box A: 2,1 → 4,1 slides 2 cells; "
                             "Box A: 4,1 falls");
  assert_rows("@~?-?", "Wave 1: the push; 1. Pusher: 0,0 → 1,0; Wave 2: slide; "
                       "Pusher: 1,0 → 4,0 slides 1 cell, via the portal at 2,0");
}

static void
test_every_reason_has_words(void)
{
  assert_rows("@", "1. Pusher: 0,0 → 1,0 leaves the board");
  assert_rows("@%", "1. Pusher: 0,0 → 1,0 blocked: Pit");
  assert_rows("@|\n--", "1. Pusher: 0,0 → 1,0 blocked: Gate");
  assert_rows("@?;0,0=?", "1. Pusher: 0,0 → 0,0 caught in a loop, via the portal at 1,0");
  assert_rows("-?-|@A?|-A-", "1. Pusher: 0,1 → 1,1 collides; "
                             "2. Box A: 1,2 → 1,1 collides, via the portal at 2,1; "
                             "3. Box A: 1,1 → 1,0 by the pusher, via the portal at 2,1");
}

static void
test_a_plan_that_is_cut_short_says_so(void)
{
  g_autoptr(SkbLevel) level = skb_level_new(SKB_MAX_SIDE, 46);
  g_autoptr(Proposal) proposal = proposal_new();

  FOR_EACH_CELL (cell, ((CellRect){1, 0, SKB_MAX_SIDE - 1, 46})) {
    skb_level_set_terrain(level, cell.x, cell.y, SKB_TERRAIN_ICE);
    skb_level_set_piece(level, cell.x, cell.y, cell.x <= 46 ? 'A' : SKB_PIECE_NONE);
  }
  proposal_set_board(proposal, level);
  proposal_set_from_cell(proposal, (SkbPoint){0, 0}, SKB_DIRECTION_RIGHT);

  const GArray *rows = proposal_get_rows(proposal);
  g_autofree char *words = plan_row_dup_title(&g_array_index(rows, PlanRow, rows->len - 1));
  g_assert_cmpstr(words, ==, "Cut short: the move goes on");
}

static void
test_a_stroke_on_a_slide_plans_again(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A~~~~~-");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  g_assert_cmpuint(skb_plan_get_n_waves(proposal_get_plan(fixture->proposal)), ==, 6);
  fixture_press(fixture, 6, 0);
  g_assert_cmpuint(skb_plan_get_n_waves(proposal_get_plan(fixture->proposal)), ==, 4);
  toolbox_cancel(fixture->toolbox);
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

static void
test_rows_name_gaps_and_ledges(void)
{
  assert_rows("@$''-", "1. Pusher: 0,0 → 1,0; "
                       "2. Crate: 1,0 → 4,0 by the pusher, via the gap at 2,0");
  assert_rows("@~''~-", "Wave 1: the push; 1. Pusher: 0,0 → 1,0; Waves 2 to 3: slide; "
                        "Pusher: 1,0 → 5,0 slides 4 cells, via the gap at 2,0");
  assert_rows("@AA'-", "1. Pusher: 0,0 → 1,0; 2. Box A: 1,0 → 2,0 by the pusher; "
                       "3. Box A: 2,0 → 3,0 blocked: Gap");
  assert_rows("@'[", "1. Pusher: 0,0 → 2,0 blocked: Ledge, via the gap at 1,0");
}

static void
test_the_probe_pushes_through_a_gap(void)
{
  g_autoptr(Fixture) fixture = fixture_new("-''A-@");

  g_assert_true(
      proposal_probe(fixture->proposal, (SkbPoint){3, 0}, SKB_DIRECTION_RIGHT, TRUE, NULL));
  assert_point(proposal_get_cell(fixture->proposal), 0, 0);
  g_assert_cmpuint(skb_plan_get_n_boxes(proposal_get_plan(fixture->proposal)), ==, 1);
}

static void
test_a_stroke_beyond_a_gap_plans_again(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@~''#");

  proposal_set_from_pusher(fixture->proposal, SKB_DIRECTION_RIGHT);
  toolbox_set_material(fixture->toolbox, MATERIAL_FLOOR);
  fixture_press(fixture, 4, 0);
  g_assert_cmpuint(skb_plan_get_n_waves(proposal_get_plan(fixture->proposal)), ==, 2);
  toolbox_cancel(fixture->toolbox);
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
  g_test_add_func("/proposal/the-stepper-walks-every-wave", test_the_stepper_walks_every_wave);
  g_test_add_func("/proposal/simulating-checks-every-wave", test_simulating_checks_every_wave);
  g_test_add_func("/proposal/stepping-by-waves", test_stepping_by_waves);
  g_test_add_func("/proposal/the-bounds-hold-both-ends-of-each-step",
                  test_the_bounds_hold_both_ends_of_each_step);
  g_test_add_func("/proposal/rows-go-by-wave", test_rows_go_by_wave);
  g_test_add_func("/proposal/every-reason-has-words", test_every_reason_has_words);
  g_test_add_func("/proposal/a-plan-that-is-cut-short-says-so",
                  test_a_plan_that_is_cut_short_says_so);
  g_test_add_func("/proposal/a-stroke-on-a-slide-plans-again",
                  test_a_stroke_on_a_slide_plans_again);
  g_test_add_func("/proposal/saving-leaves-the-stepper", test_saving_leaves_the_stepper);
  g_test_add_func("/proposal/pointing-at-a-step", test_pointing_at_a_step);
  g_test_add_func("/proposal/a-large-board-is-planned-at-a-pause",
                  test_a_large_board_is_planned_at_a_pause);
  g_test_add_func("/proposal/rows-name-gaps-and-ledges", test_rows_name_gaps_and_ledges);
  g_test_add_func("/proposal/the-probe-pushes-through-a-gap", test_the_probe_pushes_through_a_gap);
  g_test_add_func("/proposal/a-stroke-beyond-a-gap-plans-again",
                  test_a_stroke_beyond_a_gap_plans_again);
  return g_test_run();
}
