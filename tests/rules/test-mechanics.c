#include "steps-text.h"
#include "support.h"

static SkbGame *
start(const char *rows)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  g_autoptr(GError) error = NULL;
  SkbGame *game = skb_game_new(level, &error);

  g_assert_no_error(error);
  return game;
}

static void
test_words(void)
{
  static const char *const cases[][2] = {
      {"@~~-", "The pusher walks to 1,0. The pusher slides to 3,0."},
      {"@%", "The pusher cannot step into the pit at 1,0."},
      {"@$~%",
       "The pusher pushes the crate at 1,0. The crate slides to 3,0. The crate falls into the pit at 3,0."},
      {"@A%|-A%", "The pusher pushes A. A falls into the pit at 2,0."},
      {"@?#?", "The pusher goes through the portal at 1,0 to 3,0."},
      {"@~?#?", "The pusher walks to 1,0. The pusher slides through the portal at 2,0 to 4,0."},
      {"@A?#?-|-A-#!-",
       "The pusher pushes A. A goes through the portal at 2,0 and hits the post at 4,1."},
      {"@A?|-A?;2,1=- 0,1=?",
       "The pusher pushes A. A goes through the portal at 2,0. A would land off the board, at 0,2."},
      {"@$?#$-;4,0=?",
       "The pusher pushes the crate at 1,0. The crate goes through the portal at 2,0 to 4,0. "
       "The crate at 1,0 pushes the crate at 4,0."},
      {"@?;0,0=?",
       "The pusher goes through the portal at 1,0 to 0,0. The pusher is caught in a loop at 0,0."},
      {"-?-|@A?|-A-",
       "The pusher pushes A. The pusher would collide with a box at 1,1. "
       "A goes through the portal at 2,1. A would collide with another piece at 1,1."},
      {"@|=\n", "The pusher hits the closed gate at 1,0."},
      {"@$=|\n", "The pusher pushes the crate at 1,0. The gate at 3,0 opens."},
      {"@-|\n;0,0==", "The pusher walks to 1,0. The gate at 2,0 closes."},
      {"@=||||||||\n", "The pusher walks to 1,0. The gate at 2,0 opens. The gate at 3,0 opens. "
                       "The gate at 4,0 opens. The gate at 5,0 opens. The gate at 6,0 opens. "
                       "The gate at 7,0 opens. There are 2 more effects."},
      {"@[", "The pusher cannot climb the ledge at 1,0 from below."},
      {"@$[", "The pusher pushes the crate at 1,0. The crate hits the ledge at 2,0 from below."},
      {"@AA'-", "The pusher pushes A. A is too big for the gap at 3,0."},
      {"@''-", "The pusher squeezes through the gap at 1,0 to 3,0."},
      {"@A'!",
       "The pusher pushes A. A squeezes through the gap at 2,0 to 3,0. A hits the post at 3,0."},
  };
  g_autoptr(SkbPlan) plan = skb_plan_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbGame) game = start(cases[i][0]);
    skb_game_plan(game, SKB_DIRECTION_RIGHT, plan);
    g_autofree char *words = skb_plan_describe(plan);
    g_assert_cmpstr(words, ==, cases[i][1]);
  }
}

static void
test_weight_in_words(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@A$-");
  g_autoptr(SkbPlan) plan = skb_plan_new();

  skb_level_set_weight(level, 'A', 3);
  skb_level_set_push_limit(level, 3);
  skb_level_plan_from(level, 0, 0, SKB_DIRECTION_RIGHT, plan, NULL);
  g_autofree char *words = skb_plan_describe(plan);
  support_assert_contains(words, "That is a weight of 4. The push limit is 3.");
}

static void
test_undo_opens_a_filled_pit(void)
{
  g_autoptr(SkbGame) game = start("@$~~%");
  g_autoptr(SkbPlan) plan = skb_plan_new();

  g_assert_false(skb_game_plan_last(game, plan));
  assert_steps(skb_game_move(game, SKB_DIRECTION_RIGHT), "@0,0>1,0 $1,0>4,0");
  g_assert_true(skb_game_plan_last(game, plan));
  g_assert_cmpuint(skb_plan_get_n_waves(plan), ==, 3);
  assert_steps(skb_plan_get_wave_falls(plan, 2), "$4,0>4,0");
  g_assert_cmpint(skb_game_get_terrain(game, 4, 0), ==, SKB_TERRAIN_FLOOR);
  g_assert_cmpuint(skb_game_get_box(game, 4, 0), ==, SKB_NO_BOX);

  assert_steps(skb_game_undo(game), "$4,0>1,0 @1,0>0,0");
  g_assert_cmpint(skb_game_get_terrain(game, 4, 0), ==, SKB_TERRAIN_PIT);
  g_assert_cmpuint(skb_game_get_box(game, 1, 0), ==, 1);
  assert_steps(skb_game_redo(game), "@0,0>1,0 $1,0>4,0");
  g_assert_cmpuint(skb_game_get_n_pushes(game), ==, 1);
}

static void
test_a_goal_that_is_slid_over_does_not_win(void)
{
  g_autoptr(SkbGame) game = start("@$.~-;2,0=~");

  g_assert_cmpint(skb_game_replay(game, "R"), ==, SKB_REPLAY_UNFINISHED);
}

static void
test_walking_is_one_way(void)
{
  static const struct {
    const char *rows;
    int x;
    const char *moves;
  } cases[] = {
      {"@~~-", 3, "r"},     {"@~~-", 2, NULL},        {"@?#?-", 4, "rr"}, {"@=|-\n", 3, "rrr"},
      {"@=-|-\n", 4, NULL}, {"@?#$-;3,0=?", 4, NULL}, {"@[-", 2, NULL},   {"@/[-", 3, "rrr"},
      {"@''-", 3, "r"},     {"@'$-", 2, NULL},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbGame) game = start(cases[i].rows);
    g_autofree char *moves = skb_game_find_walk(game, cases[i].x, 0);
    g_assert_cmpstr(moves, ==, cases[i].moves);
  }
}

static void
test_a_loop_of_any_length(void)
{
  g_autoptr(SkbPlan) plan = skb_plan_new();

  for (int n_crates = 0; n_crates < 50; n_crates++) {
    g_autofree char *crates = g_strnfill(n_crates, '$');
    g_autofree char *rows = g_strdup_printf("@%s?;0,0=?", crates);
    g_autoptr(SkbGame) game = start(rows);

    g_assert_false(skb_game_plan(game, SKB_DIRECTION_RIGHT, plan));
    g_assert_cmpuint(skb_step_list_get_length(skb_plan_get_attempted(plan)), ==, n_crates + 1);
    g_assert_cmpuint(skb_plan_get_n_blockers(plan), ==, n_crates + 1);
  }
}

static void
test_a_vast_move_is_made_but_not_shown_whole(void)
{
  g_autoptr(SkbLevel) level = skb_level_new(SKB_MAX_SIDE, 700);
  g_autoptr(SkbPlan) plan = skb_plan_new();

  for (int i = 0; i < SKB_MAX_SIDE * 700; i++) {
    int x = i % SKB_MAX_SIDE, y = i / SKB_MAX_SIDE;
    skb_level_set_terrain(level, x, y, x > 0 ? SKB_TERRAIN_ICE : SKB_TERRAIN_FLOOR);
    skb_level_set_piece(level, x, y, x >= 1 && x <= 3 ? 'A' : SKB_PIECE_NONE);
  }
  skb_level_set_piece(level, 0, 0, SKB_PIECE_PUSHER);

  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  g_assert_true(skb_game_plan(game, SKB_DIRECTION_RIGHT, plan));
  g_assert_true(skb_plan_is_cut_short(plan));
  skb_game_move(game, SKB_DIRECTION_RIGHT);
  g_assert_cmpuint(skb_game_get_piece(game, SKB_MAX_SIDE - 1, 699), ==, 'A');
}

static void
test_problems(void)
{
  static const char *const cases[][2] = {
      {"@$.?", "unpaired-portal@3,0"},
      {"@$.???", "unpaired-portal@3,0"},
      {"@$.??;4,0=2", "unpaired-portal@3,0 unpaired-portal@4,0"},
      {"@$.;1,0=%", "box-over-pits@1,0"},
      {"@AA.;1,0=% 2,0=%", "box-over-pits@1,0"},
      {"@AA.;1,0=%", ""},
      {"@$.|=\n;4,0=2", "gate-without-plate@3,0 plate-without-gate@4,0"},
      {"@B.", "weight-without-limit@1,0"},
      {"@$}", ""},
      {"@}.", "too-few-tiles"},
      {"@*}", ""},
      {"@*;0,0=}", "already-solved"},
      {"@}}}}};1,0=# 2,0=^ 3,0=' 4,0=% 5,0=!",
       "blocked-goal@1,0 blocked-goal@2,0 blocked-goal@3,0"},
      {"@$.;1,0=' 2,0='", "misplaced-piece@1,0 blocked-goal@2,0"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbLevel) level = support_level_new(cases[i][0]);
    skb_level_set_weight(level, 'B', 2);
    g_autoptr(GPtrArray) problems = skb_level_find_problems(level);
    g_autofree char *codes = support_problems_dup_codes(problems);
    g_assert_cmpstr(codes, ==, cases[i][1]);
  }
}

static void
test_channels_and_weights_are_part_of_the_puzzle(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@A|=\n;0,0==3 2,0=3");
  g_autoptr(SkbLevel) other = skb_level_copy(level);

  g_assert_cmpuint(skb_level_get_open_channels(level), ==, 1 << 3);
  skb_level_set_weight(other, 'A', 2);
  g_assert_false(skb_level_same_puzzle(level, other));
  skb_level_transform(other, SKB_TRANSFORM_ROTATE_RIGHT);
  g_assert_cmpuint(skb_level_get_channel(other, 0, 2), ==, 3);
  g_assert_cmpuint(skb_level_get_weight(other, 'A'), ==, 2);
  skb_level_set_terrain(other, 0, 2, SKB_TERRAIN_PORTAL);
  g_assert_cmpuint(skb_level_get_channel(other, 0, 2), ==, 1);
}

/* Random games */

typedef struct {
  guint n_blockers[SKB_BLOCK_REASON_GAP + 1];
  guint n_slides;
  guint n_falls;
  guint n_jumps;
  guint n_squeezes;
  guint n_gates;
} Seen;

static void
write_step(const SkbStep *step, gpointer board)
{
  g_assert_cmpuint(skb_level_get_piece(board, step->from.x, step->from.y), ==, step->piece);
  g_assert_cmpuint(skb_level_get_piece(board, step->to.x, step->to.y), ==, SKB_PIECE_NONE);
  skb_level_set_piece(board, step->from.x, step->from.y, SKB_PIECE_NONE);
  skb_level_set_piece(board, step->to.x, step->to.y, step->piece);
}

static void
write_fall(const SkbStep *step, gpointer board)
{
  g_assert_cmpint(skb_level_get_terrain(board, step->to.x, step->to.y), ==, SKB_TERRAIN_PIT);
  skb_level_set_piece(board, step->to.x, step->to.y, SKB_PIECE_NONE);
  skb_level_set_terrain(board, step->to.x, step->to.y, SKB_TERRAIN_FLOOR);
}

static void
write_plan(SkbLevel *board, const SkbPlan *plan, Seen *seen)
{
  for (guint i = 0; i < skb_plan_get_n_blockers(plan); i++) {
    SkbBlockReason reason;
    skb_plan_get_blocker(plan, i, &reason);
    seen->n_blockers[reason]++;
  }
  for (guint wave = 0; wave < skb_plan_get_n_waves(plan); wave++) {
    const SkbStepList *steps = skb_plan_get_wave_steps(plan, wave);
    const SkbStepList *falls = skb_plan_get_wave_falls(plan, wave);
    guint n_opened;

    skb_step_list_commit(steps, write_step, board, NULL, NULL);
    skb_step_list_commit(falls, write_fall, board, NULL, NULL);
    skb_plan_get_wave_gates(plan, wave, TRUE, &n_opened);
    seen->n_slides += wave > 0;
    seen->n_falls += skb_step_list_get_length(falls);
    seen->n_jumps += skb_step_get_portal(skb_step_list_get(steps, 0), NULL);
    seen->n_squeezes += skb_step_get_gap(skb_step_list_get(steps, 0), NULL);
    seen->n_gates += n_opened;
  }
}

static void
assert_same_steps(const SkbStepList *a, const SkbStepList *b)
{
  g_assert_cmpint(a == NULL, ==, b == NULL);
  if (a == NULL)
    return;
  g_assert_cmpuint(skb_step_list_get_length(a), ==, skb_step_list_get_length(b));
  for (guint i = 0; i < skb_step_list_get_length(a); i++)
    g_assert_cmpmem(skb_step_list_get(a, i), offsetof(SkbStep, metadata), skb_step_list_get(b, i),
                    offsetof(SkbStep, metadata));
}

static void
assert_shows(const SkbGame *game, const SkbLevel *board)
{
  g_autoptr(SkbLevel) position = skb_game_dup_position(game);
  g_assert_true(skb_level_same_puzzle(position, board));
}

/* The counts that a game keeps as it goes are those of a game that starts there. */
static void
assert_same_as_fresh(const SkbGame *game, const SkbLevel *board)
{
  g_autoptr(SkbGame) fresh = skb_game_new(board, NULL);
  int width = skb_level_get_width(board);

  g_assert_cmpint(skb_game_is_solved(game), ==, skb_game_is_solved(fresh));
  for (int i = 0; i < width * skb_level_get_height(board); i++)
    g_assert_cmpint(skb_game_is_gate_open(game, i % width, i / width), ==,
                    skb_game_is_gate_open(fresh, i % width, i / width));
}

static void
play_at_random(GRand *random, const SkbLevel *level, SkbPlan *plan, Seen *seen)
{
  g_autoptr(SkbLevel) board = skb_level_copy(level);
  g_autoptr(SkbGame) planned = skb_game_new(level, NULL);
  g_autoptr(SkbGame) simulated = skb_game_new(level, NULL);

  skb_game_set_resolver(simulated, SKB_RESOLVER_SIMULATE);
  for (int i = 0; i < 30; i++) {
    SkbDirection direction = g_rand_int_range(random, 0, 4);
    skb_game_plan(planned, direction, plan);
    write_plan(board, plan, seen);
    assert_same_steps(skb_game_move(planned, direction), skb_game_move(simulated, direction));
    assert_shows(planned, board);
    assert_shows(simulated, board);
  }
  while (skb_game_get_n_moves(planned) > 0)
    assert_same_steps(skb_game_undo(planned), skb_game_undo(simulated));
  assert_shows(planned, level);
  assert_same_as_fresh(simulated, level);
  while (skb_game_get_n_undone(planned) > 0)
    assert_same_steps(skb_game_redo(planned), skb_game_redo(simulated));
  assert_shows(simulated, board);
  assert_same_as_fresh(planned, board);
  assert_same_as_fresh(simulated, board);
}

static void
test_the_resolvers_agree_with_the_waves(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(SkbPlan) plan = skb_plan_new();
  Seen seen = {0};

  for (int round = 0; round < (g_test_slow() ? 300000 : 3000); round++) {
    g_autoptr(SkbLevel) level = support_level_new_random_mechanics(random, 6);
    g_autoptr(SkbLevel) ground = support_level_new_random_ground(random, 6);

    play_at_random(random, level, plan, &seen);
    play_at_random(random, ground, plan, &seen);
  }
  g_assert_cmpuint(seen.n_squeezes, >, 100);
  for (gsize reason = 0; reason < G_N_ELEMENTS(seen.n_blockers); reason++)
    g_assert_cmpuint(seen.n_blockers[reason], >, 50);
  g_assert_cmpuint(MIN(MIN(seen.n_slides, seen.n_falls), MIN(seen.n_jumps, seen.n_gates)), >, 100);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mechanics/words", test_words);
  g_test_add_func("/mechanics/weight-in-words", test_weight_in_words);
  g_test_add_func("/mechanics/undo-opens-a-filled-pit", test_undo_opens_a_filled_pit);
  g_test_add_func("/mechanics/a-goal-that-is-slid-over-does-not-win",
                  test_a_goal_that_is_slid_over_does_not_win);
  g_test_add_func("/mechanics/walking-is-one-way", test_walking_is_one_way);
  g_test_add_func("/mechanics/a-loop-of-any-length", test_a_loop_of_any_length);
  g_test_add_func("/mechanics/a-vast-move-is-made-but-not-shown-whole",
                  test_a_vast_move_is_made_but_not_shown_whole);
  g_test_add_func("/mechanics/problems", test_problems);
  g_test_add_func("/mechanics/channels-and-weights-are-part-of-the-puzzle",
                  test_channels_and_weights_are_part_of_the_puzzle);
  g_test_add_func("/mechanics/the-resolvers-agree-with-the-waves",
                  test_the_resolvers_agree_with_the_waves);
  return g_test_run();
}
