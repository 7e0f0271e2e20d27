/* Makes every call of the kit, with the header of this release: kit-calls PACK SAVED-GAME... */

#include "sokenban-play.h"

#include <stdio.h>
#include <string.h>

static void
print_events(const char *cause, const SkpEvent *event, int count)
{
  for (; count > 0; event++, count--)
    printf("%s: %d %d %d %d,%d %d,%d %d %d,%d %d\n", cause, event->kind, event->wave, event->piece,
           event->x, event->y, event->dx, event->dy, event->passage, event->entry_x, event->entry_y,
           event->value);
}

static void
print_change(const char *cause, SkpGame *game, bool has_changed)
{
  int count = 0;
  const SkpEvent *events = skp_game_events(game, &count);

  printf("%s %d\n", cause, has_changed);
  print_events(cause, events, count);
}

static void
print_game(SkpGame *game)
{
  SkpStatus status;
  SkpPiece piece;
  SkpCell cell;

  skp_game_status(game, &status);
  printf("status %d %d %d %d %d %d %d %d %d, solved %d\n", status.moves, status.pushes, status.redos,
         status.direction, status.goals, status.covered, status.pieces, status.push_limit,
         status.out_of_memory, skp_game_is_solved(game));
  for (int id = 0; skp_game_piece(game, id, &piece); id++)
    printf("piece %c %d,%d %d %d %d %d\n", piece.glyph, piece.x, piece.y, piece.weight,
           piece.has_fallen, piece.n_tiles, piece.tiles[piece.n_tiles - 1].x);
  for (int y = 1; y < skp_game_height(game) - 1; y++, putchar('\n'))
    for (int x = 1; x < skp_game_width(game) - 1 && skp_game_cell(game, x, y, &cell); x++)
      printf("%c%c%c%d%d%d%d%d ", cell.terrain, cell.goal, skp_game_piece_at(game, x, y),
             cell.channel, cell.piece + 1, cell.is_covered, cell.is_open, cell.is_filled);
}

static void
play(SkpGame *game, const char *saved)
{
  int count = 0;
  const SkpEvent *events = skp_game_look_ahead(game, SKP_UP, &count);
  const char *walk = skp_game_find_walk(game, 1, 2);

  print_events("ahead", events, count);
  printf("walk %s\n", walk != NULL ? walk : "none");
  printf("restore %d\n", skp_game_restore(game, saved));
  print_change("undo", game, skp_game_undo(game));
  print_change("redo", game, skp_game_redo(game));
  print_change("move", game, skp_game_move(game, SKP_RIGHT));
  events = skp_game_show_wave(game, 1, &count);
  print_events("wave", events, count);
  print_game(game);
  puts(skp_game_save(game));
}

int
main(int argc, char **argv)
{
  static char text[1 << 16];
  FILE *file = fopen(argv[1], "rb");
  size_t size = fread(text, 1, sizeof text, file);
  SkpError error;

  fclose(file);
  if (skp_pack_new("\n@:\n@\"", strlen("\n@:\n@\""), &error) == NULL)
    printf("error in line %d\n", error.line);

  SkpPack *pack = skp_pack_new(text, size, &error);
  printf("%s, %d levels\n", skp_pack_text(pack, SKP_PACK, "Title"), skp_pack_count(pack));
  for (int level = 0; level < argc - 2; level++) {
    SkpGame *game = skp_game_new(pack, level, &error);

    for (int i = 0; skp_pack_key(pack, level, i) != NULL; i++)
      printf("%s: %s\n", skp_pack_key(pack, level, i),
             skp_pack_text(pack, level, skp_pack_key(pack, level, i)));
    play(game, argv[level + 2]);
    skp_game_free(game);
  }
  skp_pack_free(pack);
}
