/* A game on the kit and SDL 2. It keeps its progress, and follows kit/levels.skb as that changes.
 * Arrows move, Z undoes, Y redoes, R restarts, and N and P go to the next and previous level.
 *
 *   cc sdl-game.c kit/sokenban-play.c -Ikit $(pkg-config --cflags --libs sdl2) -o game */

#include "sokenban-play.h"

#include <SDL.h>

#define WAVE 110 /* milliseconds */
#define FLOOR 0x2a2f3a

static const struct {
  Uint32 colour;
  double size;
} terrains[128] = {
    ['#'] = {0x6b7385, 1},   ['!'] = {0x9aa3b5, .3}, ['^'] = {0xa32c2c, .6}, ['~'] = {0x7fb4c9, 1},
    ['%'] = {0x000000, .85}, ['?'] = {0x7a4fd1, .8}, ['='] = {0x8a9a2b, .6}, ['|'] = {0x8a9a2b, 1},
    ['['] = {0x6e5238, 1},   ['/'] = {0x6e5238, .6}, ['\''] = {0x10203f, 1}};

static SDL_Renderer *screen;
static char *folder; /* of the saved games */
static SkpPack *pack;
static SkpGame *game;
static int level;
static Uint32 level_key, changed_at;

/* A level is known by its id, or else by its number. */
static Uint32
get_key(int number)
{
  const char *id = skp_pack_text(pack, number, "Id");
  return *id != '\0' ? SDL_crc32(0, id, SDL_strlen(id)) : (Uint32)number;
}

static SDL_RWops *
open_progress(const char *mode)
{
  char path[4096];
  SDL_snprintf(path, sizeof path, "%s%08x.txt", folder, level_key);
  return SDL_RWFromFile(path, mode);
}

static bool
start(int number)
{
  SkpGame *next = skp_game_new(pack, number, NULL);
  if (next == NULL)
    return false;
  skp_game_free(game);
  game = next;
  level = number;
  level_key = get_key(number);

  char *saved = SDL_LoadFile_RW(open_progress("rb"), NULL, SDL_TRUE);
  skp_game_restore(game, saved != NULL ? saved : "");
  SDL_free(saved);
  return true;
}

/* Takes the levels if they are new. The one in play may have moved, or been edited. */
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
    skp_pack_free(pack);
    pack = next;
    int number = SDL_min(level, skp_pack_count(pack) - 1);
    for (int i = 0; i < skp_pack_count(pack); i++)
      number = game != NULL && get_key(i) == level_key ? i : number;
    start(number);
  } else if (sum != last_sum) {
    SDL_Log("kit/levels.skb:%d: %s", error.line, text != NULL ? error.message : "No such file");
  }
  last_sum = sum;
  SDL_free(text);
}

static void
press(SDL_Keycode key)
{
  switch (key) { /* clang-format off */
  case SDLK_LEFT:  skp_game_move(game, SKP_LEFT); break;
  case SDLK_UP:    skp_game_move(game, SKP_UP); break;
  case SDLK_RIGHT: skp_game_move(game, SKP_RIGHT); break;
  case SDLK_DOWN:  skp_game_move(game, SKP_DOWN); break;
  case SDLK_z:     skp_game_undo(game); break;
  case SDLK_y:     skp_game_redo(game); break;
  case SDLK_r:     skp_game_restore(game, ""); break;
  case SDLK_n:     start(level + 1); return;
  case SDLK_p:     start(level - 1); return;
  default:         return;
  } /* clang-format on */
  changed_at = SDL_GetTicks();

  const char *saved = skp_game_save(game);
  SDL_RWops *file = saved != NULL ? open_progress("wb") : NULL;
  if (file != NULL) {
    SDL_RWwrite(file, saved, SDL_strlen(saved), 1);
    SDL_RWclose(file);
  }
}

static void
draw_square(double x, double y, double size, Uint32 colour)
{
  double margin = (1 - size) / 2;
  SDL_FRect rect = {(float)(x + margin), (float)(y + margin), (float)size, (float)size};

  SDL_SetRenderDrawColor(screen, colour >> 16 & 255, colour >> 8 & 255, colour & 255, 255);
  SDL_RenderFillRectF(screen, &rect);
}

/* A letter's box and its goals share a colour, and so do the pusher and the exits. */
static Uint32
get_colour(int glyph)
{
  static const Uint32 letters[] = {0xe5604d, 0x4d9be5, 0x58b368, 0xb56fd6, 0xe58fb8, 0x3fbfb4};

  if (SDL_isalpha(glyph))
    return letters[(SDL_toupper(glyph) - 'A') % 6];
  return glyph == '@' || glyph == '}' ? 0xffffff : 0xd9a441;
}

/* @part is how much of the wave with these events has passed. */
static void
draw_piece(int id, SkpPiece piece, const SkpEvent *events, int n_events, double part)
{
  double x = piece.x, y = piece.y, scale = piece.has_fallen ? 0 : 1;
  double size = id == 0 || piece.glyph == '$' ? .7 : 1;

  for (const SkpEvent *event = events; event < events + n_events; event++) {
    double step = event->passage == SKP_PASSAGE_PORTAL ? SDL_round(part) : part;
    double way = event->kind == SKP_EVENT_ATTEMPT ? part * (1 - part) / 2 : step;

    if (event->piece != id || event->kind == SKP_EVENT_BLOCK)
      continue;
    x += event->dx * way;
    y += event->dy * way;
    if (event->kind == SKP_EVENT_FALL || event->kind == SKP_EVENT_RISE)
      scale = event->kind == SKP_EVENT_RISE ? part : 1 - part;
  }
  for (const SkpPoint *tile = piece.tiles; tile < piece.tiles + piece.n_tiles; tile++) {
    SkpCell cell;
    skp_game_cell(game, piece.x + tile->x, piece.y + tile->y, &cell);
    draw_square(x + tile->x, y + tile->y, scale * size, get_colour(piece.glyph));
    draw_square(x + tile->x, y + tile->y, cell.is_covered ? scale * .3 : 0, FLOOR);
  }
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
      Uint32 colour = terrains[cell.terrain].colour ^ cell.channel * 0x305070;

      draw_square(x, y, .96, FLOOR);
      draw_square(x, y, cell.is_open ? .15 : terrains[cell.terrain].size, colour);
      draw_square(x, y, cell.goal != '-' ? .3 : 0, get_colour(cell.goal));
    }
  for (int id = 0; skp_game_piece(game, id, &piece); id++)
    draw_piece(id, piece, events, n_events, time % WAVE / (double)WAVE);
  SDL_RenderPresent(screen);
}

int
main(int argc, char **argv)
{
  SDL_Window *window = NULL;
  if (SDL_Init(SDL_INIT_VIDEO) < 0 || (folder = SDL_GetPrefPath("", "sdl-game")) == NULL ||
      SDL_CreateWindowAndRenderer(800, 600, SDL_WINDOW_RESIZABLE, &window, &screen) < 0) {
    SDL_Log("%s", SDL_GetError());
    return 1;
  }
  load_levels();
  while (game != NULL && skp_game_is_solved(game) && start(level + 1))
    continue;
  for (Uint32 frame = 1; game != NULL; frame++) {
    for (SDL_Event event; SDL_PollEvent(&event);)
      if (event.type == SDL_QUIT)
        return 0;
      else if (event.type == SDL_KEYDOWN)
        press(event.key.keysym.sym);
    if (frame % 15 == 0)
      load_levels();

    char title[256];
    SDL_snprintf(title, sizeof title, "%d. %s%s", level + 1, skp_pack_text(pack, level, "Title"),
                 skp_game_is_solved(game) ? " (solved; N goes on)" : "");
    SDL_SetWindowTitle(window, title);
    draw();
    SDL_Delay(10);
  }
  return 1;
}
