/* Chapters stay in one piece. A pack is spelt as each level's title and chapter: "Ax Bx C-". */

#include "fixture.h"

#include "document/edits/chapter-edits.h"
#include "document/history/command.h"
#include "document/pack/chapters.h"

#define PACK "Ax Bx Cx Dy Ey F-"

static SkbPack *
make_pack(const char *spelling)
{
  g_auto(GStrv) words = g_strsplit(spelling, " ", -1);
  SkbPack *pack = skb_pack_new();

  for (char **word = words; *word != NULL; word++) {
    g_autoptr(SkbLevel) level = skb_level_new(1, 1);
    SkbDetails *details = skb_level_get_details(level);

    skb_details_set_title(details, (char[]){**word, '\0'});
    property_set(details, PROPERTY_CHAPTER, (*word)[1] != '-' ? *word + 1 : "");
    skb_pack_add_level(pack, level);
  }
  return pack;
}

static Document *
open_pack(const char *spelling)
{
  g_autoptr(SkbPack) pack = make_pack(spelling);

  chapter_set_opening(skb_pack_get_details(pack), "x", "Of x");
  return document_new(pack);
}

static const char *
get_title(Document *document, guint index)
{
  return skb_level_get_title(
      level_entry_get_level(level_list_get(document_get_levels(document), index)));
}

static GPtrArray *
choose(Document *document, const char *titles)
{
  GPtrArray *entries = g_ptr_array_new();

  for (; *titles != '\0'; titles++)
    for (guint i = 0; i < document_get_n_levels(document); i++)
      if (*get_title(document, i) == *titles)
        g_ptr_array_add(entries, level_list_get(document_get_levels(document), i));
  return entries;
}

static void
assert_pack(Document *document, const char *spelling)
{
  g_autoptr(GString) found = g_string_new(NULL);

  for (guint i = 0; i < document_get_n_levels(document); i++)
    g_string_append_printf(found, "%s%s%s", i > 0 ? " " : "", get_title(document, i),
                           *chapter_at(document, i) != '\0' ? chapter_at(document, i) : "-");
  g_assert_cmpstr(found->str, ==, spelling);
}

static const char *
get_opening(Document *document, const char *chapter)
{
  return chapter_get_opening(document_get_details(document), chapter);
}

static void
assert_one_step_to(Document *document, const char *spelling)
{
  assert_pack(document, spelling);
  document_undo(document);
  assert_pack(document, PACK);
  g_assert_cmpstr(get_opening(document, "x"), ==, "Of x");
  g_assert_false(document_is_modified(document));
}

static void
test_giving_gathers(void)
{
  static const char *const cases[][3] = {
      {"F", "x", "Ax Bx Cx Fx Dy Ey"}, {"AF", "y", "Bx Cx Ay Dy Ey Fy"},
      {"B", "z", "Ax Cx Bz Dy Ey F-"}, {"AE", "z", "Az Ez Bx Cx Dy F-"},
      {"BE", "", "Ax Cx B- Dy E- F-"}, {"ABCDEF", "y", "Ay By Cy Dy Ey Fy"},
  };
  g_autoptr(Document) document = open_pack(PACK);

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GPtrArray) chosen = choose(document, cases[i][0]);

    chapter_edit_assign(document, chosen, cases[i][1]);
    g_assert_cmpstr(skb_level_get_title(document_get_level(document)), ==, "A");
    assert_one_step_to(document, cases[i][2]);
  }

  g_autoptr(SkbLevel) metadata = metadata_new(document_get_level(document));
  property_set(skb_level_get_details(metadata), PROPERTY_CHAPTER, "y");
  g_assert_true(level_edit_set_metadata(document, metadata, NULL));
  assert_one_step_to(document, "Bx Cx Ay Dy Ey F-");

  g_autoptr(Document) scattered = open_pack("Ax By Cx Dy");
  g_autoptr(GPtrArray) stray = choose(scattered, "C");
  chapter_edit_assign(scattered, stray, "x");
  assert_pack(scattered, "Ax Cx By Dy");
}

static void
test_moved_levels_join(void)
{
  g_autoptr(Document) document = open_pack(PACK);
  g_autoptr(GPtrArray) some = choose(document, "AF");
  g_autoptr(GPtrArray) last = choose(document, "C");
  g_autoptr(GPtrArray) whole = choose(document, "DE");

  pack_edit_move_level(document, 0, 3);
  assert_one_step_to(document, "Bx Cx Dy Ay Ey F-");
  pack_edit_move_level(document, 2, 3);
  assert_one_step_to(document, "Ax Bx Cy Dy Ey F-");
  bulk_edit_move(document, some, 3, "y");
  assert_one_step_to(document, "Bx Cx Ay Fy Dy Ey");
  bulk_edit_move(document, last, 3, "y");
  assert_one_step_to(document, "Ax Bx Cy Dy Ey F-");
  bulk_edit_move(document, whole, 0, "x");
  assert_one_step_to(document, "Dy Ey Ax Bx Cx F-");
  bulk_edit_move(document, whole, 1, "x");
  assert_one_step_to(document, "Ax Dx Ex Bx Cx F-");
}

static void
test_added_levels_join(void)
{
  static const struct {
    guint after;
    const char *added;
    const char *result;
  } cases[] = {
      {2, "N-", "Ax Bx Cx Nx Dy Ey F-"},       {2, "Nz", "Ax Bx Cx Nx Dy Ey F-"},
      {0, "Nz Oz", "Ax Nx Ox Bx Cx Dy Ey F-"}, {2, "Nz Oz", "Ax Bx Cx Nz Oz Dy Ey F-"},
      {5, "Nx", "Ax Bx Cx Dy Ey F- N-"},       {5, "Nz", "Ax Bx Cx Dy Ey F- Nz"},
  };
  g_autoptr(Document) document = open_pack(PACK);

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = make_pack(cases[i].added);

    chapter_set_opening(skb_pack_get_details(pack), "z", "Of z");
    document_open_level(document, cases[i].after);
    g_assert_true(pack_edit_add_levels(document, pack, NULL));
    g_assert_cmpstr(get_opening(document, "z"), ==, strchr(cases[i].result, 'z') ? "Of z" : "");
    assert_one_step_to(document, cases[i].result);
  }
}

static void
test_whole_chapters(void)
{
  g_autoptr(Document) document = open_pack(PACK);

  chapter_edit_change(document, "x", "z", "New");
  g_assert_cmpstr(get_opening(document, "z"), ==, "New");
  g_assert_cmpstr(get_opening(document, "x"), ==, "");
  assert_one_step_to(document, "Az Bz Cz Dy Ey F-");
  chapter_edit_change(document, "y", "x", "");
  g_assert_cmpstr(get_opening(document, "x"), ==, "Of x");
  assert_one_step_to(document, "Ax Bx Cx Dx Ex F-");

  chapter_edit_move(document, FALSE);
  g_assert_false(document_is_modified(document));
  chapter_edit_move(document, TRUE);
  g_assert_cmpuint(document_get_index(document), ==, 2);
  assert_one_step_to(document, "Dy Ey Ax Bx Cx F-");
  document_open_level(document, 5);
  chapter_edit_move(document, FALSE);
  assert_one_step_to(document, "Ax Bx Cx F- Dy Ey");
}

static void
test_a_reverted_level_stays_in_its_chapter(void)
{
  g_autoptr(Document) document = open_pack(PACK);
  g_autoptr(GPtrArray) chosen = choose(document, "A");

  pack_edit_move_level(document, 0, 3);
  g_assert_cmpuint(bulk_edit_revert(document, chosen), ==, 0);
  pack_edit_set_title(document, chosen->pdata[0], "N");
  assert_pack(document, "Bx Cx Dy Ny Ey F-");
  g_assert_cmpuint(bulk_edit_revert(document, chosen), ==, 1);
  assert_pack(document, "Bx Cx Dy Ay Ey F-");
}

static void
test_sorting(void)
{
  g_autoptr(Document) document = open_pack(PACK);
  g_autoptr(GPtrArray) reversed = choose(document, "FEDCBA");
  g_autoptr(GPtrArray) mixed = choose(document, "CEFADB");
  g_autoptr(GPtrArray) filtered = choose(document, "CA");

  g_assert_true(chapter_edit_sort(document, reversed));
  assert_one_step_to(document, "F- Ey Dy Cx Bx Ax");
  g_assert_false(chapter_edit_sort(document, mixed));
  assert_one_step_to(document, "Cx Ax Bx Ey Dy F-");
  g_assert_true(chapter_edit_sort(document, filtered));
  assert_one_step_to(document, "Cx Bx Ax Dy Ey F-");
}

static void
test_a_level_is_found_again(void)
{
  g_autoptr(Document) document = open_pack(PACK);
  LevelList *levels = document_get_levels(document);

  g_assert_cmpuint(level_list_find_again(levels, "", 4), ==, 4);
  pack_edit_give_ids(document, NULL);
  g_assert_cmpuint(level_list_find_again(levels, "c", 4), ==, 2);
  g_assert_cmpuint(level_list_find_again(levels, "gone", 9), ==, 5);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chapters/giving-gathers", test_giving_gathers);
  g_test_add_func("/chapters/moved-levels-join", test_moved_levels_join);
  g_test_add_func("/chapters/added-levels-join", test_added_levels_join);
  g_test_add_func("/chapters/whole-chapters", test_whole_chapters);
  g_test_add_func("/chapters/a-reverted-level-stays-in-its-chapter",
                  test_a_reverted_level_stays_in_its_chapter);
  g_test_add_func("/chapters/sorting", test_sorting);
  g_test_add_func("/chapters/a-level-is-found-again", test_a_level_is_found_again);
  return g_test_run();
}
