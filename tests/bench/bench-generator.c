/* Prints how long the generator takes, by the clock, for each need and each pair of needs. */

#include "support.h"

#define N_LEVELS 5

typedef struct {
  GTimer *timer;
  double first;
} Watch;

static void
note_first(SkbLevel *level, SkbDifficulty *difficulty, gpointer data)
{
  Watch *watch = data;

  if (watch->first == 0)
    watch->first = g_timer_elapsed(watch->timer, NULL);
}

int
main(void)
{
  double slowest_first = 0;
  double slowest = 0;

  for (SkbMechanic a = 0; a < SKB_N_MECHANICS; a++) {
    for (SkbMechanic b = a; b < SKB_N_MECHANICS; b++) {
      g_autoptr(SkbGenerator) generator = skb_generator_new();
      g_autoptr(GTimer) timer = g_timer_new();
      Watch watch = {timer};

      skb_generator_add_need(generator, a);
      skb_generator_add_need(generator, b);
      skb_generator_set_pushes(generator, 5, 14);
      g_autoptr(SkbPack) pack =
          skb_generator_run(generator, N_LEVELS, note_first, &watch, NULL, NULL);
      double seconds = g_timer_elapsed(timer, NULL);

      g_print("7x7, %s %s: the first level in %.2f s, %u in %.2f s\n", skb_mechanic_get_name(a),
              a != b ? skb_mechanic_get_name(b) : "alone", watch.first, skb_pack_get_n_levels(pack),
              seconds);
      slowest_first = MAX(slowest_first, watch.first);
      slowest = MAX(slowest, seconds);
    }
  }
  g_print("Slowest: the first level in %.2f s, %d in %.2f s\n", slowest_first, N_LEVELS, slowest);
  return 0;
}
