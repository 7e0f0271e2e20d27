#include "reference.h"

#define N_DIRECTIONS 4
#define ENDLESS G_MAXUINT64

/* A push costs this and a move 1, where the moves only break ties. */
#define PUSH_COST ((guint64)1 << 32)

typedef struct Position Position;

struct Position {
  Position *next[N_DIRECTIONS];
  gboolean is_push[N_DIRECTIONS];
  int n_tried;
  gboolean solved;
  guint64 cost;
};

static gboolean
step_breaks(const SkbLevel *level, const SkbRestrictions *rules, const SkbStep *step)
{
  SkbTerrain terrain = skb_level_get_terrain(level, step->to.x, step->to.y);

  if ((rules->no_facts & SKB_FACT_PORTAL) && skb_step_get_portal(step, &(SkbPoint){0}))
    return TRUE;
  if (step->box == SKB_NO_BOX)
    return (rules->no_pusher_on & 1U << terrain) != 0;
  return (rules->no_box_on & 1U << terrain) ||
         (rules->pin_box && step->from.x == rules->pinned.x && step->from.y == rules->pinned.y);
}

static gboolean
wave_breaks(const SkbLevel *level, const SkbRestrictions *rules, const SkbPlan *plan, guint wave)
{
  const SkbStepList *steps = skb_plan_get_wave_steps(plan, wave);
  guint first_box = SKB_NO_BOX;

  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);

    if (first_box == SKB_NO_BOX)
      first_box = step->box;
    if (step_breaks(level, rules, step) ||
        (rules->no_chain && step->box != SKB_NO_BOX && step->box != first_box))
      return TRUE;
  }
  return ((rules->no_facts & SKB_FACT_SLIDE) && wave > 0) ||
         ((rules->no_facts & SKB_FACT_FALL) &&
          skb_step_list_get_length(skb_plan_get_wave_falls(plan, wave)) > 0);
}

/* Returns NULL for a move that is rejected or against the restrictions, and so not made. */
static const SkbStepList *
try_move(SkbGame *game, const SkbLevel *level, const SkbRestrictions *rules, SkbDirection direction)
{
  if (rules != NULL) {
    g_autoptr(SkbPlan) plan = skb_plan_new();

    skb_game_plan(game, direction, plan);
    for (guint wave = 0; wave < skb_plan_get_n_waves(plan); wave++)
      if (wave_breaks(level, rules, plan, wave))
        return NULL;
  }
  return skb_game_move(game, direction);
}

/* The top bit tells a pit, under a piece too. */
static char
describe_cell(const SkbGame *game, int x, int y)
{
  SkbPiece piece = skb_game_get_piece(game, x, y);
  gboolean is_pit = skb_game_get_terrain(game, x, y) == SKB_TERRAIN_PIT;

  return (char)((piece == SKB_PIECE_NONE ? '-' : piece) | (is_pit ? 0x80 : 0));
}

/* @board has a character for each cell, and follows the game move by move. */
static void
follow(char *board, int width, const SkbGame *game, const SkbStepList *steps)
{
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);

    board[step->from.y * width + step->from.x] = describe_cell(game, step->from.x, step->from.y);
    board[step->to.y * width + step->to.x] = describe_cell(game, step->to.x, step->to.y);
  }
}

static char *
dup_board(const SkbLevel *level, const SkbGame *game)
{
  int width = skb_level_get_width(level);
  char *board = g_strnfill((gsize)width * skb_level_get_height(level), '-');

  for (int i = 0; board[i] != '\0'; i++)
    board[i] = describe_cell(game, i % width, i / width);
  return board;
}

static Position *
add_position(GHashTable *positions, const char *board, const SkbGame *game)
{
  Position *position = g_new0(Position, 1);

  position->solved = skb_game_is_solved(game);
  g_hash_table_insert(positions, g_strdup(board), position);
  return position;
}

/* Maps the whole game, depth first so that undoing is the way back. Returns the start, or NULL. */
static Position *
explore(GHashTable *positions, SkbGame *game, const SkbLevel *level, const SkbRestrictions *rules,
        guint max_positions)
{
  g_autoptr(GPtrArray) trail = g_ptr_array_new();
  g_autofree char *board = dup_board(level, game);
  int width = skb_level_get_width(level);
  Position *start = add_position(positions, board, game);

  g_ptr_array_add(trail, start);
  while (g_hash_table_size(positions) <= max_positions) {
    Position *here = g_ptr_array_index(trail, trail->len - 1);

    if (here->solved || here->n_tried == N_DIRECTIONS) {
      if (here == start)
        return start;
      g_ptr_array_set_size(trail, (int)trail->len - 1);
      follow(board, width, game, skb_game_undo(game));
      continue;
    }

    int direction = here->n_tried++;
    guint n_pushes = skb_game_get_n_pushes(game);
    const SkbStepList *steps = try_move(game, level, rules, direction);
    if (steps == NULL)
      continue;
    follow(board, width, game, steps);
    here->is_push[direction] = skb_game_get_n_pushes(game) > n_pushes;
    here->next[direction] = g_hash_table_lookup(positions, board);
    if (here->next[direction] == NULL) {
      here->next[direction] = add_position(positions, board, game);
      g_ptr_array_add(trail, here->next[direction]);
    } else {
      follow(board, width, game, skb_game_undo(game));
    }
  }
  return NULL;
}

static void
forget_cost(gpointer board, gpointer position, gpointer unused)
{
  ((Position *)position)->cost = ENDLESS;
}

/* Lowers costs until none can be lowered. */
static guint64
find_cheapest_win(GHashTable *positions, Position *start, guint64 extra_cost_of_push)
{
  g_autoptr(GQueue) queue = g_queue_new();
  guint64 cheapest = ENDLESS;

  g_hash_table_foreach(positions, forget_cost, NULL);
  start->cost = 0;
  for (Position *here = start; here != NULL; here = g_queue_pop_head(queue)) {
    if (here->solved)
      cheapest = MIN(cheapest, here->cost);
    for (int d = 0; d < N_DIRECTIONS; d++) {
      guint64 cost = here->cost + 1 + (here->is_push[d] ? extra_cost_of_push : 0);
      if (here->next[d] != NULL && cost < here->next[d]->cost) {
        here->next[d]->cost = cost;
        g_queue_push_tail(queue, here->next[d]);
      }
    }
  }
  return cheapest;
}

static gboolean
is_too_many(const SkbRestrictions *rules, guint n_pushes)
{
  return rules != NULL && rules->pushes_below > 0 && n_pushes >= rules->pushes_below;
}

SupportAnswer
support_search(const SkbLevel *level, const SkbRestrictions *restrictions, guint max_positions)
{
  g_autoptr(GHashTable) positions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);

  if (game == NULL)
    return (SupportAnswer){SKB_VERDICT_UNSOLVABLE};

  Position *start = explore(positions, game, level, restrictions, max_positions);
  if (start == NULL)
    return (SupportAnswer){SKB_VERDICT_UNKNOWN};

  guint64 cost = find_cheapest_win(positions, start, PUSH_COST);
  guint n_pushes = cost / PUSH_COST;
  if (cost == ENDLESS || is_too_many(restrictions, n_pushes))
    return (SupportAnswer){SKB_VERDICT_UNSOLVABLE};
  return (SupportAnswer){SKB_VERDICT_SOLVED, n_pushes, find_cheapest_win(positions, start, 0),
                         cost % PUSH_COST};
}

gboolean
support_moves_win(const SkbLevel *level, const SkbRestrictions *restrictions, const char *moves)
{
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  SkbDirection direction;

  for (; *moves != '\0'; moves++)
    if (!skb_direction_from_letter(*moves, &direction) ||
        try_move(game, level, restrictions, direction) == NULL)
      return FALSE;
  return skb_game_is_solved(game) && !is_too_many(restrictions, skb_game_get_n_pushes(game));
}
