#include "export/export-task.h"
#include "export/export-web.h"
#include "support.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExportTask, export_task_free)

static ExportTask *
make_task(const ExportChoice *choice, SupportScratch *scratch)
{
  g_autoptr(SkbLevel) level = support_level_new("#####|#@$.#|#####");
  g_autofree char *name = g_strconcat(choice->name, choice->extension, NULL);
  SkbPack *pack = skb_pack_new();

  skb_level_set_push_limit(level, 1);
  skb_level_set_solution(level, "R");
  skb_pack_add_level(pack, level);
  return export_task_new(choice, pack, support_scratch_path(scratch, name));
}

static gboolean
is_missing(const ExportChoice *choice)
{
  return choice->is_web_game && !export_web_check_available(NULL);
}

static void
test_every_choice_writes(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  for (const ExportChoice *choice = export_choices; choice->name != NULL; choice++) {
    g_autoptr(ExportTask) task = make_task(choice, scratch);

    task->despite_losses = TRUE;
    export_task_run(task, NULL);
    if (is_missing(choice)) {
      support_assert_contains(task->error->message, "WebAssembly");
      continue;
    }
    g_assert_no_error(task->error);
    g_assert_true(task->written);
    g_assert_true(g_file_test(task->path, G_FILE_TEST_EXISTS));
    if (choice->format != SKB_FORMAT_AUTO) {
      g_autoptr(SkbPack) loaded = skb_pack_load(task->path, NULL);

      g_assert_true(
          skb_level_same_puzzle(skb_pack_get_level(loaded, 0), skb_pack_get_level(task->pack, 0)));
    }
  }
}

static void
test_a_cancelled_export_writes_nothing(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  for (const ExportChoice *choice = export_choices; choice->name != NULL; choice++) {
    g_autoptr(ExportTask) task = make_task(choice, scratch);

    export_task_run(task, cancellable);
    if (!is_missing(choice))
      g_assert_error(task->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_false(g_file_test(task->path, G_FILE_TEST_EXISTS));
  }
}

static void
test_losses_are_told_before_writing(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  const ExportChoice *choice = export_choices;

  while (choice->format != SKB_FORMAT_SLC)
    choice++;

  g_autoptr(ExportTask) task = make_task(choice, scratch);
  export_task_run(task, NULL);
  g_assert_no_error(task->error);
  g_assert_false(task->written);
  support_assert_contains(task->losses, "solutions");
  g_assert_false(g_file_test(task->path, G_FILE_TEST_EXISTS));
}

static void
test_a_folder_waits_at_its_losses(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(ExportTask) first = make_task(&export_choices[1], scratch);
  g_autoptr(ExportTask) task = make_task(&export_choices[1], scratch);
  const char *name = "folder/001-level.tmx";

  export_task_run(first, NULL);
  g_autofree char *map = g_strconcat(support_scratch_read(scratch, name), "<!-- mine -->", NULL);
  support_scratch_write(scratch, name, map);

  export_task_run(task, NULL);
  g_assert_false(task->written);
  support_assert_contains(task->losses, "comments");
  g_assert_cmpstr(support_scratch_read(scratch, name), ==, map);

  task->despite_losses = TRUE;
  export_task_run(task, NULL);
  g_assert_true(task->written);
  g_assert_cmpstr(support_scratch_read(scratch, name), !=, map);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/task/every-choice-writes", test_every_choice_writes);
  g_test_add_func("/task/a-cancelled-export-writes-nothing",
                  test_a_cancelled_export_writes_nothing);
  g_test_add_func("/task/losses-are-told-before-writing", test_losses_are_told_before_writing);
  g_test_add_func("/task/a-folder-waits-at-its-losses", test_a_folder_waits_at_its_losses);
  return g_test_run();
}
