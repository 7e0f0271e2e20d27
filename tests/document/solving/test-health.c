/* One health for each level, and what keeps it. */

#include "fixture.h"

#include "document/job.h"

static const Health *
get_health(Fixture *fixture, guint index)
{
  return level_entry_get_health(level_list_get(document_get_levels(fixture->document), index));
}

static void
assert_health(Fixture *fixture, guint index, Grade grade, const char *codes)
{
  g_autofree char *found =
      support_problems_dup_codes(health_get_problems(get_health(fixture, index)));

  g_assert_cmpstr(found, ==, codes);
  g_assert_cmpint(health_get_grade(get_health(fixture, index)), ==, grade);
}

static SkbPack *
make_broken_pack(void)
{
  const char *const boards[] = {"@A-a", "@A-a", "@A-a", "@aA", "@A-a", "@A-a"};
  SkbPack *pack = skb_pack_new();

  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(SkbLevel) level = support_level_new(boards[i]);

    skb_pack_add_level(pack, level);
  }
  skb_level_set_id(skb_pack_get_level(pack, 0), "twin", NULL);
  skb_level_set_needs(skb_pack_get_level(pack, 1), "chain");
  skb_level_set_solution(skb_pack_get_level(pack, 2), "R");
  skb_level_set_id(skb_pack_get_level(pack, 4), "twin", NULL);
  skb_level_set_move_list(skb_pack_get_level(pack, 5), "Shortcut", "RR", FALSE, NULL);
  return pack;
}

static void
test_every_kind_of_problem_counts(void)
{
  g_autoptr(SkbPack) pack = make_broken_pack();
  g_autoptr(Fixture) fixture = fixture_new_for_pack(pack);

  settle();
  assert_health(fixture, 0, GRADE_SOUND, "");
  assert_health(fixture, 1, GRADE_UNCHECKED, "");

  health_finder_add_demand(fixture->health_finder, DEMAND_PACK_CHECK);
  settle();
  assert_health(fixture, 1, GRADE_ERRORS, "need-broken");
  assert_health(fixture, 2, GRADE_ERRORS, "solution-unfinished");
  assert_health(fixture, 3, GRADE_ERRORS, "unsolvable@1,0");
  assert_health(fixture, 4, GRADE_ERRORS, "");
  assert_health(fixture, 5, GRADE_ERRORS, "move-list-wins");
  g_assert_false(health_reaches(get_health(fixture, 2), DEPTH_DIFFICULTY));

  g_auto(GStrv) messages = health_dup_messages(get_health(fixture, 4));
  g_assert_cmpstrv(messages, ((const char *const[]){"Level 1 has the same id", NULL}));
  delete_open_level(fixture->document);
  assert_health(fixture, 3, GRADE_SOUND, "");
}

static void
check_never_sound(LevelEntry *entry)
{
  g_assert_cmpint(health_get_grade(level_entry_get_health(entry)), !=, GRADE_SOUND);
}

static void
test_a_broken_pin_is_never_sound(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A-a");

  level_edit_set_solution(fixture->document, "RR");
  settle();
  g_signal_connect(document_get_entry(fixture->document), "health-changed",
                   G_CALLBACK(check_never_sound), NULL);
  level_edit_set_needs(fixture->document, "chain");
  settle();
  assert_health(fixture, 0, GRADE_ERRORS, "need-broken");
}

static void
test_it_is_worked_out_once(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@A--a/@aA");

  health_finder_add_demand(fixture->health_finder, DEMAND_PACK_DIFFICULTY);
  settle();

  g_auto(Health) first = health_copy(get_health(fixture, 0));
  g_assert_cmpfloat(health_get_difficulty(&first), >=, 0);
  g_assert_cmpfloat(health_get_difficulty(get_health(fixture, 1)), <, 0);

  fixture_set_title(fixture, "Renamed");
  pack_edit_move_level(fixture->document, 0, 1);
  assert_health(fixture, 1, GRADE_SOUND, "");
  settle();
  g_assert_true(get_health(fixture, 1)->check == first.check);

  fixture_paint(fixture, MATERIAL_WALL, 3, 0);
  assert_health(fixture, 1, GRADE_UNCHECKED, "");
  settle();
  g_assert_cmpint(health_get_grade(get_health(fixture, 1)), ==, GRADE_ERRORS);

  document_undo(fixture->document);
  health_finder_resume(fixture->health_finder);
  g_assert_cmpuint(job_count_unfinished(), ==, 0);
  g_assert_true(get_health(fixture, 1)->check == first.check);
  g_assert_true(health_get_estimate(get_health(fixture, 1)) == health_get_estimate(&first));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/health/every-kind-of-problem-counts", test_every_kind_of_problem_counts);
  g_test_add_func("/health/a-broken-pin-is-never-sound", test_a_broken_pin_is_never_sound);
  g_test_add_func("/health/it-is-worked-out-once", test_it_is_worked_out_once);
  return g_test_run();
}
