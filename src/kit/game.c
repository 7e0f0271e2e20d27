/* Starts and ends a game. */

#include "kit/game.h"

#include "core/faults.h"
#include "kit/error.h"

static void
keep_first_fault(CoreFault fault, void *first)
{
  if (((CoreFault *)first)->kind == CORE_FAULT_NONE)
    *(CoreFault *)first = fault;
}

static bool
check_playable(const KitLevel *level, SkpError *error)
{
  static const char *const messages[] = {
      [CORE_FAULT_NO_PUSHER] = "There is no pusher",
      [CORE_FAULT_ANOTHER_PUSHER] = "There is another pusher at %d,%d",
      [CORE_FAULT_MISPLACED_PIECE] = "The piece at %d,%d stands on terrain that it may not enter",
      [CORE_FAULT_BOX_OVER_PITS] = "The box at %d,%d lies wholly over pits",
      [CORE_FAULT_LONE_PORTAL] = "The portal at %d,%d has no twin",
      [CORE_FAULT_CROWDED_CHANNEL] = "The portal at %d,%d has more than one twin",
  };
  CoreBoard board = kit_level_get_board(level);
  CoreFault fault = {CORE_FAULT_NONE};

  core_find_faults(&board, keep_first_fault, &fault);
  return fault.kind == CORE_FAULT_NONE ||
         kit_fail(error, level->line + (unsigned)fault.cell.y, messages[fault.kind], fault.cell.x,
                  fault.cell.y);
}

bool
kit_start_core(CoreGame *core, const KitLevel *level)
{
  return core_game_init(core, kit_level_get_board(level)) &&
         core_plan_reserve(&core->plan, &core->position);
}

static bool
list_shapes(SkpGame *game)
{
  const CorePosition *position = &game->core.position;

  game->shapes = core_allocate(position->n_tiles, sizeof *game->shapes);
  for (unsigned piece = 0; game->shapes != NULL && piece < position->n_pieces; piece++) {
    CORE_FOR_EACH_TILE (tile, position, piece) {
      SkbPoint offset = skb_point_subtract(core_position_tile_cell(position, tile),
                                           core_position_piece_cell(position, piece));
      game->shapes[tile] = (SkpPoint){offset.x, offset.y};
    }
  }
  return game->shapes != NULL;
}

static bool
start_game(SkpGame *game, const KitLevel *level)
{
  game->level = *level;
  game->level.cells = core_duplicate(level->cells, (size_t)level->width * (size_t)level->height,
                                     sizeof *level->cells);
  game->direction = SKP_DOWN;
  game->listed.lists_plates_and_goals = true;

  /* A list of events is never NULL, not even an empty one. */
  if (game->level.cells == NULL || !kit_start_core(&game->core, &game->level) ||
      !list_shapes(game) || !CORE_TRY_RESERVE(game->events, 1))
    return false;
  game->is_solved = core_position_is_solved(&game->core.position);
  return true;
}

SkpGame *
skp_game_new(const SkpPack *pack, int level, SkpError *error)
{
  if ((unsigned)level >= pack->levels.length) {
    kit_fail(error, 0, "There is no such level; they count from 0 to %d", pack->levels.length - 1);
    return NULL;
  }
  if (!check_playable(&pack->levels.items[level], error))
    return NULL;

  SkpGame *game = core_allocate(1, sizeof *game);
  if (game != NULL && start_game(game, &pack->levels.items[level]))
    return game;
  skp_game_free(game);
  kit_fail_for_memory(error);
  return NULL;
}

void
skp_game_free(SkpGame *game)
{
  if (game == NULL)
    return;
  core_game_clear(&game->core);
  core_events_clear(&game->listed);
  core_free(game->level.cells);
  core_free(game->shapes);
  core_free(game->events.items);
  core_free(game->foreseen.items);
  core_free(game->walk);
  core_free(game->saved);
  core_free(game);
}

bool
skp_game_is_solved(const SkpGame *game)
{
  return game->is_solved;
}

void
skp_game_status(const SkpGame *game, SkpStatus *status)
{
  const CoreGame *core = &game->core;

  *status = (SkpStatus){.moves = (int)core->history.moves.length,
                        .pushes = (int)core->history.n_pushes,
                        .redos = (int)core->undone.length,
                        .direction = game->direction,
                        .goals = (int)core->position.n_goals,
                        .covered = (int)core->position.n_covered,
                        .pieces = (int)core->position.n_pieces,
                        .push_limit = (int)game->level.push_limit,
                        .out_of_memory = game->is_out_of_memory};
}
