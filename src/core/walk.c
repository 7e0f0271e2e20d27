/* Asks the planner where each move leads, so that walking knows no rule of its own. While no box
 * moves, the pusher's cell is all that changes, and it decides the gates too. */

#include "core/walk.h"

typedef struct {
  SkbPoint cell;
  unsigned previous; /* the visit that it was reached from */
  SkbDirection direction;
} Visit;

typedef CORE_ARRAY(Visit) Visits;

/* Moves the pusher of @position, unless the move is rejected or pushes something. */
static bool
try_walking(CorePlan *plan, CorePosition *position, SkbDirection direction)
{
  /* Planning the push of a large box from each of its sides would be slow. */
  if (core_position_box_at(position, skb_point_next(position->pusher, direction)) != SKB_NO_BOX ||
      !core_plan_push(plan, position, direction) || plan->pieces.length > 1)
    return false;
  do
    core_plan_commit(plan, position);
  while (core_plan_slide(plan, position));
  return true;
}

static char *
spell_way_to(const Visits *visits, unsigned last)
{
  unsigned length = 0;

  for (unsigned i = last; i != 0; i = visits->items[i].previous)
    length++;
  char *moves = core_allocate(length + 1, 1);
  for (unsigned i = last; moves != NULL && i != 0; i = visits->items[i].previous)
    moves[--length] = core_direction_letters[visits->items[i].direction];
  return moves;
}

/* Adds the cells that one move leads to from a visit. */
static bool
visit_neighbours(CorePlan *plan, CorePosition *trial, Visits *visits, unsigned at, bool *is_reached)
{
  if (!CORE_TRY_RESERVE(*visits, visits->length + SKB_N_DIRECTIONS))
    return false;
  for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
    trial->pusher = visits->items[at].cell;
    if (!try_walking(plan, trial, direction) ||
        is_reached[core_board_index(&trial->board, trial->pusher)])
      continue;
    is_reached[core_board_index(&trial->board, trial->pusher)] = true;
    CORE_APPEND(*visits) = (Visit){trial->pusher, at, direction};
  }
  return true;
}

/* Without a @target, any exit is one. */
static bool
search_walk(const CorePosition *position, CorePlan *plan, const SkbPoint *target, char **moves)
{
  const CoreBoard *board = &position->board;
  bool *is_reached = core_allocate((size_t)board->width * board->height, sizeof *is_reached);
  CorePosition trial = *position;
  Visits visits = {0};
  bool has_memory = is_reached != NULL && CORE_TRY_RESERVE(visits, 1);

  *moves = NULL;
  if (has_memory) {
    is_reached[core_board_index(board, position->pusher)] = true;
    CORE_APPEND(visits) = (Visit){position->pusher};
  }
  for (unsigned at = 0; has_memory && *moves == NULL && at < visits.length; at++) {
    trial.pusher = visits.items[at].cell;
    if (target != NULL ? skb_point_equal(trial.pusher, *target)
                       : core_position_is_on_exit(&trial)) {
      *moves = spell_way_to(&visits, at);
      has_memory = *moves != NULL;
    } else {
      has_memory = visit_neighbours(plan, &trial, &visits, at, is_reached);
    }
  }
  core_free(visits.items);
  core_free(is_reached);
  return has_memory;
}

bool
core_try_find_walk(const CorePosition *position, CorePlan *plan, SkbPoint target, char **moves)
{
  return search_walk(position, plan, &target, moves);
}

static char *
find_walk_with_own_plan(const CorePosition *position, const SkbPoint *target)
{
  CorePlan plan = {0};
  char *moves = NULL;

  search_walk(position, &plan, target, &moves);
  core_plan_clear(&plan);
  return moves;
}

char *
core_find_walk(const CorePosition *position, SkbPoint target)
{
  return find_walk_with_own_plan(position, &target);
}

char *
core_find_walk_to_exit(const CorePosition *position)
{
  return find_walk_with_own_plan(position, NULL);
}
