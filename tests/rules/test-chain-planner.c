/* The chain planner on its own, in a world of one row that is none of Sokenban's business:
 *
 *   o  an item       s  an item that something else moves      #  a wall
 *   ~  ice           P  a portal to the `exit` column          .  nothing */

#include "steps-text.h"

typedef struct {
  char row[32];
  int exit;
  int n_live_metadata;
  GString *log;
  SkbChainPlanner *planner;
  SkbStepList *steps;
} World;

typedef struct {
  World *world;
  const char *way;
} Metadata;

static gboolean
occupied(int x, int y, gpointer data)
{
  World *world = data;
  g_string_append_printf(world->log, " occupied%d", x);
  return world->row[x] == 'o' || world->row[x] == 's';
}

static gboolean
skip(int x, int y, gpointer data)
{
  World *world = data;
  g_string_append_printf(world->log, " skip%d", x);
  return world->row[x] == 's';
}

static void
metadata_free(gpointer data)
{
  Metadata *metadata = data;
  metadata->world->n_live_metadata--;
  g_free(metadata);
}

static void
set_way(SkbStep *step, World *world, const char *way)
{
  world->n_live_metadata++;
  skb_step_set_metadata(step, g_memdup2(&(Metadata){world, way}, sizeof(Metadata)), metadata_free);
}

static const char *
get_way(const SkbStep *step)
{
  const Metadata *metadata = skb_step_get_metadata(step);
  return metadata != NULL ? metadata->way : "";
}

static void
destination(SkbStep *step, SkbDirection direction, gpointer data)
{
  World *world = data;

  g_assert_cmpint(direction, ==, SKB_DIRECTION_RIGHT);
  g_string_append_printf(world->log, " destination%d", step->from.x);
  for (; world->row[step->to.x] == '~'; step->to.x++)
    set_way(step, world, "-slide");
  if (world->row[step->to.x] == 'P') {
    step->to.x = world->exit;
    set_way(step, world, "-portal");
  }
}

static gboolean
blocked(const SkbStep *step, gpointer data)
{
  World *world = data;
  g_string_append_printf(world->log, " blocked%d%s", step->to.x, get_way(step));
  return world->row[step->to.x] == '#';
}

static void
move(const SkbStep *step, gpointer data)
{
  World *world = data;

  g_assert_cmpint(world->row[step->to.x], ==, '.');
  world->row[step->to.x] = world->row[step->from.x];
  world->row[step->from.x] = '.';
  g_string_append_printf(world->log, " move%d%s", step->from.x, get_way(step));
}

static void
arrive(const SkbStep *step, gpointer data)
{
  World *world = data;
  g_string_append_printf(world->log, " arrive%d%s", step->to.x, get_way(step));
}

static World *
world_new(const char *row, int exit)
{
  World *world = g_new0(World, 1);

  g_strlcpy(world->row, row, sizeof world->row);
  world->exit = exit;
  world->log = g_string_new(NULL);
  world->steps = skb_step_list_new();
  world->planner = skb_chain_planner_new(occupied, world, NULL);
  skb_chain_planner_set_skip_func(world->planner, skip, world, NULL);
  skb_chain_planner_set_destination_func(world->planner, destination, world, NULL);
  skb_chain_planner_set_blocked_func(world->planner, blocked, world, NULL);
  return world;
}

static void
world_free(World *world)
{
  skb_chain_planner_unref(world->planner);
  skb_step_list_free(world->steps);
  g_assert_cmpint(world->n_live_metadata, ==, 0);
  g_string_free(world->log, TRUE);
  g_free(world);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)

static SkbChainResult
plan(World *world, int x)
{
  return skb_chain_planner_plan(world->planner, x, 0, SKB_DIRECTION_RIGHT, world->steps);
}

static const char *
commit(World *world, const SkbStepList *steps)
{
  g_string_truncate(world->log, 0);
  skb_step_list_commit(steps, move, world, arrive, world);
  return world->log->str;
}

static void
test_questions_come_in_order(void)
{
  g_autoptr(World) world = world_new("oo.o", 0);

  g_assert_cmpint(plan(world, 0), ==, SKB_CHAIN_RESULT_ACCEPTED);
  assert_steps(world->steps, "0,0>1,0 1,0>2,0");
  g_assert_cmpstr(world->log->str, ==,
                  " occupied0 skip0 destination0 blocked1"
                  " occupied1 skip1 destination1 blocked2 occupied2");
  g_assert_cmpstr(world->row, ==, "oo.o");
}

static void
test_moves_farthest_first_then_arrivals_nearest_first(void)
{
  g_autoptr(World) world = world_new("ooo.", 0);

  plan(world, 0);
  g_assert_cmpstr(commit(world, world->steps), ==, " move2 move1 move0 arrive1 arrive2 arrive3");
  g_assert_cmpstr(world->row, ==, ".ooo");
}

static void
test_an_empty_plan_is_accepted(void)
{
  g_autoptr(World) world = world_new(".o", 0);

  skb_chain_planner_set_max_items(world->planner, 0);
  g_assert_cmpint(plan(world, 0), ==, SKB_CHAIN_RESULT_ACCEPTED);
  g_assert_null(skb_chain_planner_get_refused_step(world->planner));
  g_assert_cmpstr(commit(world, world->steps), ==, "");
}

static void
test_a_rejection_adds_nothing_and_says_where(void)
{
  g_autoptr(World) world = world_new("o.o~o~#", 0);

  plan(world, 0);
  g_assert_cmpint(plan(world, 2), ==, SKB_CHAIN_RESULT_BLOCKED);
  assert_steps(world->steps, "0,0>1,0");

  const SkbStep *refused = skb_chain_planner_get_refused_step(world->planner);
  g_assert_true(refused->from.x == 4 && refused->to.x == 6);
  g_assert_cmpstr(get_way(refused), ==, "-slide");
  g_assert_cmpint(world->n_live_metadata, ==, 1);

  plan(world, 1);
  g_assert_null(skb_chain_planner_get_refused_step(world->planner));
}

static void
test_portal(void)
{
  g_autoptr(World) world = world_new("oP#o.", 3);

  g_assert_cmpint(plan(world, 0), ==, SKB_CHAIN_RESULT_ACCEPTED);
  assert_steps(world->steps, "0,0>3,0 3,0>4,0");
  g_assert_nonnull(strstr(world->log->str, "blocked3-portal"));
  g_assert_cmpstr(commit(world, world->steps), ==, " move3 move0-portal arrive3-portal arrive4");
  g_assert_cmpstr(world->row, ==, ".P#oo");
}

static void
test_slide(void)
{
  g_autoptr(World) world = world_new("oo~~~.", 0);

  plan(world, 0);
  assert_steps(world->steps, "0,0>1,0 1,0>5,0");
  g_assert_cmpstr(commit(world, world->steps), ==, " move1-slide move0 arrive1 arrive5-slide");
}

static void
test_a_cycle_meets_the_guard(void)
{
  g_autoptr(World) world = world_new("oooP", 0);

  g_assert_cmpint(plan(world, 0), ==, SKB_CHAIN_RESULT_TOO_LONG);
  skb_chain_planner_set_max_items(world->planner, 7);
  g_assert_cmpint(plan(world, 0), ==, SKB_CHAIN_RESULT_TOO_LONG);
  g_assert_cmpint(skb_chain_planner_get_refused_step(world->planner)->from.x, ==, 7 % 3);
  g_assert_true(g_str_has_suffix(world->log->str, " occupied1 skip1"));
  assert_steps(world->steps, "");
}

static void
test_the_guard_counts_one_chain(void)
{
  g_autoptr(World) world = world_new("oo.oos.ooo.", 0);

  skb_chain_planner_set_max_items(world->planner, 2);
  g_assert_cmpint(plan(world, 0), ==, SKB_CHAIN_RESULT_ACCEPTED);
  g_assert_cmpint(plan(world, 3), ==, SKB_CHAIN_RESULT_ACCEPTED);
  g_assert_cmpint(plan(world, 7), ==, SKB_CHAIN_RESULT_TOO_LONG);
  g_assert_cmpuint(skb_step_list_get_length(world->steps), ==, 4);
}

static void
test_a_skipped_item_gets_no_step(void)
{
  g_autoptr(World) world = world_new("os.", 0);

  g_assert_cmpint(plan(world, 1), ==, SKB_CHAIN_RESULT_ACCEPTED);
  assert_steps(world->steps, "");

  skb_step_list_add(world->steps, 1, 0, 2, 0);
  g_assert_cmpint(plan(world, 0), ==, SKB_CHAIN_RESULT_ACCEPTED);
  skb_step_list_sort(world->steps, SKB_DIRECTION_RIGHT);
  commit(world, world->steps);
  g_assert_cmpstr(world->row, ==, ".os");
}

static void
test_a_copy_keeps_the_metadata(void)
{
  g_autoptr(World) world = world_new("o~.", 0);

  plan(world, 0);
  g_autoptr(SkbStepList) copy = skb_step_list_copy(world->steps);
  skb_step_list_clear(world->steps);
  g_assert_cmpstr(commit(world, copy), ==, " move0-slide arrive2-slide");
}

static gboolean
near_the_origin(int x, int y, gpointer data)
{
  return ABS(x) < 2 && ABS(y) < 2;
}

static void
test_items_go_next_door_by_default(void)
{
  static const char *const expected[] = {"0,0>-1,0 -1,0>-2,0", "0,0>0,-1 0,-1>0,-2",
                                         "0,0>1,0 1,0>2,0", "0,0>0,1 0,1>0,2"};
  g_autoptr(SkbChainPlanner) planner = skb_chain_planner_new(near_the_origin, NULL, NULL);

  for (guint direction = 0; direction < G_N_ELEMENTS(expected); direction++) {
    g_autoptr(SkbStepList) steps = skb_step_list_new();
    skb_chain_planner_plan(planner, 0, 0, direction, steps);
    assert_steps(steps, expected[direction]);
  }
}

static void
count_up(gpointer counter)
{
  ++*(int *)counter;
}

static void
test_user_data_is_destroyed_once(void)
{
  int n_destroyed = 0;
  SkbChainPlanner *planner = skb_chain_planner_new(near_the_origin, &n_destroyed, count_up);

  skb_chain_planner_set_skip_func(planner, near_the_origin, &n_destroyed, count_up);
  skb_chain_planner_set_skip_func(planner, NULL, NULL, NULL);
  g_assert_cmpint(n_destroyed, ==, 1);
  skb_chain_planner_set_destination_func(planner, destination, &n_destroyed, count_up);
  skb_chain_planner_set_blocked_func(planner, blocked, &n_destroyed, count_up);
  skb_chain_planner_unref(planner);
  g_assert_cmpint(n_destroyed, ==, 4);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chain-planner/questions-come-in-order", test_questions_come_in_order);
  g_test_add_func("/chain-planner/moves-farthest-first-then-arrivals-nearest-first",
                  test_moves_farthest_first_then_arrivals_nearest_first);
  g_test_add_func("/chain-planner/an-empty-plan-is-accepted", test_an_empty_plan_is_accepted);
  g_test_add_func("/chain-planner/a-rejection-adds-nothing-and-says-where",
                  test_a_rejection_adds_nothing_and_says_where);
  g_test_add_func("/chain-planner/portal", test_portal);
  g_test_add_func("/chain-planner/slide", test_slide);
  g_test_add_func("/chain-planner/a-cycle-meets-the-guard", test_a_cycle_meets_the_guard);
  g_test_add_func("/chain-planner/the-guard-counts-one-chain", test_the_guard_counts_one_chain);
  g_test_add_func("/chain-planner/a-skipped-item-gets-no-step", test_a_skipped_item_gets_no_step);
  g_test_add_func("/chain-planner/a-copy-keeps-the-metadata", test_a_copy_keeps_the_metadata);
  g_test_add_func("/chain-planner/items-go-next-door-by-default",
                  test_items_go_next_door_by_default);
  g_test_add_func("/chain-planner/user-data-is-destroyed-once", test_user_data_is_destroyed_once);
  return g_test_run();
}
