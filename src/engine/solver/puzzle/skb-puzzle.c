#include "solver/puzzle/skb-puzzle-private.h"

#include "core/position.h"
#include "solver/puzzle/skb-region-private.h"

/* The crates, each letter, and a pinned crate. */
#define MAX_KINDS (SKB_N_LETTERS + 2)

static void
add_exit(SkbPuzzle *self, int spot)
{
  if (self->exits == NULL) {
    self->exits = skb_puzzle_new_bits(self);
    self->exit_reach = skb_puzzle_new_bits(self);
  }
  skb_bits_add(self->exits, spot);
}

static void
add_goal(SkbPuzzle *self, int spot, SkbGoal goal)
{
  self->goals[self->n_goals++] = spot;
  skb_bits_add(self->goal_bits, spot);
  self->goal_at[spot] = goal;
}

static void
read_cells(SkbPuzzle *self, const SkbLevel *level, const SkbRegion *rooms,
           const SkbRestrictions *rules)
{
  self->cells = skb_budget_new(self->budget, SkbCell, self->n_cells);
  self->inside = skb_puzzle_new_bits(self);
  self->ordinary = self->walkable = skb_puzzle_new_bits(self);
  self->boxable = skb_puzzle_new_bits(self);
  self->goal_bits = skb_puzzle_new_bits(self);
  self->goal_at = skb_budget_new(self->budget, guint8, self->n_cells);
  self->goals = skb_budget_new(self->budget, SkbSpot, self->n_cells);
  self->is_plain = TRUE;
  for (int spot = 0; spot < self->n_cells; spot++) {
    SkbPoint at = skb_puzzle_point(self, spot);
    SkbCell *cell = &self->cells[spot];

    cell->terrain = SKB_TERRAIN_WALL;
    if (!skb_region_has(rooms, at.x, at.y))
      continue;

    *cell = *skb_level_cell(level, at.x, at.y);
    self->is_plain &= skb_terrain_is_plain(cell->terrain);
    if (!skb_level_is_solid(level, at.x, at.y))
      skb_bits_add(self->inside, spot);
    if (core_terrain_may_hold_pusher(cell->terrain) && !(rules->no_pusher_on & 1U << cell->terrain))
      skb_bits_add(self->walkable, spot);
    if (skb_terrains[cell->terrain].admits_box && !(rules->no_box_on & 1U << cell->terrain))
      skb_bits_add(self->boxable, spot);
    if (cell->goal == SKB_GOAL_EXIT)
      add_exit(self, spot);
    else if (cell->goal != SKB_GOAL_NONE)
      add_goal(self, spot, cell->goal);
  }
}

/* A level in the making may have any number of portals on a channel. */
static void
pair_portals(SkbPuzzle *self)
{
  CoreChannel channels[SKB_MAX_CHANNEL] = {0};

  for (int spot = 0; spot < self->n_cells; spot++) {
    CoreChannel *channel = &channels[self->cells[spot].channel_index];
    if (self->cells[spot].terrain == SKB_TERRAIN_PORTAL)
      channel->portals[channel->n_portals++ % 2] = skb_puzzle_point(self, spot);
  }
  for (const CoreChannel *channel = channels; channel < channels + SKB_MAX_CHANNEL; channel++) {
    if (channel->n_portals != 2)
      continue;
    if (self->twins == NULL)
      self->twins = skb_budget_new(self->budget, SkbSpot, self->n_cells);
    for (int i = 0; i < 2; i++)
      self->twins[skb_puzzle_spot(self, channel->portals[i])] =
          skb_puzzle_spot(self, channel->portals[!i]);
  }
}

typedef struct {
  SkbSpot anchor;
  SkbKind *kind;
} Box;

static void
find_edges(SkbPuzzle *self, SkbKind *kind, int anchor)
{
  const SkbCell *cells = self->cells + anchor;
  int *offsets = skb_budget_new(self->budget, int, kind->tiles.length *SKB_N_DIRECTIONS);

  for (int d = 0; d < SKB_N_DIRECTIONS; d++) {
    SkbTiles *edge = &kind->edges[d];
    edge->offsets = offsets + d * kind->tiles.length;
    for (int i = 0; i < kind->tiles.length; i++) {
      int offset = kind->tiles.offsets[i];
      if (kind->tiles.length == 1 || cells[offset + self->delta[d]].piece != cells->piece)
        edge->offsets[edge->length++] = offset;
    }
  }
}

/* Offsets alone can confuse two shapes, since a row's end runs on into the next row. */
static gboolean
same_shape(const SkbPuzzle *self, const SkbKind *a, int anchor_a, const SkbKind *b, int anchor_b)
{
  if (a->tiles.length != b->tiles.length)
    return FALSE;
  for (int i = 0; i < a->tiles.length; i++) {
    int offset = a->tiles.offsets[i];
    if (offset != b->tiles.offsets[i] || (anchor_a % self->stride + offset) / self->stride !=
                                             (anchor_b % self->stride + offset) / self->stride)
      return FALSE;
  }
  return TRUE;
}

static SkbKind
describe_box(const SkbPuzzle *self, const SkbLevel *level, const SkbRestrictions *rules, int anchor)
{
  guint8 piece = self->cells[anchor].piece;
  int end = piece == SKB_PIECE_CRATE ? anchor + 1 : self->n_cells;
  int pinned = rules->pin_box ? skb_puzzle_spot(self, rules->pinned) : 0;
  SkbKind kind = {.weight = 1};

  if (piece != SKB_PIECE_CRATE && level->push_limit > 0) {
    kind.weight += level->extra_weights[piece - 'A'];
    kind.is_fixed = kind.weight > level->push_limit;
  }
  for (int spot = anchor; spot < end; spot++)
    kind.tiles.length += self->cells[spot].piece == piece;
  kind.tiles.offsets = skb_budget_new(self->budget, int, kind.tiles.length);
  for (int spot = anchor, i = 0; spot < end; spot++) {
    if (self->cells[spot].piece == piece) {
      kind.tiles.offsets[i++] = spot - anchor;
      kind.is_fixed |= spot == pinned;
    }
  }
  for (int i = 0; piece != SKB_PIECE_CRATE && i < self->n_goals; i++)
    if (self->goal_at[self->goals[i]] == piece)
      kind.letter = piece;
  return kind;
}

/* Finds or makes the kind of the box at @anchor. @examples has an anchor for each kind. */
static SkbKind *
classify(SkbPuzzle *self, const SkbLevel *level, const SkbRestrictions *rules, int anchor,
         int *examples)
{
  SkbKind kind = describe_box(self, level, rules, anchor);
  /* A pin may tell any two letters apart. */
  gboolean by_letter = rules->breaks != NULL || rules->tells_letters_apart;

  for (int i = 0; i < self->n_kinds; i++) {
    SkbKind *other = &self->kinds[i];
    if (other->letter == kind.letter && other->is_fixed == kind.is_fixed &&
        other->weight == kind.weight &&
        (!by_letter || self->cells[examples[i]].piece == self->cells[anchor].piece) &&
        same_shape(self, other, examples[i], &kind, anchor)) {
      skb_budget_release(self->budget, kind.tiles.offsets);
      return other;
    }
  }
  find_edges(self, &kind, anchor);
  examples[self->n_kinds] = anchor;
  self->kinds[self->n_kinds] = kind;
  return &self->kinds[self->n_kinds++];
}

static void
number_boxes(SkbPuzzle *self, const SkbVector *boxes, int pusher)
{
  self->key_length = ((int)boxes->length + 4) / 4 * 4;
  self->start = skb_puzzle_new_key(self);
  self->kind_of = skb_budget_new(self->budget, SkbKind *, boxes->length);
  self->n_spare_tiles = -self->n_goals;
  for (SkbKind *kind = self->kinds; kind < self->kinds + self->n_kinds; kind++) {
    kind->first_box = self->n_boxes;
    for (guint i = 0; i < boxes->length; i++) {
      if (skb_vector_at(boxes, Box, i).kind != kind)
        continue;
      self->kind_of[self->n_boxes] = kind;
      self->start[self->n_boxes++] = skb_vector_at(boxes, Box, i).anchor;
      self->n_spare_tiles += kind->tiles.length;
      kind->n_boxes++;
    }
  }
  self->start[self->n_boxes] = pusher;
}

static gboolean
read_pieces(SkbPuzzle *self, const SkbLevel *level, const SkbRestrictions *rules)
{
  SkbVector boxes = SKB_VECTOR_OF(Box);
  gboolean seen[SKB_N_LETTERS] = {0};
  int examples[MAX_KINDS] = {0};
  int pusher = 0;

  self->kinds = skb_budget_new(self->budget, SkbKind, MAX_KINDS);
  for (int spot = 0; spot < self->n_cells; spot++) {
    guint8 piece = self->cells[spot].piece;
    if (piece == SKB_PIECE_PUSHER)
      pusher = spot;
    if (!skb_piece_is_box(piece) || (piece != SKB_PIECE_CRATE && seen[piece - 'A']))
      continue;
    if (piece != SKB_PIECE_CRATE)
      seen[piece - 'A'] = TRUE;
    if (boxes.length == SKB_MAX_SEARCH_BOXES) {
      skb_budget_stop(self->budget, SKB_STOP_CAUSE_SIZE);
      return FALSE;
    }
    Box *box = skb_vector_add(&boxes, self->budget);
    if (box == NULL)
      return FALSE;
    *box = (Box){spot, classify(self, level, rules, spot, examples)};
  }
  number_boxes(self, &boxes, pusher);
  return TRUE;
}

static gboolean
is_classic(const SkbPuzzle *self)
{
  const SkbKind *kind = self->kinds;

  return self->n_kinds == 1 && kind->tiles.length == 1 && kind->letter == SKB_GOAL_NONE &&
         !kind->is_fixed && self->limit == 1 && self->n_spare_tiles == 0 &&
         skb_bits_has(self->walkable, self->start[self->n_boxes]);
}

void
skb_puzzle_add_goal(SkbPuzzle *self, int spot)
{
  add_goal(self, spot, SKB_GOAL_PLAIN);
  self->kinds->covers[spot]++;
  self->n_spare_tiles--;
  self->classic = is_classic(self);
}

gboolean
skb_puzzle_init(SkbPuzzle *self, const SkbLevel *level, const SkbRestrictions *restrictions,
                SkbBudget *budget)
{
  g_autoptr(SkbRegion) rooms = skb_region_new_rooms(level);
  int stride = MAX(rooms->high.x - rooms->low.x, 0) + 2;
  int n_cells = (MAX(rooms->high.y - rooms->low.y, 0) + 3) * stride + 1;

  if (n_cells > SKB_MAX_SEARCH_CELLS) {
    skb_budget_stop(budget, SKB_STOP_CAUSE_SIZE);
    return FALSE;
  }
  *self = (SkbPuzzle){
      .budget = budget,
      .origin = {rooms->low.x - 1, rooms->low.y - 1},
      .stride = stride,
      .n_cells = n_cells,
      .n_words = (n_cells + 63) / 64,
      .delta = {-1, -stride, 1, stride},
      .queue = skb_budget_new(budget, SkbSpot, n_cells),
  };
  read_cells(self, level, rooms, restrictions);
  if (!self->is_plain)
    pair_portals(self);
  if (!read_pieces(self, level, restrictions))
    return FALSE;

  guint limit = restrictions->no_chain ? 1 : level->push_limit;
  self->limit = limit == 0 || limit > (guint)self->n_boxes ? MAX(self->n_boxes, 1) : (int)limit;
  self->classic = is_classic(self);
  self->has_far_pushes =
      self->twins != NULL && self->limit > 1 && self->n_goals + self->n_spare_tiles > self->n_boxes;
  return skb_budget_spend(budget, skb_level_get_area(level));
}
