/* Orders five levels for each need, each pair of needs and some compound pins. Prints the processor
 * time on one thread, and how many of the levels meet the three demands of taste. */

#include "../generator/taste.h"

#include <time.h>

#define N_LEVELS 5
#define SECONDS 120

static const char *const other_orders[] = {
    "squeeze",          "climb",        "drop",          "chain+portal:box", "slide:box+fall",
    "fall:B..at:A:4:2", "push:A:crate", "chain+squeeze", "gate:A..gate:B",
};

typedef struct {
  guint n_levels;
  guint n_clean;
  guint n_legible;
  guint n_mattering;
  double slowest;
} Tally;

static void
order(Tally *tally, const char *first, const char *second)
{
  g_autoptr(SkbGenerator) generator = skb_generator_new();
  clock_t start = clock();

  skb_generator_add_pin(generator, first);
  skb_generator_add_pin(generator, second);
  skb_generator_set_limits(generator, SECONDS, 1);
  g_autoptr(SkbPack) pack = skb_generator_run(generator, N_LEVELS, NULL, NULL, NULL, NULL);
  double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  guint n_perfect = 0;

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    gboolean is_clean = taste_starts_clean(level);
    gboolean is_legible = taste_has_legible_goals(level);
    gboolean matters = taste_need_matters(level, first) && taste_need_matters(level, second);

    tally->n_levels++;
    tally->n_clean += is_clean;
    tally->n_legible += is_legible;
    tally->n_mattering += matters;
    n_perfect += is_clean && is_legible && matters;
  }
  tally->slowest = MAX(tally->slowest, seconds);
  g_print("%s %s: %u levels in %.2f s, %u of them without a flaw\n", first,
          first != second ? second : "alone", skb_pack_get_n_levels(pack), seconds, n_perfect);
}

static void
print_tally(const char *name, Tally tally)
{
  g_print("%s: of %u levels, %u start clean, %u have legible goals, and in %u the needs matter. "
          "Slowest order: %.2f s\n",
          name, tally.n_levels, tally.n_clean, tally.n_legible, tally.n_mattering, tally.slowest);
}

int
main(void)
{
  Tally singles = {0}, pairs = {0}, others = {0};

  for (SkbMechanic a = 0; a < SKB_N_MECHANICS; a++)
    for (SkbMechanic b = a; b < SKB_N_MECHANICS; b++)
      order(a == b ? &singles : &pairs, skb_mechanic_get_name(a), skb_mechanic_get_name(b));
  for (gsize i = 0; i < G_N_ELEMENTS(other_orders); i++)
    order(&others, other_orders[i], other_orders[i]);
  print_tally("One need", singles);
  print_tally("Two needs", pairs);
  print_tally("Other pins", others);
  return 0;
}
