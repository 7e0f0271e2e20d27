/* Best-first search. Each layout is stored once, with its bound and the cells on which the pusher
 * has stood in it. The bound falls by at most 1 a push, so A* takes up each position at its least
 * cost, and never needs to come back to one. */

#include "solver/moves/skb-move-search-private.h"

#include "solver/deadlocks/skb-freeze-private.h"
#include "solver/moves/skb-walks-private.h"
#include "solver/search/skb-estimate-private.h"
#include "solver/search/skb-novelty-private.h"
#include "solver/support/skb-heap-private.h"
#include "solver/support/skb-table-private.h"

#define LOST G_MAXUINT
#define ALL_WORK G_MAXUINT64

/* Where any solution will do, the fewest pushes are still sought for this long: they read best. */
#define SHORT_SEARCH_WORK 1000000
#define SHORTENING_WORK 5000000
#define WORK_BETWEEN_CHECKS 10000

typedef enum {
  ORDER_GREEDY,
  ORDER_PUSHES,
  ORDER_PUSHES_THEN_MOVES,
  ORDER_MOVES,
} Order;

typedef struct {
  guint remaining; /* a lower bound on the pushes, or LOST */
  guint guess;
  guint visited; /* 1 + the index of its set of cells, or 0 */
} Layout;

/* The position after a move. Where moves are not counted, only pushes and the step onto an
 * exit make nodes. */
typedef struct {
  int parent;
  int layout;
  guint pushes;
  guint moves;
  SkbSpot from;
  SkbSpot pusher;
  guint8 direction;
} Node;

typedef struct {
  SkbPlayfield *field;
  SkbBudget *budget;
  SkbLayoutBounds *bounds;
  SkbHunt *hunt;
  guint bound;
  Order order;
  gboolean keeps_to_known_layouts;
  gboolean was_hunted; /* the solution */
  Node start;
  SkbTable layouts;
  SkbVector cell_sets;
  SkbVector nodes;
  SkbVector open;
  SkbNovelty novelty;
  SkbWalks walks;
  int loaded;
  SkbSpot *queue;
  SkbSpot *next_layout;

  /* For the cuts that pay only for a layout that is about to be expanded. */
  SkbState state;
  SkbSpot *key;
  SkbFreeze freeze;
  SkbEstimator estimator;
} Search;

static Layout *
layout_at(const Search *self, int index)
{
  return skb_table_record(&self->layouts, index);
}

static SkbBits *
visited_cells(const Search *self, const Layout *layout)
{
  gsize offset = (gsize)self->cell_sets.item_size * (layout->visited - 1);
  return (SkbBits *)(gpointer)(self->cell_sets.items + offset);
}

static void
load(Search *self, int layout)
{
  if (layout != self->loaded)
    skb_playfield_load(self->field, skb_table_key(&self->layouts, layout));
  self->loaded = layout;
}

/* Returns SKB_NO_NODE if it is left out, or the budget has stopped. */
static int
add_layout(Search *self, const SkbSpot *key)
{
  if (self->keeps_to_known_layouts)
    return skb_table_find(&self->layouts, key);

  gboolean is_new;
  int index = skb_table_add(&self->layouts, key, &is_new);
  SkbLayoutBound bound;

  if (is_new)
    *layout_at(self, index) = skb_layout_bounds_find(self->bounds, key, &bound)
                                  ? (Layout){bound.pushes, bound.guess}
                                  : (Layout){LOST};
  return index;
}

/* Whether a box stands where none has stood among the layouts with this guess. Preferring those
 * gets past what the guess cannot see, such as a plate that has to be covered first. */
static gboolean
is_novel(Search *self, int index)
{
  const SkbPlayfield *field = self->field;
  const SkbSpot *key = skb_table_key(&self->layouts, index);
  guint64 guess = layout_at(self, index)->guess;
  gboolean novel = FALSE;

  for (int i = 0; i < field->puzzle.n_kinds; i++)
    for (int box = 0; box < field->puzzle.kinds[i].n_boxes; box++)
      novel |= skb_novelty_note(&self->novelty, guess << 24 | i << 16 |
                                                    key[field->puzzle.kinds[i].first_box + box]);
  self->budget->work += 4 * field->puzzle.n_boxes;
  return novel;
}

static gboolean
is_win(const Search *self, int layout, int pusher)
{
  return layout_at(self, layout)->remaining == 0 && skb_playfield_may_end_on(self->field, pusher);
}

static guint64
rank_node(Search *self, const Node *node, const Layout *layout)
{
  guint64 pushes = node->pushes + layout->remaining;
  guint64 moves = node->moves + layout->remaining;

  switch (self->order) {
  case ORDER_GREEDY:
    if (is_win(self, node->layout, node->pusher))
      return 0;
    return (guint64)!is_novel(self, node->layout) << 63 | (guint64)layout->guess << 32 |
           node->pushes;
  case ORDER_PUSHES:
    /* On the way to an exit many positions have nothing left to guess, and a win comes first. */
    return pushes << 32 | (layout->guess + !is_win(self, node->layout, node->pusher));
  case ORDER_PUSHES_THEN_MOVES:
    return pushes << 32 | moves;
  default:
    return moves << 32 | layout->guess;
  }
}

static void
add_node(Search *self, Node node)
{
  if (node.layout == SKB_NO_NODE)
    return;

  const Layout *layout = layout_at(self, node.layout);
  if (layout->remaining == LOST || node.pushes + layout->remaining >= self->bound ||
      (layout->visited != 0 && skb_bits_has(visited_cells(self, layout), node.pusher)))
    return;
  skb_heap_push(&self->open, self->budget, rank_node(self, &node, layout), (int)self->nodes.length);
  skb_vector_append(&self->nodes, self->budget, node);
}

static gboolean
is_deadlocked(Search *self, int layout)
{
  SkbState *state = &self->state;
  int n_boxes = state->puzzle->n_boxes;
  SkbEstimate estimate;

  memcpy(self->key, skb_table_key(&self->layouts, layout), sizeof(SkbSpot) * n_boxes);
  skb_state_load(state, self->key);
  state->group_size = 0;
  for (int box = 0; box < n_boxes; box++)
    if (self->key[box] != SKB_ABSENT)
      state->group[state->group_size++] = box;
  return skb_freeze_find_loss(&self->freeze, state, state->group, state->group_size) >= 0 ||
         !skb_estimator_estimate(&self->estimator, self->key, &estimate);
}

/* Returns NULL if the layout is lost, or the budget has stopped. They stay in place until the next call. */
static SkbBits *
ensure_visited_cells(Search *self, int index)
{
  Layout *layout = layout_at(self, index);

  if (layout->visited == 0) {
    if (layout->remaining == LOST || is_deadlocked(self, index)) {
      layout->remaining = LOST;
      return NULL;
    }

    gpointer cells = skb_vector_add(&self->cell_sets, self->budget);
    if (cells == NULL)
      return NULL;
    memset(cells, 0, self->cell_sets.item_size);
    layout->visited = self->cell_sets.length;
  }
  return visited_cells(self, layout);
}

static void
expand(Search *self, int index)
{
  const Node node = skb_vector_at(&self->nodes, Node, index);
  gboolean counts_moves = self->order >= ORDER_PUSHES_THEN_MOVES;
  SkbBits *visited = ensure_visited_cells(self, node.layout);
  gboolean seeks_exit = layout_at(self, node.layout)->remaining == 0;
  gboolean found_exit = FALSE; /* the way to any farther one might lead over it */
  int length = 0;

  if (visited == NULL || skb_bits_has(visited, node.pusher))
    return;
  load(self, node.layout);
  skb_bits_add(visited, node.pusher);
  self->queue[length++] = node.pusher;

  for (int i = 0; i < length && !found_exit && skb_budget_spend(self->budget, 8); i++) {
    for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
      SkbSpot from = self->queue[i];
      SkbOutcome next = skb_playfield_try(self->field, from, direction, self->next_layout);

      if (next.pusher == 0 || (!next.is_push && skb_bits_has(visited, next.pusher)))
        continue;

      gboolean walks_to_exit =
          seeks_exit && !next.is_push && is_win(self, node.layout, next.pusher);
      found_exit |= walks_to_exit;
      if (next.is_push || counts_moves || walks_to_exit) {
        int layout = next.is_push ? add_layout(self, self->next_layout) : node.layout;
        add_node(self, (Node){index, layout, node.pushes + next.is_push, node.moves + 1, from,
                              next.pusher, direction});
      } else {
        skb_bits_add(visited, next.pusher);
        self->queue[length++] = next.pusher;
      }
    }
  }
  self->budget->n_positions += length;
}

/* Returns NULL if the budget has stopped. */
static char *
spell_solution(Search *self, int last)
{
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Node));
  g_autoptr(GString) letters = g_string_new(NULL);

  for (int i = last; i != SKB_NO_NODE; i = skb_vector_at(&self->nodes, Node, i).parent)
    g_array_append_val(path, skb_vector_at(&self->nodes, Node, i));
  for (guint i = path->len - 1; i > 0 && skb_budget_spend(self->budget, 1); i--) {
    const Node *before = &g_array_index(path, Node, i);
    const Node *after = before - 1;

    load(self, before->layout);
    skb_walks_append(&self->walks, before->pusher, after->from, letters);
    g_string_append_c(letters, core_direction_letters[after->direction]);
    if (letters->len > SKB_MAX_MOVES)
      skb_budget_stop(self->budget, SKB_STOP_CAUSE_SIZE);
  }
  return self->budget->stop == SKB_STOP_CAUSE_NONE ? g_strdup(letters->str) : NULL;
}

/* Forgets an earlier run, all but its layouts and their bounds. */
static void
restart(Search *self, Order order)
{
  self->order = order;
  self->cell_sets.length = self->nodes.length = self->open.length = 0;
  for (guint i = 0; i < self->layouts.nodes.length; i++)
    layout_at(self, (int)i)->visited = 0;
  if (order == ORDER_GREEDY)
    skb_novelty_init(&self->novelty, self->budget);
  add_node(self, self->start);
}

/* A run that @is_extra gives up at @last_work, or when a limit is near. */
static SkbVerdict
run(Search *self, Order order, gboolean is_extra, guint64 last_work, char **moves)
{
  SkbBudget *budget = self->budget;
  guint64 next_check = 0;

  restart(self, order);
  while (skb_budget_spend(budget, 16)) {
    if (self->open.length == 0)
      return SKB_VERDICT_UNSOLVABLE;
    if (is_extra && budget->work >= next_check) {
      if (!skb_budget_allows_extras(budget, last_work))
        break;
      next_check = budget->work + WORK_BETWEEN_CHECKS;
    }

    int index = skb_heap_pop(&self->open).node;
    const Node *node = &skb_vector_at(&self->nodes, Node, index);
    if (!is_win(self, node->layout, node->pusher)) {
      expand(self, index);
      if (order == ORDER_GREEDY && budget->solver->only_strategy == 0)
        *moves = skb_hunt_keep_up(self->hunt);
      self->was_hunted = *moves != NULL;
    } else {
      *moves = spell_solution(self, index);
    }
    if (*moves != NULL)
      return SKB_VERDICT_SOLVED;
  }
  return SKB_VERDICT_UNKNOWN;
}

/* Takes the fewest pushes among the layouts that the search has met, and then straightens routes. */
static void
tidy(Search *self, char **moves)
{
  char *shorter = NULL;

  self->keeps_to_known_layouts = TRUE;
  if (run(self, ORDER_PUSHES, TRUE, self->budget->work + SHORTENING_WORK, &shorter) ==
      SKB_VERDICT_SOLVED) {
    g_free(*moves);
    *moves = shorter;
  }
  shorter = skb_hunt_tidy(self->hunt, *moves);
  if (shorter != NULL) {
    g_free(*moves);
    *moves = shorter;
  }
}

static SkbVerdict
find_any(Search *self, char **moves)
{
  SkbVerdict verdict = SKB_VERDICT_UNKNOWN;

  if (self->budget->solver->only_strategy != SKB_GREEDY_MOVE_SEARCH)
    verdict = run(self, ORDER_PUSHES, TRUE, self->budget->work + SHORT_SEARCH_WORK, moves);
  if (verdict != SKB_VERDICT_UNKNOWN)
    return verdict;

  verdict = run(self, ORDER_GREEDY, FALSE, ALL_WORK, moves);
  if (verdict == SKB_VERDICT_SOLVED && !self->was_hunted &&
      skb_budget_allows_extras(self->budget, ALL_WORK))
    tidy(self, moves);
  return verdict;
}

SkbVerdict
skb_search_moves(SkbPlayfield *field, SkbLayoutBounds *bounds, const SkbEndings *endings,
                 SkbHunt *hunt, SkbCost cost, guint bound, char **moves)
{
  static const Order orders[] = {
      [SKB_COST_PUSHES] = ORDER_PUSHES,
      [SKB_COST_MOVES] = ORDER_MOVES,
      [SKB_COST_PUSHES_THEN_MOVES] = ORDER_PUSHES_THEN_MOVES,
  };
  SkbBudget *budget = field->budget;
  Search self = {
      .field = field,
      .budget = budget,
      .bounds = bounds,
      .hunt = hunt,
      .bound = bound,
      .cell_sets = {.item_size = sizeof(SkbBits) * ((field->puzzle.n_cells + 63) / 64)},
      .nodes = SKB_VECTOR_OF(Node),
      .open = SKB_EMPTY_HEAP,
      .loaded = SKB_NO_NODE,
      .queue = skb_budget_new(budget, SkbSpot, field->puzzle.n_cells),
      .next_layout = skb_budget_new(budget, SkbSpot, field->layout_length),
      .key = skb_puzzle_new_key(&field->puzzle),
  };

  skb_state_init(&self.state, &field->puzzle);
  skb_freeze_init(&self.freeze, &field->puzzle, endings);
  skb_estimator_init(&self.estimator, &field->puzzle, endings);
  skb_walks_init(&self.walks, field);
  skb_table_init(&self.layouts, budget, sizeof(SkbSpot) * field->layout_length, sizeof(Layout));
  self.start = (Node){
      .parent = SKB_NO_NODE,
      .layout = add_layout(&self, field->loaded),
      .pusher = skb_playfield_spot(field, field->position.pusher),
  };

  if (cost == SKB_COST_NONE)
    return find_any(&self, moves);
  return run(&self, orders[cost], FALSE, ALL_WORK, moves);
}
