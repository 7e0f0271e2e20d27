#include "cli-support.h"

static void
test_answers(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb",
                        "@AA$^.\n\n@AA^.\n\n-$.\n\n@--!\n-$!.\n-#--\n\n@!$.\n--$-\n");
  cli_assert_json(
      folder, "analyze a.skb --level 1 --json", 0,
      "{'level': 1, 'verdict': 'solved', 'fewest_pushes': 2,"
      " 'needs': {'chain': 'yes', 'box-on-spikes': 'yes', 'pusher-on-post': 'no'},"
      " 'matters': {'spikes': 'no', 'posts': 'no'}, 'without': {'pusher-on-post': 'RR'}}");
  cli_assert_json(
      folder, "analyze a.skb --json", 0,
      "{'level': 1}\n"
      "{'level': 2, 'verdict': 'solved'}\n"
      "{'level': 3, 'verdict': 'unsolvable', 'needs': null, 'matters': null}\n"
      "{'level': 4, 'verdict': 'unsolvable', 'needs': null, 'matters': null}\n"
      "{'level': 5, 'needs': {'pusher-on-post': 'yes'},"
      " 'boxes': [{'cell': [2, 0], 'must_move': 'yes'},"
      " {'cell': [2, 1], 'must_move': 'no', 'without': 'rR'}],"
      " 'parts': [{'kind': 'box', 'idle': 'no'},"
      " {'kind': 'box', 'cell': [2, 1], 'idle': 'yes'}, {'kind': 'post', 'idle': 'no'}]}");
}

static void
test_kept_parts_are_not_idle(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "Kept cells: 3,0\n@$.!!\n");
  cli_assert_json(folder, "analyze a.skb --json", 0,
                  "{'parts': [{'kind': 'box'}, {'kind': 'post', 'cell': [4, 0], 'idle': 'yes'}]}");
}

static void
test_mechanics(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "Format: 2\n\n@$~.#?#?\n");
  cli_assert_json(folder, "analyze a.skb --json", 0,
                  "{'needs': {'slide': 'yes', 'portal': 'no', 'fall': 'no', 'gate': 'no'},"
                  " 'parts': [{'kind': 'box', 'idle': 'no'}, {'kind': 'ice', 'idle': 'no'},"
                  " {'kind': 'portal', 'cell': [5, 0], 'idle': 'yes'}]}");
}

static void
test_a_post_that_makes_a_detour_matters(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "-----\n-----\n@$!.-\n-----\n");
  cli_assert_json(folder, "analyze a.skb --json", 0,
                  "{'fewest_pushes': 4, 'matters': {'spikes': 'no', 'posts': 'yes'}}");
}

static void
test_for_people(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "Title: Ferry\n@AA$^.!\n\n$@.\n");
  g_autoptr(SupportRun) run = cli_run(folder, "analyze a.skb", 0);
  support_assert_contains(run->out, "Level 1: Ferry\nIt takes 2 pushes.\n");
  support_assert_contains(run->out, "In every solution:\n"
                                    "  A pushes a crate and a box moves onto spikes in one move  "
                                    "push:A:crate+box-on-spikes\n");
  g_assert_null(strstr(run->out, "A chain push"));
  g_assert_null(strstr(run->out, "portal"));
  g_assert_true(g_regex_match_simple("on a post +not needed +RR", run->out, 0, 0));
  g_assert_true(g_regex_match_simple("Post at 6,0 +idle", run->out, 0, 0));
  support_assert_contains(run->out, "It cannot be won.\n");
}

static void
test_what_it_is_about_and_its_pins(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "Needs: move:A fall:A\n@A$.\n");
  cli_assert_json(folder, "analyze a.skb --json", 0,
                  "{'about': ['push:A:crate'], 'about_complete': true, 'without': {'fall:A': 'R'},"
                  " 'needs': {'chain': 'yes', 'fall': 'no', 'move:A': 'yes', 'fall:A': 'no'}}");
}

static void
test_out_of_time(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "@AA$^.\n\n@AA$^.\nSolution: RR\n");
  cli_assert_json(
      folder, "analyze a.skb --time-limit 1e-9 --json", 0,
      "{'verdict': 'unknown', 'needs': null, 'matters': null}\n"
      "{'verdict': 'solved', 'fewest_pushes': null, 'about': [], 'about_complete': false,"
      " 'needs': {'chain': 'unknown', 'pusher-on-post': 'no'},"
      " 'matters': {'spikes': 'unknown', 'posts': 'no'}}");
  cli_assert_fails(folder, "analyze a.skb --time-limit soon", "sokenban", "soon");
}

static void
test_check_holds_a_level_to_its_pins(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb",
                        "Needs: chain box-on-spikes\n@AA$^.\n\n"
                        "Needs: chain\n-----\n@$-$.\nSolution: RR\n\n"
                        "Needs: magnet\n@$.\n");
  cli_assert_json(folder, "check a.skb --json", 0, "");
  cli_assert_json(folder, "check a.skb --solve --level 1 --json", 0, "");
  cli_assert_json(folder, "check a.skb --solve --json", 1,
                  "{'level': 2, 'severity': 'error', 'code': 'need-broken'}\n"
                  "{'level': 3, 'severity': 'warning', 'code': 'need-unknown'}");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/analyze/answers", test_answers);
  g_test_add_func("/analyze/matters", test_a_post_that_makes_a_detour_matters);
  g_test_add_func("/analyze/for-people", test_for_people);
  g_test_add_func("/analyze/out-of-time", test_out_of_time);
  g_test_add_func("/analyze/check-pins", test_check_holds_a_level_to_its_pins);
  g_test_add_func("/analyze/mechanics", test_mechanics);
  g_test_add_func("/analyze/kept", test_kept_parts_are_not_idle);
  g_test_add_func("/analyze/about", test_what_it_is_about_and_its_pins);
  return g_test_run();
}
