/* Bad and oversized input. Its time and memory are measured in bench/bench-formats.py. */

#include "files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <unistd.h>

#define PACK "<sokenban-pack version='1'>"

static char *
dup_repeated(const char *start, const char *unit, guint count, const char *end)
{
  GString *text = g_string_new(start);

  for (guint i = 0; i < count; i++)
    g_string_append(text, unit);
  return g_string_free(g_string_append(text, end), FALSE);
}

static void
test_each_limit_is_named(void)
{
  static const struct {
    const char *name;
    const char *start;
    const char *unit;
    guint count;
    const char *end;
    const char *message;
  } cases[] = {
      {"a.skb", "", "#", 1025, "", "a.skb:1: The board is larger than the limit of 1024 × 1024"},
      {"a.skb", "", "#\n", 1025, "", "a.skb:1025: The board is larger"},
      {"a.skb", "", "@\n\n", 100001, "", "more levels than the limit of 100000"},
      {"a.sok", "", "#@#\n\n", 100001, "", "more levels than the limit of 100000"},
      {"a.sok", "", "1024#|1023(#@|)\n\n", 65, "", "more cells than the limit of 6"},
      {"a.sok", "#@", "99999", 9, "#", "a.sok:1: Bad run lengths"},
      {"a.sok", "#@", "1(", 65, "#", "64"},
      {"a.xml", PACK, "<a>", 300, "", "nested past the limit of 256"},
      {"a.xml", PACK "<level", " a=''", 100000, "/>", "more attributes than the limit of 64"},
      {"a.tmx", "<map width='1025' height='1'/>", "", 0, "", "a.tmx:1: The board is larger"},
      {"a.tmx", "<map width='1024' height='1024'>", "<layer><data/></layer>", 17, "</map>",
       "expands past the limit of 64 MiB"},
      {"a.tmx", "<map infinite='1'><layer><data><chunk width='2000000000' height='2000000000'/>",
       "", 0, "</data></layer></map>", "expands past the limit of 64 MiB"},
      {"a.tmx",
       "<map infinite='1'><tileset/><layer><data encoding='csv'><chunk x='-2000000000'>1</chunk>",
       "", 0, "<chunk x='2000000000'>1</chunk></data></layer></map>", "The board is larger"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text =
        dup_repeated(cases[i].start, cases[i].unit, cases[i].count, cases[i].end);
    files_assert_unreadable(NULL, cases[i].name, text, cases[i].message);
  }
}

static void
test_an_element_has_up_to_64_attributes(void)
{
  g_autoptr(GString) text = g_string_new(PACK "<level><row>@</row></level></sokenban-pack>");
  gssize end_of_name = strlen(PACK "<level");

  for (int i = 0; i < 64; i++) {
    g_autofree char *attribute = g_strdup_printf(" a%d=''", i);
    g_string_insert(text, end_of_name, attribute);
  }
  skb_pack_unref(files_read(NULL, "a.xml", text->str));
  g_string_insert(text, end_of_name, " xmlns:b='c'");
  files_assert_unreadable(NULL, "a.xml", text->str, "more attributes than the limit of 64");
}

static void
test_the_largest_board_fits(void)
{
  static const char *const names[] = {"a.xml", "a.skb", "a.tmx", "a.sok", "a.slc"};
  g_autoptr(SkbPack) pack = files_read(NULL, "a.sok", "#@$.1020#|1023(#1022-#|)");

  g_assert_cmpint(skb_level_get_width(skb_pack_get_level(pack, 0)), ==, 1024);
  g_assert_cmpint(skb_level_get_height(skb_pack_get_level(pack, 0)), ==, 1024);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *text = files_write(NULL, pack, names[i]);
    g_autoptr(SkbPack) again = files_read(NULL, names[i], text);
    g_assert_true(skb_pack_equal(again, pack));
  }
}

static void
test_entities_are_never_expanded(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  const char *path = support_scratch_path(scratch, "a.xml");

  support_scratch_write(scratch, "row.txt", "@$.");
  support_scratch_write(scratch, "pack.dtd", "<!ENTITY e '@$.'>");
#define USE PACK "<level><row>&e;</row></level></sokenban-pack>"
  files_assert_unreadable(NULL, path, "<!DOCTYPE sokenban-pack [<!ENTITY e '@$.'>]>" USE,
                          "a.xml:1: A DOCTYPE that declares");
  files_assert_unreadable(
      NULL, path, "<!-- <a> -->\n<!DOCTYPE sokenban-pack [<!ENTITY e SYSTEM 'row.txt'>]>" USE,
      "a.xml:2: A DOCTYPE that declares");

  g_autofree char *external = g_strdup_printf("<!DOCTYPE sokenban-pack SYSTEM '%s'>" USE,
                                              support_scratch_path(scratch, "pack.dtd"));
  files_assert_unreadable(NULL, path, external, "Entity 'e' not defined");
}

static void
test_a_referred_file_is_regular_and_bounded(void)
{
  static const char *const targets[][2] = {
      {"folder", "folder: This is not a regular file"},
      {"pipe", "pipe: This is not a regular file"},
      {"huge", "huge: The file is larger than the limit of 64 MiB"},
      {"missing", "missing: No such file"}};
  static const char *const referrers[] = {
      "<map width='1' height='1'><tileset source='FILE'/></map>",
      "<map width='1' height='1'><objectgroup><object template='FILE'/></objectgroup></map>",
      PACK "<level source='FILE'/></sokenban-pack>"};
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  g_assert_no_errno(g_mkdir(support_scratch_path(scratch, "folder"), 0700));
  g_assert_no_errno(mkfifo(support_scratch_path(scratch, "pipe"), 0600));
  g_assert_no_errno(truncate(support_scratch_write(scratch, "huge", ""), (64 << 20) + 1));
  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS(referrers); j++) {
      g_autofree char *text = files_replace(referrers[j], "FILE", targets[i][0]);
      files_assert_unreadable(NULL, support_scratch_path(scratch, "a"), text, targets[i][1]);
    }
  }
}

static void
test_cut_xml_never_loads(void)
{
  static const char *const names[] = {"a.xml", "a.tmx", "a.slc"};
  g_autoptr(SkbPack) pack = files_read(NULL, "a.sok", "#@$.#");

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *text = files_write(NULL, pack, names[i]);
    for (int length = (int)strlen(text) - 2; length > 0; length -= 1 + length / 100) {
      text[length] = '\0';
      files_assert_unreadable(NULL, names[i], text, names[i]);
    }
  }
}

static void
test_bad_run_lengths_cost_only_their_levels(void)
{
  g_autofree char *cheap = dup_repeated("#@$.#\n\n", "#@(3#\n\n", 100, "");
  g_autofree char *costly = dup_repeated("#@$.#\n\n", "#@(999999#\n\n", 100, "");
  g_autoptr(SkbReader) reader = skb_reader_new();

  skb_reader_set_skip_bad_levels(reader, TRUE);
  skb_pack_unref(files_read(reader, "a.sok", cheap));
  g_assert_cmpuint(skb_reader_get_n_bad_levels(reader), ==, 100);
  files_assert_unreadable(reader, "a.sok", costly, "expands past the limit of 64 MiB");
}

static const char *late_pipe;

/* Stands in for GLib's, so that the pipe gets its writer only once the reader waits for one. */
int
g_poll(GPollFD *descriptors, guint n_descriptors, int timeout)
{
  if (late_pipe != NULL) {
    int descriptor = g_open(g_steal_pointer(&late_pipe), O_WRONLY, 0);
    g_assert_cmpint(write(descriptor, "@A.\n", 4), ==, 4);
    close(descriptor);
  }
  return poll((struct pollfd *)descriptors, n_descriptors, timeout);
}

static void
test_a_pipe_is_waited_for(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  const char *path = support_scratch_path(scratch, "pipe");

  g_assert_no_errno(mkfifo(path, 0600));
  late_pipe = path;
  g_autoptr(SkbPack) pack = files_load(path);
  files_assert_pack(pack, "@A.\n");
}

static void
test_the_text_of_a_folder_adds_up(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(GString) index = g_string_new(PACK);
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autofree char *notes = g_strnfill(4 << 20, 'x');
  g_autofree char *level = g_strconcat("@A.\nNotes: ", notes, NULL);

  support_scratch_write(scratch, "level.skb", level);
  for (int i = 0; i < 17; i++) {
    g_autofree char *name = g_strdup_printf("%d.skb", i);
    g_assert_no_errno(symlink("level.skb", support_scratch_path(scratch, name)));
    g_string_append_printf(index, "<level source='%s'/>", name);
  }
  g_string_append(index, "</sokenban-pack>");
  skb_reader_set_skip_bad_levels(reader, TRUE);
  files_assert_unreadable(reader, support_scratch_path(scratch, "index.xml"), index->str,
                          "The folder is past the limit of 64 MiB of text");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/limits/each-limit-is-named", test_each_limit_is_named);
  g_test_add_func("/limits/an-element-has-up-to-64-attributes",
                  test_an_element_has_up_to_64_attributes);
  g_test_add_func("/limits/the-largest-board-fits", test_the_largest_board_fits);
  g_test_add_func("/limits/entities-are-never-expanded", test_entities_are_never_expanded);
  g_test_add_func("/limits/a-referred-file-is-regular-and-bounded",
                  test_a_referred_file_is_regular_and_bounded);
  g_test_add_func("/limits/cut-xml-never-loads", test_cut_xml_never_loads);
  g_test_add_func("/limits/bad-run-lengths-cost-only-their-levels",
                  test_bad_run_lengths_cost_only_their_levels);
  g_test_add_func("/limits/a-pipe-is-waited-for", test_a_pipe_is_waited_for);
  g_test_add_func("/limits/the-text-of-a-folder-adds-up", test_the_text_of_a_folder_adds_up);
  return g_test_run();
}
