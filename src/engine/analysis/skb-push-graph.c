#include "analysis/skb-push-graph-private.h"

/* A key is a layout, and then a hash of where the pusher can walk. */
#define HASH_SPOTS (sizeof(guint64) / sizeof(SkbSpot))

static void
reach_init(SkbReach *self, const SkbPlayfield *field)
{
  self->cells = skb_budget_new(field->budget, SkbSpot, field->puzzle.n_cells);
  self->walks = skb_budget_new(field->budget, guint, field->puzzle.n_cells);
}

/* Finds where the pusher can walk in the loaded layout, and returns a hash of those cells. */
static guint64
find_reach(SkbPushGraph *self, SkbReach *reach, int pusher)
{
  SkbPlayfield *field = self->field;
  guint64 hash = 0;

  while (reach->length > 0)
    reach->walks[reach->cells[--reach->length]] = 0;
  reach->cells[reach->length++] = pusher;
  reach->walks[pusher] = 1;
  for (int i = 0; i < reach->length; i++) {
    int from = reach->cells[i];

    hash += skb_hash_number(from);
    for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
      if (field->position.grid[from + field->puzzle.delta[direction]] != CORE_NO_TILE)
        continue;
      SkbOutcome next = skb_playfield_try(field, from, direction, self->scratch);
      if (next.pusher == 0 || next.is_push || reach->walks[next.pusher] != 0)
        continue;
      reach->walks[next.pusher] = reach->walks[from] + 1;
      reach->cells[reach->length++] = next.pusher;
    }
  }
  field->budget->work += 8 * reach->length;
  return hash;
}

/* Whether the loaded layout takes no more push to win. */
static gboolean
is_won(const SkbPlayfield *field, const SkbReach *reach)
{
  for (int i = 0; field->position.n_covered == field->position.n_goals && i < reach->length; i++)
    if (skb_playfield_may_end_on(field, reach->cells[i]))
      return TRUE;
  return FALSE;
}

/* Finds or adds the node of the layout in `key`, which it loads. Returns SKB_NO_NODE if the layout
 * is plainly lost, or the budget has stopped. */
static int
find_node(SkbPushGraph *self, int pusher, int parent, SkbPushEdge by)
{
  SkbLayoutBound bound = {0};
  gboolean is_new = FALSE;

  if (self->bounds != NULL && !skb_layout_bounds_find(self->bounds, self->key, &bound) &&
      parent != SKB_NO_NODE)
    return SKB_NO_NODE;
  skb_playfield_load(self->field, self->key);

  guint64 hash = find_reach(self, &self->there, pusher);
  memcpy(self->key + self->field->layout_length, &hash, sizeof hash);
  int node = skb_table_add(&self->table, self->key, &is_new);
  if (node != SKB_NO_NODE && is_new)
    *skb_push_graph_node(self, node) = (SkbPushNode){
        .parent = parent,
        .by = by,
        .depth = parent != SKB_NO_NODE ? skb_push_graph_node(self, parent)->depth + 1 : 0,
        .guess = bound.guess,
        .pusher = pusher,
        .is_won = self->bounds != NULL && is_won(self->field, &self->there),
        .meets_goals = is_won(self->field, &self->there),
    };
  return node;
}

void
skb_push_graph_init(SkbPushGraph *self, SkbPlayfield *field, SkbLayoutBounds *bounds)
{
  gsize key_length = field->layout_length + HASH_SPOTS;

  *self = (SkbPushGraph){.field = field,
                         .bounds = bounds,
                         .edges = SKB_VECTOR_OF(SkbPushEdge),
                         .names = SKB_VECTOR_OF(guint)};
  self->key = skb_budget_new(field->budget, SkbSpot, key_length);
  self->scratch = skb_budget_new(field->budget, SkbSpot, key_length);
  reach_init(&self->here, field);
  reach_init(&self->there, field);
  skb_table_init(&self->table, field->budget, key_length * sizeof(SkbSpot), sizeof(SkbPushNode));
  memcpy(self->key, field->loaded, field->layout_length * sizeof(SkbSpot));
  find_node(self, skb_playfield_spot(field, field->position.pusher), SKB_NO_NODE, (SkbPushEdge){0});
}

/* Names the push from the loaded layout to the one in `key`. Boxes that stay cancel out. */
static guint
name_push(const SkbPushGraph *self, SkbDirection direction)
{
  const SkbPlayfield *field = self->field;
  guint64 sum = direction;

  for (guint64 i = 0; i < (guint64)field->puzzle.n_kinds; i++) {
    const SkbKind *kind = &field->puzzle.kinds[i];

    for (int box = kind->first_box; box < kind->first_box + kind->n_boxes; box++)
      if (self->key[box] != field->loaded[box])
        sum += skb_hash_number(i << 32 | self->key[box]) -
               skb_hash_number(i << 32 | field->loaded[box]);
  }
  return (guint)skb_hash_number(sum);
}

/* Each new node gets its one push as an edge, which stands until it is expanded. */
void
skb_push_graph_add_solution(SkbPushGraph *self, const char *moves)
{
  int node = 0;
  int pusher = skb_push_graph_node(self, node)->pusher;
  guint walk = 0;
  SkbDirection direction;

  skb_push_graph_load(self, node);
  for (; node != SKB_NO_NODE && skb_direction_from_letter(*moves, &direction); moves++) {
    SkbOutcome next = skb_playfield_try(self->field, pusher, direction, self->key);
    SkbPushEdge edge = {.from = pusher, .direction = direction, .walk = walk++};

    if (next.pusher == 0)
      return;
    pusher = next.pusher;
    if (!next.is_push)
      continue;
    edge.name = name_push(self, direction);
    edge.to = find_node(self, pusher, node, edge);
    if (edge.to != SKB_NO_NODE) {
      SkbPushNode *from = skb_push_graph_node(self, node);
      from->first_edge = self->edges.length;
      skb_vector_append(&self->edges, self->field->budget, edge);
      from->end_edge = self->edges.length;
      from->n_pushes = 1;
    }
    node = edge.to;
    walk = 0;
  }
}

static void
note_name(SkbPushGraph *self, guint name)
{
  for (guint i = 0; i < self->names.length; i++)
    if (skb_vector_at(&self->names, guint, i) == name)
      return;
  skb_vector_append(&self->names, self->field->budget, name);
}

/* A push at another tile of a box has an edge of its own only if it leaves the pusher in another
 * room. */
static void
add_edge(SkbPushGraph *self, guint first_edge, SkbPushEdge edge)
{
  for (guint i = first_edge; i < self->edges.length; i++)
    if (skb_push_graph_edge(self, i)->to == edge.to &&
        skb_push_graph_edge(self, i)->name == edge.name)
      return;
  skb_vector_append(&self->edges, self->field->budget, edge);
}

static void
expand(SkbPushGraph *self, int node)
{
  guint first_edge = self->edges.length;

  self->names.length = 0;
  skb_push_graph_load(self, node);
  find_reach(self, &self->here, skb_push_graph_node(self, node)->pusher);
  for (int i = 0; i < self->here.length * SKB_N_DIRECTIONS; i++) {
    SkbSpot from = self->here.cells[i / SKB_N_DIRECTIONS];
    SkbPushEdge edge = {
        .from = from, .direction = i % SKB_N_DIRECTIONS, .walk = self->here.walks[from] - 1};
    SkbOutcome next = skb_playfield_try(self->field, from, edge.direction, self->key);

    if (next.pusher == 0 || !next.is_push)
      continue;
    edge.name = name_push(self, edge.direction);
    note_name(self, edge.name);
    edge.to = find_node(self, next.pusher, node, edge);
    if (edge.to != SKB_NO_NODE)
      add_edge(self, first_edge, edge);
    skb_push_graph_load(self, node);
  }

  SkbPushNode *expanded = skb_push_graph_node(self, node);
  expanded->first_edge = first_edge;
  expanded->end_edge = self->edges.length;
  expanded->n_pushes = self->names.length;
}

gboolean
skb_push_graph_explore(SkbPushGraph *self, guint max_depth, int max_nodes, guint64 max_work)
{
  SkbBudget *budget = self->field->budget;

  for (; self->n_expanded < skb_push_graph_count(self); self->n_expanded++) {
    const SkbPushNode *node = skb_push_graph_node(self, self->n_expanded);

    if (node->depth >= max_depth || skb_push_graph_count(self) >= max_nodes ||
        budget->work >= max_work || !skb_budget_spend(budget, 0))
      return FALSE;
    if (!node->is_won)
      expand(self, self->n_expanded);
  }
  return budget->stop == SKB_STOP_CAUSE_NONE;
}
