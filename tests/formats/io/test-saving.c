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

static void
test_a_link_to_nothing_is_written_through(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_pack_new("@$.");

  g_assert_no_errno(symlink("real.skb", support_scratch_path(scratch, "link.skb")));
  g_assert_true(skb_pack_save(pack, support_scratch_path(scratch, "link.skb"), NULL));
  g_assert_cmpstr(support_scratch_read(scratch, "real.skb"), ==, "@$.\n");
}

/* What this user or this file system cannot set is compared all the same. */
static void
test_owner_and_attributes_stay(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_pack_new("@$.");
  const char *path = support_scratch_write(scratch, "a.skb", "old");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  const char *names[] = {"xattr::origin", "unix::uid", "unix::gid"};

  g_file_set_attribute_string(file, names[0], "club\\x00\\xff", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_file_set_attribute_uint32(file, names[1], 4321, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_file_set_attribute_uint32(file, names[2], 4322, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr(GFileInfo) before = g_file_query_info(file, "xattr::*,unix::*", 0, NULL, NULL);
  g_assert_true(skb_pack_save(pack, path, NULL));
  g_autoptr(GFileInfo) after = g_file_query_info(file, "xattr::*,unix::*", 0, NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *old = g_file_info_get_attribute_as_string(before, names[i]);
    g_autofree char *kept = g_file_info_get_attribute_as_string(after, names[i]);
    g_assert_cmpstr(kept, ==, old);
  }
}

static void
test_a_hard_link_is_named_before_it_breaks(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_pack_new("@$.");
  g_autoptr(SkbWriter) writer = skb_writer_new();
  const char *path = support_scratch_write(scratch, "a.skb", "old");

  g_assert_no_errno(link(path, support_scratch_path(scratch, "twin")));
  g_assert_true(skb_writer_prepare_path(writer, pack, path, NULL));
  files_assert_messages(skb_writer_get_losses(writer),
                        "“a.skb” is parted from its other hard links");
  g_assert_cmpstr(support_scratch_read(scratch, "a.skb"), ==, "old");
  g_assert_true(skb_writer_commit(writer, NULL));
  g_assert_cmpstr(support_scratch_read(scratch, "a.skb"), ==, "@$.\n");

  g_assert_true(skb_writer_write_path(writer, pack, path, NULL));
  files_assert_messages(skb_writer_get_losses(writer), NULL);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/saving/links-and-permissions-stay", test_links_and_permissions_stay);
  g_test_add_func("/saving/a-refusal-touches-nothing", test_a_refusal_touches_nothing);
  g_test_add_func("/saving/a-full-disk-keeps-the-old-bytes", test_a_full_disk_keeps_the_old_bytes);
  g_test_add_func("/saving/a-map-holds-one-level", test_a_map_holds_one_level);
  g_test_add_func("/saving/a-link-to-nothing-is-written-through",
                  test_a_link_to_nothing_is_written_through);
  g_test_add_func("/saving/owner-and-attributes-stay", test_owner_and_attributes_stay);
  g_test_add_func("/saving/a-hard-link-is-named-before-it-breaks",
                  test_a_hard_link_is_named_before_it_breaks);
  return g_test_run();
}
