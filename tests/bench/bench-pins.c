/* Prints how long the pins of packs take to judge and to find, each from a cold start. */

#include <sokenban-internal.h>
#include <stdlib.h>

static int
compare_doubles(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

typedef struct {
  GArray *pins; /* each of these holds milliseconds */
  GArray *long_pins;
  GArray *abouts;
} Times;

static void
add_time(GArray *milliseconds, GTimer *timer)
{
  g_array_append_vals(milliseconds, &(double){1000 * g_timer_elapsed(timer, NULL)}, 1);
}

static void
measure(const SkbLevel *level, const Times *times)
{
  g_auto(GStrv) pins = skb_level_list_pins(level);
  g_autoptr(GTimer) timer = g_timer_new();
  gboolean is_complete = FALSE;

  for (char **pin = pins; *pin != NULL; pin++) {
    g_timer_start(timer);
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
    g_assert_cmpint(skb_analysis_check_pin(analysis, *pin, NULL, NULL), ==, SKB_ANSWER_YES);
    add_time(times->pins, timer);
    if (strchr(*pin, ':') != NULL)
      add_time(times->long_pins, timer);
  }

  g_timer_start(timer);
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_strfreev(skb_analysis_find_about(analysis, &is_complete, NULL));
  g_assert_true(is_complete);
  add_time(times->abouts, timer);
}

static void
report(const char *what, GArray *milliseconds)
{
  g_assert_cmpuint(milliseconds->len, >, 0);
  g_array_sort(milliseconds, compare_doubles);
  g_print("%u %s: median %.2f ms, slowest %.2f ms\n", milliseconds->len, what,
          g_array_index(milliseconds, double, milliseconds->len / 2),
          g_array_index(milliseconds, double, milliseconds->len - 1));
}

int
main(int argc, char **argv)
{
  g_autoptr(GArray) pins = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) long_pins = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) abouts = g_array_new(FALSE, FALSE, sizeof(double));

  for (int i = 1; i < argc; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(SkbPack) pack = skb_pack_load(argv[i], &error);

    g_assert_no_error(error);
    for (guint j = 0; j < skb_pack_get_n_levels(pack); j++)
      measure(skb_pack_get_level(pack, j), &(Times){pins, long_pins, abouts});
  }
  report("pins judged (target: a median of 16 ms)", pins);
  report("of them that name a piece", long_pins);
  report("levels asked what they are about", abouts);
  return EXIT_SUCCESS;
}
