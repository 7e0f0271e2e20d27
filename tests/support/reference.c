#include "reference.h"

#define N_DIRECTIONS 4
#define ENDLESS G_MAXUINT

typedef struct Position Position;

struct Position {
  Position *next[N_DIRECTIONS];
  gboolean is_push[N_DIRECTIONS];
  int n_tried;
  gboolean solved;
  guint cost;
};

static gboolean
breaks_restriction(const SkbLevel *level, const SkbRestrictions *rules, const SkbStepList *steps)
{
  guint first_box = SKB_NO_BOX;

  for (guint i = 0; rules != NULL && i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    SkbTerrain terrain = skb_level_get_terrain(level, step->to.x, step->to.y);

    if (step->box == SKB_NO_BOX) {
      if (rules->no_pusher_on & 1U << terrain)
        return TRUE;
      continue;
    }
    if (first_box == SKB_NO_BOX)
      first_box = step->box;
    if ((rules->no_chain && step->box != first_box) || (rules->no_box_on & 1U << terrain) ||
        (rules->pin_box && step->from.x == rules->pinned.x && step->from.y == rules->pinned.y))
      return TRUE;
  }
  return FALSE;
}

static gboolean
try_move(SkbGame *game, const SkbLevel *level, const SkbRestrictions *rules, SkbDirection direction)
{
  const SkbStepList *steps = skb_game_move(game, direction);

  if (steps == NULL)
    return FALSE;
  if (!breaks_restriction(level, rules, steps))
    return TRUE;
  skb_game_undo(game);
  return FALSE;
}

/* @board has a character for each cell, and follows the game move by move. */
static void
follow(char *board, int width, const SkbStepList *steps)
{
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    board[step->from.y * width + step->from.x] = '-';
  }
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    board[step->to.y * width + step->to.x] = (char)step->piece;
  }
}

static char *
dup_board(const SkbLevel *level)
{
  int width = skb_level_get_width(level);
  char *board = g_strnfill((gsize)width * skb_level_get_height(level), '-');

  for (int i = 0; board[i] != '\0'; i++)
    if (skb_level_get_piece(level, i % width, i / width) != SKB_PIECE_NONE)
      board[i] = (char)skb_level_get_piece(level, i % width, i / width);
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
  g_autofree char *board = dup_board(level);
  int width = skb_level_get_width(level);
  Position *start = add_position(positions, board, game);

  g_ptr_array_add(trail, start);
  while (g_hash_table_size(positions) <= max_positions) {
    Position *here = g_ptr_array_index(trail, trail->len - 1);

    if (here->solved || here->n_tried == N_DIRECTIONS) {
      if (here == start)
        return start;
      g_ptr_array_set_size(trail, (int)trail->len - 1);
      follow(board, width, skb_game_undo(game));
      continue;
    }

    int direction = here->n_tried++;
    guint n_pushes = skb_game_get_n_pushes(game);
    const SkbStepList *steps = skb_game_move(game, direction);
    if (steps == NULL)
      continue;
    follow(board, width, steps);
    if (!breaks_restriction(level, rules, steps)) {
      here->is_push[direction] = skb_game_get_n_pushes(game) > n_pushes;
      here->next[direction] = g_hash_table_lookup(positions, board);
      if (here->next[direction] == NULL) {
        here->next[direction] = add_position(positions, board, game);
        g_ptr_array_add(trail, here->next[direction]);
        continue;
      }
    }
    follow(board, width, skb_game_undo(game));
  }
  return NULL;
}

static void
forget_cost(gpointer board, gpointer position, gpointer unused)
{
  ((Position *)position)->cost = ENDLESS;
}

/* Breadth first, where a move that costs nothing goes to the head of the queue. */
static guint
find_cheapest_win(GHashTable *positions, Position *start, guint cost_of_walking)
{
  g_autoptr(GQueue) queue = g_queue_new();

  g_hash_table_foreach(positions, forget_cost, NULL);
  start->cost = 0;
  for (Position *here = start; here != NULL; here = g_queue_pop_head(queue)) {
    if (here->solved)
      return here->cost;
    for (int d = 0; d < N_DIRECTIONS; d++) {
      guint cost = here->cost + (here->is_push[d] ? 1 : cost_of_walking);
      if (here->next[d] != NULL && cost < here->next[d]->cost) {
        here->next[d]->cost = cost;
        (cost == here->cost ? g_queue_push_head : g_queue_push_tail)(queue, here->next[d]);
      }
    }
  }
  return ENDLESS;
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

  guint n_pushes = find_cheapest_win(positions, start, 0);
  if (n_pushes == ENDLESS || is_too_many(restrictions, n_pushes))
    return (SupportAnswer){SKB_VERDICT_UNSOLVABLE};
  return (SupportAnswer){SKB_VERDICT_SOLVED, n_pushes, find_cheapest_win(positions, start, 1)};
}

gboolean
support_moves_win(const SkbLevel *level, const SkbRestrictions *restrictions, const char *moves)
{
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  SkbDirection direction;

  for (; *moves != '\0'; moves++)
    if (!skb_direction_from_letter(*moves, &direction) ||
        !try_move(game, level, restrictions, direction))
      return FALSE;
  return skb_game_is_solved(game) && !is_too_many(restrictions, skb_game_get_n_pushes(game));
}
