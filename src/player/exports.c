/* What the page's script may ask of the core in WebAssembly. One instance plays one board at a
 * time. An answer with several parts is a run of numbers, in which a list starts with its length.
 * It is valid until the next call; script/core.js reads it. */

#include "core/game.h"
#include "core/walk.h"

#include <string.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

static SkbCell *cells;
static uint8_t extra_weights[SKB_N_LETTERS];
static CoreBoard board;
static CoreGame game;
static CoreEvents events;
static CORE_ARRAY(int) answer;

static void
put(int number)
{
  CORE_APPEND(answer) = number;
}

static void
put_count(unsigned count)
{
  put((int)count);
}

static void
put_cell(SkbPoint cell)
{
  put(cell.x);
  put(cell.y);
}

static void
put_cells_where(bool (*matches)(SkbPoint cell))
{
  CoreCells list = {0};

  for (SkbPoint cell = {0}; cell.y < board.height; cell.y++)
    for (cell.x = 0; cell.x < board.width; cell.x++)
      if (matches(cell))
        CORE_APPEND(list) = cell;
  put_count(list.length);
  for (unsigned i = 0; i < list.length; i++)
    put_cell(list.items[i]);
  core_free(list.items);
}

static const int *
finish_answer(void)
{
  answer.length = 0;
  return answer.items;
}

void
EXPORT(new_board)(int width, int height, unsigned push_limit)
{
  core_free(cells);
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
EXPORT(set_cell)(int index, char terrain_glyph, unsigned channel, SkbGoal goal, SkbPiece piece)
{
  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++)
    if (skb_terrains[terrain].glyph == terrain_glyph)
      cells[index] = (SkbCell){terrain, goal, piece, channel > 0 ? channel - 1 : 0};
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
  return core_game_move(&game, direction, &events) != NULL;
}

bool
EXPORT(undo)(void)
{
  return core_game_undo(&game, &events) != NULL;
}

bool
EXPORT(redo)(void)
{
  return core_game_redo(&game, &events) != NULL;
}

/* Returns -1 if no move waits for redo. */
int
EXPORT(get_redo_direction)(void)
{
  return game.undone.length > 0 ? (int)core_game_get_redo_direction(&game) : -1;
}

char
EXPORT(get_move_letter)(unsigned move)
{
  return core_game_get_letter(&game, move);
}

SkbPiece
EXPORT(get_piece)(int x, int y)
{
  return core_position_glyph_at(&game.position, (SkbPoint){x, y});
}

char
EXPORT(get_terrain)(int x, int y)
{
  return skb_terrains[core_position_terrain_at(&game.position, (SkbPoint){x, y})].glyph;
}

bool
EXPORT(goal_accepts)(SkbGoal goal, SkbPiece piece)
{
  return core_goal_accepts(goal, piece);
}

/* Each piece's glyph and weight, and its tiles as seen from its first. */
const int *
EXPORT(list_shapes)(void)
{
  const CorePosition *position = &game.position;

  put_count(position->n_pieces);
  for (unsigned id = 0; id < position->n_pieces; id++) {
    const CorePiece *piece = &position->pieces[id];

    put_count(piece->glyph);
    put(piece->weight);
    put_count(piece->end_tile - piece->first_tile);
    CORE_FOR_EACH_TILE (tile, position, id)
      put_cell(skb_point_subtract(core_position_tile_cell(position, tile),
                                  core_position_piece_cell(position, id)));
  }
  return finish_answer();
}

static bool
is_open_gate(SkbPoint cell)
{
  return core_position_terrain_at(&game.position, cell) == SKB_TERRAIN_GATE &&
         core_position_is_gate_open(&game.position, cell);
}

static bool
is_filled_pit(SkbPoint cell)
{
  return core_position_terrain_at(&game.position, cell) !=
         cells[core_board_index(&board, cell)].terrain;
}

/* The counters, each piece's place, the open gates and the filled pits. */
const int *
EXPORT(describe_position)(void)
{
  const CorePosition *position = &game.position;

  put_count(game.history.moves.length);
  put_count(game.history.n_pushes);
  put_count(position->n_goals);
  put_count(position->n_covered);
  put(core_position_is_solved(position));
  put_count(position->n_pieces);
  for (unsigned id = 0; id < position->n_pieces; id++) {
    put_cell(core_position_piece_cell(position, id));
    put(position->pieces[id].has_fallen);
  }
  put_cells_where(is_open_gate);
  put_cells_where(is_filled_pit);
  return finish_answer();
}

/* The events of the last move, rejection, undo or redo, as they lie in memory. */
const SkbEvent *
EXPORT(get_events)(void)
{
  return events.list.items;
}

unsigned
EXPORT(count_events)(void)
{
  return events.list.length;
}

/* The letters of a shortest walk to a cell; none if there is no way. */
const int *
EXPORT(find_walk)(int x, int y)
{
  char *moves = core_find_walk(&game.position, (SkbPoint){x, y});
  unsigned length = moves != NULL ? strlen(moves) : 0;

  put_count(length);
  for (unsigned i = 0; i < length; i++)
    put(moves[i]);
  core_free(moves);
  return finish_answer();
}
