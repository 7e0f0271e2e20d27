#include "document/edits/line-edits.h"
#include "document/edits/region.h"
#include "document/play/move-lists.h"
#include "fixture.h"

#define ROOM "------|@-$-.-|------"

static const Ink wall = {LAYER_TERRAIN, SKB_TERRAIN_WALL};
static const Ink ground = {LAYER_TERRAIN, SKB_TERRAIN_FLOOR};
static const Ink no_piece = {LAYER_PIECE, SKB_PIECE_NONE};

static Fixture *
open_solved(const char *rows, const char *solution)
{
  Fixture *f = fixture_new(rows);

  level_edit_set_solution(f->document, solution);
  return f;
}

static Fixture *
open_with_shortcut(const char *rows, const char *moves)
{
  Fixture *f = fixture_new(rows);

  g_assert_true(move_lists_add(f->document, "Shortcut", moves, FALSE, NULL));
  return f;
}

static void
paint(Fixture *f, int x, int y, Ink ink)
{
  document_begin(f->document, "Paint");
  document_paint(f->document, (SkbPoint){x, y}, ink);
  document_commit(f->document);
}

static void
put_pusher(Fixture *f, int x, int y)
{
  fixture_paint(f, MATERIAL_PUSHER, x, y);
}

/* As after saving and opening, when only the text tells the pushes. */
static void
reopen(Fixture *f)
{
  g_autoptr(SkbPack) pack = fixture_snapshot(f);

  document_reset(f->document, pack);
}

static gboolean
shortcut_wins(Fixture *f)
{
  g_autoptr(SkbGame) game = skb_game_new(fixture_level(f), NULL);

  return skb_game_replay(game, move_lists_find(fixture_level(f), "Shortcut", NULL)) ==
         SKB_REPLAY_WON;
}

#define assert_solution(f, moves)                                                                  \
  g_assert_cmpstr(skb_level_get_solution(fixture_level(f)), ==, moves)
#define assert_shortcut(f, moves)                                                                  \
  g_assert_cmpstr(move_lists_find(fixture_level(f), "Shortcut", NULL), ==, moves)

static void
test_nudge(void)
{
  g_autoptr(Fixture) f = open_solved(ROOM, "r 2R");

  paint(f, 5, 0, wall);
  assert_solution(f, "r 2R");
  put_pusher(f, 1, 0);
  assert_solution(f, "dRR");
  g_assert_cmpuint(fixture_count_steps(f), ==, 3);
  document_undo(f->document);
  assert_solution(f, "r 2R");
  document_redo(f->document);
  assert_solution(f, "dRR");
  put_pusher(f, 0, 1);
  assert_solution(f, "r 2R");
}

static void
test_broken_for_a_while(void)
{
  g_autoptr(Fixture) f = open_solved(ROOM, "rRR");

  paint(f, 0, 1, no_piece);
  put_pusher(f, 1, 0);
  assert_solution(f, "dRR");
  document_undo(f->document);
  paint(f, 3, 1, wall);
  put_pusher(f, 1, 2);
  assert_solution(f, "rRR");
  level_edit_add_border(f->document, NULL);
  paint(f, 4, 2, ground);
  assert_solution(f, "uRR");
}

static void
test_stroke(void)
{
  g_autoptr(Fixture) f = open_solved(ROOM, "rRR");

  toolbox_set_material(f->toolbox, MATERIAL_PUSHER);
  fixture_press(f, 0, 0);
  fixture_point(f, 2, 1);
  fixture_point(f, 1, 2);
  toolbox_release(f->toolbox);
  assert_solution(f, "uRR");

  fixture_press(f, 0, 0);
  toolbox_cancel(f->toolbox);
  assert_solution(f, "uRR");
  g_assert_cmpuint(fixture_count_steps(f), ==, 2);
}

static void
test_lines_and_turns(void)
{
  g_autoptr(Fixture) f = open_solved(ROOM, "rRR");

  line_edit_insert(f->document, (CellRect){1, 0, 1, 1}, SKB_DIRECTION_LEFT, NULL);
  assert_solution(f, "rrRR");
  level_edit_transform(f->document, SKB_TRANSFORM_FLIP_HORIZONTAL);
  put_pusher(f, 4, 0);
  assert_solution(f, "dLL");
  document_undo(f->document);
  document_undo(f->document);
  document_undo(f->document);
  put_pusher(f, 1, 0);
  assert_solution(f, "dRR");
}

static void
test_walks_that_change_things(void)
{
  const struct {
    const char *rows;
    const char *before;
    SkbPoint cell;
    Ink ink;
    const char *after;
  } cases[] = {
      {"@---|##$#|##.#", "rrD", {1, 0}, {LAYER_TERRAIN, SKB_TERRAIN_ICE}, "rD"},
      {"@--$.|?#?##", "rrR", {1, 0}, wall, "duR"},
      {"@--$.\n=|-##", "rrR", {1, 0}, wall, "drruR"},
      {"@--$.\n-|-##", "rrR", {1, 0}, wall, "rrR"},
      {"@--$.|/[-##", "rrR", {1, 0}, {LAYER_TERRAIN, SKB_TERRAIN_LEDGE}, "drruR"},
      {"@$.|---", "R", {0, 1}, {LAYER_GOAL, SKB_GOAL_EXIT}, "Rld"},
      {"@-}|---", "rr", {1, 0}, wall, "drru"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Fixture) f = open_solved(cases[i].rows, cases[i].before);

    paint(f, cases[i].cell.x, cases[i].cell.y, cases[i].ink);
    assert_solution(f, cases[i].after);
  }
}

static void
test_open_shortcut(void)
{
  g_autoptr(Fixture) f = open_with_shortcut("-----|@--$.", "rrR");

  paint(f, 1, 1, wall);
  assert_shortcut(f, "urrdR");
}

static void
test_closed_shortcut(void)
{
  const char *const boards[] = {"-----|@-$#.", "----~|@-$#."};

  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(Fixture) f = open_with_shortcut(boards[i], "r2R");

    paint(f, 3, 0, wall);
    assert_shortcut(f, "r2R");
    put_pusher(f, 1, 0);
    assert_shortcut(f, "dRR");
    reopen(f);
    paint(f, 3, 1, ground);
    g_assert_true(shortcut_wins(f));
  }
}

static void
test_shortcut_with_another_way(void)
{
  g_autoptr(Fixture) f = open_with_shortcut("-#---|@#-$.", "rrR");

  paint(f, 1, 0, ground);
  assert_shortcut(f, "urrdR");
}

static void
test_stopping_short_of_the_exit(void)
{
  g_autoptr(Fixture) f = open_with_shortcut("@$.|--}", "R");

  put_pusher(f, 0, 1);
  assert_shortcut(f, "uR");
}

static void
test_counterexample(void)
{
  g_autoptr(Fixture) f = open_with_shortcut("@---$.|?##-##|--?--#", "rrrR");
  g_autoptr(SkbGame) game = skb_game_new(fixture_level(f), NULL);

  g_assert_false(move_lists_suggest_must_win(fixture_level(f), game));
  skb_game_replay(game, "rrrR");
  g_assert_true(move_lists_suggest_must_win(fixture_level(f), game));
  level_edit_set_needs(f->document, "portal");
  g_assert_false(move_lists_suggest_must_win(fixture_level(f), game));

  put_pusher(f, 3, 1);
  assert_shortcut(f, "uR");
  put_pusher(f, 0, 0);
  level_edit_set_solution(f->document, "rrrR");
  paint(f, 2, 0, wall);
  g_assert_null(skb_level_check_solution(fixture_level(f)));
  g_assert_cmpstr(skb_level_get_solution(fixture_level(f)), !=, "rrrR");
  g_assert_false(shortcut_wins(f));
}

static void
test_large_board(void)
{
  g_autoptr(Fixture) f = open_solved(ROOM, "rRR");

  level_edit_resize(f->document, (CellRect){0, 0, 70, 70}, NULL);
  put_pusher(f, 1, 0);
  put_pusher(f, 1, 2);
  document_set_modified(f->document, FALSE);
  WAIT_UNTIL(document_is_modified(f->document));
  assert_solution(f, "uRR");

  put_pusher(f, 1, 0);
  document_undo(f->document);
  document_redo(f->document);
  WAIT_UNTIL(g_str_equal(skb_level_get_solution(fixture_level(f)), "dRR"));
  document_undo(f->document);
  assert_solution(f, "uRR");
}

static void
test_what_lies_under_a_selection(void)
{
  g_autoptr(Fixture) f = open_solved("-#----|@-$-.-|------", "rRR");
  Region region = {{0, 1, 1, 1}};

  level_edit_resize(f->document, (CellRect){0, 0, 70, 70}, NULL);
  region_move(&region, f->document, 1, -1);
  WAIT_UNTIL(g_str_equal(skb_level_get_solution(fixture_level(f)), "dRR"));
  region_move(&region, f->document, 1, 0);
  g_assert_cmpint(skb_level_get_terrain(fixture_level(f), 1, 0), ==, SKB_TERRAIN_WALL);
  region_clear(&region);
}

static void
test_long_solution(void)
{
  g_autoptr(Fixture) f = open_solved(ROOM, "40000(ud) rRR");

  put_pusher(f, 1, 0);
  WAIT_UNTIL(g_str_equal(skb_level_get_solution(fixture_level(f)), "dRR"));
}

/* Whatever the terrain, a solution wins from any cell that has a walk to the old start. */
static void
test_random_nudges(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(SkbSolver) solver = skb_solver_new();
  guint n_mended = 0;

  for (int i = 0; i < 1500; i++) {
    g_autoptr(SkbLevel) level = support_level_new_random_ground(random, 5);
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, solver);
    SkbPoint cell = {g_rand_int_range(random, 0, skb_level_get_width(level)),
                     g_rand_int_range(random, 0, skb_level_get_height(level))};
    SkbPoint start;

    if (skb_level_get_piece(level, cell.x, cell.y) != SKB_PIECE_NONE ||
        skb_analysis_find_verdict(analysis, NULL) != SKB_VERDICT_SOLVED ||
        skb_analysis_get_verdict(analysis).best.n_pushes == 0)
      continue;
    skb_level_set_solution(level, skb_analysis_get_verdict(analysis).solution);

    g_autofree char *before = g_strdup(skb_level_get_solution(level));
    g_autoptr(SkbTracks) tracks = skb_tracks_new(level, NULL, SKB_MAX_REPLAY_STEPS);
    skb_level_find_piece(level, SKB_PIECE_PUSHER, &start);
    skb_level_set_piece(level, start.x, start.y, SKB_PIECE_NONE);
    skb_level_set_piece(level, cell.x, cell.y, SKB_PIECE_PUSHER);
    skb_tracks_unref(skb_tracks_mend(tracks, level, SKB_MAX_REPLAY_STEPS, NULL));

    g_autoptr(SkbGame) game = skb_game_new(level, NULL);
    g_autofree char *walk = game != NULL ? skb_game_find_walk(game, start.x, start.y) : NULL;
    g_autoptr(SkbProblem) problem = skb_level_check_solution(level);
    gboolean has_changed = !g_str_equal(before, skb_level_get_solution(level));

    if (walk != NULL || has_changed)
      g_assert_null(problem);
    n_mended += has_changed;
  }
  g_assert_cmpuint(n_mended, >, 10);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mending/nudge", test_nudge);
  g_test_add_func("/mending/broken-for-a-while", test_broken_for_a_while);
  g_test_add_func("/mending/stroke", test_stroke);
  g_test_add_func("/mending/lines-and-turns", test_lines_and_turns);
  g_test_add_func("/mending/mechanics", test_walks_that_change_things);
  g_test_add_func("/mending/shortcut/open", test_open_shortcut);
  g_test_add_func("/mending/shortcut/closed", test_closed_shortcut);
  g_test_add_func("/mending/shortcut/another-way", test_shortcut_with_another_way);
  g_test_add_func("/mending/shortcut/exit", test_stopping_short_of_the_exit);
  g_test_add_func("/mending/counterexample", test_counterexample);
  g_test_add_func("/mending/large-board", test_large_board);
  g_test_add_func("/mending/under-a-selection", test_what_lies_under_a_selection);
  g_test_add_func("/mending/long-solution", test_long_solution);
  g_test_add_func("/mending/random", test_random_nudges);
  return g_test_run();
}
