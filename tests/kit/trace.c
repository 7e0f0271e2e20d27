/* Plays the seeded games on a pack, and prints all that happens. Each binding has a port of this,
 * which must print the same. It needs only the kit.
 *
 * The seed starts at 1, and runs through all levels. Before each of a level's 100 turns it becomes
 * seed * 16807 % 2147483647, which a double holds exactly. Its last digit chooses: 8 undoes, 9 redoes,
 * and any other moves in the direction digit % 4. Each event is a line of its eleven integers, and a
 * level ends with the line of its saved game. */

#include "sokenban-play.h"

#include <stdio.h>

#define N_TURNS 100

static void
play(SkpGame *game, long long *seed)
{
  for (int turn = 0; turn < N_TURNS; turn++) {
    *seed = *seed * 16807 % 2147483647;

    int digit = (int)(*seed % 10);
    if (digit == 8)
      skp_game_undo(game);
    else if (digit == 9)
      skp_game_redo(game);
    else
      skp_game_move(game, digit % 4);

    int count = 0;
    for (const SkpEvent *event = skp_game_events(game, &count); count > 0; event++, count--)
      printf("%d %d %d %d %d %d %d %d %d %d %d\n", event->kind, event->wave, event->piece, event->x,
             event->y, event->dx, event->dy, event->passage, event->entry_x, event->entry_y,
             event->value);
  }
  puts(skp_game_save(game));
}

int
main(int argc, char **argv)
{
  static char text[1 << 20];
  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;

  if (file == NULL)
    return 2;

  size_t size = fread(text, 1, sizeof text, file);
  SkpError error = {0};
  SkpPack *pack = fclose(file) == 0 ? skp_pack_new(text, size, &error) : NULL;
  long long seed = 1;

  for (int level = 0; error.line == 0 && pack != NULL && level < skp_pack_count(pack); level++) {
    SkpGame *game = skp_game_new(pack, level, &error);
    if (game != NULL)
      play(game, &seed);
    skp_game_free(game);
  }
  skp_pack_free(pack);
  if (error.line > 0)
    printf("Line %d: %s\n", error.line, error.message);
  return error.line > 0;
}
