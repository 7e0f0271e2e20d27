/* Moves, undo and redo, with their events. Only the history and the events need memory. A change
 * whose events find none is taken back, which needs none. */

#include "core/walk.h"
#include "kit/show.h"

_Static_assert((int)SKP_EVENT_GOAL == (int)SKB_EVENT_GOAL &&
                   (int)SKP_PASSAGE_GAP == (int)SKB_PASSAGE_GAP &&
                   (int)SKP_REASON_GAP == (int)SKB_BLOCK_REASON_GAP,
               "the kit's numbers are the core's");

/* Copies the core's events, with room for a win. */
static inline bool
copy_events(KitEvents *events, const CoreEvents *listed)
{
  unsigned length = listed->is_cut_short ? 0 : listed->list.length;

  if (listed->is_out_of_memory || !CORE_TRY_RESERVE(*events, length + 1))
    return false;
  for (unsigned i = 0; i < length; i++) {
    const SkbEvent *event = &listed->list.items[i];
    events->items[i] =
        (SkpEvent){(int)event->kind, (int)event->wave, (int)event->piece, event->cell.x,
                   event->cell.y,    event->offset.x,  event->offset.y,   (int)event->passage,
                   event->entry.x,   event->entry.y,   event->value};
  }
  events->length = length;
  return true;
}

static void
add_win(KitEvents *events)
{
  int wave = events->length > 0 ? events->items[events->length - 1].wave : 0;

  CORE_APPEND(*events) = (SkpEvent){SKP_EVENT_WIN, wave};
}

/* Returns how many events were hidden. */
static unsigned
show_all(SkpGame *game)
{
  unsigned n_hidden = game->n_hidden;

  game->is_out_of_memory = false;
  if (n_hidden > 0)
    kit_show(game, 0);
  return n_hidden;
}

static bool
give_up(SkpGame *game, unsigned n_hidden)
{
  game->is_out_of_memory = true;
  kit_show(game, n_hidden);
  return false;
}

static bool
do_nothing(SkpGame *game)
{
  show_all(game);
  game->events.length = 0;
  return false;
}

static void
finish_change(SkpGame *game, SkbDirection direction)
{
  bool was_solved = game->is_solved;

  game->direction = (int)direction;
  game->is_solved = core_position_is_solved(&game->core.position);
  if (game->is_solved && !was_solved)
    add_win(&game->events);
}

/* @n_redos are left if the move is made. */
static bool
make_move(SkpGame *game, SkbDirection direction, unsigned n_redos)
{
  CoreGame *core = &game->core;
  unsigned n_hidden = show_all(game);

  if (!core_game_reserve_move(core))
    return give_up(game, n_hidden);

  bool is_made = core_game_plan_and_commit(core, direction, &game->listed);
  if (!copy_events(&game->events, &game->listed)) {
    if (is_made)
      core_history_undo(&core->history, &core->position);
    return give_up(game, n_hidden);
  }
  if (is_made)
    core->undone.length = n_redos;
  finish_change(game, direction);
  return is_made;
}

bool
skp_game_move(SkpGame *game, int direction)
{
  return (unsigned)direction < SKB_N_DIRECTIONS ? make_move(game, (SkbDirection)direction, 0)
                                                : do_nothing(game);
}

bool
skp_game_redo(SkpGame *game)
{
  unsigned n_redos = game->core.undone.length;

  return n_redos > 0 ? make_move(game, core_game_get_redo_direction(&game->core), n_redos - 1)
                     : do_nothing(game);
}

/* The history keeps no waves, so an undo's events are those of making the move again, reversed. The
 * history has room for that. */
bool
skp_game_undo(SkpGame *game)
{
  CoreGame *core = &game->core;

  if (core->history.moves.length == 0)
    return do_nothing(game);

  SkbDirection direction = core_history_get_last(&core->history).direction;
  unsigned n_hidden = show_all(game);
  if (!CORE_TRY_RESERVE(core->undone, core->undone.length + 1))
    return give_up(game, n_hidden);
  core_history_undo(&core->history, &core->position);
  core_game_plan_and_commit(core, direction, &game->listed);
  core_events_reverse(&game->listed);
  if (!copy_events(&game->events, &game->listed))
    return give_up(game, n_hidden);
  core_history_undo(&core->history, &core->position);
  CORE_APPEND(core->undone) = (uint8_t)direction;

  /* The core counts an undo's waves down. */
  for (unsigned i = game->events.length; i-- > 0;)
    game->events.items[i].wave = game->events.items[0].wave - game->events.items[i].wave;
  finish_change(game, direction);
  return true;
}

const SkpEvent *
skp_game_events(const SkpGame *game, int *count)
{
  *count = (int)game->events.length;
  return game->events.items;
}

static bool
foresee_move(SkpGame *game, SkbDirection direction)
{
  CoreGame *core = &game->core;

  if (!core_game_reserve_move(core))
    return false;

  bool is_made = core_game_plan_and_commit(core, direction, &game->listed);
  bool wins = !game->is_solved && core_position_is_solved(&core->position);
  if (is_made)
    core_history_undo(&core->history, &core->position);
  if (!copy_events(&game->foreseen, &game->listed))
    return false;
  if (wins)
    add_win(&game->foreseen);
  return true;
}

const SkpEvent *
skp_game_look_ahead(SkpGame *game, int direction, int *count)
{
  unsigned n_hidden = show_all(game);
  bool is_direction = (unsigned)direction < SKB_N_DIRECTIONS;

  game->is_out_of_memory = is_direction && !foresee_move(game, (SkbDirection)direction);
  kit_show(game, n_hidden);
  *count = is_direction && !game->is_out_of_memory ? (int)game->foreseen.length : 0;
  if (game->is_out_of_memory)
    return NULL;
  return is_direction ? game->foreseen.items : game->events.items;
}

const char *
skp_game_find_walk(SkpGame *game, int x, int y)
{
  unsigned n_hidden = show_all(game);

  core_free(game->walk);
  game->is_out_of_memory =
      !core_try_find_walk(&game->core.position, &game->core.plan, (SkbPoint){x, y}, &game->walk);
  kit_show(game, n_hidden);
  return game->walk;
}
