#include "support.h"

/* The board with a mark for each effect: = none, x breaks, r repairs, < shortens, a digit for
 * more pushes, and a space where the edit is no edit. */
typedef struct {
  char *marks;
  int stride;
  GThread *thread;
} Chart;

static void
mark(const SkbEditOutcome *outcome, gboolean is_final, gpointer data)
{
  static const char marks[] = "?=x<+r";
  const Chart *chart = data;
  char *cell = &chart->marks[outcome->cell.y * chart->stride + outcome->cell.x];

  g_assert_true(g_thread_self() == chart->thread);
  g_assert_cmpint(*cell, ==, ' ');
  if (is_final)
    *cell =
        outcome->effect == SKB_EFFECT_LENGTHENS ? '0' + outcome->change : marks[outcome->effect];
}

static void
assert_chart(const char *rows, char glyph, const char *expected)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autofree char *marks = g_strcanon(support_level_dup_rows(level), "|", ' ');
  Chart chart = {marks, skb_level_get_width(level) + 1, g_thread_self()};

  skb_analysis_map_outcomes(analysis, glyph, 1, mark, &chart, NULL);
  g_assert_cmpstr(marks, ==, expected);
}

static void
test_wall(void)
{
  assert_chart("-----|-----|@$--.|-----", '#', "=====|=====|xx22x|=====");
}

static void
test_new_box_can_shorten(void)
{
  assert_chart("@$--.", '$', "x <<<");
}

static void
test_repairs(void)
{
  assert_chart("@$#.|###!", '-', "  r |====");
  assert_chart("@$#.", SKB_GLYPH_ERASER, "==r=");
  assert_chart("-$-.", '@', "r===");
}

static void
cancel_at_once(const SkbEditOutcome *outcome, gboolean is_final, gpointer cancellable)
{
  g_assert_false(g_cancellable_is_cancelled(cancellable));
  g_cancellable_cancel(cancellable);
}

static void
test_cancelled_map_falls_silent(void)
{
  g_autoptr(SkbLevel) level = support_level_new("-----|-----|@$--.|-----");

  for (const char *glyph = "#$"; *glyph != '\0'; glyph++) {
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    skb_analysis_map_outcomes(analysis, *glyph, 1, cancel_at_once, cancellable, cancellable);
    g_assert_true(g_cancellable_is_cancelled(cancellable));
  }
}

static void
count_unknown(const SkbEditOutcome *outcome, gboolean is_final, gpointer n_unknown)
{
  g_assert_cmpint(outcome->effect, ==, SKB_EFFECT_UNKNOWN);
  (*(guint *)n_unknown)++;
}

static void
test_without_memory_all_is_unknown(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@$--.");
  g_autoptr(SkbSolver) solver = skb_solver_new();
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, solver);
  guint n_unknown = 0;

  skb_solver_set_memory_limit(solver, 1);
  skb_analysis_map_outcomes(analysis, '#', 1, count_unknown, &n_unknown, NULL);
  g_assert_cmpuint(n_unknown, ==, 5);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/what-if/wall", test_wall);
  g_test_add_func("/what-if/new-box", test_new_box_can_shorten);
  g_test_add_func("/what-if/repairs", test_repairs);
  g_test_add_func("/what-if/cancelled", test_cancelled_map_falls_silent);
  g_test_add_func("/what-if/unknown", test_without_memory_all_is_unknown);
  return g_test_run();
}
