#include "common/chapter.h"
#include "common/level-status.h"
#include "document/edits/line-edits.h"
#include "document/history/locks.h"
#include "document/ideas/idea-finder.h"
#include "fixture.h"

#define ROOM "######|#@---#|#-$--#|#--.-#|#----#|######"
#define BROKEN "#######|#@$#.-#|#######"
#define PATIENCE 60 /* seconds */

typedef struct {
  Fixture *fixture;
  IdeaFinder *finder;
} Setup;

static Setup
setup_make(const char *boards)
{
  Fixture *fixture = fixture_new(boards);

  return (Setup){fixture, idea_finder_new(fixture->workspace)};
}

static void
setup_clear(Setup *setup)
{
  g_object_unref(setup->finder);
  fixture_free(setup->fixture);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Setup, setup_clear)

static guint
count_ideas(Setup setup)
{
  return g_list_model_get_n_items(idea_finder_get_ideas(setup.finder));
}

static Idea *
get_idea(Setup setup, guint index)
{
  g_autoptr(Idea) idea = g_list_model_get_item(idea_finder_get_ideas(setup.finder), index);

  return idea;
}

static Idea *
find_first(Setup setup, Order order)
{
  idea_finder_ask(setup.finder, &order, PATIENCE);
  WAIT_UNTIL(count_ideas(setup) > 0);
  idea_finder_stop(setup.finder);
  return get_idea(setup, 0);
}

#define assert_state(setup, state) g_assert_cmpint(idea_finder_get_state((setup).finder), ==, state)

static void
test_locks(void)
{
  g_autoptr(Fixture) fixture = fixture_new(ROOM "/" BROKEN);
  LevelEntry *entry = document_get_entry(fixture->document);

  toolbox_set_tool(fixture->toolbox, TOOL_LOCK);
  fixture_drag(fixture, 0, 1, 9, 1);
  g_assert_cmpuint(locks_count(entry), ==, 6);
  fixture_drag(fixture, 1, 1, 2, 1);
  fixture_right_drag(fixture, 3, 2, 3, 1);
  g_assert_cmpuint(locks_count(entry), ==, 3);
  toolbox_set_cursor(fixture->toolbox, (SkbPoint){2, 2});
  fixture_type(fixture, " ");
  g_assert_true(locks_has(entry, (SkbPoint){2, 2}));
  assert_board(fixture, ROOM);
  g_assert_cmpuint(fixture_count_steps(fixture), ==, 0);
  g_assert_cmpuint(locks_count(level_list_get(document_get_levels(fixture->document), 1)), ==, 0);

  g_assert_true(level_edit_add_border(fixture->document, NULL));
  g_assert_cmpuint(locks_count(entry), ==, 4);
  g_assert_true(locks_has(entry, (SkbPoint){3, 3}));
  document_undo(fixture->document);
  g_assert_cmpuint(locks_count(entry), ==, 4);
  g_assert_true(locks_has(entry, (SkbPoint){2, 2}));
}

static void
assert_locks(Document *document, const char *expected)
{
  g_autoptr(GString) cells = g_string_new(NULL);

  FOR_EACH_CELL (cell, cell_rect_of_level(document_get_level(document)))
    if (locks_has(document_get_entry(document), cell))
      g_string_append_printf(cells, "%d,%d ", cell.x, cell.y);
  g_assert_cmpstr(g_strchomp(cells->str), ==, expected);
}

static void
test_locks_follow_their_cells(void)
{
  g_autoptr(Fixture) fixture = fixture_new("@-$-.-|------");
  Document *document = fixture->document;
  LevelEntry *entry = document_get_entry(document);

  locks_set(entry, (SkbPoint){0, 0}, TRUE);
  locks_set(entry, (SkbPoint){1, 1}, TRUE);
  g_assert_true(line_edit_delete_columns(document, (CellRect){1, 0, 1, 1}, NULL));
  assert_locks(document, "0,0");
  locks_set(entry, (SkbPoint){3, 0}, TRUE);
  document_undo(document);
  assert_locks(document, "0,0 4,0 1,1");
  document_redo(document);
  assert_locks(document, "0,0 3,0");

  level_edit_transform(document, SKB_TRANSFORM_ROTATE_RIGHT);
  assert_locks(document, "1,0 1,3");
  locks_set(entry, (SkbPoint){0, 4}, TRUE);
  document_undo(document);
  assert_locks(document, "0,0 3,0 4,1");
}

static void
test_order_is_met(void)
{
  g_auto(Setup) setup = setup_make(ROOM);
  Order order = {SKB_AIM_VARY, .forbidden = 1U << SKB_TERRAIN_SPIKES, .min_pushes = 3,
                 .max_pushes = 6};
  CellRect board = cell_rect_of_level(fixture_level(setup.fixture));

  toolbox_set_tool(setup.fixture->toolbox, TOOL_LOCK);
  fixture_drag(setup.fixture, 1, 1, 4, 1);
  idea_finder_ask(setup.finder, &order, PATIENCE);
  WAIT_UNTIL(idea_finder_get_state(setup.finder) == IDEAS_DONE);
  g_assert_cmpuint(count_ideas(setup), ==, IDEAS_PER_SEARCH);

  for (guint i = 0; i < IDEAS_PER_SEARCH; i++) {
    Idea *idea = get_idea(setup, i);
    const GArray *changes = idea_get_changes(idea);

    g_assert_cmpfloat_with_epsilon(idea_get_measure(idea, SKB_MEASURE_PUSHES), 4.5, 1.6);
    g_assert_cmpfloat(idea_get_measure(idea, SKB_MEASURE_DIFFICULTY), <=,
                      idea_get_measure(get_idea(setup, MAX(i, 1) - 1), SKB_MEASURE_DIFFICULTY));
    g_assert_cmpuint(changes->len, >, 0);
    for (guint j = 0; j < changes->len; j++)
      g_assert_cmpint(points_at(changes, j).y, >, 1);
    FOR_EACH_CELL (cell, board)
      g_assert_cmpint(cell_read(idea_get_level(idea), cell).terrain, !=, SKB_TERRAIN_SPIKES);
  }
}

static void
test_try_and_take(void)
{
  g_auto(Setup) setup = setup_make(BROKEN);
  Fixture *fixture = setup.fixture;

  fixture_set_title(fixture, "Mine");
  pack_edit_give_ids(fixture->document, NULL);
  g_autoptr(SkbLevel) before = skb_level_copy(fixture_level(fixture));
  guint n_steps = fixture_count_steps(fixture);
  Idea *idea = find_first(setup, (Order){SKB_AIM_REPAIR});
  const SkbLevel *level = idea_get_level(idea);

  g_assert_true(workspace_try(fixture->workspace, level, NULL));
  g_assert_true(idea_finder_get_tried(setup.finder) == idea);
  g_assert_true(play_mode_load(fixture->play_mode, skb_level_get_solution(level), NULL));
  settle();
  document_set_modified(fixture->document, FALSE);
  g_assert_true(skb_game_is_solved(play_mode_get_game(fixture->play_mode)));
  g_assert_true(skb_level_equal(fixture_level(fixture), before));

  idea_finder_take(setup.finder, idea);
  g_assert_false(workspace_is_playing(fixture->workspace));
  g_assert_true(skb_level_same_puzzle(fixture_level(fixture), level));
  g_assert_cmpstr(skb_level_get_solution(fixture_level(fixture)), ==,
                  skb_level_get_solution(level));
  g_assert_cmpstr(skb_level_get_title(fixture_level(fixture)), ==, "Mine");
  g_assert_cmpstr(skb_level_get_id(fixture_level(fixture)), ==, skb_level_get_id(before));
  g_assert_cmpint(idea_finder_get_state(setup.finder), !=, IDEAS_OUTDATED);
  g_assert_cmpuint(fixture_count_steps(fixture), ==, n_steps + 1);
  document_undo(fixture->document);
  g_assert_true(skb_level_equal(fixture_level(fixture), before));
}

static void
test_an_idea_of_another_size_with_any_pin(void)
{
  g_auto(Setup) setup = setup_make(BROKEN);
  Fixture *fixture = setup.fixture;
  Order order = {.needs = "push:A:crate",
                 .n_boxes = 2,
                 .width = 6,
                 .height = 5,
                 .min_pushes = 2,
                 .max_pushes = 5};
  g_autoptr(SkbLevel) marked = skb_level_copy(fixture_level(fixture));

  skb_details_set_property(skb_level_get_details(marked), "Kept cells", "3,1 6,1", NULL);
  document_begin(fixture->document, "Keep");
  document_set_metadata(fixture->document, document_get_entry(fixture->document), marked);
  document_commit(fixture->document);

  Idea *idea = find_first(setup, order);
  idea_finder_take(setup.finder, idea);
  g_assert_cmpstr(skb_level_get_kept_cells(fixture_level(fixture)), ==, "");
  g_assert_true(skb_level_same_puzzle(fixture_level(fixture), idea_get_level(idea)));
  g_assert_cmpint(skb_level_get_height(fixture_level(fixture)), ==, 5);
  g_assert_cmpstr(skb_level_get_needs(fixture_level(fixture)), ==, "push:A:crate");
  g_assert_cmpint(idea_finder_get_state(setup.finder), !=, IDEAS_OUTDATED);
  document_undo(fixture->document);
  g_assert_true(skb_level_equal(fixture_level(fixture), marked));
}

static void
test_draft(void)
{
  g_auto(Setup) setup = setup_make(BROKEN);
  Document *document = setup.fixture->document;
  Idea *idea = find_first(setup, (Order){SKB_AIM_REPAIR});

  g_assert_true(idea_finder_add_draft(setup.finder, idea, NULL));
  const SkbLevel *draft = level_entry_get_level(level_list_get(document_get_levels(document), 1));
  g_assert_true(skb_level_same_puzzle(draft, idea_get_level(idea)));
  g_assert_cmpint(level_get_status(draft), ==, STATUS_DRAFT);
  assert_board(setup.fixture, BROKEN);
  g_assert_cmpint(idea_finder_get_state(setup.finder), !=, IDEAS_OUTDATED);
  document_undo(document);
  g_assert_cmpuint(document_get_n_levels(document), ==, 1);
}

static void
test_outdated(void)
{
  g_auto(Setup) setup = setup_make(BROKEN "/" ROOM);
  Fixture *fixture = setup.fixture;
  Idea *idea = find_first(setup, (Order){SKB_AIM_REPAIR});
  IdeasState state = idea_finder_get_state(setup.finder);

  fixture_paint(fixture, MATERIAL_POST, 0, 0);
  assert_state(setup, IDEAS_OUTDATED);
  document_undo(fixture->document);
  assert_state(setup, state);
  level_edit_set_needs(fixture->document, "chain");
  assert_state(setup, IDEAS_OUTDATED);
  document_undo(fixture->document);

  g_assert_true(workspace_try(fixture->workspace, idea_get_level(idea), NULL));
  document_open_level(fixture->document, 1);
  assert_state(setup, IDEAS_OUTDATED);
  g_assert_false(workspace_is_playing(fixture->workspace));

  idea_finder_ask(setup.finder, &(Order){SKB_AIM_NEW}, PATIENCE);
  fixture_paint(fixture, MATERIAL_POST, 4, 4);
  assert_state(setup, IDEAS_WORKING);
  idea_finder_ask(setup.finder, &(Order){SKB_AIM_VARY, .min_pushes = 99, .max_pushes = 99},
                  PATIENCE);
  fixture_paint(fixture, MATERIAL_POST, 4, 3);
  assert_state(setup, IDEAS_UNASKED);
}

static void
assert_refusal(Setup setup, Order order, const char *reason)
{
  idea_finder_ask(setup.finder, &order, PATIENCE);
  WAIT_UNTIL(idea_finder_get_state(setup.finder) == IDEAS_REFUSED);
  support_assert_contains(idea_finder_get_refusal(setup.finder), reason);
}

static void
test_nothing_found(void)
{
  g_auto(Setup) setup = setup_make(ROOM);
  Order hopeless = {.min_pushes = 199, .max_pushes = 200};

  settle();
  assert_refusal(setup, (Order){SKB_AIM_REPAIR}, "nothing to repair");
  assert_refusal(setup, (Order){.needs = "chain, magic"}, "“magic” is not a pin");
  assert_refusal(setup, (Order){.min_pushes = 9, .max_pushes = 8}, "at least 9");
  assert_refusal(setup, (Order){.needs = "slide", .forbidden = 1U << SKB_TERRAIN_ICE},
                 "not allowed");

  idea_finder_ask(setup.finder, &hopeless, PATIENCE);
  idea_finder_stop(setup.finder);
  assert_state(setup, IDEAS_STOPPED);
  idea_finder_ask(setup.finder, &hopeless, 0.05);
  WAIT_UNTIL(idea_finder_get_state(setup.finder) == IDEAS_TIMED_OUT);
  g_assert_cmpuint(count_ideas(setup), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ideas/locks", test_locks);
  g_test_add_func("/ideas/order-is-met", test_order_is_met);
  g_test_add_func("/ideas/try-and-take", test_try_and_take);
  g_test_add_func("/ideas/an-idea-of-another-size-with-any-pin",
                  test_an_idea_of_another_size_with_any_pin);
  g_test_add_func("/ideas/draft", test_draft);
  g_test_add_func("/ideas/outdated", test_outdated);
  g_test_add_func("/ideas/nothing-found", test_nothing_found);
  g_test_add_func("/ideas/locks-follow-their-cells", test_locks_follow_their_cells);
  return g_test_run();
}
