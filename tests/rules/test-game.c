#include "steps-text.h"
#include "support.h"

static SkbGame *
start(const char *rows, gconstpointer resolver)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  SkbGame *game = skb_game_new(level, NULL);

  skb_game_set_resolver(game, GPOINTER_TO_INT(resolver));
  return game;
}

static void
play(SkbGame *game, const char *moves)
{
  SkbDirection direction;
  for (const char *move = moves; skb_direction_from_letter(*move, &direction); move++)
    g_assert_nonnull(skb_game_move(game, direction));
}

static void
assert_state(const SkbGame *game, const char *expected)
{
  g_autoptr(SkbLevel) position = skb_game_dup_position(game);
  g_autofree char *rows = support_level_dup_rows(position);
  g_autofree char *moves = skb_game_dup_moves(game);
  g_autofree char *state = g_strdup_printf("%s [%s] moves %u pushes %u undone %u", rows, moves,
                                           skb_game_get_n_moves(game), skb_game_get_n_pushes(game),
                                           skb_game_get_n_undone(game));
  g_assert_cmpstr(state, ==, expected);
}

static void
test_a_chain_is_one_push(gconstpointer resolver)
{
  g_autoptr(SkbGame) game = start("@-A$B-", resolver);
  play(game, "rr");
  assert_state(game, "--@A$B [rR] moves 2 pushes 1 undone 0");
}

static void
test_undo_and_redo_return_steps(gconstpointer resolver)
{
  g_autoptr(SkbGame) game = start("@AB-", resolver);

  g_assert_null(skb_game_undo(game));
  g_assert_null(skb_game_redo(game));
  assert_steps(skb_game_move(game, SKB_DIRECTION_RIGHT), "@0,0>1,0 A1,0>2,0 B2,0>3,0");
  assert_steps(skb_game_undo(game), "B3,0>2,0 A2,0>1,0 @1,0>0,0");
  assert_state(game, "@AB- [] moves 0 pushes 0 undone 1");
  assert_steps(skb_game_redo(game), "@0,0>1,0 A1,0>2,0 B2,0>3,0");
  assert_state(game, "-@AB [R] moves 1 pushes 1 undone 0");
}

static void
test_only_a_legal_move_discards_redo(gconstpointer resolver)
{
  g_autoptr(SkbGame) game = start("-@A-|-$--", resolver);

  play(game, "rd");
  skb_game_undo(game);
  skb_game_undo(game);
  g_assert_null(skb_game_move(game, SKB_DIRECTION_UP));
  g_assert_null(skb_game_move(game, SKB_DIRECTION_DOWN));
  assert_state(game, "-@A-|-$-- [] moves 0 pushes 0 undone 2");

  skb_game_redo(game);
  assert_state(game, "--@A|-$-- [R] moves 1 pushes 1 undone 1");
  play(game, "l");
  assert_state(game, "-@-A|-$-- [Rl] moves 2 pushes 1 undone 0");
}

static void
test_play_goes_on_after_the_win(gconstpointer resolver)
{
  g_autoptr(SkbGame) game = start("@AB$a.---", resolver);

  play(game, "rr");
  g_assert_false(skb_game_is_solved(game)); /* B is on A's goal */
  play(game, "r");
  g_assert_true(skb_game_is_solved(game));
  play(game, "r");
  g_assert_false(skb_game_is_solved(game));
  skb_game_undo(game);
  g_assert_true(skb_game_is_solved(game));
}

static void
test_no_goal_is_no_win(gconstpointer resolver)
{
  g_autoptr(SkbGame) game = start("@$-", resolver);
  play(game, "r");
  g_assert_false(skb_game_is_solved(game));
}

static void
test_box_ids_are_stable(gconstpointer resolver)
{
  g_autoptr(SkbGame) game = start("@$Z$-|--Z-A", resolver);
  const SkbStepList *steps = skb_game_move(game, SKB_DIRECTION_RIGHT);
  const guint ids[] = {SKB_NO_BOX, 1, 2, 2, 3};

  g_assert_cmpuint(skb_game_get_n_boxes(game), ==, 4);
  for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    g_assert_cmpuint(step->box, ==, ids[i]);
    g_assert_cmpuint(skb_game_get_box(game, step->to.x, step->to.y), ==, ids[i]);
  }
  g_assert_cmpuint(skb_game_get_box(game, 4, 1), ==, 4);
  g_assert_cmpuint(skb_game_get_box(game, -9, 99), ==, SKB_NO_BOX);
}

static void
test_a_walk_pushes_nothing(gconstpointer resolver)
{
  g_autoptr(SkbGame) game = start("@A-#-|-^-#-|-!-#-", resolver);
  g_autofree char *around = skb_game_find_walk(game, 2, 0);
  g_autofree char *stay = skb_game_find_walk(game, 0, 0);

  g_assert_cmpstr(around, ==, "ddrruu");
  g_assert_cmpstr(stay, ==, "");
  g_assert_null(skb_game_find_walk(game, 1, 0));
  g_assert_null(skb_game_find_walk(game, 1, 1));
  g_assert_null(skb_game_find_walk(game, 4, 0));
  g_assert_null(skb_game_find_walk(game, -1, 7));

  play(game, around);
  assert_state(game, "-A@#-|-^-#-|-!-#- [ddrruu] moves 6 pushes 0 undone 0");
}

static void
test_a_game_has_its_own_level(gconstpointer resolver)
{
  g_autoptr(SkbLevel) level = support_level_new("@$.");
  skb_level_set_solution(level, "R");
  skb_level_set_id(level, "one", NULL);

  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  skb_game_set_resolver(game, GPOINTER_TO_INT(resolver));
  skb_level_set_terrain(level, 2, 0, SKB_TERRAIN_WALL);
  play(game, "r");

  g_autoptr(SkbLevel) position = skb_game_dup_position(game);
  g_assert_cmpuint(skb_level_get_piece(level, 1, 0), ==, SKB_PIECE_CRATE);
  g_assert_cmpstr(skb_level_get_id(position), ==, "one");
  g_assert_cmpstr(skb_level_get_solution(position), ==, "");
}

static void
test_an_unplayable_level_has_no_game(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@@");
  g_autoptr(GError) error = NULL;

  g_assert_null(skb_game_new(level, &error));
  g_assert_error(error, SKB_ERROR, SKB_ERROR_NOT_PLAYABLE);
}

static void
add_for_both(const char *name, GTestDataFunc test)
{
  g_autofree char *plan = g_strconcat("/game/plan/", name, NULL);
  g_autofree char *simulate = g_strconcat("/game/simulate/", name, NULL);

  g_test_add_data_func(plan, GINT_TO_POINTER(SKB_RESOLVER_PLAN), test);
  g_test_add_data_func(simulate, GINT_TO_POINTER(SKB_RESOLVER_SIMULATE), test);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_for_both("a-chain-is-one-push", test_a_chain_is_one_push);
  add_for_both("undo-and-redo-return-steps", test_undo_and_redo_return_steps);
  add_for_both("only-a-legal-move-discards-redo", test_only_a_legal_move_discards_redo);
  add_for_both("play-goes-on-after-the-win", test_play_goes_on_after_the_win);
  add_for_both("no-goal-is-no-win", test_no_goal_is_no_win);
  add_for_both("box-ids-are-stable", test_box_ids_are_stable);
  add_for_both("a-walk-pushes-nothing", test_a_walk_pushes_nothing);
  add_for_both("a-game-has-its-own-level", test_a_game_has_its_own_level);
  g_test_add_func("/game/an-unplayable-level-has-no-game", test_an_unplayable_level_has_no_game);
  return g_test_run();
}
