/* Classic boards in another program's glyphs. */

#include "files.h"

#define LEVEL "Push-limit: 1\n######\n#@$-.#\n######\n"
#define WITH_O "######\n#@o .#\n######\n"

static SkbReader *
reader_new(const char *mapping)
{
  SkbReader *reader = skb_reader_new();

  g_assert_true(skb_reader_set_tile_mapping(reader, mapping, NULL));
  return reader;
}

static void
test_the_message_names_the_glyph(void)
{
  static const char *const cases[][3] = {
      {"a.txt", WITH_O "\n" WITH_O, "a.txt:2: Unknown glyph “o” at 2,1"},
      {"a", WITH_O, "--map o=crate"},
      {"a.xsb", "#######\n#@oO .#\n#######\n", "--map o=crate"},
      {"a.sok", "######\n#@$ X#\n######\n", "--map X=crate"},
      {"a.sok", "######\n#@% .#\n######\n", "--map %25=crate"},
      {"a.sok", "######\n#@□ .#\n######\n", "--map □=crate"},
      {"a.sok", "######\n#@$\u00a0.#\n######\n", "--map %C2%A0=floor"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    files_assert_unreadable(NULL, cases[i][0], cases[i][1], cases[i][2]);
}

static void
test_what_may_be_a_text_pack_stays_one(void)
{
  static const char *const cases[][3] = {
      {"a.txt", "#@o-.#\n", "--map o=crate"},
      {"a.txt", "#@O o#\n", "--map O=crate"},
      {"a.txt", "Format: 2\n\n" WITH_O, "is read as a text pack"},
      {"a.skb", WITH_O},
  };
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    skb_pack_unref(files_read(reader, cases[i][0], cases[i][1]));
    g_assert_cmpint(skb_reader_get_found_format(reader), ==, SKB_FORMAT_SKB);
    files_assert_messages(skb_reader_get_warnings(reader), cases[i][2]);
  }
}

static void
test_a_mapping_gives_classic_levels(void)
{
  static const char *const cases[][4] = {
      {"o=crate", "a.txt", WITH_O "\n" WITH_O, LEVEL "\n" LEVEL},
      {"o=crate", "a", "boo\n######\n#@o-.#\n######\n", "Title: boo\n" LEVEL},
      {"o=crate,O=goal,X=wall,M=pusher", "a.txt", "XXXXXX\r\nXMo OX\r\nXXXXXX\r\n", LEVEL},
      {"*=crate,.=floor,x=goal", "a.sok", "######\n#@*.x#\n######\n", LEVEL},
      {"█=wall,%3D=crate", "a", "██████\n█@= .█\n██████\n", LEVEL},
      {"o=crate,6=wall", "a.sok", "6#|#@o-.#|6#\n", LEVEL},
      {"o=crate", "a.slc",
       "<SokobanLevels><LevelCollection><Level><L>######</L><L>#@o .#</L><L>######</L></Level>"
       "</LevelCollection></SokobanLevels>",
       LEVEL},
      {"o=crate", "a.skb", "#@Oo#\n", "#@Oo#\n"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbReader) reader = reader_new(cases[i][0]);
    g_autoptr(SkbPack) pack = files_read(reader, cases[i][1], cases[i][2]);

    files_assert_pack(pack, cases[i][3]);
    files_assert_messages(skb_reader_get_warnings(reader), NULL);
  }
}

static void
test_a_mapping_that_falls_short(void)
{
  g_autoptr(SkbReader) partial = reader_new("o=crate");
  g_autoptr(SkbReader) icy = reader_new("o=ice");

  files_assert_unreadable(partial, "a.txt", "#@o-O.#\n", "--map O=crate");
  files_assert_unreadable(icy, "a.txt", WITH_O, "mapped to what classic Sokoban cannot hold");
}

static void
test_the_reader_lists_the_glyphs(void)
{
  g_autoptr(SkbReader) reader = skb_reader_new();

  skb_reader_set_skip_bad_levels(reader, TRUE);
  files_assert_unreadable(reader, "a.txt", WITH_O "\n#@o ..#\n#  =  #\n", "Unknown glyph");
  g_assert_cmpuint(skb_reader_get_n_foreign_tiles(reader), ==, 2);
  g_assert_cmpuint(skb_foreign_tile_get_n_uses(skb_reader_get_foreign_tile(reader, 0)), ==, 2);
  g_assert_cmpstr(skb_foreign_tile_get_name(skb_reader_get_foreign_tile(reader, 1)), ==, "=");
  g_assert_cmpstr(skb_foreign_tile_get_key(skb_reader_get_foreign_tile(reader, 1)), ==, "%3D");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/glyphs/the-message-names-the-glyph", test_the_message_names_the_glyph);
  g_test_add_func("/glyphs/what-may-be-a-text-pack-stays-one",
                  test_what_may_be_a_text_pack_stays_one);
  g_test_add_func("/glyphs/a-mapping-gives-classic-levels", test_a_mapping_gives_classic_levels);
  g_test_add_func("/glyphs/a-mapping-that-falls-short", test_a_mapping_that_falls_short);
  g_test_add_func("/glyphs/the-reader-lists-the-glyphs", test_the_reader_lists_the_glyphs);
  return g_test_run();
}
