/* Prints what random play costs in the kit's C file and in the library, as the least CPU time of
 * several runs that take turns. bench-kit.mjs plays the same moves in Node. */

#include "sokenban-play.h"

#include <sokenban-internal.h>
#include <time.h>

#define N_RUNS 15
#define N_GAMES 200
#define MOVES_PER_GAME 2000

static int directions[N_GAMES][MOVES_PER_GAME];

static void
choose_directions(void)
{
  gint64 seed = 1;

  for (int game = 0; game < N_GAMES; game++) {
    for (int i = 0; i < MOVES_PER_GAME; i++) {
      seed = seed * 16807 % G_MAXINT32;
      directions[game][i] = (int)(seed % 4);
    }
  }
}

/* Both go back to the start after each game, off the clock, or every box would end up in a corner. */
static clock_t
measure_library(const SkbLevel *level)
{
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  clock_t time = 0;

  for (int round = 0; round < N_GAMES; round++) {
    time -= clock();
    for (int i = 0; i < MOVES_PER_GAME; i++)
      skb_game_move(game, directions[round][i]);
    time += clock();
    while (skb_game_undo(game) != NULL)
      continue;
  }
  return time;
}

static clock_t
measure_kit(const SkpPack *pack, int level)
{
  SkpGame *game = skp_game_new(pack, level, NULL);
  clock_t time = 0;

  for (int round = 0; round < N_GAMES; round++) {
    time -= clock();
    for (int i = 0; i < MOVES_PER_GAME; i++)
      skp_game_move(game, directions[round][i]);
    time += clock();
    while (skp_game_undo(game))
      continue;
  }
  skp_game_free(game);
  return time;
}

static double
to_millions_a_second(clock_t time)
{
  return 1e-6 * N_GAMES * MOVES_PER_GAME * CLOCKS_PER_SEC / (double)time;
}

int
main(int argc, char **argv)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) levels = argc == 2 ? skb_reader_read_path(reader, argv[1], NULL) : NULL;
  g_assert_nonnull(levels);

  gsize size = 0;
  const char *text = g_bytes_get_data(skb_reader_get_bytes(reader), &size);
  SkpPack *pack = skp_pack_new(text, size, NULL);

  choose_directions();
  for (int level = 0; level < skp_pack_count(pack); level++) {
    double library = 0, kit = 0;

    for (int run = 0; run < N_RUNS; run++) {
      double library_run = to_millions_a_second(measure_library(skb_pack_get_level(levels, level)));
      double kit_run = to_millions_a_second(measure_kit(pack, level));

      library = MAX(library, library_run);
      kit = MAX(kit, kit_run);
    }
    g_print("%s, million moves/s: the library %.1f, the C file with events %.1f\n",
            skp_pack_text(pack, level, "Title"), library, kit);
  }
  skp_pack_free(pack);
  return 0;
}
