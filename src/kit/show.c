/* The board as it is shown. It is the game's own position, wound back by the events still to come. */

#include "kit/show.h"

#include "core/notation.h"

/* Pieces of one wave take each other's cells, so all are lifted before any is put down. */
static void
shift_pieces(CorePosition *position, const SkpEvent *events, unsigned count, bool forwards)
{
  for (unsigned i = 0; i < count; i++)
    core_position_lift(position, (unsigned)events[i].piece);
  for (unsigned i = 0; i < count; i++) {
    SkbPoint cell = {events[i].x, events[i].y};
    SkbPoint offset = {events[i].dx, events[i].dy};
    core_position_drop(position, (unsigned)events[i].piece,
                       forwards ? skb_point_add(cell, offset) : cell);
  }
}

static void
sink_pieces(CorePosition *position, const SkpEvent *events, unsigned count, bool have_fallen)
{
  for (unsigned i = 0; i < count; i++) {
    unsigned piece = (unsigned)events[i].piece;
    core_position_set_fallen(position, piece, have_fallen);
    if (!have_fallen)
      core_position_drop(position, piece, core_position_piece_cell(position, piece));
  }
}

/* Gates, plates and goals follow from where the pieces are. */
static void
apply_run(CorePosition *position, const SkpEvent *events, unsigned count, bool forwards)
{
  if (events->kind == SKP_EVENT_MOVE)
    shift_pieces(position, events, count, forwards);
  else if (events->kind == SKP_EVENT_FALL || events->kind == SKP_EVENT_RISE)
    sink_pieces(position, events, count, forwards == (events->kind == SKP_EVENT_FALL));
}

static bool
share_run(const SkpEvent *a, const SkpEvent *b)
{
  return a->kind == b->kind && a->wave == b->wave;
}

void
kit_show(SkpGame *game, unsigned n_hidden)
{
  const SkpEvent *events = game->events.items;
  unsigned at = game->events.length - game->n_hidden;
  unsigned target = game->events.length - n_hidden;

  for (unsigned first = at; at < target; first = at) {
    while (at < target && share_run(&events[first], &events[at]))
      at++;
    apply_run(&game->core.position, &events[first], at - first, true);
  }
  for (unsigned end = at; at > target; end = at) {
    while (at > target && share_run(&events[end - 1], &events[at - 1]))
      at--;
    apply_run(&game->core.position, &events[at], end - at, false);
  }
  game->n_hidden = n_hidden;
}

const SkpEvent *
skp_game_show_wave(SkpGame *game, int wave, int *count)
{
  const SkpEvent *events = game->events.items;
  unsigned length = game->events.length;
  unsigned first = length - game->n_hidden;

  while (first > 0 && events[first - 1].wave >= wave)
    first--;
  while (first < length && events[first].wave < wave)
    first++;

  unsigned end = first;
  while (end < length && events[end].wave == wave)
    end++;
  kit_show(game, length - first);
  *count = (int)(end - first);
  return &events[first];
}

int
skp_game_width(const SkpGame *game)
{
  return game->level.width;
}

int
skp_game_height(const SkpGame *game)
{
  return game->level.height;
}

int
skp_game_piece_at(const SkpGame *game, int x, int y)
{
  return core_get_piece_glyph(core_position_glyph_at(&game->core.position, (SkbPoint){x, y}));
}

bool
skp_game_cell(const SkpGame *game, int x, int y, SkpCell *cell)
{
  const CorePosition *position = &game->core.position;
  SkbPoint at = {x, y};
  SkbTerrain terrain = core_position_terrain_at(position, at);

  *cell = (SkpCell){(unsigned char)skb_terrains[terrain].glyph, .goal = '-', .piece = -1};
  if (!core_board_contains(&position->board, at))
    return false;

  const SkbCell *designed = &game->level.cells[core_board_index(&position->board, at)];
  unsigned tile = core_position_tile_at(position, at);

  cell->channel = core_cell_get_channel(designed);
  cell->goal = (unsigned char)core_get_goal_glyph(designed->goal);
  cell->piece = tile != CORE_NO_TILE ? (int)position->tiles[tile].piece : -1;
  cell->is_covered = core_position_is_covered(position, at);
  cell->is_open = terrain == SKB_TERRAIN_GATE && core_position_is_gate_open(position, at);
  cell->is_filled = terrain != designed->terrain;
  return true;
}

bool
skp_game_piece(const SkpGame *game, int id, SkpPiece *piece)
{
  const CorePosition *position = &game->core.position;

  if ((unsigned)id >= position->n_pieces)
    return false;

  const CorePiece *found = &position->pieces[id];
  SkbPoint cell = core_position_piece_cell(position, (unsigned)id);
  *piece = (SkpPiece){.glyph = (int)found->glyph,
                      .x = cell.x,
                      .y = cell.y,
                      .weight = found->weight,
                      .has_fallen = found->has_fallen,
                      .n_tiles = (int)(found->end_tile - found->first_tile),
                      .tiles = &game->shapes[found->first_tile]};
  return true;
}
