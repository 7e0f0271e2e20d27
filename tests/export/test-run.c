/* Every kind of export, through a run of targets. */

#include "export/export-web.h"
#include "export/par-cache.h"
#include "export/target-write.h"
#include "files.h"

static TargetRun *
start_run(const ExportChoice *choice, SupportScratch *scratch, guint only_level)
{
  g_autoptr(SkbPack) pack =
      files_read(NULL, "a.skb", "Push-limit: 1\n#####\n#@$.#\n#####\nSolution: R\n");
  g_autofree char *name = choice->layout == LAYOUT_FILE || only_level != EVERY_LEVEL
                              ? g_strconcat(choice->name, ".", choice->extension, NULL)
                              : g_strdup(choice->name);
  g_autoptr(SkbTarget) target =
      skb_target_new(choice->name, support_scratch_path(scratch, name), 0, NULL);
  g_autoptr(SkbSolver) solver = skb_solver_new();
  TargetRun *run = target_run_new(pack, support_scratch_write(scratch, "a.skb", "@"), solver);

  target_run_add_unsaved(run, target, only_level);
  target_run_check_places(run, NULL);
  target_run_check_levels(run, NULL, NULL);
  return run;
}

static void
assert_writes(const ExportChoice *choice, guint only_level)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  gboolean is_kit = choice->layout == LAYOUT_KIT;

  /* The second time it finds its own output. */
  for (int i = 0; i < 2; i++) {
    g_autoptr(TargetRun) run = start_run(choice, scratch, only_level);
    const TargetOutcome *outcome = target_run_get(run, 0);
    const char *path = skb_target_get_path(outcome->target);

    target_run_write(run, NULL);
    if (choice->content == CONTENT_WEB_GAME && !export_web_check_available(NULL)) {
      support_assert_contains(outcome->messages->pdata[0], "WebAssembly");
      return;
    }
    g_assert_cmpint(outcome->state, ==, TARGET_WRITTEN);
    g_assert_cmpuint(outcome->notes->len, ==, is_kit && !export_web_check_available(NULL));
    g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
    if (choice->content == CONTENT_LEVELS &&
        (choice->layout != LAYOUT_FILE_PER_LEVEL || only_level != EVERY_LEVEL)) {
      g_autofree char *levels = g_build_filename(path, is_kit ? "levels.skb" : NULL, NULL);
      g_autoptr(SkbPack) loaded = files_load(levels);

      g_assert_true(
          skb_level_same_puzzle(skb_pack_get_level(loaded, 0), skb_pack_get_level(run->pack, 0)));
    }
  }
}

static void
test_every_choice_writes(void)
{
  for (const ExportChoice *choice = export_choices; choice->name != NULL; choice++) {
    assert_writes(choice, EVERY_LEVEL);
    if (choice->layout == LAYOUT_FILE_PER_LEVEL)
      assert_writes(choice, 0);
  }
}

static void
test_a_cancelled_export_writes_nothing(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  for (const ExportChoice *choice = export_choices; choice->name != NULL; choice++) {
    g_autoptr(TargetRun) run = start_run(choice, scratch, EVERY_LEVEL);

    target_run_write(run, cancellable);
    g_assert_cmpint(target_run_get(run, 0)->state, ==, TARGET_READY);
    files_assert_listing(support_scratch_path(scratch, ""), "a.skb");
  }
}

static void
test_only_the_obstacles_that_were_shown_are_accepted(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(TargetRun) run = start_run(export_choice_find("folder"), scratch, EVERY_LEVEL);
  TargetOutcome *outcome = target_run_get(run, 0);
  const char *names[] = {"folder/index.xml", "folder/001-level.tmx"};

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    support_scratch_write(scratch, names[i], "somebody’s");
    target_run_write(run, NULL);
    g_assert_cmpint(outcome->state, ==, TARGET_BLOCKED);
    g_assert_cmpuint(outcome->obstacles->len, ==, 1);
    support_assert_contains(outcome->obstacles->pdata[0], names[i] + strlen("folder/"));
    g_assert_cmpstr(support_scratch_read(scratch, names[0]), ==, "somebody’s");
    g_hash_table_add(outcome->accepted, g_strdup(outcome->obstacles->pdata[0]));
    outcome->state = TARGET_READY;
  }
  target_run_write(run, NULL);
  g_assert_cmpint(outcome->state, ==, TARGET_WRITTEN);
}

static void
test_saving_a_folder_asks_and_keeps_all(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack =
      files_read(NULL, "a.skb", "Sokenban-target: xml = /a.xml\n\n#$@.#\nStatus: cut\n");
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(SkbSolver) solver = skb_solver_new();
  const char *folder = support_scratch_path(scratch, "pack");
  g_autoptr(SkbTarget) target = skb_target_new("folder", folder, 0, NULL);
  g_autoptr(TargetRun) run = target_run_new(pack, folder, solver);

  g_assert_true(skb_writer_write_folder(writer, pack, folder, NULL, NULL, NULL, NULL));
  skb_level_set_needs(skb_pack_get_level(pack, 0), "chain");
  run->origin = g_strdup(folder);
  run->is_partial = TRUE;
  target_run_add_unsaved(run, target, EVERY_LEVEL);
  target_run_check_places(run, NULL);
  target_run_check_levels(run, NULL, NULL);
  target_run_write(run, NULL);
  support_assert_contains(target_run_get(run, 0)->obstacles->pdata[0], "own folder");
  support_assert_contains(target_run_get(run, 0)->obstacles->pdata[1], "only partly read");

  run->is_forced = TRUE;
  target_run_change_states(run, TARGET_BLOCKED, TARGET_READY);
  target_run_write(run, NULL);

  g_autoptr(SkbPack) saved = files_load(folder);
  g_assert_true(skb_pack_equal(saved, pack));
}

/* The run has no time to search, so all that it says comes from the analyses that it is given. */
static void
test_the_check_and_par_start_from_what_is_known(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", "Push-limit: 1\n#@-$-.#\n");
  g_autoptr(SkbTarget) target =
      skb_target_new("skb", support_scratch_path(scratch, "b.skb"), SKB_TARGET_FLAGS_PAR, NULL);
  g_autoptr(SkbSolver) solver = skb_solver_new();

  skb_solver_set_time_limit(solver, 1e-9);
  g_autoptr(TargetRun) run =
      target_run_new(pack, support_scratch_write(scratch, "a.skb", "@"), solver);
  run->analyses[0] = skb_analysis_new(skb_pack_get_level(pack, 0), NULL);
  skb_analysis_find_fewest(run->analyses[0], NULL, NULL, NULL);
  target_run_add_unsaved(run, target, EVERY_LEVEL);
  target_run_check_places(run, NULL);
  target_run_check_levels(run, NULL, NULL);
  target_run_write(run, NULL);
  g_assert_cmpuint(target_run_get(run, 0)->messages->len, ==, 0);
  support_assert_contains(support_scratch_read(scratch, "b.skb"), "Par pushes: 2\nPar moves: 3\n");
}

/* Returns the exported text. @win, which may be NULL, is known beforehand. */
static const char *
export_par(SupportScratch *scratch, const char *text, const char *win, double seconds)
{
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", text);
  g_autoptr(SkbTarget) target =
      skb_target_new("skb", support_scratch_path(scratch, "b.skb"), SKB_TARGET_FLAGS_PAR, NULL);
  g_autoptr(SkbSolver) solver = skb_solver_new();

  skb_solver_set_time_limit(solver, seconds);
  g_autoptr(TargetRun) run =
      target_run_new(pack, support_scratch_write(scratch, "a.skb", "@"), solver);
  run->analyses[0] = skb_analysis_new(skb_pack_get_level(pack, 0), NULL);
  if (win != NULL)
    skb_analysis_offer(run->analyses[0], win, NULL);
  target_run_add_unsaved(run, target, EVERY_LEVEL);
  target_run_check_places(run, NULL);
  target_run_write(run, NULL);
  g_assert_cmpint(target_run_get(run, 0)->state, ==, TARGET_WRITTEN);
  return support_scratch_read(scratch, "b.skb");
}

static void
test_a_par_lasts_until_its_level_changes_or_it_is_beaten(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  const char *level = "#-@-$-.#\n";
  const double instant = 1e-9;

  g_assert_null(strstr(export_par(scratch, level, NULL, instant), "Par"));
  support_assert_contains(export_par(scratch, level, "lrlrrRR", instant), "Par moves: 7\n");
  support_assert_contains(export_par(scratch, level, NULL, instant), "Par moves: 7\n");
  support_assert_contains(export_par(scratch, level, "lrrRR", instant), "Par moves: 5\n");
  support_assert_contains(export_par(scratch, level, "lrlrrRR", instant), "Par moves: 5\n");
  g_assert_null(strstr(export_par(scratch, "#-@$--.#\n", NULL, instant), "Par"));

  support_assert_contains(export_par(scratch, level, "lrrRR", instant), "Par moves: 5\n");
  support_assert_contains(export_par(scratch, level, NULL, 100), "Par moves: 3\n");
}

static void
test_the_par_of_a_starved_search_is_not_kept(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", "#@$-.#\n\n#@$--.#\n");
  g_autoptr(SkbSolver) solver = skb_solver_new();
  const char *path = support_scratch_write(scratch, "a.skb", "@");
  g_autoptr(TargetRun) first = target_run_new(pack, path, solver);
  g_autoptr(TargetRun) second = target_run_new(pack, path, solver);

  first->pars[0] = (Par){PAR_FEWEST, 2, 4, .was_starved = TRUE};
  first->pars[1] = (Par){PAR_FEWEST, 3, 3};
  par_cache_save(first);
  par_cache_load(second);
  g_assert_cmpint(second->pars[0].kind, ==, PAR_NOT_SOUGHT);
  g_assert_cmpint(second->pars[1].kind, ==, PAR_FEWEST);
}

static void
test_the_first_picture_that_fails_is_named(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb",
                                       "#@$-.#\nSolution: RR\n\n#@$-.#\nSolution: RL2L\n\n"
                                       "#@$.#\nSolution: L\n\n#@$.#\nSolution: R\n");
  g_autoptr(SkbTarget) target = skb_target_new("gif", support_scratch_path(scratch, "b"), 0, NULL);
  g_autoptr(SkbSolver) solver = skb_solver_new();
  g_autoptr(TargetRun) run =
      target_run_new(pack, support_scratch_write(scratch, "a.skb", "@"), solver);

  target_run_add_unsaved(run, target, EVERY_LEVEL);
  target_run_check_places(run, NULL);
  target_run_write(run, NULL);
  g_assert_cmpstr(target_run_get(run, 0)->messages->pdata[0], ==, "Level 2: Move 3 is rejected.");
  files_assert_listing(support_scratch_path(scratch, ""), "a.skb");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/run/every-choice-writes", test_every_choice_writes);
  g_test_add_func("/run/a-cancelled-export-writes-nothing", test_a_cancelled_export_writes_nothing);
  g_test_add_func("/run/only-the-obstacles-that-were-shown-are-accepted",
                  test_only_the_obstacles_that_were_shown_are_accepted);
  g_test_add_func("/run/saving-a-folder-asks-and-keeps-all",
                  test_saving_a_folder_asks_and_keeps_all);
  g_test_add_func("/run/the-check-and-par-start-from-what-is-known",
                  test_the_check_and_par_start_from_what_is_known);
  g_test_add_func("/run/a-par-lasts-until-its-level-changes-or-it-is-beaten",
                  test_a_par_lasts_until_its_level_changes_or_it_is_beaten);
  g_test_add_func("/run/the-par-of-a-starved-search-is-not-kept",
                  test_the_par_of_a_starved_search_is_not_kept);
  g_test_add_func("/run/the-first-picture-that-fails-is-named",
                  test_the_first_picture_that_fails_is_named);
  return g_test_run();
}
