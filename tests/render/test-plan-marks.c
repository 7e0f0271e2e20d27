#include "pixels.h"
#include "render/plan.h"

typedef enum {
  MARKS_GHOSTS,
  MARKS_PATHS,
  MARKS_EFFECTS,
  MARKS_BLOCKERS,
  MARKS_ARROWS,
  MARKS_ARROWS_WITH_FIRST_LIT,
} Marks;

/* Draws the marks of a push to the right, and no board. */
static cairo_surface_t *
draw_marks(const char *rows, guint push_limit, Marks marks)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  skb_level_set_push_limit(level, push_limit);

  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  g_autoptr(SkbPlan) plan = skb_plan_new();
  CellRect cells = {0, 0, 6, 2};
  cairo_surface_t *image = pixels_new(cells.width * CELL, cells.height * CELL);
  g_autoptr(cairo_t) cr = cairo_create(image);
  g_auto(Painter) painter = painter_begin(cr, theme_get(FALSE), CELL);

  skb_game_plan(game, SKB_DIRECTION_RIGHT, plan);
  if (marks == MARKS_GHOSTS)
    plan_draw_ghosts(&painter, plan, cells);
  else if (marks == MARKS_PATHS)
    plan_draw_paths(&painter, plan, cells);
  else if (marks == MARKS_EFFECTS)
    plan_draw_effects(&painter, plan, cells);
  else if (marks == MARKS_BLOCKERS)
    plan_draw_blockers(&painter, plan, cells);
  else
    plan_draw_arrows(&painter, plan, cells,
                     marks == MARKS_ARROWS ? NULL
                                           : skb_step_list_get(skb_plan_get_attempted(plan), 0));
  return image;
}

/* @expected has an 'x' for each of the 6×2 cells that holds a mark. */
static void
assert_marked(const char *rows, guint push_limit, Marks marks, const char *expected)
{
  g_autoptr(cairo_surface_t) image = draw_marks(rows, push_limit, marks);
  g_autoptr(cairo_surface_t) blank = pixels_new(6 * CELL, 2 * CELL);
  char marked[] = "------|------";

  FOR_EACH_CELL (cell, ((CellRect){0, 0, 6, 2}))
    if (pixels_count_changes_in_cell(image, blank, cell.x, cell.y) > 0)
      marked[cell.y * 7 + cell.x] = 'x';
  g_assert_cmpstr(marked, ==, expected);
}

static void
test_ghosts_stand_where_the_pieces_would(void)
{
  assert_marked("@-|--", 0, MARKS_GHOSTS, "-x----|------");
  assert_marked("@A$-|-A--", 0, MARKS_GHOSTS, "---x--|--x---");
  assert_marked("@A$!|-A--", 0, MARKS_GHOSTS, "---x--|--x---");
  assert_marked("@A~~-|-A~~-", 0, MARKS_GHOSTS, "----x-|----x-");
  assert_marked("@A?--|----?", 0, MARKS_GHOSTS, "------|----x-");
}

static void
test_slides_and_jumps_are_lines(void)
{
  assert_marked("@A--", 0, MARKS_PATHS, "------|------");
  assert_marked("@A~~~-", 0, MARKS_PATHS, "--xxxx|------");
  assert_marked("------|@?-?--", 0, MARKS_PATHS, "------|-xxx--");
}

static void
test_falls_and_gates_are_marked(void)
{
  assert_marked("@A~%-", 0, MARKS_EFFECTS, "---x--|------");
  assert_marked("@A=--\n----|", 0, MARKS_EFFECTS, "------|----x-");
}

static void
test_every_blocker_is_marked(void)
{
  assert_marked("@A$-|-A--", 0, MARKS_BLOCKERS, "------|------");
  assert_marked("@A$!|-A#-", 0, MARKS_BLOCKERS, "---x--|--x---");
  assert_marked("@A$", 0, MARKS_BLOCKERS, "---x--|------");
  assert_marked("@A$-", 1, MARKS_BLOCKERS, "x-----|------");
}

static void
test_each_piece_has_an_arrow_with_its_own_number(void)
{
  g_autoptr(cairo_surface_t) long_push = draw_marks("@AB-", 0, MARKS_ARROWS);
  g_autoptr(cairo_surface_t) short_push = draw_marks("-@A-", 0, MARKS_ARROWS);

  assert_marked("-@A-|--A-", 0, MARKS_ARROWS, "-xx---|--xx--");
  g_assert_cmpint(pixels_count_changes_in_cell(long_push, short_push, 2, 0), >, 0);
}

static void
test_only_a_blocked_or_lit_arrow_stands_out(void)
{
  g_autoptr(cairo_surface_t) legal = draw_marks("@AB-", 0, MARKS_ARROWS);
  g_autoptr(cairo_surface_t) blocked = draw_marks("@AB!", 0, MARKS_ARROWS);
  g_autoptr(cairo_surface_t) lit = draw_marks("@AB-", 0, MARKS_ARROWS_WITH_FIRST_LIT);

  g_assert_cmpint(pixels_count_changes_in_cell(legal, blocked, 0, 0), ==, 0);
  g_assert_cmpint(pixels_count_changes_in_cell(legal, blocked, 3, 0), >, CELL);
  g_assert_cmpint(pixels_count_changes_in_cell(legal, lit, 0, 0), >, CELL);
  g_assert_cmpint(pixels_count_changes_in_cell(legal, lit, 3, 0), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plan-marks/ghosts-stand-where-the-pieces-would",
                  test_ghosts_stand_where_the_pieces_would);
  g_test_add_func("/plan-marks/slides-and-jumps-are-lines", test_slides_and_jumps_are_lines);
  g_test_add_func("/plan-marks/falls-and-gates-are-marked", test_falls_and_gates_are_marked);
  g_test_add_func("/plan-marks/every-blocker-is-marked", test_every_blocker_is_marked);
  g_test_add_func("/plan-marks/each-piece-has-an-arrow-with-its-own-number",
                  test_each_piece_has_an_arrow_with_its_own_number);
  g_test_add_func("/plan-marks/only-a-blocked-or-lit-arrow-stands-out",
                  test_only_a_blocked_or_lit_arrow_stands_out);
  return g_test_run();
}
