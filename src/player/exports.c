/* What a script may ask of the core in WebAssembly. One instance plays one board at a time. */

#include "core/game.h"
#include "core/preview.h"

#include <string.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

static SkbCell *cells;
static uint8_t extra_weights[SKB_N_LETTERS];
static CoreBoard board;
static CoreGame game;
static CorePreview preview;

void
EXPORT(new_board)(int width, int height, unsigned push_limit)
{
  free(cells);
  cells = core_allocate((size_t)width * height, sizeof *cells);
  board = (CoreBoard){width, height, cells, push_limit, extra_weights};
  memset(extra_weights, 0, sizeof extra_weights);
}

void
EXPORT(set_weight)(SkbPiece letter, unsigned weight)
{
  extra_weights[letter - 'A'] = weight - 1;
}

void
EXPORT(set_cell)(int x, int y, char terrain_glyph, unsigned channel, SkbGoal goal, SkbPiece piece)
{
  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++)
    if (skb_terrains[terrain].glyph == terrain_glyph)
      cells[core_board_index(&board, (SkbPoint){x, y})] =
          (SkbCell){terrain, goal, piece, channel - 1};
}

void
EXPORT(start)(SkbResolver resolver)
{
  core_game_clear(&game);
  core_game_init(&game, board);
  game.resolver = resolver;
}

bool
EXPORT(move)(SkbDirection direction)
{
  return core_game_move(&game, direction) != NULL;
}

bool
EXPORT(undo)(void)
{
  return core_game_undo(&game) != NULL;
}

SkbPiece
EXPORT(get_piece)(int x, int y)
{
  return core_position_glyph_at(&game.position, (SkbPoint){x, y});
}

/* Returns the attempted steps. The script reads them, and the blockers, from memory. */
const SkbStepList *
EXPORT(plan)(SkbDirection direction)
{
  core_preview_move(&preview, &game.position, direction);
  return &preview.push.steps;
}

/* Returns NULL, or the cell of the portal that a step's piece enters. */
const SkbPoint *
EXPORT(get_portal)(const SkbStep *step)
{
  return core_step_get_portal(step);
}

const void *
EXPORT(get_blockers)(void)
{
  return &preview.push.blockers;
}
