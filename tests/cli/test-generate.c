#include "cli-support.h"

static void
test_a_pack_that_passes_the_check(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  cli_assert_json(
      folder,
      "generate a.xml --size 5x5 --needs Chain --pushes 2-5 --count 2 --seed 7 --time-limit 170 --json",
      0, "{'file': 'a.xml', 'levels': 2, 'cut_short': false}");
  support_assert_contains(support_scratch_read(folder, "a.xml"), "id=\"seed7-2\" needs=\"chain");
  g_autoptr(SupportRun) check = cli_run(folder, "check a.xml --solve", 0);
  support_assert_contains(check->out, "Levels: 2. Errors: 0. Warnings: 0.");
}

static void
test_a_kept_rectangle(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "@$.\n\n#######\n#^@$-.#\n#-----#\n#######\n");
  support_run_free(cli_run(
      folder, "generate b.skb --from a.skb --level 2 --keep 0,0,4,2 --count 1 --time-limit 170",
      0));
  support_assert_contains(support_scratch_read(folder, "b.skb"), "\n#^@$");
}

static void
test_any_pin_and_shapes(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_run_free(cli_run(
      folder,
      "generate a.skb --size 6x5 --needs 'drop:crate,\tmove:crate\r' --shapes 'crate\r' --boxes 1 --pushes 2-4 --count 1 --time-limit 170",
      0));
  support_assert_contains(support_scratch_read(folder, "a.skb"), "Needs: drop:crate move:crate");
  support_run_free(cli_run(folder, "check a.skb --solve", 0));
}

static void
test_too_few_levels(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  g_autoptr(SupportRun) run =
      cli_run(folder, "generate a.skb --size 5x3 --pushes 9-12 --time-limit 0.1", 3);

  support_assert_contains(run->err, "No level was found");
  g_assert_null(support_scratch_read(folder, "a.skb"));
}

static void
test_wrong_orders(void)
{
  static const char *const cases[][2] = {
      {"a.skb --size 7", "is not a size"},
      {"a.skb --size 3x3", "no room"},
      {"a.skb --pushes 9-2", "at least 9 and at most 2"},
      {"a.skb --pushes many", "is not a range"},
      {"a.skb --needs chain,magic", "magic"},
      {"a.skb --needs chain,fall:bb", "“fall:bb” is not a pin"},
      {"a.skb --shapes blob", "domino"},
      {"a.skb --boxes 9", "from 1 to 8"},
      {"a.skb --difficulty hard", "is not a range"},
      {"a.skb --difficulty 6,5-2", "at least 6.5 and at most 2"},
      {"a.skb --aim start", "needs --from"},
      {"a.skb --from b.skb --aim start --boxes 3", "keeps the level’s boxes"},
      {"a.skb --from c.skb --aim start", "no pusher"},
      {"a.skb --needs chain --boxes 1", "more boxes"},
      {"a.skb --count 0", "from 1 to"},
      {"a.skb --keep 0,0,1,1", "need --from"},
      {"a.skb --from b.skb --size 7x7", "do not go together"},
      {"a.skb --from b.skb --keep 2,0,2,1", "does not lie within"},
      {"a.png", "must end in"},
      {"a.sok", "must end in"},
      {"nowhere/a.skb --size 3x3", "nowhere/a.skb: "},
      {"./b.skb --from b.skb", "would replace"},
      {"a.tmx", "holds one level"},
  };
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "b.skb", "@$.\n");
  support_scratch_write(folder, "c.skb", "-$.\n");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *call = g_strconcat("generate ", cases[i][0], NULL);
    g_autoptr(SupportRun) run = cli_run(folder, call, 2);
    support_assert_contains(run->err, cases[i][1]);
  }
}

static void
test_analyze_gives_the_difficulty(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", ".$@$.\n\n@.$\n");
  g_autoptr(SupportRun) run = cli_run(folder, "analyze a.skb --json --level 1", 0);
  support_assert_contains(run->out,
                          "\"measures\":{\"sampled\":false,\"solutions\":1,\"box_changes\":1");
  cli_assert_json(folder, "analyze a.skb --json --level 1", 0, "{'difficulty': 0.59}");
  cli_assert_json(folder, "analyze a.skb --json --level 2", 0, "{'difficulty': null}");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/generate/a-pack-that-passes-the-check", test_a_pack_that_passes_the_check);
  g_test_add_func("/generate/a-kept-rectangle", test_a_kept_rectangle);
  g_test_add_func("/generate/any-pin-and-shapes", test_any_pin_and_shapes);
  g_test_add_func("/generate/too-few-levels", test_too_few_levels);
  g_test_add_func("/generate/wrong-orders", test_wrong_orders);
  g_test_add_func("/generate/analyze-gives-the-difficulty", test_analyze_gives_the_difficulty);
  return g_test_run();
}
