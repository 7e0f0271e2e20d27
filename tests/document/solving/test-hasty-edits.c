/* Edits that come while searches run never leave a verdict or a need of an earlier puzzle. */

#include "fixture.h"

#include "document/insights/needs.h"
#include "document/insights/what-if.h"

#define N_STEPS 400

static void
edit_at_random(Fixture *fixture, GRand *dice)
{
  static const Material materials[] = {MATERIAL_FLOOR, MATERIAL_FLOOR, MATERIAL_WALL, MATERIAL_POST,
                                       MATERIAL_ICE};
  int choice = g_rand_int_range(dice, 0, 12);

  workspace_edit(fixture->workspace);
  if (choice < 3) {
    Material material = materials[g_rand_int_range(dice, 0, G_N_ELEMENTS(materials))];
    int x = g_rand_int_range(dice, 3, 5);

    fixture_paint(fixture, material, x, g_rand_int_range(dice, 0, 2));
  } else if (choice < 6) {
    document_undo(fixture->document);
  } else if (choice == 6) {
    document_redo(fixture->document);
  } else if (choice == 7) {
    fixture_set_push_limit(fixture, g_rand_int_range(dice, 0, 3));
  } else if (choice == 8) {
    level_edit_set_needs(fixture->document, g_rand_boolean(dice) ? "chain" : "");
  } else if (choice == 9) {
    level_edit_set_solution(fixture->document, g_rand_boolean(dice) ? "RRR" : "");
  } else if (choice == 10) {
    document_open_level(fixture->document, g_rand_int_range(dice, 0, 2));
  } else if (workspace_play(fixture->workspace, NULL)) {
    for (int i = 0; i < 3; i++)
      play_mode_move(fixture->play_mode, SKB_DIRECTION_RIGHT);
  }
}

/* All that is shown must be true, and once the work @is_done nothing may be missing. */
static void
check_against_new_analysis(Fixture *fixture, gboolean is_done)
{
  const Health *health = workspace_get_health(fixture->workspace);
  g_autoptr(SkbAnalysis) truth = skb_analysis_new(fixture_level(fixture), NULL);
  guint n_pushes = 0;
  SkbVerdict verdict = skb_analysis_find_fewest(truth, &n_pushes, NULL, NULL);

  if (is_done || health->verdict.answer != SKB_VERDICT_UNKNOWN)
    g_assert_cmpint(health->verdict.answer, ==, verdict);
  if (is_done || health->verdict.fewest)
    g_assert_cmpuint(health->verdict.best.n_pushes, ==, n_pushes);
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (health_get_need(health, mechanic) != SKB_ANSWER_UNKNOWN)
      g_assert_cmpint(health_get_need(health, mechanic), ==,
                      skb_analysis_check_need(truth, mechanic, NULL, NULL));
  if (!is_done)
    return;

  g_autoptr(SkbHealth) check = skb_analysis_check_health(truth, TRUE, NULL);
  g_autofree char *expected = support_problems_dup_codes(skb_health_get_problems(check));
  g_autofree char *shown = support_problems_dup_codes(health_get_problems(health));
  g_assert_cmpstr(shown, ==, expected);
}

static void
test_nothing_stale_is_shown(void)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  g_autoptr(Fixture) fixture = fixture_new("@$$-..|####--/@$$-..|------|------");
  g_autoptr(Needs) needs = needs_new(fixture->document);
  g_autoptr(WhatIf) what_if = what_if_new(fixture->document, fixture->toolbox);

  inquiry_set_active(APP_INQUIRY(needs), TRUE);
  inquiry_set_active(APP_INQUIRY(what_if), TRUE);
  health_finder_add_demand(fixture->health_finder, DEMAND_PACK_DIFFICULTY);
  for (int step = 1; step <= N_STEPS; step++) {
    edit_at_random(fixture, dice);
    health_finder_resume(fixture->health_finder);
    for (int turns = g_rand_int_range(dice, 0, 6); turns > 0; turns--) {
      check_against_new_analysis(fixture, FALSE);
      g_main_context_iteration(NULL, FALSE);
    }
    if (step % 10 == 0) {
      settle();
      check_against_new_analysis(fixture, TRUE);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hasty-edits/nothing-stale-is-shown", test_nothing_stale_is_shown);
  return g_test_run();
}
