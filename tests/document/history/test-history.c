/* Seeded runs of every kind of edit, each of which must undo and redo exactly. */

#include "fixture.h"

#define N_RUNS 60
#define N_EDITS 250

typedef struct {
  Fixture *fixture;
  GRand *random;
  SkbLevel *clipboard;
  SkbLevel *shown;    /* the board as a widget knows it, from the signals alone */
  GHashTable *states; /* the pack in each state that the document has had */
} Run;

static int
roll(Run *run, int n_sides)
{
  return g_rand_int_range(run->random, 0, n_sides);
}

/* Now and then it lies beyond the board. */
static SkbPoint
roll_cell(Run *run)
{
  CellRect area =
      cell_rect_grow(cell_rect_of_level(fixture_level(run->fixture)), roll(run, 8) == 0);

  return (SkbPoint){area.x + roll(run, area.width), area.y + roll(run, area.height)};
}

/* The gesture may stay open, for the next edit to break in on. */
static void
use_a_tool(Run *run)
{
  Toolbox *toolbox = run->fixture->toolbox;

  toolbox_set_material(toolbox, roll(run, material_count()));
  toolbox_set_letter(toolbox, roll(run, 2) ? SKB_PIECE_NONE : 'A' + roll(run, 4));
  toolbox_set_mirror(toolbox, roll(run, 2) * roll(run, N_IMAGES));
  toolbox_set_filled(toolbox, roll(run, 2));
  toolbox_set_tool(toolbox, roll(run, N_TOOLS));
  toolbox_point(toolbox, roll_cell(run), roll(run, 4));
  toolbox_press(toolbox, roll(run, 6) == 0);
  for (int n_events = roll(run, 4); n_events > 0; n_events--)
    toolbox_point(toolbox, roll_cell(run), roll(run, 4));
  if (roll(run, 5) > 0)
    toolbox_release(toolbox);
}

static void
use_a_key(Run *run)
{
  char key[2] = {"lurdLURD    "[roll(run, 12)]};

  if (roll(run, 4) == 0)
    toolbox_cancel(run->fixture->toolbox);
  toolbox_point(run->fixture->toolbox, roll_cell(run), roll(run, 4));
  fixture_type(run->fixture, key);
}

static void
edit_the_selection(Run *run)
{
  Selection *selection = run->fixture->selection;
  int kind = roll(run, 8);

  if (roll(run, 2))
    selection_set_box(selection, roll_cell(run));
  else if (roll(run, 2))
    selection_set_rect(selection, cell_rect_between(roll_cell(run), roll_cell(run)));

  if (kind == 0) {
    selection_delete(selection, NULL);
  } else if (kind == 1) {
    selection_move(selection, roll(run, 3) - 1, roll(run, 3) - 1, NULL);
  } else if (kind == 2) {
    selection_transform(selection, roll(run, 4), NULL);
  } else if (kind == 3) {
    selection_edit_box(selection, roll(run, BOX_EDIT_STAMP_GOALS + 1), NULL);
  } else if (kind == 4) {
    selection_reletter_box(selection, 'A' + roll(run, 6), NULL);
  } else if (kind == 5) {
    selection_merge_box(selection, roll_cell(run), NULL);
  } else if (kind == 6 && !selection_is_empty(selection)) {
    skb_level_unref(run->clipboard);
    run->clipboard = selection_copy(selection, NULL);
  } else {
    selection_paste(selection, run->clipboard, roll_cell(run), NULL);
  }
}

static void
edit_the_level(Run *run)
{
  Document *document = run->fixture->document;
  CellRect frame = {roll(run, 7) - 3, roll(run, 7) - 3, 2 + roll(run, 8), 2 + roll(run, 8)};
  g_autofree char *text = g_strdup_printf("%dlUr", 1 + roll(run, 3));

  switch (roll(run, 7)) {
  case 0:
    level_edit_resize(document, frame, NULL);
    break;
  case 1:
    level_edit_crop(document, NULL);
    break;
  case 2:
    level_edit_add_border(document, NULL);
    break;
  case 3:
    level_edit_transform(document, roll(run, 4));
    break;
  case 4:
    level_edit_set_solution(document, text);
    break;
  case 5:
    fixture_set_title(run->fixture, text);
    break;
  default:
    fixture_set_push_limit(run->fixture, roll(run, 3));
  }
}

static void
edit_the_pack(Run *run)
{
  Document *document = run->fixture->document;
  int n_levels = (int)document_get_n_levels(document);
  g_autoptr(SkbLevel) level = support_level_new_random(run->random, 8);

  switch (roll(run, 7)) {
  case 0:
    pack_edit_add_level(document, level, NULL);
    break;
  case 1:
    pack_edit_add_level(document, fixture_level(run->fixture), NULL);
    break;
  case 2:
    delete_open_level(document);
    break;
  case 3:
    pack_edit_move_level(document, roll(run, n_levels), roll(run, n_levels));
    break;
  case 4:
    pack_edit_set_details(document, skb_level_get_details(fixture_level(run->fixture)));
    break;
  case 5:
    pack_edit_give_ids(document, NULL);
    break;
  default:
    document_open_level(document, roll(run, n_levels));
  }
}

static void
play_and_make_start(Run *run)
{
  proposal_set_from_pusher(run->fixture->proposal, roll(run, 4));
  if (roll(run, 4) > 0 || !workspace_play(run->fixture->workspace, NULL))
    return;
  for (int i = 0; i < 10; i++)
    play_mode_move(run->fixture->play_mode, roll(run, 4));
  workspace_make_start(run->fixture->workspace);
}

static void
travel(Run *run)
{
  for (int n = roll(run, 4); n > 0; n--)
    document_undo(run->fixture->document);
  for (int n = roll(run, 5); n > 0; n--)
    document_redo(run->fixture->document);
}

static void
show_board(Run *run)
{
  g_clear_pointer(&run->shown, skb_level_unref);
  run->shown = skb_level_copy(fixture_level(run->fixture));
}

static void
show_cells(Run *run, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++) {
    SkbPoint at = g_array_index(cells, DirtyCell, i).at;

    cell_write(run->shown, at, cell_read(fixture_level(run->fixture), at));
  }
}

/* A state's number always stands for the same pack. */
static void
check_state(Run *run)
{
  gpointer state = GUINT_TO_POINTER(document_get_state(run->fixture->document));
  const SkbPack *known = g_hash_table_lookup(run->states, state);
  g_autoptr(SkbPack) present = fixture_snapshot(run->fixture);

  if (known != NULL)
    g_assert_true(skb_pack_equal(known, present));
  else
    g_hash_table_insert(run->states, state, g_steal_pointer(&present));
}

static void
check_view(Run *run)
{
  const SkbLevel *level = fixture_level(run->fixture);
  const Box *box = selection_get_box(run->fixture->selection);
  CellRect region = selection_get_region(run->fixture->selection)->rect;
  CellRect board = cell_rect_of_level(level);
  guint n_pushers = 0;

  g_assert_true(cell_rect_equal(cell_rect_of_level(run->shown), board));
  g_assert_true(cell_rect_equal(cell_rect_intersect(region, board), region));
  FOR_EACH_CELL (at, board) {
    Cell cell = cell_read(level, at);

    g_assert_true(cell_equal(cell, cell_read(run->shown, at)));
    g_assert_true(cell.piece == SKB_PIECE_NONE || skb_terrain_admits(cell.terrain, cell.piece));
    n_pushers += cell.piece == SKB_PIECE_PUSHER;
  }
  g_assert_cmpuint(n_pushers, <=, 1);
  for (guint i = 0; box->tiles != NULL && i < box->tiles->len; i++)
    g_assert_cmpuint(cell_read(level, points_at(box->tiles, i)).piece, ==, box->piece);
}

static guint
make_run(guint seed)
{
  static void (*const edits[])(Run *) = {
      use_a_tool,         use_a_tool,     use_a_tool,    use_a_key,           edit_the_selection,
      edit_the_selection, edit_the_level, edit_the_pack, play_and_make_start, travel,
  };
  g_autoptr(Fixture) fixture = fixture_new("#######|#@AA--#|#-$B!a#|#^--.a#|#######");
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GHashTable) states =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)skb_pack_unref);
  Run run = {fixture, random, support_level_new_random(random, 9), NULL, states};

  g_signal_connect_swapped(fixture->document, "changed", G_CALLBACK(check_state), &run);
  g_signal_connect_swapped(fixture->document, "cells-changed", G_CALLBACK(show_cells), &run);
  g_signal_connect_swapped(fixture->document, "board-changed", G_CALLBACK(show_board), &run);
  check_state(&run);
  show_board(&run);
  for (int i = 0; i < N_EDITS; i++) {
    edits[roll(&run, G_N_ELEMENTS(edits))](&run);
    check_view(&run);
  }

  document_commit(fixture->document);
  guint n_steps = fixture_count_steps(fixture);
  check_view(&run);
  skb_level_unref(run.clipboard);
  skb_level_unref(run.shown);
  return n_steps;
}

static void
test_random_edits(void)
{
  guint n_steps = 0;

  for (guint seed = 1; seed <= N_RUNS; seed++)
    n_steps += make_run(seed);
  g_test_message("%u steps were undone and redone", n_steps);
  g_assert_cmpuint(n_steps, >, N_RUNS * N_EDITS / 5);
}

static void
test_modified(void)
{
  g_autoptr(Fixture) fixture = fixture_new("---");

  g_assert_false(document_is_modified(fixture->document));
  fixture_click(fixture, 0, 0);
  g_assert_true(document_is_modified(fixture->document));
  document_set_modified(fixture->document, FALSE);
  document_undo(fixture->document);
  g_assert_true(document_is_modified(fixture->document));
  document_redo(fixture->document);
  g_assert_false(document_is_modified(fixture->document));

  /* As many steps as were saved, but other ones. */
  document_undo(fixture->document);
  fixture_click(fixture, 1, 0);
  g_assert_true(document_is_modified(fixture->document));
  g_assert_null(document_get_redo_label(fixture->document));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/random-edits", test_random_edits);
  g_test_add_func("/history/modified", test_modified);
  return g_test_run();
}
