#include "files.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static void
test_links_and_permissions_stay(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_pack_new("@$.");
  const char *real = support_scratch_write(scratch, "real.skb", "old");
  const char *link = support_scratch_path(scratch, "link.skb");
  GStatBuf status;

  g_assert_no_errno(g_chmod(real, 0662));
  g_assert_no_errno(symlink("real.skb", link));
  g_assert_true(skb_pack_save(pack, link, NULL));
  g_assert_cmpstr(support_scratch_read(scratch, "real.skb"), ==, "@$.\n");
  g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno(g_stat(real, &status));
  g_assert_cmpuint(status.st_mode & 0777, ==, 0662);
}

static void
test_a_refusal_touches_nothing(void)
{
  static const char *const cases[][2] = {
      {"a.sok", "cannot hold"}, {"a.doc", "names no format"}, {"none/a.xml", "No such file"}};
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_pack_new("@Aa");

  support_scratch_write(scratch, "a.sok", "old");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(skb_pack_save(pack, support_scratch_path(scratch, cases[i][0]), &error));
    support_assert_contains(error->message, cases[i][0]);
    support_assert_contains(error->message, cases[i][1]);
  }
  g_assert_cmpstr(support_scratch_read(scratch, "a.sok"), ==, "old");
  files_assert_listing(support_scratch_path(scratch, ""), "a.sok");
}

/* A limit on the size of files fails a write half way, as a full disk does. */
static void
test_a_full_disk_keeps_the_old_bytes(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_pack_new("@$.");
  g_autoptr(GError) error = NULL;
  const char *path = support_scratch_write(scratch, "a.xml", "old");
  struct rlimit usual;

  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
  gboolean saved = skb_pack_save(pack, path, &error);
  setrlimit(RLIMIT_FSIZE, &usual);

  g_assert_false(saved);
  support_assert_contains(error->message, "a.xml: File too large");
  g_assert_cmpstr(support_scratch_read(scratch, "a.xml"), ==, "old");
  files_assert_listing(support_scratch_path(scratch, ""), "a.xml");
}

static void
test_a_map_holds_one_level(void)
{
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", "@$.\n\n.$@\n");
  files_assert_unwritable(pack, "a.tmx", "A Tiled map holds one level, and the pack has 2");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/saving/links-and-permissions-stay", test_links_and_permissions_stay);
  g_test_add_func("/saving/a-refusal-touches-nothing", test_a_refusal_touches_nothing);
  g_test_add_func("/saving/a-full-disk-keeps-the-old-bytes", test_a_full_disk_keeps_the_old_bytes);
  g_test_add_func("/saving/a-map-holds-one-level", test_a_map_holds_one_level);
  return g_test_run();
}
