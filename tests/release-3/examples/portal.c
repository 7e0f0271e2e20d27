/* A game's own mechanics on the chain planner: a portal, a cart that rolls by itself, and a
 * pressure plate. The world is one lane, in which a capital letter is an item.
 *
 *   cc portal.c $(pkg-config --cflags --libs sokenban-1) -o portal
 */

#include <sokenban.h>

enum {
  PORTAL_IN = 3,
  PORTAL_OUT = 7,
  PLATE = 8,
};

typedef struct {
  char lane[13];
  int cart;      /* where the cart is; it rolls one cell each turn */
  GQueue chores; /* what arrivals have asked for */
} World;

static gboolean
is_occupied(int x, int y, gpointer data)
{
  const World *world = data;
  return g_ascii_isupper(world->lane[x]);
}

static void
find_destination(SkbStep *step, SkbDirection direction, gpointer data)
{
  if (step->to.x == PORTAL_IN) {
    step->to.x = PORTAL_OUT;
    skb_step_set_metadata(step, g_strdup("through the portal"), g_free);
  }
}

static gboolean
is_blocked(const SkbStep *step, gpointer data)
{
  const World *world = data;
  return world->lane[step->to.x] == '#';
}

/* A rolling cart makes room by itself, so a chain may end at it. */
static gboolean
is_rolling(int x, int y, gpointer data)
{
  const World *world = data;
  return x == world->cart && world->lane[x + 1] == '-';
}

static void
move(const SkbStep *step, gpointer data)
{
  World *world = data;

  world->lane[step->to.x] = world->lane[step->from.x];
  world->lane[step->from.x] = '-';
  if (step->from.x == world->cart)
    world->cart = step->to.x;
}

/* The commit is still running, so an arrival only queues its work. */
static void
arrive(const SkbStep *step, gpointer data)
{
  World *world = data;
  char item = world->lane[step->to.x];
  const char *route = skb_step_get_metadata(step);

  if (route != NULL)
    g_queue_push_tail(&world->chores, g_strdup_printf("%c came %s", item, route));
  if (step->to.x == PLATE)
    g_queue_push_tail(&world->chores, g_strdup_printf("%c pressed the plate", item));
}

static void
take_turn(World *world, SkbChainPlanner *planner, int x)
{
  g_autoptr(SkbStepList) steps = skb_step_list_new();

  if (skb_chain_planner_plan(planner, x, 0, SKB_DIRECTION_RIGHT, steps) !=
      SKB_CHAIN_RESULT_ACCEPTED)
    g_print("  blocked at %d\n", skb_chain_planner_get_refused_step(planner)->to.x);
  /* The last step moves first, so the cart is gone before the chain reaches its cell. */
  if (is_rolling(world->cart, 0, world))
    skb_step_list_add(steps, world->cart, 0, world->cart + 1, 0);
  skb_step_list_commit(steps, move, world, arrive, world);

  while (!g_queue_is_empty(&world->chores)) {
    g_autofree char *chore = g_queue_pop_head(&world->chores);
    g_print("  %s\n", chore);
  }
  g_print("%s\n", world->lane);
}

int
main(void)
{
  World world = {.lane = "#ABo---C--#", .cart = 7, .chores = G_QUEUE_INIT};
  g_autoptr(SkbChainPlanner) planner = skb_chain_planner_new(is_occupied, &world, NULL);

  skb_chain_planner_set_destination_func(planner, find_destination, NULL, NULL);
  skb_chain_planner_set_blocked_func(planner, is_blocked, &world, NULL);
  skb_chain_planner_set_skip_func(planner, is_rolling, &world, NULL);
  skb_chain_planner_set_max_items(planner, sizeof world.lane);

  g_print("%s\n", world.lane);
  for (int turn = 0; turn < 3; turn++)
    take_turn(&world, planner, (int)strcspn(world.lane, "A"));
  return 0;
}
