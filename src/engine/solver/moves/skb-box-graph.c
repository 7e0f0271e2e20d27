#include "solver/moves/skb-box-graph-private.h"

typedef enum {
  TRAIT_REACHED = 1 << 0,
  TRAIT_ON_ICE = 1 << 1,
  TRAIT_MAY_END = 1 << 2,
  TRAIT_HIGH = 1 << 3,
} Trait;

typedef struct {
  SkbSpot from;
  guint8 direction;
  guint8 may_be_pushed; /* or else it is only ever slid along */
  int previous;         /* 1 + another edge to the same place */
} Edge;

static const SkbCell *
tile_cell(const SkbBoxGraph *self, int place, int tile)
{
  return skb_playfield_cell(self->field, skb_box_graph_tile_spot(self, place, tile));
}

static gboolean
fits(const SkbBoxGraph *self, SkbPoint first_tile, gboolean comes_from_above)
{
  const SkbPlayfield *field = self->field;

  field->budget->work += 2 * self->kind->n_tiles;
  for (int i = 0; i < self->kind->n_tiles; i++) {
    SkbPoint at = skb_point_add(first_tile, self->kind->offsets[i]);
    SkbTerrain terrain = core_position_terrain_at(&field->position, at);

    if (!skb_terrains[terrain].admits_box ||
        (skb_terrains[terrain].needs_height && !comes_from_above) ||
        (field->restrictions->no_box_on & 1U << terrain))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_end(const SkbBoxGraph *self, int place, int n_letter_goals)
{
  const SkbBoxKind *kind = self->kind;
  int n_spare = skb_playfield_count_spare_tiles(self->field);
  int n_plain = 0;
  int n_own = 0;

  for (int i = 0; i < kind->n_tiles; i++) {
    SkbGoal goal = tile_cell(self, place, i)->goal;

    if (goal == SKB_GOAL_PLAIN)
      n_plain++;
    else if (core_goal_is_for_box(goal) && goal != kind->letter)
      return FALSE;
    else if (core_goal_is_for_box(goal))
      n_own++;
  }
  /* A level in the making may have too few boxes as yet, which says nothing about this one. */
  return n_own == n_letter_goals && n_plain + n_own > 0 &&
         (n_spare < 0 || kind->n_tiles - n_plain - n_own <= n_spare);
}

static void
reach(SkbBoxGraph *self, int place)
{
  if (self->traits[place] & TRAIT_REACHED)
    return;
  self->traits[place] = TRAIT_REACHED | TRAIT_ON_ICE;
  self->places[self->n_places++] = place;
  for (int i = 0; i < self->kind->n_tiles; i++) {
    SkbTerrain terrain = tile_cell(self, place, i)->terrain;

    if (terrain != SKB_TERRAIN_ICE)
      self->traits[place] &= ~TRAIT_ON_ICE;
    if (skb_terrains[terrain].is_high)
      self->traits[place] |= TRAIT_HIGH;
  }
}

static gboolean
pusher_may_step(SkbTerrain from, SkbTerrain to)
{
  return core_terrain_may_hold_pusher(from) && core_terrain_may_hold_pusher(to) &&
         (skb_terrains[from].is_high || !skb_terrains[to].needs_height);
}

/* Whether a box of several tiles may come out of a portal, and so run into a tile anywhere. */
static gboolean
has_far_pushes(const SkbPlayfield *field)
{
  const CorePosition *position = &field->position;

  return position->has_portals && field->limit > 1 &&
         position->n_tiles > position->n_pieces + CORE_PUSHER_TILE;
}

/* Whether the pusher or another box may ever step onto one of its tiles in this direction. */
static gboolean
may_be_pushed(const SkbBoxGraph *self, int place, SkbDirection direction)
{
  const SkbPlayfield *field = self->field;
  SkbPoint example = core_position_piece_cell(&field->position, self->kind->example);

  if (has_far_pushes(field))
    return TRUE;
  for (int i = 0; i < self->kind->n_tiles; i++) {
    const SkbCell *cell = tile_cell(self, place, i);
    const SkbCell *behind = cell - field->delta[direction];
    SkbPoint behind_example = skb_point_next(skb_point_add(example, self->kind->offsets[i]),
                                             skb_direction_reverse(direction));

    if (cell->terrain == SKB_TERRAIN_PORTAL)
      return TRUE;
    while (skb_terrains[behind->terrain].lets_through)
      behind -= field->delta[direction];
    if (core_position_box_at(&field->position, behind_example) != self->kind->example &&
        (pusher_may_step(behind->terrain, cell->terrain) ||
         (field->limit > 1 && skb_terrains[behind->terrain].admits_box)))
      return TRUE;
  }
  return FALSE;
}

static void
add_edge(SkbBoxGraph *self, Edge edge, SkbPoint to)
{
  if (!fits(self, to, self->traits[edge.from] & TRAIT_HIGH))
    return;

  int place = skb_playfield_spot(self->field, to);
  edge.previous = self->last_edges[place];
  skb_vector_append(&self->edges, self->field->budget, edge);
  self->last_edges[place] = (int)self->edges.length;
  reach(self, place);
}

/* A box of one tile that heads for @next goes on through any gaps. */
static SkbPoint
find_landing(const SkbBoxGraph *self, SkbPoint next, SkbDirection direction)
{
  while (self->kind->n_tiles == 1 &&
         skb_terrains[core_position_terrain_at(&self->field->position, next)].lets_through)
    next = skb_point_next(next, direction);
  return next;
}

static void
add_edges(SkbBoxGraph *self, int place, SkbDirection direction)
{
  const CorePosition *position = &self->field->position;
  Edge edge = {place, direction, may_be_pushed(self, place, direction)};
  SkbPoint next = skb_point_next(self->field->points[place], direction);

  if (!edge.may_be_pushed && !(self->traits[place] & TRAIT_ON_ICE))
    return;
  add_edge(self, edge, find_landing(self, next, direction));
  for (int i = 0; position->has_portals && i < self->kind->n_tiles; i++) {
    SkbPoint offset = self->kind->offsets[i];
    const SkbPoint *twin = core_position_get_twin(position, skb_point_add(next, offset));

    if (twin != NULL)
      add_edge(self, edge, skb_point_subtract(*twin, offset));
  }
}

static void
mark_ends(SkbBoxGraph *self)
{
  const SkbPlayfield *field = self->field;
  int n_letter_goals = 0;

  for (int i = 0; i < field->n_goals; i++)
    n_letter_goals += skb_playfield_cell(field, field->goals[i])->goal == self->kind->letter;
  for (int i = 0; i < self->n_places && skb_budget_spend(field->budget, self->kind->n_tiles); i++)
    if (check_end(self, self->places[i], n_letter_goals))
      self->traits[self->places[i]] |= TRAIT_MAY_END;
}

gboolean
skb_box_graph_init(SkbBoxGraph *self, const SkbPlayfield *field, const SkbBoxKind *kind,
                   gboolean from_anywhere)
{
  SkbBudget *budget = field->budget;

  *self = (SkbBoxGraph){
      .field = field,
      .kind = kind,
      .places = skb_budget_new(budget, SkbSpot, field->n_cells),
      .traits = skb_budget_new(budget, guint8, field->n_cells),
      .last_edges = skb_budget_new(budget, int, field->n_cells),
      .edges = SKB_VECTOR_OF(Edge),
      .followed = skb_budget_new(budget, guint8, field->n_cells),
      .queue = skb_budget_new(budget, SkbSpot, field->n_cells),
      .stack = skb_budget_new(budget, SkbSpot, field->n_cells),
  };
  for (int i = 0; i < kind->n_boxes; i++)
    reach(self, field->loaded[kind->first_box + i]);
  for (int spot = 0; from_anywhere && spot < field->n_cells && skb_budget_spend(budget, 1); spot++)
    if (fits(self, field->points[spot], TRUE))
      reach(self, spot);

  for (int i = 0; i < self->n_places && !kind->is_fixed && skb_budget_spend(budget, 32); i++)
    for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++)
      add_edges(self, self->places[i], direction);
  mark_ends(self);
  return skb_budget_spend(budget, 0);
}

void
skb_box_graph_clear(SkbBoxGraph *self)
{
  SkbBudget *budget = self->field->budget;

  skb_budget_release(budget, self->places);
  skb_budget_release(budget, self->traits);
  skb_budget_release(budget, self->last_edges);
  skb_vector_clear(&self->edges, budget);
  skb_budget_release(budget, self->followed);
  skb_budget_release(budget, self->queue);
  skb_budget_release(budget, self->stack);
}

static gboolean
is_target(const SkbBoxGraph *self, int place, int goal)
{
  if (!(self->traits[place] & TRAIT_MAY_END))
    return FALSE;
  self->field->budget->work += self->kind->n_tiles;
  for (int i = 0; i < self->kind->n_tiles; i++)
    if (skb_box_graph_tile_spot(self, place, i) == goal)
      return TRUE;
  return goal == 0;
}

typedef struct {
  guint16 *distances;
  gsize stride;
  int n_queued;
} Measure;

/* Queues the places from which one push in this direction, with its slide, may end at @end. */
static void
follow_back(SkbBoxGraph *self, Measure *measure, int end, SkbDirection direction)
{
  guint16 distance = measure->distances[end * measure->stride] + 1;
  int n_stacked = 0;

  self->stack[n_stacked++] = end;
  while (n_stacked > 0) {
    for (int i = self->last_edges[self->stack[--n_stacked]]; i != 0;) {
      const Edge *edge = &skb_vector_at(&self->edges, Edge, i - 1);
      int from = edge->from;

      i = edge->previous;
      if (edge->direction != direction)
        continue;
      if (edge->may_be_pushed && measure->distances[from * measure->stride] == SKB_FAR) {
        measure->distances[from * measure->stride] = distance;
        self->queue[measure->n_queued++] = from;
      }
      if ((self->traits[from] & TRAIT_ON_ICE) && !(self->followed[from] & 1U << direction)) {
        self->followed[from] |= 1U << direction;
        self->stack[n_stacked++] = from;
      }
    }
  }
}

void
skb_box_graph_measure(SkbBoxGraph *self, int goal, guint16 *distances, gsize stride)
{
  SkbBudget *budget = self->field->budget;
  Measure measure = {distances, stride};

  for (int i = 0; i < self->n_places && skb_budget_spend(budget, 2); i++) {
    int place = self->places[i];

    self->followed[place] = 0;
    distances[place * stride] = is_target(self, place, goal) ? 0 : SKB_FAR;
    if (distances[place * stride] == 0)
      self->queue[measure.n_queued++] = place;
  }
  for (int i = 0; i < measure.n_queued && skb_budget_spend(budget, 24); i++)
    for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++)
      follow_back(self, &measure, self->queue[i], direction);
}
