#include "asking.h"
#include "document/insights/pack-analysis.h"

#define LEVELS "@-A-a/$@./@$$-./@AA$^./b|-|B|-|@"

static void
test_stats(void)
{
  g_autoptr(Document) document = open_levels(LEVELS);
  g_autoptr(PackAnalysis) pack_analysis = pack_analysis_new(document);

  g_assert_false(pack_analysis_get_level_stats(pack_analysis, 0)->is_in);
  ask_and_await(pack_analysis);

  const LevelStats *first = pack_analysis_get_level_stats(pack_analysis, 0);
  g_assert_true(first->fewest);
  g_assert_cmpuint(first->score.n_pushes, ==, 2);
  g_assert_cmpuint(first->score.n_moves, ==, 3);
  g_assert_cmpint(pack_analysis_get_level_stats(pack_analysis, 1)->verdict, ==,
                  SKB_VERDICT_UNSOLVABLE);
  g_assert_cmpuint(pack_analysis_get_level_stats(pack_analysis, 3)->n_boxes, ==, 2);
  g_assert_cmpuint(pack_analysis_get_original(pack_analysis, 3), ==, 3);
  g_assert_cmpuint(pack_analysis_get_original(pack_analysis, 4), ==, 0);

  const PackStats *pack = pack_analysis_get_pack_stats(pack_analysis);
  g_assert_cmpuint(pack->n_in, ==, 5);
  g_assert_cmpuint(pack->n_duplicates, ==, 1);
  g_assert_cmpuint(pack->most.n_moves, ==, 3);
  g_assert_cmpuint(pack->first_needed[SKB_MECHANIC_CHAIN], ==, 2);
  g_assert_true(pack->first_proved[SKB_MECHANIC_CHAIN]);
  g_assert_cmpuint(pack->first_needed[SKB_MECHANIC_BOX_ON_SPIKES], ==, 3);
  g_assert_cmpuint(pack->first_needed[SKB_MECHANIC_PUSHER_ON_POST], ==, G_MAXUINT);
}

static void
test_follows_the_pack(void)
{
  g_autoptr(Document) document = open_levels(LEVELS);
  g_autoptr(PackAnalysis) pack_analysis = pack_analysis_new(document);
  g_autoptr(GPtrArray) none = g_ptr_array_new_with_free_func(g_object_unref);

  ask_and_await(pack_analysis);
  document_begin(document, "Delete");
  document_splice(document, 1, 2, none, 0);
  document_commit(document);
  g_assert_cmpuint(pack_analysis_get_pack_stats(pack_analysis)->n_in, ==, 0);

  await(pack_analysis);
  g_assert_cmpuint(pack_analysis_get_pack_stats(pack_analysis)->first_needed[SKB_MECHANIC_CHAIN],
                   ==, 1);
  g_assert_cmpuint(pack_analysis_get_original(pack_analysis, 2), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pack-analysis/stats", test_stats);
  g_test_add_func("/pack-analysis/follows-the-pack", test_follows_the_pack);
  return g_test_run();
}
