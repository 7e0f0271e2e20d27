/* Gives the input to the kit as a pack, and as a saved game. What the kit takes, the library must
 * take for the same puzzles, if it takes it for a text pack at all. */

#include "fuzz.h"
#include "sokenban-play.h"

#define MOST_LEVELS_TO_PLAY 4
#define MOST_TURNS 64

static void
play(SkpGame *game, const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup((const char *)data, size);
  int count = 0;

  for (size_t i = 0; i < MIN(size, MOST_TURNS); i++) {
    if (data[i] % 7 == 0)
      skp_game_undo(game);
    else
      skp_game_move(game, (int)((data[i] + i) % 4));
    skp_game_show_wave(game, data[i] % 3, &count);
  }
  skp_game_find_walk(game, 1, 1);

  g_autofree char *saved = g_strdup(skp_game_save(game));
  skp_game_restore(game, text);
  g_assert_cmpint(skp_game_restore(game, saved), ==, SKP_RESTORE_DONE);
  g_assert_cmpstr(skp_game_save(game), ==, saved);
}

static void
compare_level(SkpGame *game, const SkbLevel *level)
{
  g_autofree char *fingerprint = skb_level_dup_fingerprint(level);

  g_assert_cmpint(skb_level_check_playable(level, NULL), ==, game != NULL);
  g_assert_true(game == NULL || g_str_has_prefix(skp_game_save(game), fingerprint));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  SkpError error = {0};
  SkpPack *pack = skp_pack_new((const char *)data, size, &error);

  if (pack == NULL) {
    fuzz_check_message(error.message);
    g_assert_cmpint(error.line, >, 0);
    return 0;
  }

  g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) levels = skb_reader_read_bytes(reader, bytes, "levels.skb", NULL);
  gboolean is_text_pack = levels != NULL && skb_reader_get_found_format(reader) == SKB_FORMAT_SKB;

  if (is_text_pack)
    g_assert_cmpint(skp_pack_count(pack), ==, skb_pack_get_n_levels(levels));
  for (int level = 0; level < MIN(skp_pack_count(pack), MOST_LEVELS_TO_PLAY); level++) {
    SkpGame *game = skp_game_new(pack, level, &error);

    if (is_text_pack)
      compare_level(game, skb_pack_get_level(levels, level));
    if (game != NULL)
      play(game, data, size);
    else
      fuzz_check_message(error.message);
    skp_game_free(game);
  }
  skp_pack_free(pack);
  return 0;
}
