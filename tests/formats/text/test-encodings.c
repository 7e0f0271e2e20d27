/* Files as people really save them. Each must give the same pack as the clean file. */

#include "files.h"

static const char *const names[] = {"a.skb", "a.xml", "a.tmx", "a.sok", "a.slc"};

static const struct {
  const char *start;
  const char *line_end;
  const char *encoding;
} styles[] = {
    {"", "\r\n", "UTF-8"},
    {"", "\r", "UTF-8"},
    {"", " \t\n", "UTF-8"},
    {"\n\n", "\n", "UTF-8"},
    {"\xef\xbb\xbf", "\n", "UTF-8"},
    {"\xef\xbb\xbf", "\r\n", "UTF-16LE"},
    {"\xef\xbb\xbf", "\n", "UTF-16BE"},
    {"", "\r\n", "WINDOWS-1252"},
};

static char *
dup_clean_file(const char *name)
{
  g_autoptr(SkbPack) pack = files_read(
      NULL, "a.skb", "Collection: Café\n\nTitle: Über “5 €”\nPush-limit: 1\n-####\n#@$.#\n#####\n");
  return files_write(NULL, pack, name);
}

static void
assert_same_pack(const char *name, const char *clean, const char *other_name, GBytes *bytes)
{
  g_autoptr(SkbPack) expected = files_read(NULL, name, clean);
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(SkbPack) pack = skb_reader_read_bytes(reader, bytes, other_name, &error);

  g_assert_no_error(error);
  g_assert_cmpstr(skb_level_get_title(skb_pack_get_level(pack, 0)), ==, "Über “5 €”");
  g_assert_true(skb_pack_equal(pack, expected));
}

static void
test_bytes_and_line_ends(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *clean = dup_clean_file(names[i]);

    for (gsize j = 0; j < G_N_ELEMENTS(styles); j++) {
      g_autoptr(GString) text = g_string_new(clean);
      gsize size = 0;

      g_string_truncate(text, text->len - 1);
      g_string_replace(text, "\n", styles[j].line_end, 0);
      g_string_prepend(text, styles[j].start);
      char *data = g_convert(text->str, -1, styles[j].encoding, "UTF-8", NULL, &size, NULL);
      g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
      assert_same_pack(names[i], clean, names[i], bytes);
    }
  }
}

static void
test_wrong_names(void)
{
  static const char *const others[] = {"A.SKB", "A.XML", "a.Tmx", "a.xsb",
                                       "a.txt", "a.slc", "a",     "a.bak"};

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *clean = dup_clean_file(names[i]);
    g_autoptr(GBytes) bytes = g_bytes_new(clean, strlen(clean));

    for (gsize j = 0; j < G_N_ELEMENTS(others); j++)
      if (!g_str_equal(names[i], "a.sok") || j > 0)
        assert_same_pack(names[i], clean, others[j], bytes);
  }
}

static void
test_the_name_settles_what_fits_both(void)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) own = files_read(reader, "a.skb", "#@Bb#\n");
  g_autoptr(SkbPack) classic = files_read(reader, "a.sok", "#@Bb#\n");
  skb_reader_set_format(reader, SKB_FORMAT_SKB);
  g_autoptr(SkbPack) named = files_read(reader, "a.sok", "#@Bb#\n");

  files_assert_pack(own, "#@Bb#\n");
  files_assert_pack(classic, "Push-limit: 1\n#@*$#\n");
  files_assert_pack(named, "#@Bb#\n");
}

static char *
dup_declaring(const char *encoding, const char *title)
{
  return g_strdup_printf("<?xml version='1.0' encoding='%s'?><SokobanLevels><Title>%s</Title>"
                         "<LevelCollection><Level><L>@</L></Level></LevelCollection>"
                         "</SokobanLevels>\x1a",
                         encoding, title);
}

static void
test_a_declared_encoding(void)
{
  static const char *const cases[][3] = {
      {"KOI8-R", "\xe4\xc1", "Да"},    {"Shift_JIS", "\x91\x71\x8c\xc9", "倉庫"},
      {"KOI8-R", "Да", "Да"},          {"ISO-8859-1", "Café", "Café"},
      {"ISO-8859-1", "5 \x80", "5 €"}, {"UTF-16", "5 \x80", "5 €"},
      {"unheard-of", "Café", "Café"},  {"US-ASCII", "5 \x80", "5 €"},
      {"Shift_JIS", "\x81\x99", "☆"},  {"ISO-8859-1", "\xe9\x81", "é\xc2\x81"},
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
    g_autofree char *tight = dup_declaring(cases[i / 2][0], cases[i / 2][1]);
    g_autofree char *spaced = files_replace(tight, "encoding=", "encoding =\t");
    g_autoptr(SkbPack) pack = files_read(NULL, "a", i % 2 == 0 ? tight : spaced);
    g_assert_cmpstr(skb_details_get_title(skb_pack_get_details(pack)), ==, cases[i / 2][2]);
  }
}

static void
test_a_declared_encoding_that_does_not_fit(void)
{
  g_autofree char *unknown = dup_declaring("unheard-of", "\xe4");
  g_autofree char *wrong = dup_declaring("windows-1251", "\x98");

  files_assert_unreadable(NULL, "a.slc", unknown, "unheard-of");
  files_assert_unreadable(NULL, "a.slc", wrong, "a.slc:1: The text cannot be read as windows-1251");
}

static void
test_an_assumed_encoding_draws_a_warning(void)
{
  static const char *const cases[][2] = {
      {"#@$.#\rTitle: \xc4\xe0\r", "a:2: The text is not UTF-8"},
      {"\n\n<sokenban-pack version='1' title='\xc4'><level><row>@</row></level></sokenban-pack>",
       "a:3: The text is not UTF-8"},
      {"#@$.#\nTitle: Да\n", NULL},
  };
  static const char *const declared[][2] = {
      {"UTF-8", "Windows-1252"}, {"US-ASCII", "Windows-1252"}, {"ISO-8859-1"}, {"KOI8-R"}};
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    skb_pack_unref(files_read(reader, "a", cases[i][0]));
    files_assert_messages(skb_reader_get_warnings(reader), cases[i][1]);
    g_assert_true(skb_reader_get_encoding_warning(reader) == *skb_reader_get_warnings(reader));
  }
  for (gsize i = 0; i < G_N_ELEMENTS(declared); i++) {
    g_autofree char *text = dup_declaring(declared[i][0], "\xe4");
    skb_pack_unref(files_read(reader, "a", text));
    files_assert_messages(skb_reader_get_warnings(reader), declared[i][1]);
  }
}

static void
test_a_named_encoding(void)
{
  static const char *const cases[][3] = {
      {"windows-1251", "\xc4\xe0\n\n#@$.#\n", "Да"},
      {"Shift_JIS", "#@$.#\r\nTitle: \x91\x71\x8c\xc9\r\n\x1a", "倉庫"},
      {"windows-1252", "Caf\xe9\n#@$.#\n", "Café"},
      {"windows-1251", "Café\n#@$.#\n", "Café"},
      {"windows-1251",
       "<sokenban-pack version='1'><level title='\xc4\xe0'><row>@</row></level></sokenban-pack>",
       "Да"},
      {"Shift_JIS",
       "<?xml version='1.0' encoding = 'KOI8-R'?>"
       "<sokenban-pack version='1'><level title='\xe4'><row>@</row></level></sokenban-pack>",
       "Д"},
  };
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_assert_true(skb_reader_set_encoding(reader, cases[i][0], NULL));
    g_autoptr(SkbPack) pack = files_read(reader, "a.sok", cases[i][1]);
    g_assert_cmpstr(skb_level_get_title(skb_pack_get_level(pack, 0)), ==, cases[i][2]);
    files_assert_messages(skb_reader_get_warnings(reader), NULL);
  }
  g_assert_false(skb_reader_set_encoding(reader, "unheard-of", NULL));
  g_assert_false(skb_reader_set_encoding(reader, "", NULL));
  files_assert_unreadable(reader, "a.sok", "#@$.#\n\x91",
                          "a.sok:2: The text cannot be read as Shift");
}

static void
test_a_cancelled_read_fails(void)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  skb_reader_set_skip_bad_levels(reader, TRUE);
  skb_reader_set_cancellable(reader, cancellable);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *clean = dup_clean_file(names[i]);
    g_autoptr(GBytes) bytes = g_bytes_new(clean, strlen(clean));
    g_autoptr(GError) error = NULL;

    g_cancellable_cancel(cancellable);
    g_assert_null(skb_reader_read_bytes(reader, bytes, names[i], &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_cancellable_reset(cancellable);
    skb_pack_unref(files_read(reader, names[i], clean));
  }
}

static void
test_a_zero_byte(void)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static("#@$.#\n#\0\0", 9);
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GError) error = NULL;

  g_assert_null(skb_reader_read_bytes(reader, bytes, "a.skb", &error));
  support_assert_contains(error->message, "a.skb:2: The file has a zero byte");
}

static void
test_utf_16_without_a_mark_must_be_named(void)
{
  static const char *const encodings[] = {"UTF-16LE", "UTF-16BE"};

  for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
    g_autoptr(SkbReader) reader = skb_reader_new();
    g_autoptr(GError) error = NULL;
    gsize size = 0;
    char *data = g_convert("#@$.#\nTitle: ЁК", -1, encodings[i], "UTF-8", NULL, &size, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);

    g_assert_null(skb_reader_read_bytes(reader, bytes, "a.skb", &error));
    support_assert_contains(error->message, "--encoding UTF-16LE or UTF-16BE");
    g_assert_nonnull(skb_reader_get_encoding_warning(reader));

    skb_reader_set_encoding(reader, encodings[i], NULL);
    g_autoptr(SkbPack) pack = skb_reader_read_bytes(reader, bytes, "a.skb", NULL);
    files_assert_pack(pack, "Title: ЁК\n#@$.#\n");
  }
}

static void
test_a_file_has_one_encoding(void)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) mixed = files_read(reader, "a.skb", "Title: é\nAuthor: \xe9\n#@$.#\n");

  files_assert_pack(mixed, "Title: Ã©\nAuthor: é\n#@$.#\n");
  files_assert_messages(skb_reader_get_warnings(reader), "a.skb:2: The text is not UTF-8");
  files_assert_unreadable(
      NULL, "a.skb", "#@$.#\nTitle: \x81\x99\n",
      "a.skb:2: The text cannot be read as Windows-1252; name its encoding with --encoding");
  files_assert_unreadable(NULL, "a.skb", "\xef\xbb\xbf#@$.#\nTitle: \xe9\n",
                          "a.skb:2: The text cannot be read as UTF-8; name its encoding");
}

static void
test_one_slip_never_changes_the_format(void)
{
  static const char *const cases[][3] = {
      {"a.sok", "; 1\n#@$$..#\n; 2\n#@$x.#\n", "a.sok:4: Unknown glyph “x”"},
      {"a.skb", "Title: a\n#@$$..#\n\n#@$.#\n--&--\n", "a.skb:5: Unknown glyph “&”"},
      {"a.skb", "#@$$..#\n\n--&--\n#@$.#\n", "a.skb:3: Unknown glyph “&”"},
      {"a.skb", "#@$$..#\n\n#@$.#\n#-2-#\n", "a.skb:4: Unknown glyph “2”"},
      {"a.txt", "Push-limit: 2\n#@$$..#\n\n#@A.#\n\n#@&.#\n", "a.txt:6: Unknown glyph “&”"},
      {"a.txt", "Format: 99\n\n#@$$..#\n\n#@&$.#\n", "a.txt:1: The file is in format version 99"},
      {"a.txt", "Format: 10\n\nLevel 1\n#@$.#\n", "a.txt:1: The file is in format version 10"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    files_assert_unreadable(NULL, cases[i][0], cases[i][1], cases[i][2]);
}

static void
test_a_text_pack_under_a_classic_name(void)
{
  static const char *const texts[] = {"#@A.#\n\n#@$.#\n\n#@$.!\n", "Push-limit: 2\n#@$.#\n"};
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(SkbPack) pack = files_read(reader, "a.txt", texts[i]);
    files_assert_pack(pack, texts[i]);
    files_assert_messages(skb_reader_get_warnings(reader), "is read as a text pack");
  }
}

static void
test_a_text_pack_reads_back_under_any_name(void)
{
  static const char *const others[] = {"a.skb", "a.txt", "a.xml", "a", NULL};
  static const char *const texts[] = {"#@$$..#\n\n#@B-b#\n", "Format: 1\n<map x: 1\n\n@A.\n"};
  g_autoptr(SkbWriter) writer = skb_writer_new();

  skb_writer_set_format(writer, SKB_FORMAT_SKB);
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", texts[i]);

    files_assert_pack(pack, texts[i]);
    for (gsize j = 0; j < G_N_ELEMENTS(others); j++) {
      g_autofree char *text = files_write(writer, pack, others[j]);
      g_autoptr(SkbPack) again = files_read(NULL, others[j], text);
      g_assert_true(skb_pack_equal(again, pack));
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/encodings/bytes-and-line-ends", test_bytes_and_line_ends);
  g_test_add_func("/encodings/wrong-names", test_wrong_names);
  g_test_add_func("/encodings/the-name-settles-what-fits-both",
                  test_the_name_settles_what_fits_both);
  g_test_add_func("/encodings/a-declared-encoding", test_a_declared_encoding);
  g_test_add_func("/encodings/a-declared-encoding-that-does-not-fit",
                  test_a_declared_encoding_that_does_not_fit);
  g_test_add_func("/encodings/an-assumed-encoding-draws-a-warning",
                  test_an_assumed_encoding_draws_a_warning);
  g_test_add_func("/encodings/a-named-encoding", test_a_named_encoding);
  g_test_add_func("/encodings/a-cancelled-read-fails", test_a_cancelled_read_fails);
  g_test_add_func("/encodings/a-zero-byte", test_a_zero_byte);
  g_test_add_func("/encodings/utf-16-without-a-mark-must-be-named",
                  test_utf_16_without_a_mark_must_be_named);
  g_test_add_func("/encodings/a-file-has-one-encoding", test_a_file_has_one_encoding);
  g_test_add_func("/encodings/one-slip-never-changes-the-format",
                  test_one_slip_never_changes_the_format);
  g_test_add_func("/encodings/a-text-pack-under-a-classic-name",
                  test_a_text_pack_under_a_classic_name);
  g_test_add_func("/encodings/a-text-pack-reads-back-under-any-name",
                  test_a_text_pack_reads_back_under_any_name);
  return g_test_run();
}
