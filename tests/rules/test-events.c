#include "support.h"

#include <sokenban-internal.h>

static void
append_event(GString *text, const SkbEvent *event)
{
  static const char *const kinds[] = {"move", "fall", "rise", "gate", "attempt", "block"};

  g_string_append_printf(text, "%s%u %s #%u %d,%d", text->len > 0 ? "; " : "", event->wave,
                         kinds[event->kind], event->piece, event->cell.x, event->cell.y);
  if (event->offset.x != 0 || event->offset.y != 0)
    g_string_append_printf(text, " by %d,%d", event->offset.x, event->offset.y);
  if (event->passage == SKB_PASSAGE_PORTAL)
    g_string_append_printf(text, " via %d,%d", event->entry.x, event->entry.y);
  if (event->kind == SKB_EVENT_GATE || event->kind == SKB_EVENT_BLOCK)
    g_string_append_printf(text, " = %d", event->value);
}

static char *
dup_events(const SkbPlan *plan)
{
  GString *text = g_string_new(NULL);
  const SkbPhase *phase;

  for (guint at = 0; (phase = skb_plan_get_phase(plan, at)) != NULL; at++)
    for (guint i = 0; i < phase->n_events; i++)
      append_event(text, &phase->events[i]);
  return g_string_free(text, FALSE);
}

static void
assert_events(const SkbPlan *plan, const char *expected)
{
  g_autofree char *found = dup_events(plan);

  g_assert_cmpstr(found, ==, expected);
}

static void
test_moves_and_their_undos(void)
{
  static const char *const cases[][3] = {
      {"@A-|-A-", "0 move #0 0,0 by 1,0; 0 move #1 1,0 by 1,0",
       "0 move #1 2,0 by -1,0; 0 move #0 1,0 by -1,0"},
      {"@$~%", "0 move #0 0,0 by 1,0; 0 move #1 1,0 by 1,0; 1 move #1 2,0 by 1,0; 1 fall #1 3,0",
       "1 rise #1 3,0; 1 move #1 3,0 by -1,0; 0 move #1 2,0 by -1,0; 0 move #0 1,0 by -1,0"},
      {"@?#?", "0 move #0 0,0 by 3,0 via 1,0", "0 move #0 3,0 by -3,0 via 1,0"},
      {"@=||\n;0,0==2 2,0=2", "0 move #0 0,0 by 1,0; 0 gate #0 3,0 = 1; 0 gate #0 2,0 = 0",
       "0 gate #0 2,0 = 1; 0 gate #0 3,0 = 0; 0 move #0 1,0 by -1,0"},
      {"@A#|-A!", "0 attempt #0 0,0 by 1,0; 0 attempt #1 1,0 by 1,0; "
                  "0 block #1 1,0 by 1,0 = 0; 0 block #1 1,1 by 1,0 = 2"},
  };
  g_autoptr(SkbPlan) plan = skb_plan_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbLevel) level = support_level_new(cases[i][0]);
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);

    skb_game_move_with_plan(game, SKB_DIRECTION_RIGHT, plan);
    assert_events(plan, cases[i][1]);
    g_assert_cmpint(skb_game_undo_with_plan(game, plan), ==, cases[i][2] != NULL);
    if (cases[i][2] != NULL)
      assert_events(plan, cases[i][2]);
  }
}

/* Changes @board as a game would that knows only the phases. */
static void
follow(SkbLevel *board, const SkbPlan *plan)
{
  const SkbPhase *phase;

  for (guint at = 0; (phase = skb_plan_get_phase(plan, at)) != NULL; at++) {
    guint n_steps = phase->kind == SKB_EVENT_ATTEMPT ? 0 : skb_step_list_get_length(phase->steps);

    for (guint i = 0; i < n_steps; i++) {
      SkbPoint from = skb_step_list_get(phase->steps, i)->from;

      skb_level_set_piece(board, from.x, from.y, SKB_PIECE_NONE);
      if (phase->kind != SKB_EVENT_MOVE)
        skb_level_set_terrain(board, from.x, from.y,
                              phase->kind == SKB_EVENT_FALL ? SKB_TERRAIN_FLOOR : SKB_TERRAIN_PIT);
    }
    for (guint i = 0; i < n_steps && phase->kind != SKB_EVENT_FALL; i++) {
      const SkbStep *step = skb_step_list_get(phase->steps, i);

      skb_level_set_piece(board, step->to.x, step->to.y, step->piece);
    }
  }
}

static void
assert_leads_to(SkbLevel *board, const SkbPlan *plan, const SkbGame *game)
{
  g_autoptr(SkbLevel) position = skb_game_dup_position(game);

  follow(board, plan);
  g_assert_true(skb_level_same_puzzle(board, position));
}

static void
test_random_games_follow_their_events(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  g_autoptr(SkbPlan) plan = skb_plan_new();

  for (int round = 0; round < 500; round++) {
    g_autoptr(SkbLevel) board = g_rand_boolean(random)
                                    ? support_level_new_random_mechanics(random, 6)
                                    : support_level_new_random_ground(random, 6);
    g_autoptr(SkbGame) game = skb_game_new(board, NULL);

    skb_game_set_resolver(game, round % 2 ? SKB_RESOLVER_SIMULATE : SKB_RESOLVER_PLAN);
    for (int i = 0; i < 30; i++) {
      SkbDirection direction = g_rand_int_range(random, 0, 4);
      gboolean is_legal = skb_game_plan(game, direction, plan);
      g_autofree char *foreseen = dup_events(plan);

      skb_game_move_with_plan(game, direction, plan);
      assert_events(plan, foreseen);
      assert_leads_to(board, plan, game);
      if (!is_legal)
        continue;
      skb_game_undo_with_plan(game, plan);
      assert_leads_to(board, plan, game);
      skb_game_redo_with_plan(game, plan);
      assert_events(plan, foreseen);
      assert_leads_to(board, plan, game);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/events/moves-and-their-undos", test_moves_and_their_undos);
  g_test_add_func("/events/random-games-follow-their-events",
                  test_random_games_follow_their_events);
  return g_test_run();
}
