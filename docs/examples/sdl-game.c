/* A game on the kit and SDL 2. It keeps its place in progress.txt, and follows kit/levels.skb as
 * that changes. Arrows move, Z undoes, R restarts, and N goes to the next level.
 *
 *   cc sdl-game.c kit/sokenban-play.c -Ikit $(pkg-config --cflags --libs sdl2) -o game */

#include "sokenban-play.h"

#include <SDL.h>
#include <stdio.h>

#define WAVE 110 /* milliseconds */

static const Uint32 colours[128] = {
    ['-'] = 0x2a2f3a, ['#'] = 0x6b7385, ['!'] = 0x3d5a45, ['^'] = 0xa32c2c,  ['~'] = 0x7fb4c9,
    ['?'] = 0x7a4fd1, ['='] = 0x2d361f, ['|'] = 0x8a9a2b, ['\''] = 0x10203f, ['['] = 0x8a6846,
    ['/'] = 0x55402c, ['@'] = 0xffffff, ['}'] = 0xffffff, ['$'] = 0xd9a441,  ['.'] = 0xd9a441};

static SDL_Renderer *screen;
static SkpPack *pack;
static SkpGame *game;
static int level;
static Uint32 changed_at;

static void
start(int number, const char *saved)
{
  SkpGame *next = skp_game_new(pack, number, NULL);
  if (next == NULL)
    return;
  skp_game_restore(next, saved);
  skp_game_free(game);
  game = next;
  level = number;
}

/* Takes the levels if they are new. The one in play may have been edited, or moved with its id. */
static void
load_levels(void)
{
  static Uint32 last_sum;
  size_t size = 0;
  char *text = SDL_LoadFile("kit/levels.skb", &size);
  Uint32 sum = SDL_crc32(1, text, size);
  SkpError error;
  SkpPack *next = sum != last_sum ? skp_pack_new(text, size, &error) : NULL;

  if (next != NULL) {
    const char *id = pack != NULL ? skp_pack_text(pack, level, "Id") : "";
    for (int i = 0; *id != '\0' && i < skp_pack_count(next); i++)
      if (SDL_strcmp(id, skp_pack_text(next, i, "Id")) == 0)
        level = i;
    skp_pack_free(pack);
    pack = next;
    start(SDL_min(level, skp_pack_count(pack) - 1), game != NULL ? skp_game_save(game) : "");
  } else if (sum != last_sum) {
    SDL_Log("kit/levels.skb:%d: %s", error.line, text != NULL ? error.message : "No such file");
  }
  last_sum = sum;
  SDL_free(text);
}

static void
press(SDL_Keycode key)
{
  static const int arrows[] = {SKP_RIGHT, SKP_LEFT, SKP_DOWN, SKP_UP}; /* in SDL's order */

  if (key >= SDLK_RIGHT && key <= SDLK_UP)
    skp_game_move(game, arrows[key - SDLK_RIGHT]);
  else if (key == SDLK_z)
    skp_game_undo(game);
  else if (key == SDLK_r || key == SDLK_n)
    start(key == SDLK_r ? level : (level + 1) % skp_pack_count(pack), "");
  else
    return;
  changed_at = SDL_GetTicks();

  FILE *file = fopen("progress.txt", "wb");
  if (file != NULL) {
    fprintf(file, "%d %s", level, skp_game_save(game));
    fclose(file);
  }
}

/* A letter's box and its goals share a colour, and a channel tints its terrain. */
static void
draw_glyph(float x, float y, float size, int glyph, int channel)
{
  Uint32 colour = SDL_isalpha(glyph) ? 0x404040 | (glyph & 31) * 0x9e3779 : colours[glyph];

  colour ^= channel * 0x301040;
  SDL_SetRenderDrawColor(screen, colour >> 16 & 255, colour >> 8 & 255, colour & 255, 255);
  SDL_RenderFillRectF(screen, &(SDL_FRect){x + (1 - size) / 2, y + (1 - size) / 2, size, size});
}

static void
draw(void)
{
  Uint32 time = SDL_GetTicks() - changed_at;
  int n_events = 0;
  const SkpEvent *events = skp_game_show_wave(game, (int)(time / WAVE), &n_events);
  SkpCell cell;
  SkpPiece piece;

  SDL_RenderSetLogicalSize(screen, skp_game_width(game), skp_game_height(game));
  SDL_SetRenderDrawColor(screen, 24, 26, 32, 255);
  SDL_RenderClear(screen);
  for (int y = 0; y < skp_game_height(game); y++)
    for (int x = 0; skp_game_cell(game, x, y, &cell); x++) {
      draw_glyph(x, y, cell.is_open ? .2 : .96, cell.terrain, cell.channel);
      draw_glyph(x, y, cell.goal != '-' ? .3 : 0, cell.goal, 0);
    }
  for (int id = 0; skp_game_piece(game, id, &piece); id++) {
    float x = piece.x, y = piece.y, part = time % WAVE / (float)WAVE;

    for (const SkpEvent *event = events; event < events + n_events; event++)
      if (event->kind == SKP_EVENT_MOVE && event->piece == id) {
        x += event->dx * part;
        y += event->dy * part;
        piece.has_fallen = false; /* an undo is bringing it back */
      }
    for (int i = 0; !piece.has_fallen && i < piece.n_tiles; i++)
      draw_glyph(x + piece.tiles[i].x, y + piece.tiles[i].y, piece.n_tiles > 1 ? 1 : .7,
                 piece.glyph, 0);
  }
  SDL_RenderPresent(screen);
}

int
main(int argc, char **argv)
{
  SDL_Window *window = NULL;
  char title[256], *saved = SDL_LoadFile("progress.txt", NULL);

  if (SDL_CreateWindowAndRenderer(800, 600, SDL_WINDOW_RESIZABLE, &window, &screen) < 0) {
    SDL_Log("%s", SDL_GetError());
    return 1;
  }
  load_levels();
  if (game != NULL && saved != NULL && SDL_strchr(saved, ' ') != NULL)
    start(SDL_atoi(saved), SDL_strchr(saved, ' ') + 1);
  SDL_free(saved);
  for (Uint32 frame = 1; game != NULL; frame++) {
    for (SDL_Event event; SDL_PollEvent(&event);)
      if (event.type == SDL_QUIT)
        return 0;
      else if (event.type == SDL_KEYDOWN)
        press(event.key.keysym.sym);
    if (frame % 15 == 0)
      load_levels();
    SDL_snprintf(title, sizeof title, "%d. %s%s", level + 1, skp_pack_text(pack, level, "Title"),
                 skp_game_is_solved(game) ? " (solved; N goes on)" : "");
    SDL_SetWindowTitle(window, title);
    draw();
    SDL_Delay(10);
  }
  return 1;
}
