/* What a killed program leaves is finished or cleared, and what a running one holds is left alone. */

#include "files.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#define OLD "@$.\n\n@A.\n\n@B.\n"
#define NEW "@B.\n\n@$.\n"
#define OLD_FILES "001-level.tmx 002-level.tmx 003-level.tmx index.xml"
#define NEW_FILES "001-level.tmx 002-level.tmx index.xml"

static SkbWriter *
prepare(const char *folder, const char *text)
{
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", text);
  SkbWriter *writer = skb_writer_new();

  g_assert_true(skb_writer_prepare_folder(writer, pack, folder, NULL, NULL, NULL, NULL));
  return writer;
}

static const char *
export_old(SupportScratch *scratch)
{
  const char *folder = support_scratch_path(scratch, "");
  g_autoptr(SkbWriter) writer = prepare(folder, OLD);

  g_assert_true(skb_writer_commit(writer, NULL));
  return folder;
}

/* Gives the hidden folder that the killed export left. */
static char *
kill_an_export(const char *folder)
{
  pid_t child = fork();
  if (child == 0) {
    prepare(folder, NEW);
    raise(SIGKILL);
  }
  g_assert_cmpint(waitpid(child, NULL, 0), ==, child);

  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  const char *name = g_dir_read_name(entries);
  while (name != NULL && *name != '.')
    name = g_dir_read_name(entries);
  g_assert_nonnull(name);
  return g_strdup(name);
}

/* Leaves the folder as a kill does that comes after the first file of the swap. */
static void
kill_a_swap(SupportScratch *scratch)
{
  g_autofree char *hidden = kill_an_export(support_scratch_path(scratch, ""));
  g_autofree char *mark = g_build_filename(hidden, "swapping", NULL);
  g_autofree char *first = g_build_filename(hidden, "new-001-level.tmx", NULL);

  support_scratch_write(scratch, mark, "");
  g_assert_no_errno(g_rename(support_scratch_path(scratch, first),
                             support_scratch_path(scratch, "001-level.tmx")));
}

static void
assert_holds(const char *folder, const char *text)
{
  g_autoptr(SkbPack) pack = files_load(folder);
  files_assert_pack(pack, text);
}

static void
test_a_save_clears_leftovers(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_pack_new("@$.");
  const char *folder = export_old(scratch);

  g_free(kill_an_export(folder));
  support_scratch_write(scratch, ".sokenban-backup/notes", "mine");
  g_assert_true(skb_pack_save(pack, support_scratch_path(scratch, "z.skb"), NULL));
  files_assert_listing(folder, ".sokenban-backup " OLD_FILES " z.skb");
  assert_holds(folder, OLD);
}

static void
test_a_begun_swap_is_finished(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  const char *folder = export_old(scratch);

  kill_a_swap(scratch);
  assert_holds(folder, NEW);
  files_assert_listing(folder, NEW_FILES);

  export_old(scratch);
  kill_a_swap(scratch);
  files_assert_listing(export_old(scratch), OLD_FILES);
  assert_holds(folder, OLD);
}

static void
test_an_edit_after_the_kill_stays(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  const char *folder = export_old(scratch);
  struct utimbuf later = {.modtime = time(NULL) + 60};

  kill_a_swap(scratch);
  g_assert_no_errno(g_utime(support_scratch_path(scratch, "002-level.tmx"), &later));
  assert_holds(folder, "@B.\n\n@A.\n");
}

static void
test_a_prepared_export_waits(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  const char *folder = export_old(scratch);

  skb_writer_unref(prepare(folder, NEW));
  files_assert_listing(folder, OLD_FILES);

  g_autoptr(SkbWriter) writer = prepare(folder, NEW);
  assert_holds(folder, OLD);
  g_assert_true(skb_writer_commit(writer, NULL));
  files_assert_listing(folder, NEW_FILES);
  assert_holds(folder, NEW);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/interruptions/a-save-clears-leftovers", test_a_save_clears_leftovers);
  g_test_add_func("/interruptions/a-begun-swap-is-finished", test_a_begun_swap_is_finished);
  g_test_add_func("/interruptions/an-edit-after-the-kill-stays", test_an_edit_after_the_kill_stays);
  g_test_add_func("/interruptions/a-prepared-export-waits", test_a_prepared_export_waits);
  return g_test_run();
}
