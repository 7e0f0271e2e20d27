/* The text pack and the XML pack, as people write them. */

#include "files.h"

#define XML(content) "<sokenban-pack version='1'>\n" content "</sokenban-pack>"
#define SLC(details, levels)                                                                       \
  "<SokobanLevels>" details "<LevelCollection><Level><L>@</L></Level>" levels                      \
  "</LevelCollection></SokobanLevels>"

static void
test_text_is_forgiving(void)
{
  g_autoptr(SkbPack) pack = files_read(
      NULL, "a.skb",
      "; remark\n\nCOLLECTION:Mine\n\n\n#_ @\n; between rows\n#\ntitle:  Late: but fine\n"
      "Under: 3,0=a\nunder: 3,0=!\npush-LIMIT: 3\nnotes: one\nNotes:\nNotes:  two");

  files_assert_pack(
      pack, "; remark\nCollection: Mine\n\nTitle: Late: but fine\nPush-limit: 3\n#--@\n#---\n"
            "Under: 3,0=a!\nNotes: one\nNotes:\nNotes:  two\n; between rows\n");
}

static void
test_errors_name_the_place(void)
{
  static const char *const cases[][3] = {
      {"a.skb", "###\n#@&\n", "a.skb:2: Unknown glyph “&” at 2,1"},
      {"a.skb", "@é\n", "a.skb:1: Unknown glyph “é” at 1,0"},
      {"a.skb", "@$\nUnder: 2,0=^\n", "a.skb:2: Something lies under 2,0, which is outside"},
      {"a.skb", "@$\nUnder: 0,0=$\n", "a.skb:2: “$” cannot lie under 0,0"},
      {"a.skb", "@*\nUnder: 1,0=a\n", "a.skb:2: “a” cannot lie under 1,0"},
      {"a.skb", "@$\nUnder: 0;0\n", "a.skb:2: “Under” takes entries"},
      {"a.skb", "Push-limit: -1\n@$\n", "a.skb:1: The push limit must be"},
      {"a.skb", "@$\nId: 12\n", "a.skb:2: The id “12” is all digits"},
      {"a.skb", "@$\nTitle: x\n@$\n", "a.skb:3: A key stands between rows"},
      {"a.skb", "Title: a\n@$\nTitle: b\n", "a.skb:3: “Title” is given twice"},
      {"a.skb", "@$\nStatus: final\nStatus: cut\n", "a.skb:3: “Status” is given twice"},
      {"a.skb", "@$\nHint: a\nTheme: b\nHint: c\n", "a.skb:4: “Hint” is given twice"},
      {"a.skb", "Push-limit: 1\n@$\npush-limit: 2\n", "a.skb:3: “push-limit” is given twice"},
      {"a.sok", "######\n#@$ .#\n#  : #\n# $. #\n######\n", "a.sok:3: Unknown glyph “:”"},
      {"a.sok", "######\n#@$ .#\n#    x\n# $. #\n######\n\n#@$.#\n", "a.sok:3: Unknown glyph “x”"},
      {"a.sok", "#####\n#@$.#\n##:##\n", "a.sok:3: Unknown glyph “:”"},
      {"a.skb", "@$\n\nTitle: Cut\n", "a.skb:3: These keys have no rows"},
      {"a.skb", "Push-limit: 1\n\n@$\n", "a.skb:1: “Push-limit” belongs to a level"},
      {"a.skb", "Collection: None\n", "a.skb: The file holds no level"},
      {"a.skb", " \n", "a.skb: The file is empty"},
      {"a.doc", "Dear reader,\n", "a.doc: Neither the file’s name nor its content"},
      {"a.xml", XML("<level>\n<row>@%</row></level>"), "a.xml:3: Unknown glyph “%” at 1,0"},
      {"a.xml", XML("<level/>"), "a.xml:2: The level has no board"},
      {"a.xml", XML("<level><row>@</row>\n<under x='0' y='1' is='^'/></level>"),
       "a.xml:3: Something lies under 0,1"},
      {"a.xml", XML("<level><row>@</row><under x='0' is='^'/></level>"), "a.xml:2: <under> needs"},
      {"a.xml", XML("<level source='b'><row>@</row></level>"), "a.xml:2: A level has either"},
      {"a.xml", "<sokenban-pack version='1'>\n<level>\n<row>@", "a.xml:3: The XML is cut"},
      {"a.xml", "<sokenban-pack/>", "a.xml:1: <sokenban-pack> needs the attribute “version”"},
      {"a.xml", "\n<html/>", "a.xml:2: The root element is <html>"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    files_assert_unreadable(NULL, cases[i][0], cases[i][1], cases[i][2]);
}

static void
test_a_bad_level_costs_only_itself(void)
{
  static const char *const cases[][3] = {
      {"a.skb", "@$.\n\n@&.\n\n.$@\n", "a.skb:3: "},
      {"a.sok", "#@$.#\n\n#@&.#\n\n#.$@#\n", "a.sok:3: "},
      {"a.xml",
       XML("<level><row>@$.</row></level>\n<level><row>@§.</row></level><level><row>.$@</row></level>"),
       "a.xml:3: "},
      {"a.slc",
       "<SokobanLevels><LevelCollection>\n<Level><L>@$.</L></Level>\n<Level><L>@§.</L></Level>"
       "<Level><L>.$@</L></Level></LevelCollection></SokobanLevels>",
       "a.slc:3: "},
  };
  g_autoptr(SkbReader) reader = skb_reader_new();

  skb_reader_set_skip_bad_levels(reader, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(reader, cases[i][0], cases[i][1]);
    guint number = 0;

    g_assert_cmpuint(skb_pack_get_n_levels(pack), ==, 2);
    g_assert_cmpuint(skb_reader_get_level_number(reader, 1), ==, 3);
    g_assert_true(skb_reader_is_partial(reader));
    g_assert_cmpuint(skb_reader_get_n_bad_levels(reader), ==, 1);
    support_assert_contains(skb_reader_get_bad_level(reader, 0, &number), cases[i][2]);
    g_assert_cmpuint(number, ==, 2);
    files_assert_unreadable(NULL, cases[i][0], cases[i][1], cases[i][2]);
  }
}

static void
test_the_unknown_makes_a_read_partial(void)
{
  static const char *const cases[][2] = {
      {XML("<level ice='1'><row>@</row></level>"),
       "a.xml:2: The unknown attribute “ice” of <level>"},
      {XML("<level><row>@</row><portal><row>#</row></portal></level>"),
       "The unknown element <portal>"},
      {XML("<level><row>@</row><property name='Title' value='x'/></level>"),
       "No property can be named “Title”"},
      {XML("<level><row>@</row><property name='sokenban-x' value='x'/></level>"), "“sokenban-x”"},
  };
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(reader, "a.xml", cases[i][0]);
    files_assert_pack(pack, "@\n");
    files_assert_messages(skb_reader_get_warnings(reader), cases[i][1]);
    g_assert_true(skb_reader_is_partial(reader));
  }
}

static void
test_the_ambiguous_draws_a_warning(void)
{
  static const char *const cases[][2] = {
      {"First steps\n#####\n#@$.#\n#####\n", "a.skb:1: The first row is all letters"},
      {"@$.  \n", "a.skb:1: Spaces at the end of a row are ignored"},
      {"Level 1\n#####\n#@$.#\n#####\n", "is read as classic Sokoban"},
      {"AA-\n#@#  \n", NULL},
  };
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    skb_pack_unref(files_read(reader, "a.skb", cases[i][0]));
    files_assert_messages(skb_reader_get_warnings(reader), cases[i][1]);
  }
}

static void
test_text_refuses_an_unfit_property(void)
{
  static const char *const properties[][2] = {{"a:b", "x"}, {"a", "x\n#@#"}, {";a", "x"}};

  for (gsize i = 0; i < G_N_ELEMENTS(properties); i++) {
    g_autoptr(SkbPack) pack = files_pack_new("@$.");
    skb_details_set_property(skb_level_get_details(skb_pack_get_level(pack, 0)), properties[i][0],
                             properties[i][1], NULL);
    files_assert_unwritable(pack, "a.skb", "a.skb: Level 1: A text pack cannot hold the property");
  }
}

static void
test_text_holds_texts_of_several_lines(void)
{
  static const char *const texts[] = {
      "Format: 3\nEnding: a\nEnding:\nEnding: #@#\n\n@$.\nTheme: x\n",
      "Format: 3\ncredits: a\ncredits: b: c\nOpening 12:\nOpening 12: d\n\n@$.\nTheme: x\n",
      "Format: 3\n@$.\nTheme: x\n\n@$.\nHint: a\nHint:\nhint: b\nRemarks: c\nRemarks: d\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", texts[i]);
    g_autofree char *xml = files_write(NULL, pack, "a.xml");
    g_autoptr(SkbPack) from_xml = files_read(NULL, "a.xml", xml);

    g_assert_nonnull(strstr(xml, "version=\"1\""));
    g_assert_nonnull(strstr(xml, "value=\"a&#10;"));
    files_assert_pack(from_xml, texts[i]);
  }
}

static void
test_the_clipboard_holds_a_hint_of_several_lines(void)
{
  g_autoptr(SkbLevel) level = support_level_new("#@$.#");

  skb_details_set_property(skb_level_get_details(level), "Hint", "Go on\n\n```\n> so", NULL);

  g_autofree char *text = skb_level_to_text(level);
  g_autoptr(SkbLevel) pasted = skb_level_new_from_text(text, NULL);
  g_assert_true(g_str_has_prefix(text, "Format: 3\n"));
  g_assert_true(skb_level_equal(level, pasted));
}

static void
test_nothing_is_left_out_unnoticed(void)
{
  static const char *const cases[][2] = {
      {XML("<level xmlns:g='urn:g'><row>@</row><g:row>#</g:row></level>"), "element <g:row>"},
      {XML("<level g:title='a'><row>@</row></level>"), "attribute “g:title”"},
      {XML("<level><row>@</row><solution/><solution>r</solution></level>"),
       "“solution” is given twice"},
      {XML("<level><row>@</row><property name='a'/><property name='a'/></level>"),
       "“a” is given twice"},
      {XML("<level><row>@</row>#</level>"), "Text directly in <level>"},
      {SLC("", "<level><L>@</L></level>"), "element <level>"},
      {SLC("<Music/>", ""), "element <Music>"},
      {SLC("<Title>a</Title><Title>b</Title>", ""), "“Title” is given twice"},
      {SLC("", "<Level Par='3'><L>@</L></Level>"), "attribute “Par”"},
      {"Collection: a\n\nCollection: b\n@A.\n", "“Collection” is given twice"},
      {XML("<level xmlns='urn:a' xmlns:xsi='urn:b' xsi:type='c'> <row>@</row> </level>"), NULL},
      {"Theme: a\ntheme: b\n@A.\n", NULL},
  };
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(reader, "a", cases[i][0]);
    g_assert_cmpint(skb_level_get_height(skb_pack_get_level(pack, 0)), ==, 1);
    files_assert_messages(skb_reader_get_warnings(reader), cases[i][1]);
    g_assert_cmpint(skb_reader_is_partial(reader), ==, cases[i][1] != NULL);
  }
}

static void
test_comments_are_kept(void)
{
  static const char text[] = "; top\nCollection: All\n\n; first\n;\nTitle: One\n@A.\n; below\n\n"
                             ";second\n@B.\n\n; end\n";
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", text);
  g_autofree char *xml = files_write(writer, pack, "a.xml");
  g_autoptr(SkbPack) from_xml = files_read(NULL, "a.xml", xml);
  g_autoptr(SkbPack) copy = skb_pack_copy(from_xml);
  g_autofree char *xml_again = files_write(NULL, copy, "a.xml");

  files_assert_messages(skb_writer_get_losses(writer), NULL);
  support_assert_contains(xml, "  <!-- first -->\n  <!---->\n  <level title=\"One\">");
  g_assert_cmpstr(xml_again, ==, xml);
  files_assert_pack(pack, text);
  files_assert_pack(copy, text);
}

static void
test_comments_in_a_folder_are_kept(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  support_scratch_write(scratch, "a.skb", "; file\n\n@A.\n");
  support_scratch_write(scratch, "index.xml", XML("<!-- index --><level source='a.skb'/>"));

  g_autoptr(SkbPack) pack = files_load(support_scratch_path(scratch, "index.xml"));
  files_assert_pack(pack, "; file\n; index\n@A.\n");
}

static void
test_comments_of_classic_files_are_kept_or_a_loss(void)
{
  static const char *const cases[][3] = {
      {"a.sok", ":: top\n\n#@$.#\n:: one\n\n#@$-.#\n>:: two\n",
       "; top\n\nPush-limit: 1\n#@$.#\n; one\n\nPush-limit: 1\n#@$-.#\n; two\n"},
      {"a.slc",
       "<!-- top--><SokobanLevels><LevelCollection><Level><!-- in--><L>#@$.#</L></Level>"
       "</LevelCollection></SokobanLevels><!-- end-->",
       "; top\n; in\n\nPush-limit: 1\n#@$.#\n\n; end\n"},
  };
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbWriter) writer = skb_writer_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(reader, cases[i][0], cases[i][1]);

    g_free(files_write(writer, pack, cases[i][0]));
    files_assert_messages(skb_reader_get_warnings(reader), NULL);
    files_assert_messages(skb_writer_get_losses(writer), "Comments are dropped");
    files_assert_pack(pack, cases[i][2]);
  }
}

static void
test_comments_that_cannot_be_kept_are_a_loss(void)
{
  static const char *const cases[][3] = {
      {"Push-limit: 1\n#@$.#\n; note\n", "a.sok", "Comments are dropped"},
      {"; note\n\nPush-limit: 1\n#@$.#\n", "a.slc", "Comments are dropped"},
      {XML("<level><row>@<!-- note --></row></level>"), "a.tmx", "Comments are dropped"},
      {"@A.\n;---A-\n", "a.xml", "“--” in a comment"},
  };
  g_autoptr(SkbWriter) writer = skb_writer_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", cases[i][0]);
    g_autofree char *text = files_write(writer, pack, cases[i][1]);
    g_autoptr(SkbPack) again = files_read(NULL, cases[i][1], text);

    files_assert_messages(skb_writer_get_losses(writer), cases[i][2]);
    g_assert_true(skb_pack_equal(again, pack));
  }
}

static void
test_a_cut_board_draws_a_warning(void)
{
  static const char *const names[] = {"a.skb", "a.sok"};
  static const char first[] = "#####\n#@$.#\n#####\n\n";
  static const char whole[] = "#####\n#@$.#\n#####\n\n--####\n###--#\n#-$-.#\n#-@--#\n######\n";
  g_autoptr(SkbReader) reader = skb_reader_new();

  /* Without its last corner, the board is still the same puzzle. */
  for (gsize length = strlen(first) + strlen("--#"); length <= strlen(whole); length++) {
    g_autofree char *text = g_strndup(whole, length);

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
      skb_pack_unref(files_read(reader, names[i], text));
      if ((*skb_reader_get_warnings(reader) != NULL) != (length + strlen("#\n") < strlen(whole)))
        g_test_fail_printf("%s of %zu bytes", names[i], length);
    }
  }
  skb_pack_unref(files_read(reader, "a.skb", "@A-.\n-A-.\n--"));
  files_assert_messages(skb_reader_get_warnings(reader), "a.skb:3: The file ends in a board");
}

static void
test_a_board_that_is_open_below_is_saved_as_whole(void)
{
  static const char *const names[] = {"a.skb", "a.sok"};
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", "Push-limit: 1\n#####\n#@$.#\n#---#\n");

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *text = files_write(NULL, pack, names[i]);
    skb_pack_unref(files_read(reader, names[i], text));
    files_assert_messages(skb_reader_get_warnings(reader), NULL);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/packs/text-is-forgiving", test_text_is_forgiving);
  g_test_add_func("/packs/errors-name-the-place", test_errors_name_the_place);
  g_test_add_func("/packs/a-bad-level-costs-only-itself", test_a_bad_level_costs_only_itself);
  g_test_add_func("/packs/the-unknown-makes-a-read-partial", test_the_unknown_makes_a_read_partial);
  g_test_add_func("/packs/the-ambiguous-draws-a-warning", test_the_ambiguous_draws_a_warning);
  g_test_add_func("/packs/text-refuses-an-unfit-property", test_text_refuses_an_unfit_property);
  g_test_add_func("/packs/text-holds-texts-of-several-lines",
                  test_text_holds_texts_of_several_lines);
  g_test_add_func("/packs/the-clipboard-holds-a-hint-of-several-lines",
                  test_the_clipboard_holds_a_hint_of_several_lines);
  g_test_add_func("/packs/nothing-is-left-out-unnoticed", test_nothing_is_left_out_unnoticed);
  g_test_add_func("/packs/comments-are-kept", test_comments_are_kept);
  g_test_add_func("/packs/comments-in-a-folder-are-kept", test_comments_in_a_folder_are_kept);
  g_test_add_func("/packs/comments-of-classic-files-are-kept-or-a-loss",
                  test_comments_of_classic_files_are_kept_or_a_loss);
  g_test_add_func("/packs/comments-that-cannot-be-kept-are-a-loss",
                  test_comments_that_cannot_be_kept_are_a_loss);
  g_test_add_func("/packs/a-cut-board-draws-a-warning", test_a_cut_board_draws_a_warning);
  g_test_add_func("/packs/a-board-that-is-open-below-is-saved-as-whole",
                  test_a_board_that_is_open_below_is_saved_as_whole);
  return g_test_run();
}
