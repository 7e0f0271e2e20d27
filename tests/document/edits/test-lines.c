/* Rows and columns, and the board's edges. */

#include "document/edits/line-edits.h"
#include "fixture.h"

#define ROOM "######|#@AA.#|#-aa$#|######"

static CellRect
cell_at(int x, int y)
{
  return (CellRect){x, y, 1, 1};
}

static void
insert(Fixture *fixture, int x, int y, SkbDirection side)
{
  g_assert_true(line_edit_insert(fixture->document, cell_at(x, y), side, NULL));
}

static void
move_edge(Fixture *fixture, SkbDirection side, int n_lines)
{
  EdgeMove move = edge_move_make(fixture_level(fixture), side, n_lines);

  line_edit_move_edge(fixture->document, &move);
}

/* The edit gave @rows, in one step from @before, which it leaves on the board. */
static void
assert_one_step(Fixture *fixture, const char *before, const char *rows)
{
  assert_board(fixture, rows);
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 1);
  assert_board(fixture, rows);
  document_undo(fixture->document);
  assert_board(fixture, before);
}

static void
test_walls_and_boxes_run_through_a_new_line(void)
{
  g_autoptr(Fixture) fixture = fixture_new(ROOM);

  insert(fixture, 2, 1, SKB_DIRECTION_RIGHT);
  assert_one_step(fixture, ROOM, "#######|#@AAA.#|#-aaa$#|#######");
  insert(fixture, 2, 1, SKB_DIRECTION_LEFT);
  assert_one_step(fixture, ROOM, "#######|#@-AA.#|#--aa$#|#######");
  insert(fixture, 2, 2, SKB_DIRECTION_UP);
  assert_one_step(fixture, ROOM, "######|#@AA.#|#----#|#-aa$#|######");
}

static void
test_what_is_counted_is_not_repeated(void)
{
  g_autoptr(Fixture) fixture = fixture_new("$.?=~|#\n$.?=~||\n");

  insert(fixture, 0, 0, SKB_DIRECTION_DOWN);
  assert_board(fixture, "$.?=~|#\n----~|#\n$.?=~||\n");
}

static void
test_a_line_stays_inside_the_outer_wall(void)
{
  g_autoptr(Fixture) fixture = fixture_new("###|#@#|###/@$");

  insert(fixture, 0, 0, SKB_DIRECTION_LEFT);
  insert(fixture, 0, 2, SKB_DIRECTION_DOWN);
  assert_board(fixture, "####|#-@#|#--#|####");
  document_open_level(fixture->document, 1);
  insert(fixture, 0, 0, SKB_DIRECTION_LEFT);
  insert(fixture, 0, 0, SKB_DIRECTION_DOWN);
  assert_board(fixture, "-@$|---");
}

static void
test_deleting(void)
{
  g_autoptr(Fixture) fixture = fixture_new(ROOM);
  Document *document = fixture->document;

  g_assert_true(line_edit_delete_columns(document, cell_at(2, 0), NULL));
  assert_one_step(fixture, ROOM, "#####|#@A.#|#-a$#|#####");
  g_assert_true(line_edit_delete_rows(document, (CellRect){0, 2, 1, 2}, NULL));
  assert_one_step(fixture, ROOM, "######|#@AA.#");
  assert_refused(fixture, line_edit_delete_rows(document, (CellRect){0, 0, 1, 4}, &fixture->error),
                 "one cell at least");
}

static void
test_a_weight_goes_with_the_last_tile(void)
{
  g_autoptr(Fixture) fixture = fixture_new("AA-B--");
  Document *document = fixture->document;

  document_begin(document, "Weigh");
  document_set_weight(document, 'A', 3);
  document_commit(document);
  insert(fixture, 2, 0, SKB_DIRECTION_LEFT);
  g_assert_true(line_edit_delete_columns(document, cell_at(0, 0), NULL));
  g_assert_cmpuint(skb_level_get_weight(fixture_level(fixture), 'A'), ==, 3);
  g_assert_true(line_edit_delete_columns(document, cell_at(0, 0), NULL));
  g_assert_cmpuint(skb_level_get_weight(fixture_level(fixture), 'A'), ==, 1);
  document_undo(document);
  g_assert_cmpuint(skb_level_get_weight(fixture_level(fixture), 'A'), ==, 3);
}

static void
test_portals_keep_their_channels(void)
{
  g_autoptr(Fixture) fixture = fixture_new("------");

  toolbox_set_material(fixture->toolbox, MATERIAL_PORTAL);
  fixture_drag(fixture, 0, 0, 1, 0);
  fixture_drag(fixture, 4, 0, 5, 0);
  insert(fixture, 4, 0, SKB_DIRECTION_RIGHT);
  g_assert_true(line_edit_delete_columns(fixture->document, cell_at(0, 0), NULL));
  fixture_click(fixture, 1, 0);

  const guint channels[] = {1, 1, 0, 2, 0, 2};
  for (int x = 0; x < (int)G_N_ELEMENTS(channels); x++)
    g_assert_cmpuint(cell_read(fixture_level(fixture), (SkbPoint){x, 0}).channel, ==, channels[x]);
}

static void
test_an_edge_carries_its_wall(void)
{
  g_autoptr(Fixture) fixture = fixture_new(ROOM);

  move_edge(fixture, SKB_DIRECTION_RIGHT, 2);
  assert_one_step(fixture, ROOM, "########|#@AA.--#|#-aa$--#|########");
  move_edge(fixture, SKB_DIRECTION_UP, 1);
  assert_one_step(fixture, ROOM, "######|#----#|#@AA.#|#-aa$#|######");
  move_edge(fixture, SKB_DIRECTION_LEFT, -2);
  assert_one_step(fixture, ROOM, "####|#A.#|#a$#|####");
  move_edge(fixture, SKB_DIRECTION_DOWN, -50);
  assert_one_step(fixture, ROOM, "######|#@AA.#|######");
  move_edge(fixture, SKB_DIRECTION_DOWN, 0);
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 0);
}

static void
test_other_edges(void)
{
  g_autoptr(Fixture) fixture = fixture_new("####-|#@-##|#---#|#####/@$.");

  move_edge(fixture, SKB_DIRECTION_RIGHT, -1);
  assert_board(fixture, "####|#@-#|#--#|####");
  document_open_level(fixture->document, 1);
  move_edge(fixture, SKB_DIRECTION_LEFT, 1);
  move_edge(fixture, SKB_DIRECTION_RIGHT, -1);
  assert_board(fixture, "-@$");
}

static void
test_the_largest_board(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@$.");

  move_edge(fixture, SKB_DIRECTION_RIGHT, 2 * SKB_MAX_SIDE);
  g_assert_cmpint(skb_level_get_width(fixture_level(fixture)), ==, SKB_MAX_SIDE);
  assert_refused(
      fixture,
      line_edit_insert(fixture->document, cell_at(0, 0), SKB_DIRECTION_LEFT, &fixture->error),
      "at most");
}

static void
test_a_new_line_keeps_gaps_shut_and_ramps_joined(void)
{
  g_autoptr(Fixture) fixture = fixture_new("#'|''|-[|}}|@-");

  fixture_paint(fixture, material_of_terrain(SKB_TERRAIN_RAMP), 0, 2);
  insert(fixture, 0, 0, SKB_DIRECTION_RIGHT);
  assert_board(fixture, "##'|'''|/[[|}-}|@--");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lines/walls-and-boxes-run-through-a-new-line",
                  test_walls_and_boxes_run_through_a_new_line);
  g_test_add_func("/lines/what-is-counted-is-not-repeated", test_what_is_counted_is_not_repeated);
  g_test_add_func("/lines/a-line-stays-inside-the-outer-wall",
                  test_a_line_stays_inside_the_outer_wall);
  g_test_add_func("/lines/deleting", test_deleting);
  g_test_add_func("/lines/a-weight-goes-with-the-last-tile", test_a_weight_goes_with_the_last_tile);
  g_test_add_func("/lines/portals-keep-their-channels", test_portals_keep_their_channels);
  g_test_add_func("/lines/an-edge-carries-its-wall", test_an_edge_carries_its_wall);
  g_test_add_func("/lines/other-edges", test_other_edges);
  g_test_add_func("/lines/the-largest-board", test_the_largest_board);
  g_test_add_func("/lines/a-new-line-keeps-gaps-shut-and-ramps-joined",
                  test_a_new_line_keeps_gaps_shut_and_ramps_joined);
  return g_test_run();
}
