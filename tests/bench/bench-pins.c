/* Prints how long the pins of packs take to judge, each from a cold start. */

#include <sokenban-internal.h>
#include <stdlib.h>

#define TARGET_MILLISECONDS 16

static int
compare_doubles(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void
measure(const SkbLevel *level, GArray *milliseconds)
{
  g_auto(GStrv) pins = skb_level_list_pins(level);

  for (char **pin = pins; *pin != NULL; pin++) {
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
    SkbAnswer answer = skb_analysis_check_pin(analysis, *pin, NULL, NULL);
    double elapsed = 1000 * g_timer_elapsed(timer, NULL);

    g_assert_cmpint(answer, ==, SKB_ANSWER_YES);
    g_array_append_val(milliseconds, elapsed);
  }
}

int
main(int argc, char **argv)
{
  g_autoptr(GArray) milliseconds = g_array_new(FALSE, FALSE, sizeof(double));

  for (int i = 1; i < argc; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(SkbPack) pack = skb_pack_load(argv[i], &error);

    g_assert_no_error(error);
    for (guint j = 0; j < skb_pack_get_n_levels(pack); j++)
      measure(skb_pack_get_level(pack, j), milliseconds);
  }
  g_assert_cmpuint(milliseconds->len, >, 0);
  g_array_sort(milliseconds, compare_doubles);
  g_print("%u pins: median %.2f ms (target: %d ms), slowest %.2f ms\n", milliseconds->len,
          g_array_index(milliseconds, double, milliseconds->len / 2), TARGET_MILLISECONDS,
          g_array_index(milliseconds, double, milliseconds->len - 1));
  return EXIT_SUCCESS;
}
