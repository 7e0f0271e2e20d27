#include "cli-support.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define HOOK "Id: hook\n#@-$.-#\nSolution: rlrR\nNotes: secret\nStatus: final\n; a remark\n"
#define ODD "Id: ../Hook\n#@$.#\nSokenban-moves: must-win Again = R\nstatus: Final\n"
#define BROKEN_DRAFT "Id: corner\n#@.$#\nStatus: draft\n"

/* @targets has a line for each. */
static void
write_pack(SupportScratch *folder, const char *targets, const char *levels)
{
  g_autoptr(GString) text = g_string_new(targets);

  g_string_replace(text, "\n", "\nSokenban-target: ", 0);
  g_string_prepend(text, "Sokenban-target: ");
  g_string_append_printf(text, "\n\n%s", levels);
  support_scratch_write(folder, "game/a.skb", text->str);
}

static void
run(SupportScratch *folder, const char *arguments, int status, const char *error_part)
{
  g_autoptr(SupportRun) done = cli_run(folder, arguments, status);

  if (error_part != NULL)
    support_assert_contains(done->err, error_part);
  else
    g_assert_cmpstr(done->err, ==, "");
}

static void
test_a_target_strips_and_adds(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  write_pack(folder,
             "skb final-only no-solutions no-notes par = out/deep/b.skb\nxml final-only = b.xml",
             HOOK "\n" BROKEN_DRAFT "\n" ODD "Par moves: 9\n");
  cli_assert_json(folder, "export game/a.skb --json", 0,
                  "{'format': 'skb', 'state': 'written', 'levels': 2}\n{'format': 'xml'}");
  g_assert_cmpstr(support_scratch_read(folder, "game/out/deep/b.skb"), ==,
                  "Id: hook\n#@-$.-#\nStatus: final\nPar pushes: 1\nPar moves: 2\n\n"
                  "Id: ../Hook\n#@$.#\nstatus: Final\nPar moves: 9\nPar pushes: 1\n");
  cli_assert_json(folder, "info game/b.xml --json", 0,
                  "{'targets': [], 'levels': [{'notes': 'secret', 'solution': 'rlrR'}, {}]}");
}

static void
test_typed_properties_count_as_solutions_and_par(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  write_pack(folder, "skb no-solutions par = b.skb",
             "#@-$.#\nFirst try: rlrR\nMood: dull\nPAR PUSHES: 4\n");
  run(folder, "export game/a.skb", 0, "“First try” seems to be a solution");
  g_assert_cmpstr(support_scratch_read(folder, "game/b.skb"), ==,
                  "#@-$.#\nMood: dull\nPAR PUSHES: 4\nPar moves: 2\n");
}

static void
test_errors_stop_the_targets_that_take_them(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  write_pack(folder, "xml = all.xml\nxml final-only = final.xml", HOOK "\n" BROKEN_DRAFT);
  run(folder, "export game/a.skb", 1, "[unsolvable]\ngame/all.xml: Not written");
  g_assert_null(support_scratch_read(folder, "game/all.xml"));
  support_assert_contains(support_scratch_read(folder, "game/final.xml"), "pack version=\"1\"");
  run(folder, "export game/a.skb --despite-errors", 0, "[unsolvable]");
  support_assert_contains(support_scratch_read(folder, "game/all.xml"), "corner");

  write_pack(folder, "xml = part.xml", HOOK "\n#@&#\n");
  run(folder, "export game/a.skb", 1, "only partly read");
  g_assert_null(support_scratch_read(folder, "game/part.xml"));
}

static void
test_reordering_renames_nothing(void)
{
  static const char targets[] = "folder name-by-id = maps\nsvg name-by-id = maps";
  g_autoptr(SupportScratch) folder = support_scratch_new();
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, "../Hook", -1);
  g_autofree char *odd = g_strdup_printf("game/maps/hook-%.10s.tmx", sum);

  for (int i = 0; i < 2; i++) {
    write_pack(folder, targets, i == 0 ? HOOK "\n" ODD : ODD "\n" HOOK);
    run(folder, "export game/a.skb", 0, "Comments are dropped");
    support_assert_contains(support_scratch_read(folder, "game/maps/hook.tmx"), "rlrR");
    support_assert_contains(support_scratch_read(folder, odd), "../Hook");
    g_assert_nonnull(support_scratch_read(folder, "game/maps/hook.svg"));
    g_assert_null(support_scratch_read(folder, "game/maps/hook-2.tmx"));
  }

  write_pack(folder, "folder = maps", ODD);
  run(folder, "export game/a.skb", 0, NULL);
  g_assert_null(support_scratch_read(folder, "game/maps/hook.tmx"));
  g_assert_null(support_scratch_read(folder, odd));
}

static void
make_link(SupportScratch *folder, const char *name, const char *target)
{
  g_assert_no_errno(symlink(target, support_scratch_path(folder, name)));
}

static void
test_other_places_need_the_flag(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  g_autofree char *absolute =
      g_strconcat("xml = ", support_scratch_path(folder, "out/c.xml"), NULL);
  const char *const cases[][2] = {
      {"xml = ../out/a.xml", "out/a.xml"},
      {"xml = ../game-2/b.xml", "game-2/b.xml"},
      {absolute, "out/c.xml"},
      {"xml = away/new/d.xml", "out/new/d.xml"},
      {"xml = dangling.xml", "out/e.xml"},
      {"svg name-by-id = art", "out/hook.svg"},
      {"xml = .git/f.xml", "game/.git/f.xml"},
      {"xml = Makefile", "game/Makefile"},
  };

  support_scratch_write(folder, "out/other", "");
  support_scratch_write(folder, "game/art/other", "");
  make_link(folder, "game/away", "../out");
  make_link(folder, "game/dangling.xml", "../out/e.xml");
  make_link(folder, "game/art/hook.svg", "../../out/hook.svg");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_pack(folder, cases[i][0], HOOK);
    run(folder, "export game/a.skb --despite-errors", 2, cases[i][1]);
    g_assert_null(support_scratch_read(folder, cases[i][1]));
    run(folder, "export game/a.skb --trust-paths", 0, NULL);
    g_assert_nonnull(support_scratch_read(folder, cases[i][1]));
  }
}

static void
test_the_pack_is_never_written_over(void)
{
  static const char *const targets[] = {"skb = a.skb", "skb = link.skb", "folder = ."};
  g_autoptr(SupportScratch) folder = support_scratch_new();

  write_pack(folder, "skb = ../whole/001-level.skb\nfolder = ../whole", HOOK);
  run(folder, "convert game/a.skb whole/ --to skb", 0, NULL);
  cli_assert_json(folder, "export whole --trust-paths --json", 2,
                  "{'state': 'failed'}\n{'state': 'failed'}");

  make_link(folder, "game/link.skb", "a.skb");
  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
    write_pack(folder, targets[i], HOOK);
    run(folder, "export game/a.skb --trust-paths", 2, "over the pack itself");
    support_assert_contains(support_scratch_read(folder, "game/a.skb"), "Sokenban-target");
  }
}

static void
test_targets_that_cannot_run(void)
{
  static const char *const cases[][2] = {
      {"word = b.doc", "game/b.doc: There is no export format “word”"},
      {"xml final-only = b.xml", "No level has the status “final”"},
      {"sok = b.sok", "game/b.sok: Level 1: Classic Sokoban cannot hold"},
      {"xml = b.xml\nxml par = ./b.xml", "mix with those of the target “xml = b.xml”"},
      {"gif no-solutions = films", "cannot leave solutions out"},
      {"gif = films", "Level 1 has no stored solution"},
  };
  g_autoptr(SupportScratch) folder = support_scratch_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_pack(folder, cases[i][0], "#@A.#\n");
    run(folder, "export game/a.skb", 2, cases[i][1]);
  }
  support_scratch_write(folder, "game/b.xml", "#@A.#\n");
  cli_assert_fails(folder, "export game/b.xml", "game/b.xml: ", "no export targets");
  cli_assert_fails(folder, "export game/a.skb --level 1", "sokenban: ", "--level");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/a-target-strips-and-adds", test_a_target_strips_and_adds);
  g_test_add_func("/export/errors-stop-the-targets-that-take-them",
                  test_errors_stop_the_targets_that_take_them);
  g_test_add_func("/export/reordering-renames-nothing", test_reordering_renames_nothing);
  g_test_add_func("/export/other-places-need-the-flag", test_other_places_need_the_flag);
  g_test_add_func("/export/the-pack-is-never-written-over", test_the_pack_is_never_written_over);
  g_test_add_func("/export/targets-that-cannot-run", test_targets_that_cannot_run);
  g_test_add_func("/export/typed-properties-count-as-solutions-and-par",
                  test_typed_properties_count_as_solutions_and_par);
  return g_test_run();
}
