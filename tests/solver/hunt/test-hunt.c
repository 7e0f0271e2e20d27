/* The hunt by itself, which on small levels the other search would forestall. It may miss a solution,
 * but each that it gives must win. `-m thorough` tries fifty times as many levels. */

#include "reference.h"
#include "solver/hunt/skb-hunt-private.h"
#include "solver/moves/skb-playfield-private.h"
#include "solver/puzzle/skb-placements-private.h"
#include "solver/puzzle/skb-pushes-private.h"
#include "solver/puzzle/skb-specials-private.h"
#include "support.h"

#define MAX_POSITIONS 1000

typedef struct {
  SkbLevel *(*new_level)(GRand *random);
  gboolean restricted;
  int n_levels;
  int least_percent; /* of the solvable levels, which all strategies together must solve */
} Family;

/* @strategy is 0 for all. */
static char *
hunt(const SkbLevel *level, const SkbRestrictions *rules, guint strategy, guint64 memory_limit)
{
  SkbSolver solver = {.memory_limit = memory_limit, .only_strategy = strategy};
  g_auto(SkbBudget) budget;
  SkbPuzzle puzzle;
  SkbHunt hunt;

  skb_budget_init(&budget, &solver, NULL);
  if (!skb_puzzle_init(&puzzle, level, rules, &budget))
    return NULL;
  skb_hunt_init(&hunt, level, rules, &puzzle);
  budget.work += 3000000; /* as if the other search had done that much */

  char *moves = skb_hunt_keep_up(&hunt);
  if (moves != NULL && !support_moves_win(level, rules, moves))
    g_error("%s, strategy %u, no facts %u: %s does not win", support_puzzle_describe(level),
            strategy, rules->no_facts, moves);
  return moves;
}

static void
test_family(gconstpointer data)
{
  const Family *family = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(family->n_levels);
  int n_levels = family->n_levels * (g_test_thorough() ? 50 : 1);
  int n_solved[SKB_N_STRATEGIES + 1] = {0};

  for (int i = 0; i < n_levels;) {
    g_autoptr(SkbLevel) level = family->new_level(random);
    SkbRestrictions rules = {0};

    if (!skb_level_needs_playfield(level))
      continue;
    if (family->restricted) {
      rules.no_facts = 1 << g_rand_int_range(random, 0, 3);
      rules.no_box_on = rules.no_pusher_on = g_rand_boolean(random) << SKB_TERRAIN_GATE;
    }
    SupportAnswer answer = support_search(level, &rules, MAX_POSITIONS);
    if (answer.verdict != SKB_VERDICT_SOLVED || answer.fewest_pushes == 0)
      continue;

    for (guint strategy = 0; strategy <= SKB_N_STRATEGIES; strategy++) {
      g_autofree char *moves = hunt(level, &rules, strategy, G_MAXUINT64);
      n_solved[strategy] += moves != NULL;
    }
    i++;
  }
  g_test_message("It solves %d of %d; %d, %d, %d and %d by one strategy", n_solved[0], n_levels,
                 n_solved[1], n_solved[2], n_solved[3], n_solved[4]);
  g_assert_cmpint(100 * n_solved[0], >=, family->least_percent * n_levels);
  for (guint strategy = 1; strategy <= SKB_N_STRATEGIES; strategy++)
    g_assert_cmpint(n_solved[strategy], >, n_solved[0] / 4);
}

static gboolean
move_in_hunt(SkbState *state, SkbDirection direction)
{
  int next = skb_state_find_walk(state, state->pusher, direction);

  if (next == 0)
    return skb_state_push(state, (SkbPush){state->pusher, direction});
  state->pusher = next;
  return TRUE;
}

static gboolean
is_same_position(const SkbState *state, SkbGame *game)
{
  for (int spot = 0; spot < state->puzzle->n_cells; spot++) {
    if (!skb_bits_has(state->puzzle->inside, spot))
      continue;

    SkbPoint at = skb_puzzle_point(state->puzzle, spot);
    SkbPiece piece = skb_game_get_piece(game, at.x, at.y);
    if (skb_piece_is_box(piece) != (state->box_at[spot] >= 0) ||
        (piece == SKB_PIECE_PUSHER) != (spot == state->pusher))
      return FALSE;
  }
  return TRUE;
}

/* Short solutions would seldom show a move that the hunt gets wrong. */
static void
test_its_moves_are_the_games(gconstpointer data)
{
  const Family *family = data;
  const SkbSolver unlimited = {.memory_limit = G_MAXUINT64};
  const SkbRestrictions none = {0};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int n_pushes = 0;

  while (n_pushes < 1500 * (g_test_thorough() ? 50 : 1)) {
    g_autoptr(SkbLevel) level = family->new_level(random);
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);
    g_auto(SkbBudget) budget;
    SkbPuzzle puzzle;
    SkbState state;

    skb_budget_init(&budget, &unlimited, NULL);
    for (SkbPiece letter = 'A'; letter <= 'Z' && game != NULL; letter++)
      if (skb_level_get_weight(level, letter) > 1)
        g_clear_pointer(&game, skb_game_unref);
    if (game == NULL || !skb_puzzle_init(&puzzle, level, &none, &budget) || puzzle.is_plain)
      continue;
    skb_specials_init(&puzzle, &none);
    skb_placements_explore(&puzzle);
    skb_state_init(&state, &puzzle);
    for (int i = 0; i < 100; i++) {
      SkbDirection direction = g_rand_int_range(random, 0, SKB_N_DIRECTIONS);

      if (move_in_hunt(&state, direction) &&
          (!skb_game_move(game, direction) || !is_same_position(&state, game)))
        g_error("%s differs in direction %d after %s", support_puzzle_describe(level), direction,
                skb_game_dup_moves(game));
    }
    n_pushes += (int)skb_game_get_n_pushes(game);
  }
}

static void
assert_hunts(const char *rows, guint limit, const char *expected)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);

  skb_level_set_push_limit(level, limit);

  g_autofree char *moves = hunt(level, &(SkbRestrictions){0}, 0, G_MAXUINT64);
  g_assert_cmpstr(moves, ==, expected);
}

static void
test_each_mechanic_in_the_way(void)
{
  assert_hunts("@$~~~.", 1, "R");
  assert_hunts("@$?#?.", 1, "RR");
  assert_hunts("@$%$.|-####", 1, "RrR");
  assert_hunts("=$@|$.\n######", 1, "LrrR");
  assert_hunts("@/$[.;2,0=[", 1, "rRR");
  assert_hunts("@$~%;2,0=.", 1, NULL);
  assert_hunts("}@$'-.", 1, "RRlll");
}

static void
test_a_box_ends_a_slide(void)
{
  assert_hunts("------\n@$~~*-\n###-##\n###.##", 1, "RrurDD");
}

static void
test_chains_and_wide_boxes_beside_ice(void)
{
  assert_hunts("@$$..~", 0, "RR");
  assert_hunts("-A~a|@A-a", 1, "RR");
}

/* Wherever the memory runs out, it gives a solution or nothing. */
static void
test_any_memory_limit(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@--#---|-$-#-.-|-$-%-.~|-$-#---|---#--}");
  guint n_solved = 0;

  skb_level_set_push_limit(level, 1);
  for (guint64 bytes = 5000; bytes < 200000; bytes += bytes / 16) {
    g_autofree char *moves = hunt(level, &(SkbRestrictions){0}, 0, bytes);
    n_solved += moves != NULL;
  }
  g_assert_cmpuint(n_solved, >, 0);
}

static void
assert_tidies(const char *rows, const char *moves, const char *expected)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  const SkbSolver unlimited = {.memory_limit = G_MAXUINT64};
  const SkbRestrictions none = {0};
  g_auto(SkbBudget) budget;
  SkbPuzzle puzzle;
  SkbHunt hunt;

  g_assert_true(support_moves_win(level, NULL, moves));
  skb_budget_init(&budget, &unlimited, NULL);
  g_assert_true(skb_puzzle_init(&puzzle, level, &none, &budget));
  skb_hunt_init(&hunt, level, &none, &puzzle);

  g_autofree char *tidied = skb_hunt_tidy(&hunt, moves);
  g_assert_cmpstr(tidied, ==, expected);
}

static void
test_tidying(void)
{
  assert_tidies("-----|@$~.-|-----|-----", "urdldrrdru", "R");
  /* The hunt does not know a chain that slides. */
  assert_tidies("@$$~.", "r", NULL);
}

int
main(int argc, char **argv)
{
  static const Family crates = {support_puzzle_new_crates_on_any_terrain, FALSE, 150, 95};
  static const Family restricted = {support_puzzle_new_crates_on_any_terrain, TRUE, 50, 95};
  static const Family mechanics = {support_puzzle_new_mechanics, FALSE, 50, 50};
  static const Family ground = {support_puzzle_new_ground, FALSE, 50, 50};

  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/hunt/crates", &crates, test_family);
  g_test_add_data_func("/hunt/restricted", &restricted, test_family);
  g_test_add_data_func("/hunt/mechanics", &mechanics, test_family);
  g_test_add_data_func("/hunt/ground", &ground, test_family);
  g_test_add_data_func("/hunt/moves/crates", &crates, test_its_moves_are_the_games);
  g_test_add_data_func("/hunt/moves/mechanics", &mechanics, test_its_moves_are_the_games);
  g_test_add_data_func("/hunt/moves/ground", &ground, test_its_moves_are_the_games);
  g_test_add_func("/hunt/any-memory-limit", test_any_memory_limit);
  g_test_add_func("/hunt/tidying", test_tidying);
  g_test_add_func("/hunt/each-mechanic-in-the-way", test_each_mechanic_in_the_way);
  g_test_add_func("/hunt/a-box-ends-a-slide", test_a_box_ends_a_slide);
  g_test_add_func("/hunt/chains-and-wide-boxes-beside-ice", test_chains_and_wide_boxes_beside_ice);
  return g_test_run();
}
