/* Seeded random play. The two resolvers are held against each other, and both against a third,
 * slow reading of the rules that keeps a plain board. */

#include "support.h"

#define MAX_SIDE 8
#define MOVES_PER_LEVEL 8

typedef struct {
  gboolean moving[MAX_SIDE][MAX_SIDE];
  guint n_pieces;
  guint n_boxes;
  guint n_blockers;
} Verdict;

static gboolean
set_moving(Verdict *verdict, const SkbLevel *board, int x, int y)
{
  SkbPiece piece = skb_level_get_piece(board, x, y);
  if (!skb_piece_is_box(piece) || verdict->moving[y][x])
    return FALSE;

  verdict->n_boxes++;
  verdict->moving[y][x] = TRUE;
  for (int i = 0; piece != SKB_PIECE_CRATE && i < MAX_SIDE * MAX_SIDE; i++)
    if (skb_level_get_piece(board, i % MAX_SIDE, i / MAX_SIDE) == piece)
      verdict->moving[i / MAX_SIDE][i % MAX_SIDE] = TRUE;
  return TRUE;
}

static Verdict
judge_slowly(const SkbLevel *board, SkbDirection direction)
{
  Verdict verdict = {0};
  SkbPoint pusher;
  int dx, dy;

  skb_direction_get_offset(direction, &dx, &dy);
  skb_level_find_piece(board, SKB_PIECE_PUSHER, &pusher);
  verdict.moving[pusher.y][pusher.x] = TRUE;
  for (gboolean grew = TRUE; grew;) {
    grew = FALSE;
    verdict.n_pieces = verdict.n_blockers = 0;
    for (int i = 0; i < MAX_SIDE * MAX_SIDE; i++) {
      int x = i % MAX_SIDE, y = i / MAX_SIDE;
      if (!verdict.moving[y][x])
        continue;
      grew |= set_moving(&verdict, board, x + dx, y + dy);
      verdict.n_pieces++;
      verdict.n_blockers += !skb_terrain_admits(skb_level_get_terrain(board, x + dx, y + dy),
                                                skb_level_get_piece(board, x, y));
    }
  }

  guint limit = skb_level_get_push_limit(board);
  verdict.n_blockers += limit > 0 && verdict.n_boxes > limit;
  return verdict;
}

static int
rank(const SkbStep *step)
{
  int dx = step->to.x - step->from.x, dy = step->to.y - step->from.y;
  return (dx * step->from.x + dy * step->from.y) * MAX_SIDE + (dx ? step->from.y : step->from.x);
}

static guint
count_links_to_pusher(const SkbGame *game, const SkbPlan *plan, guint box)
{
  guint n_links = 0;

  for (; box != SKB_NO_BOX; n_links++) {
    const SkbStep *cause = skb_plan_get_cause(plan, box);
    g_assert_cmpuint(skb_game_get_box(game, cause->to.x, cause->to.y), ==, box);
    g_assert_cmpuint(n_links, <, skb_plan_get_n_boxes(plan));
    box = cause->box;
  }
  return n_links;
}

static void
check_plan(const SkbGame *game, const SkbPlan *plan, const Verdict *verdict)
{
  const SkbStepList *steps = skb_plan_get_attempted(plan);

  g_assert_cmpuint(skb_step_list_get_length(steps), ==, verdict->n_pieces);
  g_assert_cmpuint(skb_plan_get_n_boxes(plan), ==, verdict->n_boxes);
  g_assert_cmpuint(skb_plan_get_n_blockers(plan), ==, verdict->n_blockers);
  for (guint i = 0; i < verdict->n_pieces; i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    guint ahead = skb_game_get_box(game, step->to.x, step->to.y);

    g_assert_true(verdict->moving[step->from.y][step->from.x]);
    g_assert_true(i == 0 || rank(skb_step_list_get(steps, i - 1)) < rank(step));
    /* No step offers a shorter chain than the causes do. */
    g_assert_cmpuint(count_links_to_pusher(game, plan, ahead), <=,
                     count_links_to_pusher(game, plan, step->box) + 1);
  }
}

static void
write_step(const SkbStep *step, gpointer board)
{
  g_assert_cmpuint(skb_level_get_piece(board, step->from.x, step->from.y), ==, step->piece);
  g_assert_cmpuint(skb_level_get_piece(board, step->to.x, step->to.y), ==, SKB_PIECE_NONE);
  skb_level_set_piece(board, step->from.x, step->from.y, SKB_PIECE_NONE);
  skb_level_set_piece(board, step->to.x, step->to.y, step->piece);
}

static void
assert_shows(const SkbGame *game, const SkbLevel *board)
{
  int width = skb_level_get_width(board);
  int n_goals = 0, n_covered = 0;

  for (int i = width * skb_level_get_height(board) - 1; i >= 0; i--) {
    SkbPiece piece = skb_level_get_piece(board, i % width, i / width);
    SkbGoal goal = skb_level_get_goal(board, i % width, i / width);
    g_assert_cmpuint(skb_game_get_piece(game, i % width, i / width), ==, piece);
    n_goals += goal != SKB_GOAL_NONE;
    n_covered += skb_goal_accepts(goal, piece);
  }
  g_assert_cmpint(skb_game_is_solved(game), ==, n_goals > 0 && n_covered == n_goals);
}

/* Two games of one level, and a board that follows the steps that they return. */
typedef struct {
  SkbLevel *level;
  SkbLevel *board;
  SkbGame *planned;
  SkbGame *simulated;
} Table;

static Table
table_new(GRand *random)
{
  Table table = {.level = support_level_new_random(random, MAX_SIDE - 2)};

  /* Room around the crowd lets long chains move. */
  if (g_rand_double(random) < 0.7)
    skb_level_resize(table.level, -1, -1, MAX_SIDE, MAX_SIDE);
  table.board = skb_level_copy(table.level);
  table.planned = skb_game_new(table.level, NULL);
  table.simulated = skb_game_new(table.level, NULL);
  skb_game_set_resolver(table.simulated, SKB_RESOLVER_SIMULATE);
  return table;
}

static void
table_clear(Table *table)
{
  skb_level_unref(table->level);
  skb_level_unref(table->board);
  skb_game_unref(table->planned);
  skb_game_unref(table->simulated);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

/* Takes what each game returned for the same call. Returns whether anything moved. */
static gboolean
follow(Table *table, const SkbStepList *planned, const SkbStepList *simulated)
{
  g_assert_cmpint(planned == NULL, ==, simulated == NULL);
  if (planned != NULL) {
    guint length = skb_step_list_get_length(planned);
    g_assert_cmpuint(skb_step_list_get_length(simulated), ==, length);
    for (guint i = 0; i < length; i++)
      g_assert_cmpmem(skb_step_list_get(planned, i), offsetof(SkbStep, metadata),
                      skb_step_list_get(simulated, i), offsetof(SkbStep, metadata));
    skb_step_list_commit(planned, write_step, table->board, NULL, NULL);
  }
  assert_shows(table->planned, table->board);
  assert_shows(table->simulated, table->board);

  g_autofree char *history = skb_game_dup_moves(table->planned);
  g_autofree char *other_history = skb_game_dup_moves(table->simulated);
  g_assert_cmpstr(history, ==, other_history);
  g_assert_cmpuint(skb_game_get_n_pushes(table->planned), ==,
                   skb_game_get_n_pushes(table->simulated));
  g_assert_cmpuint(skb_game_get_n_undone(table->planned), ==,
                   skb_game_get_n_undone(table->simulated));
  return planned != NULL;
}

static gboolean
move_both(Table *table, SkbDirection direction)
{
  return follow(table, skb_game_move(table->planned, direction),
                skb_game_move(table->simulated, direction));
}

static gboolean
apply_to_both(Table *table, const SkbStepList *(*action)(SkbGame *))
{
  return follow(table, action(table->planned), action(table->simulated));
}

/* Blind play seldom moves several boxes, so such a push is favoured when there is one. */
static SkbDirection
choose_direction(GRand *random, const SkbGame *game, SkbPlan *plan)
{
  SkbDirection direction = g_rand_int_range(random, 0, 4);

  for (int i = 0; i < 4; i++, direction = (direction + 1) % 4)
    if (skb_game_plan(game, direction, plan) && skb_plan_get_n_boxes(plan) > 1)
      break;
  return direction;
}

static void
test_the_resolvers_agree_with_the_rules(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(20240229);
  g_autoptr(SkbPlan) plan = skb_plan_new(); /* one for all levels, as a game would keep it */
  guint n_moves = 0, n_rejected = 0, n_chain_pushes = 0;

  while (n_moves < 200000) {
    g_auto(Table) table = table_new(random);

    for (int i = 0; i < MOVES_PER_LEVEL; i++, n_moves++) {
      SkbDirection direction = choose_direction(random, table.planned, plan);
      Verdict verdict = judge_slowly(table.board, direction);
      gboolean legal = skb_game_plan(table.planned, direction, plan);

      check_plan(table.planned, plan, &verdict);
      g_assert_cmpint(move_both(&table, direction), ==, legal);
      n_rejected += !legal;
      n_chain_pushes += legal && verdict.n_boxes > 1;
    }
  }
  g_test_message("%u moves, %u rejected, %u chain pushes", n_moves, n_rejected, n_chain_pushes);
  g_assert_cmpuint(n_rejected, >, n_moves / 5);
  g_assert_cmpuint(n_chain_pushes, >, n_moves / 20);
}

static void
test_planning_changes_nothing(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(SkbPlan) plan = skb_plan_new();

  for (int round = 0; round < 200; round++) {
    g_auto(Table) table = table_new(random);

    for (int i = 0; i < MAX_SIDE * MAX_SIDE * 4; i++) {
      int x = i % MAX_SIDE, y = i / MAX_SIDE % MAX_SIDE;
      SkbDirection direction = i / (MAX_SIDE * MAX_SIDE);
      if (skb_game_plan_from(table.planned, x, y, direction, plan, NULL))
        g_assert_true(skb_level_plan_from(table.level, x, y, direction, plan, NULL));
    }
    follow(&table, NULL, NULL);
    g_assert_true(skb_level_equal(table.level, table.board));
  }
}

static void
test_undo_reaches_the_start_and_redo_the_end(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  for (int round = 0; round < 300; round++) {
    g_auto(Table) table = table_new(random);

    for (int i = 0; i < 40; i++) {
      int choice = g_rand_int_range(random, 0, 12);
      if (choice < 8)
        move_both(&table, choice % 4);
      else
        apply_to_both(&table, choice < 10 ? skb_game_undo : skb_game_redo);
    }
    while (apply_to_both(&table, skb_game_redo))
      continue;
    g_autoptr(SkbLevel) end = skb_level_copy(table.board);

    while (apply_to_both(&table, skb_game_undo))
      continue;
    g_assert_true(skb_level_equal(table.board, table.level));
    g_assert_cmpuint(skb_game_get_n_pushes(table.planned), ==, 0);

    while (apply_to_both(&table, skb_game_redo))
      continue;
    g_assert_true(skb_level_equal(table.board, end));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/properties/the-resolvers-agree-with-the-rules",
                  test_the_resolvers_agree_with_the_rules);
  g_test_add_func("/properties/planning-changes-nothing", test_planning_changes_nothing);
  g_test_add_func("/properties/undo-reaches-the-start-and-redo-the-end",
                  test_undo_reaches_the_start_and_redo_the_end);
  return g_test_run();
}
