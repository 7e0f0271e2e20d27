/* Classic text as people lay it out: which board a run of text is about, and what is a row. */

#include "files.h"

#define BOARD "#####\n#@$.#\n#####\n"
#define LEVEL "Push-limit: 1\n" BOARD

/* "TITLE/AUTHOR/NOTES" less the slashes at its end. */
static void
append_details(GString *out, const SkbDetails *details)
{
  g_string_append_printf(out, "%s/%s/%s", skb_details_get_title(details),
                         skb_details_get_author(details), skb_details_get_notes(details));
  while (g_str_has_suffix(out->str, "/"))
    g_string_truncate(out, out->len - 1);
}

/* In @layout "[]" stands for a board. @expected has the pack's details, then each level's. */
static void
assert_layout(const char *layout, const char *expected, const char *warning)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GString) text = g_string_new(layout);
  g_autoptr(GString) found = g_string_new(NULL);

  g_string_replace(text, "[]", BOARD, 0);
  g_autoptr(SkbPack) pack = files_read(reader, "a.sok", text->str);
  append_details(found, skb_pack_get_details(pack));
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    append_details(g_string_append_c(found, '|'),
                   skb_level_get_details(skb_pack_get_level(pack, i)));

  g_autofree char *warnings = g_strjoinv("\n", (char **)skb_reader_get_warnings(reader));
  if (!g_str_equal(found->str, expected) ||
      (warning != NULL ? strstr(warnings, warning) == NULL : *warnings != '\0')) {
    g_autofree char *shown = g_strescape(layout, NULL);
    g_test_message("%s gives %s %s", shown, found->str, warnings);
    g_test_fail();
  }

  g_autofree char *written = files_write(NULL, pack, "a.sok");
  g_autoptr(SkbPack) again = files_read(reader, "a.sok", written);
  g_assert_true(skb_pack_equal(again, pack));
  files_assert_messages(skb_reader_get_warnings(reader), NULL);
}

static void
assert_layouts(const char *const (*cases)[3], gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    assert_layout(cases[i][0], cases[i][1], cases[i][2]);
}

static void
test_headings_above(void)
{
  static const char *const cases[][3] = {
      {";Sheds\n;for rain\n;SHED 1\n[];SHED 2\n[];SHED 3\n[]",
       "//Sheds\nfor rain|SHED 1|SHED 2|SHED 3"},
      {";Sheds\n;for rain\n;Fern\n[];Moss\n[];Reed\n[]", "//Sheds\nfor rain|Fern|Moss|Reed"},
      {"; 1\n[]; hard\n; 2\n[]; 3\n[]; the end\n", "|1//hard|2|3//the end"},
      {"Level 1\n'a'\n[]\nLevel 2\n'b'\n[]\nLevel 3\n[]", "|Level 1//'a'|Level 2//'b'|Level 3"},
      {"Fern\na\n[]\nMoss\nb\nc\n[]", "|Fern//a|Moss//b\nc"},
      {"Fern\na\n[]Moss\nb\n[]Reed\nc\n[]", "|Fern//a|Moss//b|Reed//c"},
      {"Fern\na\n\n[]\nMoss\nb\n\n[]", "|Fern//a|Moss//b"},
      {"All\n\nFern\na\n[]\nMoss\n[]", "//All|Fern//a|Moss"},
      {"All\nby us\n\n[]\nMoss\n\n[]", "//All\nby us||Moss"},
      {"; 1\n\n[]\n; 2\n'b'\n\n[]\n; 3\n\n[]", "|1|2//'b'|3"},
      {"Level 1\n\na\n\n[]\nLevel 2\n\nb\n\n[]", "|Level 1//a|Level 2//b"},
      {"Fern\nAuthor: A\n[]\nMoss\nAuthor: B\n[]", "|Fern/A|Moss/B"},
      {"Fern\n[]Author: A\nMoss\n[]Author: B\n", "|Fern/A|Moss/B"},
      {"Fern\n\n[]a\n\nMoss\n\n[]b\n", "|Fern//a|Moss//b"},
      {"Fern\n\n[]\nMoss\n\n[]\nThe end\n", "|Fern|Moss//The end"},
      {"Fern\n\n[]Moss\n\n[]", "|Fern|Moss"},
      {"Collection: All\nFern\n[]Moss\n[]", "All|Fern|Moss"},
      {"Fern\na\n[]Moss\nb\n[]\nThe end\n", "|Fern//a|Moss//b\n\nThe end"},
      {"Fern\na\n\n[]\nMoss\nb\n\n[]\nThe end\n", "|Fern//a|Moss//b\n\nThe end"},
      {"Fern\na\n[]", "|Fern//a"},
  };
  assert_layouts(cases, G_N_ELEMENTS(cases));
}

static void
test_rules(void)
{
  static const char *const cases[][3] = {
      {"1\n[]~\n2\n[]~\n3\n[]", "|1|2|3"},
      {"Fern\n[]a\n=====\nMoss\nb\n[]", "|Fern//a|Moss//b"},
      {"Fern\n----\n[]\nMoss\n----\n[]", "|Fern|Moss"},
      {";---\n; Fern\n;---\n\n[]\n;---\n; Moss\n;---\n\n[]", "|Fern|Moss"},
      {"Fern\n[]───\nMoss\n[]", "|Fern|Moss"},
      {"[]———\n[]", "||"},
      {"[]Fern\n~\n[]Moss\n", "|Fern|Moss"},
      {"; 1\n\n[]\n---\n\n; 2\n\n[]\n---\n", "|1|2"},
      {"=====\nAll\n=====\n\n1\n[]a\n* * *\nb\n\n2\n[]\n;########\n", "//All|1//a\n\nb|2"},
      {"[]Notes: ---\n", "|//---"},
      {"[]\n###\n# #\n###\n", "|//###\n# #\n###", "read as a note"},
  };
  assert_layouts(cases, G_N_ELEMENTS(cases));
}

static void
test_titles_below(void)
{
  static const char *const cases[][3] = {
      {"; All\n\n[]; Fern\n\n[]; Moss\n; b\n\n[]; Reed\n", "//All|Fern|Moss//b|Reed"},
      {"; All\n\n[]; Fern\n\n; a\n\n[]; Moss\n\n[]; Reed\n", "//All|Fern//a|Moss|Reed"},
      {"[]; Fern\n[]; Moss\n; b\n[]; Reed\n", "|Fern|Moss//b|Reed"},
      {"; All\n[]; 1\n[]; 2\n", "//All|1|2"},
      {"[]Fern\n\n[]Moss\n", "|Fern|Moss"},
      {"[]\nFern\n\n[]\nMoss\n", "|Fern|Moss"},
      {"[]; Fern\n\n[]; Moss\n\n[]", "|Fern|Moss|"},
  };
  assert_layouts(cases, G_N_ELEMENTS(cases));
}

static void
test_keys(void)
{
  static const char *const cases[][3] = {
      {"Title: Fern\nAuthor: A\n[]Title: Moss\nAuthor: B\n[]", "|Fern/A|Moss/B"},
      {"Author: A\nTitle: Fern\n[]Author: B\nTitle: Moss\n[]", "|Fern/A|Moss/B"},
      {"Title: Fern\n[]Author: A\nTitle: Moss\n[]Author: B\n", "|Fern/A|Moss/B"},
      {"Title: Fern\nAuthor: A\n\n[]\nTitle: Moss\nAuthor: B\n\n[]", "|Fern/A|Moss/B"},
      {"Title: All\nAuthor: Us\nTitle: Fern\n[]Title: Moss\n[]", "All/Us|Fern|Moss"},
      {"Title: All\nAuthor: Us\n[]Title: Fern\n[]Title: Moss\n", "All/Us|Fern|Moss"},
      {"Title: All\n\n[]\nTitle: Fern\n\n[]\nTitle: Moss\n", "All|Fern|Moss"},
      {"Title: All\n\n[]Title: Fern\n[]", "All|Fern|"},
  };
  assert_layouts(cases, G_N_ELEMENTS(cases));
}

static void
test_commented_keys(void)
{
  static const char *const cases[][3] = {
      {"; All\n;\n; Author: Us\n; Short.\n\n[]; 1\n\n[]; 2\n", "/Us/All\n\nShort.|1|2"},
      {"; Title: Fern\n\n[]", "|Fern"},
      {"; Title: Fern\n; Author: A\n\n[]\n;;Title:Moss\n;;Author:B\n\n[]", "|Fern/A|Moss/B"},
      {"[]; Author: A\n; Title: Fern\n\n[]; Author: B\n; Title: Moss\n", "|Fern/A|Moss/B"},
      {"; Fern\n\n[]\n; Moss\n; Author: B\n\n[]", "|Fern|Moss/B"},
      {"; Fern\n; Author: A\n; Date: 1\n[]\n; Moss\n; Author: B\n[]", "|Fern/A|Moss/B"},
      {"; Fern\n;\n; Author: A\n\n[]\n; Moss\n;\n; Author: B\n\n[]", "|Fern/A|Moss/B"},
      {"; Fern\n;\n; Author: A\n[]; Moss\n;\n; Author: B\n[]", "|Fern/A|Moss/B"},
      {"; Author: A\n\n[]\n; Author: B\n\n[]", "|/A|/B"},
      {"; Part 1: Fern\n\n[]\n; Part 2: Moss\n\n[]", "|Part 1: Fern|Part 2: Moss"},
      {"; Date: Night\n\n[]Title: Date: Night\n\n; Title: X\n\n[]Title: Title: X\n",
       "|Date: Night|Title: X"},
      {"[]Title: Fern\n; Push-limit: 2\n", "|Fern//Push-limit: 2"},
  };
  assert_layouts(cases, G_N_ELEMENTS(cases));
}

static void
test_a_line_that_names_the_pack(void)
{
  static const char *const cases[][3] = {
      {"; All\n\n\n[]\n[]\n[]", "//All|||"},
      {"All\n\n[]Title: Fern\n\n[]Title: Moss\n", "//All|Fern|Moss"},
      {"; Fern\n\n[]Title: Fern\n\n[]\n[]", "|Fern||"},
      {"All\n[]\n[]\n[]", "|All||", "a.sok:1: This line is read as the title"},
      {"All\n\n[]\n[]", "|All|", "a.sok:1: This line is read as the title"},
      {"All\n\n[]\nMoss\n[]", "|All|Moss", "a.sok:1: This line is read as the title"},
  };
  assert_layouts(cases, G_N_ELEMENTS(cases));
}

static void
test_a_rule_parts_boards(void)
{
  static const char *const rules[] = {"-",     "---",   "-----", "________", "- - -",
                                      ".....", "*****", "* * *", "+++++",    "---\n---"};

  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
    g_autoptr(GString) file = g_string_new(NULL);
    g_autoptr(SkbReader) reader = skb_reader_new();

    for (int n = 0; n < 3; n++)
      g_string_append_printf(file, BOARD "%s\n", rules[i]);

    g_autoptr(SkbPack) pack = files_read(reader, "a.txt", file->str);
    files_assert_pack(pack, LEVEL "\n" LEVEL "\n" LEVEL);
    files_assert_messages(skb_reader_get_warnings(reader), NULL);
  }
  assert_layout("- 1 -\n[]- 2 -\n[]", "|- 1 -|- 2 -", NULL);
}

static void
test_a_row_of_floor_stays_a_row(void)
{
  static const char *const cases[][3] = {
      {BOARD "-----\n#$.##\n", LEVEL "-----\n#$.##\n"},
      {BOARD "-\n#####\n---\n" BOARD "---\n" BOARD, LEVEL "-----\n#####\n\n" LEVEL "\n" LEVEL},
      {BOARD "---\n#####\n-\n" BOARD, LEVEL "\nPush-limit: 1\n#####\n-----\n" BOARD},
      {BOARD "---\n#####\n---\n" BOARD, LEVEL "\nPush-limit: 1\n#####\n-----\n" BOARD,
       "a.sok:4: This line is read as parting two boards"},
      {BOARD "---\n#$.#\n---\n" BOARD, LEVEL "\nPush-limit: 1\n#$.#\n\n" LEVEL},
  };
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(reader, "a.sok", cases[i][0]);
    files_assert_pack(pack, cases[i][1]);
    files_assert_messages(skb_reader_get_warnings(reader), cases[i][2]);
  }

  g_autoptr(SkbPack) two_pushers = files_read(NULL, "a.skb", LEVEL "-----\n" BOARD);
  files_assert_unwritable(two_pushers, "a.sok", "would read as several levels");
}

static void
test_a_saved_board_with_two_pushers_stays_whole(void)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) saved =
      files_read(reader, "a.sok", "; Twins\n\n" BOARD "-----\n" BOARD "Title: Twins\n");
  files_assert_pack(saved, "Title: Twins\n" LEVEL "-----\n" BOARD);
  files_assert_messages(skb_reader_get_warnings(reader), NULL);

  g_autoptr(SkbPack) ruled = files_read(NULL, "a.sok", BOARD "---\n" BOARD "Title: Last\n");
  g_assert_cmpuint(skb_pack_get_n_levels(ruled), ==, 2);
}

static void
test_a_doubtful_number_of_boards_is_named(void)
{
  static const struct {
    const char *text;
    guint n_levels;
    const char *warning;
  } cases[] = {
      {BOARD "-----\n" BOARD, 2, "a.sok:4: This line is read as parting two boards"},
      {BOARD "-\n" BOARD, 2, "a.sok:4: This line is read as parting two boards"},
      {"#####\n#@$.#\n---\n#@$.#\n#####\n", 2, "a.sok:3: This line is read as parting two boards"},
      {BOARD "---\n" BOARD, 2},
      {BOARD BOARD, 1, "a.sok:4: This board has several pushers"},
      {BOARD "############\n" BOARD, 1, "a.sok:4: This board has several pushers"},
      {BOARD "#@$.#\n#####\n", 1},
  };
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(reader, "a.sok", cases[i].text);
    g_assert_cmpuint(skb_pack_get_n_levels(pack), ==, cases[i].n_levels);
    files_assert_messages(skb_reader_get_warnings(reader), cases[i].warning);
  }
}

static void
test_titles_like_moves(void)
{
  static const char *const cases[][3] = {
      {"Dull Lull\n\n[]\nDull Lull 2\n\n[]", "|Dull Lull|Dull Lull 2"},
      {"C\n\n[]\nD\n\n[]\nDULL\n[]", "|C|D|DULL"},
      {"Fern\n\n[]\nR\n\n[]", "|Fern|"},
      {"Fern\n\n[]\nlrlrlrlrlr\n\n[]\nMoss\n\n[]", "|Fern||Moss",
       "a.sok:1: This line is read as the"},
      {"Q\n\n[]\n; R\n\n[]", "|Q|R"},
  };
  assert_layouts(cases, G_N_ELEMENTS(cases));
}

static void
test_doubt_names_the_line(void)
{
  static const char *const cases[][3] = {
      {"Fern\n[]Moss\n[]Reed\n", "|Fern|Moss//Reed", "a.sok:5: This line is read as the title"},
      {"; Fern\n[]; Moss\n[]; Reed\n", "//Fern|Moss|Reed", "a.sok:5: This line is read as being"},
      {"Fern\n\n[]\nMoss\nb\n\n[]", "|Fern//Moss\nb|", "a.sok:7: This line is read as being"},
      {"All\nFern\n[]\nMoss\n[]", "//All|Fern|Moss", "a.sok:2: This line is read as the title"},
      {"Fern\n\n[]\nSolution\nR\n\na\nb\n[]", "|Fern|", "a.sok:10: This line is read as being"},
      {"BBB\n[]", "|BBB", "a.sok:1: This line is read as text"},
      {"A\n[]\nB\n[]", "|A|B"},
  };
  assert_layouts(cases, G_N_ELEMENTS(cases));
}

static void
test_rows_of_boxes_on_goals(void)
{
  static const char *const cases[][2] = {
      {"BBBBB\n#pb.#\n#####\n", "*****|#@$.#|#####"},
      {"#####\n#pb.#\nBBBBB\n", "#####|#@$.#|*****"},
      {"5B\n#pb.#\n5B\n", "*****|#@$.#|*****"},
      {"-BBB-\nBpb.B\n BBB\n", "-***-|*@$.*|-***-"},
  };
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(reader, "a.sok", cases[i][0]);
    files_assert_board(pack, cases[i][1]);
    files_assert_messages(skb_reader_get_warnings(reader), NULL);
  }
}

static void
test_numbered_rows_are_refused(void)
{
  static const char *const cases[][2] = {
      {"   ABCDE\n  +-----\n 1|#####\n 2|#@$.#\n 3|#####\n", "a.sok:3: The rows are numbered"},
      {"0 #####\n1 #@$.#\n2 #####\n", "a.sok:1: The rows are numbered"},
      {"03#####\n02#@$.#\n01#####\n", "a.sok:1: The rows are numbered"},
      {"1. #####\n2. #@$.#\n3. #####\n", "a.sok:1: The rows are numbered"},
      {"1: #####\n2: #@$.#\n3: #####\n", "a.sok:1: The rows are numbered"},
  };
  g_autoptr(SkbPack) encoded = files_read(NULL, "a.sok", "5#\n1#1@1$1.1#\n5#\n");

  files_assert_board(encoded, "#####|#@$.#|#####");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    files_assert_unreadable(NULL, "a.sok", cases[i][0], cases[i][1]);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layouts/headings-above", test_headings_above);
  g_test_add_func("/layouts/rules", test_rules);
  g_test_add_func("/layouts/titles-below", test_titles_below);
  g_test_add_func("/layouts/keys", test_keys);
  g_test_add_func("/layouts/commented-keys", test_commented_keys);
  g_test_add_func("/layouts/a-line-that-names-the-pack", test_a_line_that_names_the_pack);
  g_test_add_func("/layouts/a-rule-parts-boards", test_a_rule_parts_boards);
  g_test_add_func("/layouts/a-row-of-floor-stays-a-row", test_a_row_of_floor_stays_a_row);
  g_test_add_func("/layouts/saved-two-pushers", test_a_saved_board_with_two_pushers_stays_whole);
  g_test_add_func("/layouts/doubtful-number-of-boards", test_a_doubtful_number_of_boards_is_named);
  g_test_add_func("/layouts/titles-like-moves", test_titles_like_moves);
  g_test_add_func("/layouts/doubt-names-the-line", test_doubt_names_the_line);
  g_test_add_func("/layouts/rows-of-boxes-on-goals", test_rows_of_boxes_on_goals);
  g_test_add_func("/layouts/numbered-rows-are-refused", test_numbered_rows_are_refused);
  return g_test_run();
}
