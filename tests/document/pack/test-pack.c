/* The pack as a whole: its summary, its filter, and edits to many levels. */

#include "fixture.h"

#include "common/chapter.h"
#include "common/level-status.h"
#include "document/pack/level-filter.h"
#include "document/pack/pack-summary.h"

#define LEVELS "@-A-a/$@./@$$-./@AA$^./b|-|B|-|@"

static LevelEntry *
get_entry(Fixture *fixture, guint index)
{
  return level_list_get(document_get_levels(fixture->document), index);
}

/* The levels are titled A to E. */
static Fixture *
open_pack(void)
{
  g_autoptr(Fixture) untitled = fixture_new(LEVELS);
  g_autoptr(SkbPack) pack = fixture_snapshot(untitled);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    skb_details_set_title(skb_level_get_details(skb_pack_get_level(pack, i)),
                          (char[]){(char)('A' + i), '\0'});
  return fixture_new_for_pack(pack);
}

static const char *
get_title(Fixture *fixture, guint index)
{
  return skb_level_get_title(level_entry_get_level(get_entry(fixture, index)));
}

static GPtrArray *
choose(Fixture *fixture, const char *titles)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func(g_object_unref);

  for (guint i = 0; i < document_get_n_levels(fixture->document); i++)
    if (strstr(titles, get_title(fixture, i)) != NULL)
      g_ptr_array_add(entries, g_object_ref(get_entry(fixture, i)));
  return entries;
}

static void
assert_matches(Fixture *fixture, const LevelFilter *filter, const char *titles)
{
  g_autoptr(GString) found = g_string_new(NULL);

  for (guint i = 0; i < document_get_n_levels(fixture->document); i++)
    if (level_filter_matches(filter, level_entry_get_level(get_entry(fixture, i)),
                             level_entry_get_health(get_entry(fixture, i))))
      g_string_append(found, get_title(fixture, i));
  g_assert_cmpstr(found->str, ==, titles);
}

static void
assert_one_step_to(Fixture *fixture, const char *titles)
{
  assert_matches(fixture, &(LevelFilter){0}, titles);
  document_undo(fixture->document);
  assert_matches(fixture, &(LevelFilter){0}, "ABCDE");
  g_assert_false(document_is_modified(fixture->document));
}

static void
test_many_levels_in_one_step(void)
{
  g_autoptr(Fixture) fixture = open_pack();
  g_autoptr(GPtrArray) chosen = choose(fixture, "BD");
  g_autoptr(GPtrArray) all = choose(fixture, "ABCDE");
  const char *const moved[] = {"BDACE", "ABDCE", "ABDCE", "ACBDE", "ACBDE", "ACEBD"};

  for (guint index = 0; index < G_N_ELEMENTS(moved); index++) {
    bulk_edit_move(fixture->document, chosen, index, "");
    g_assert_cmpstr(skb_level_get_title(fixture_level(fixture)), ==, "B");
    assert_one_step_to(fixture, moved[index]);
  }
  bulk_edit_move(fixture->document, all, 2, "");
  g_assert_false(document_is_modified(fixture->document));

  g_assert_true(bulk_edit_duplicate(fixture->document, chosen, NULL));
  assert_one_step_to(fixture, "ABCDBDE");
  bulk_edit_delete(fixture->document, chosen);
  assert_one_step_to(fixture, "ACE");
  bulk_edit_delete(fixture->document, all);
  g_assert_cmpuint(document_get_n_levels(fixture->document), ==, 1);
  assert_one_step_to(fixture, "");
}

static void
test_filters(void)
{
  g_autoptr(Fixture) fixture = open_pack();
  g_autoptr(GPtrArray) chosen = choose(fixture, "BD");
  g_auto(LevelFilter) by_title = {0};

  health_finder_add_demand(fixture->health_finder, DEMAND_PACK_DIFFICULTY);
  settle();
  bulk_edit_set_property(fixture->document, chosen, PROPERTY_CHAPTER, "Docks", "Set");
  bulk_edit_set_property(fixture->document, chosen, PROPERTY_STATUS, " Final", "Set");
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 2);

  level_filter_set_title(&by_title, "c");
  assert_matches(fixture, &by_title, "C");
  assert_matches(fixture, &(LevelFilter){.chapter = (char[]){"Docks"}}, "BD");
  assert_matches(fixture, &(LevelFilter){.chapter = (char[]){""}}, "ACE");
  assert_matches(fixture, &(LevelFilter){.grades = 1U << GRADE_ERRORS}, "B");
  assert_matches(fixture, &(LevelFilter){.mechanics = 1U << SKB_MECHANIC_CHAIN}, "CD");
  assert_matches(fixture,
                 &(LevelFilter){.statuses = 1U << STATUS_FINAL, .grades = 1U << GRADE_SOUND}, "D");

  bulk_edit_set_property(fixture->document, chosen, PROPERTY_STATUS, "", "Set");
  g_assert_null(skb_details_get_property(
      skb_level_get_details(level_entry_get_level(chosen->pdata[0])), PROPERTY_STATUS));
}

static guint
revert(Fixture *fixture, const char *titles)
{
  g_autoptr(GPtrArray) chosen = choose(fixture, titles);

  return bulk_edit_revert(fixture->document, chosen);
}

static void
test_one_level_is_reverted(void)
{
  g_autoptr(Fixture) fixture = open_pack();

  fixture_paint(fixture, MATERIAL_WALL, 1, 0);
  document_set_modified(fixture->document, FALSE);
  g_assert_cmpuint(revert(fixture, "ABCDE"), ==, 0);

  level_edit_transform(fixture->document, SKB_TRANSFORM_ROTATE_RIGHT);
  fixture_set_title(fixture, "F");
  document_open_level(fixture->document, 2);
  fixture_paint(fixture, MATERIAL_WALL, 3, 0);
  g_assert_cmpuint(revert(fixture, "FB"), ==, 1);
  assert_level(level_entry_get_level(get_entry(fixture, 0)), "@#A-a");
  assert_board(fixture, "@$$#.");
  g_assert_cmpstr(get_title(fixture, 0), ==, "A");

  document_undo(fixture->document);
  g_assert_cmpstr(get_title(fixture, 0), ==, "F");

  /* Undoing past the save changes it too. */
  while (document_get_undo_label(fixture->document) != NULL)
    document_undo(fixture->document);
  g_assert_cmpuint(revert(fixture, "A"), ==, 1);
  assert_board(fixture, "@#A-a");

  g_assert_true(pack_edit_add_blank(fixture->document, 12, 9, NULL));
  fixture_set_title(fixture, "N");
  g_assert_cmpuint(revert(fixture, "N"), ==, 0);
}

static void
test_the_summary_follows_the_pack(void)
{
  g_autoptr(Fixture) fixture = open_pack();
  g_autoptr(PackSummary) summary = pack_summary_new(fixture->workspace);
  g_autoptr(GPtrArray) chosen = choose(fixture, "C");
  const PackStats *stats = pack_summary_get_stats(summary);

  pack_summary_set_active(summary, TRUE);
  g_assert_cmpuint(stats->n_measured, ==, 0);
  WAIT_UNTIL(stats->n_measured == 5 && stats->n_duplicates == 1);
  g_assert_cmpuint(stats->n_graded[GRADE_SOUND], ==, 4);
  g_assert_cmpuint(pack_summary_get_original(summary, 3), ==, 3);
  g_assert_cmpuint(pack_summary_get_original(summary, 4), ==, 0);
  g_assert_cmpuint(level_entry_get_health(get_entry(fixture, 3))->n_boxes, ==, 2);
  g_assert_cmpuint(level_entry_get_verdict(get_entry(fixture, 4))->best.n_moves, ==, 3);
  g_assert_cmpuint(stats->first_needed[SKB_MECHANIC_CHAIN], ==, 2);
  g_assert_true(stats->first_proved[SKB_MECHANIC_CHAIN]);
  g_assert_cmpuint(stats->first_needed[SKB_MECHANIC_BOX_ON_SPIKES], ==, 3);
  g_assert_cmpuint(stats->first_needed[SKB_MECHANIC_PUSHER_ON_POST], ==, G_MAXUINT);
  g_assert_cmpfloat(g_array_index(stats->curve, double, 1), <, 0);
  g_assert_cmpfloat(g_array_index(stats->curve, double, 2), >=, 0);

  /* A level that is cut is no part of the game. */
  bulk_edit_set_property(fixture->document, chosen, PROPERTY_STATUS, "cut", "Set");
  bulk_edit_set_property(fixture->document, chosen, PROPERTY_CHAPTER, "Docks", "Set");
  g_assert_cmpuint(stats->n_measured, ==, 5);
  g_assert_cmpuint(stats->first_needed[SKB_MECHANIC_CHAIN], ==, 3);
  g_assert_cmpfloat(g_array_index(stats->curve, double, 2), <, 0);
  g_assert_cmpstrv(pack_summary_get_chapters(summary), ((const char *const[]){"Docks", NULL}));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pack/many-levels-in-one-step", test_many_levels_in_one_step);
  g_test_add_func("/pack/filters", test_filters);
  g_test_add_func("/pack/one-level-is-reverted", test_one_level_is_reverted);
  g_test_add_func("/pack/the-summary-follows-the-pack", test_the_summary_follows_the_pack);
  return g_test_run();
}
