#include "solver/puzzle/skb-puzzle-private.h"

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

/* Returns the piece on each spot. */
static guint8 *
read_cells(SkbPuzzle *self, const SkbLevel *level, const SkbRegion *rooms,
           const SkbRestrictions *rules)
{
  guint8 *pieces = skb_budget_new(self->budget, guint8, self->n_cells);

  self->inside = skb_puzzle_new_bits(self);
  self->walkable = skb_puzzle_new_bits(self);
  self->boxable = skb_puzzle_new_bits(self);
  self->goal_bits = skb_puzzle_new_bits(self);
  self->goal_at = skb_budget_new(self->budget, guint8, self->n_cells);
  self->goals = skb_budget_new(self->budget, SkbSpot, self->n_cells);
  for (int spot = 0; spot < self->n_cells; spot++) {
    SkbPoint at = skb_puzzle_point(self, spot);
    if (!skb_region_has(rooms, at.x, at.y))
      continue;

    const SkbCell *cell = skb_level_cell(level, at.x, at.y);
    const SkbTerrainInfo *terrain = &skb_terrains[cell->terrain];

    if (!skb_level_is_solid(level, at.x, at.y))
      skb_bits_add(self->inside, spot);
    if (terrain->admits_pusher && !(rules->no_pusher_on & 1U << cell->terrain))
      skb_bits_add(self->walkable, spot);
    if (terrain->admits_box && !(rules->no_box_on & 1U << cell->terrain))
      skb_bits_add(self->boxable, spot);
    if (cell->goal == SKB_GOAL_EXIT) {
      add_exit(self, spot);
    } else if (cell->goal != SKB_GOAL_NONE) {
      self->goals[self->n_goals++] = spot;
      skb_bits_add(self->goal_bits, spot);
      self->goal_at[spot] = cell->goal;
    }
    pieces[spot] = cell->piece;
  }
  return pieces;
}

typedef struct {
  SkbSpot anchor;
  SkbKind *kind;
} Box;

static void
find_edges(SkbPuzzle *self, SkbKind *kind, const guint8 *pieces, int anchor)
{
  int *offsets = skb_budget_new(self->budget, int, kind->tiles.length *SKB_N_DIRECTIONS);

  for (int d = 0; d < SKB_N_DIRECTIONS; d++) {
    SkbTiles *edge = &kind->edges[d];
    edge->offsets = offsets + d * kind->tiles.length;
    for (int i = 0; i < kind->tiles.length; i++) {
      int offset = kind->tiles.offsets[i];
      if (kind->tiles.length == 1 || pieces[anchor + offset + self->delta[d]] != pieces[anchor])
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

/* Finds or makes the kind of the box at @anchor. @examples has an anchor for each kind. */
static SkbKind *
classify(SkbPuzzle *self, const guint8 *pieces, int anchor, int pinned, int *examples)
{
  guint8 piece = pieces[anchor];
  int end = piece == SKB_PIECE_CRATE ? anchor + 1 : self->n_cells;
  SkbKind kind = {0};

  for (int spot = anchor; spot < end; spot++)
    kind.tiles.length += pieces[spot] == piece;
  kind.tiles.offsets = skb_budget_new(self->budget, int, kind.tiles.length);
  for (int spot = anchor, i = 0; spot < end; spot++) {
    if (pieces[spot] == piece) {
      kind.tiles.offsets[i++] = spot - anchor;
      kind.pinned |= spot == pinned;
    }
  }
  for (int i = 0; piece != SKB_PIECE_CRATE && i < self->n_goals; i++)
    if (self->goal_at[self->goals[i]] == piece)
      kind.letter = piece;

  for (int i = 0; i < self->n_kinds; i++) {
    SkbKind *other = &self->kinds[i];
    if (other->letter == kind.letter && other->pinned == kind.pinned &&
        same_shape(self, other, examples[i], &kind, anchor)) {
      skb_budget_release(self->budget, kind.tiles.offsets);
      return other;
    }
  }
  find_edges(self, &kind, pieces, anchor);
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
read_pieces(SkbPuzzle *self, const guint8 *pieces, int pinned)
{
  SkbVector boxes = SKB_VECTOR_OF(Box);
  gboolean seen[SKB_N_LETTERS] = {0};
  int examples[MAX_KINDS] = {0};
  int pusher = 0;

  self->kinds = skb_budget_new(self->budget, SkbKind, MAX_KINDS);
  for (int spot = 0; spot < self->n_cells; spot++) {
    guint8 piece = pieces[spot];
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
    *box = (Box){spot, classify(self, pieces, spot, pinned, examples)};
  }
  number_boxes(self, &boxes, pusher);
  return TRUE;
}

static gboolean
is_classic(const SkbPuzzle *self)
{
  const SkbKind *kind = self->kinds;

  return self->n_kinds == 1 && kind->tiles.length == 1 && kind->letter == SKB_GOAL_NONE &&
         !kind->pinned && self->limit == 1 && self->n_spare_tiles == 0 &&
         memcmp(self->walkable, self->inside, sizeof(SkbBits) * self->n_words) == 0 &&
         memcmp(self->boxable, self->inside, sizeof(SkbBits) * self->n_words) == 0;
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
  const guint8 *pieces = read_cells(self, level, rooms, restrictions);
  if (!read_pieces(self, pieces,
                   restrictions->pin_box ? skb_puzzle_spot(self, restrictions->pinned) : 0))
    return FALSE;

  guint limit = restrictions->no_chain ? 1 : level->push_limit;
  self->limit = limit == 0 || limit > (guint)self->n_boxes ? MAX(self->n_boxes, 1) : (int)limit;
  self->classic = is_classic(self);
  return skb_budget_spend(budget, skb_level_get_area(level));
}
