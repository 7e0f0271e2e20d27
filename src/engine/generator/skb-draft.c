#include "generator/skb-draft-private.h"

#include "model/skb-level-internal.h"

#define MAX_TILES 16
#define MAX_TRIES 20

/* A larger room would look empty with only a few boxes. */
#define LARGEST_ROOM 64

typedef struct {
  int n_tiles;
  SkbPoint tiles[MAX_TILES];
} Shape;

/* A shape that is listed several times is chosen more often. Each is also turned at random. */
static const Shape shapes[] = {
    {1},
    {1},
    {1},
    {2, {{0, 0}, {1, 0}}},
    {2, {{0, 0}, {1, 0}}},
    {2, {{0, 0}, {1, 0}}},
    {2, {{0, 0}, {1, 1}}},
    {2, {{0, 0}, {2, 0}}},
    {3, {{0, 0}, {1, 0}, {0, 1}}},
    {3, {{0, 0}, {1, 0}, {0, 1}}},
    {3, {{0, 0}, {1, 0}, {0, 1}}},
    {3, {{0, 0}, {1, 0}, {2, 0}}},
    {4, {{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
    {4, {{0, 0}, {1, 0}, {1, 1}, {2, 1}}},
    {4, {{0, 0}, {1, 0}, {2, 0}, {1, 1}}},
};

typedef struct {
  const SkbOrder *order;
  GRand *random;
  SkbLevel *level;
  GArray *cells; /* SkbPoint: where things are put */
} Draft;

static int
pick(const Draft *self, int least, int most)
{
  return g_rand_int_range(self->random, least, MAX(least, most) + 1);
}

static SkbPoint
pick_cell(const Draft *self)
{
  return g_array_index(self->cells, SkbPoint, pick(self, 0, (int)self->cells->len - 1));
}

/* Returns floor if none is allowed. */
static SkbTerrain
pick_terrain(const Draft *self)
{
  int terrain = SKB_TERRAIN_FLOOR;
  /* Not the table's length, so that a new terrain leaves each seed its levels. */
  int last = MAX(SKB_TERRAIN_GATE, g_bit_nth_msf(self->order->terrains, -1));

  while (self->order->terrains != 0 && !(self->order->terrains & 1U << terrain))
    terrain = pick(self, 0, last);
  return terrain;
}

static SkbCell *
cell_at(const Draft *self, SkbPoint at)
{
  return skb_level_cell(self->level, at.x, at.y);
}

static gboolean
takes_terrain(const Draft *self, SkbPoint at, SkbTerrain terrain)
{
  if (!skb_order_is_free(self->order, at))
    return FALSE;

  const SkbCell *cell = cell_at(self, at);
  return !skb_terrains[cell->terrain].has_channel && skb_terrain_admits(terrain, cell->piece) &&
         (terrain != SKB_TERRAIN_PIT || cell->piece == SKB_PIECE_NONE) &&
         (cell->goal == SKB_GOAL_NONE || skb_terrains[terrain].admits_box);
}

static void
paint(const Draft *self, SkbPoint at, SkbTerrain terrain)
{
  SkbPoint mirror = skb_order_mirror(self->order, at);

  if (!takes_terrain(self, at, terrain))
    return;
  if (terrain == SKB_TERRAIN_WALL || cell_at(self, at)->terrain == SKB_TERRAIN_WALL) {
    if (!takes_terrain(self, mirror, terrain))
      return;
    cell_at(self, mirror)->terrain = terrain;
  }
  cell_at(self, at)->terrain = terrain;
}

static void
paint_patch(const Draft *self, SkbTerrain terrain, int width, int height)
{
  SkbPoint corner = skb_point_subtract(pick_cell(self), (SkbPoint){width / 2, height / 2});

  for (int i = 0; i < width * height; i++) {
    SkbPoint at = skb_point_add(corner, (SkbPoint){i % width, i / width});
    if (skb_level_get_terrain(self->level, at.x, at.y) == SKB_TERRAIN_FLOOR)
      paint(self, at, terrain);
  }
}

/* Puts two cells on a channel that the level does not use yet. */
static void
add_pair(const Draft *self, SkbTerrain first, SkbTerrain second)
{
  SkbPoint a = pick_cell(self), b = pick_cell(self);
  guint used = 0;

  for (gsize i = 0; i < skb_level_get_area(self->level); i++)
    if (skb_terrains[self->level->cells[i].terrain].has_channel)
      used |= 1U << self->level->cells[i].channel_index;

  int channel = g_bit_nth_lsf(~used, -1);
  for (int i = 0; i < MAX_TRIES && channel < SKB_MAX_CHANNEL;
       i++, a = pick_cell(self), b = pick_cell(self)) {
    if (skb_point_equal(a, b) || cell_at(self, a)->terrain != SKB_TERRAIN_FLOOR ||
        cell_at(self, b)->terrain != SKB_TERRAIN_FLOOR)
      continue;
    cell_at(self, a)->terrain = first;
    cell_at(self, b)->terrain = second;
    cell_at(self, a)->channel_index = cell_at(self, b)->channel_index = channel;
    return;
  }
}

static gboolean
touches_ledge(const Draft *self, SkbPoint at)
{
  for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
    SkbPoint next = skb_point_next(at, direction);
    if (skb_level_get_terrain(self->level, next.x, next.y) == SKB_TERRAIN_LEDGE)
      return TRUE;
  }
  return FALSE;
}

/* Adds a patch of ledge, with a ramp beside it. */
static void
add_ledge(const Draft *self)
{
  int width = pick(self, 1, 3);

  paint_patch(self, SKB_TERRAIN_LEDGE, width, pick(self, 2, 3));
  for (int try = 0; try < MAX_TRIES; try++) {
    SkbPoint at = pick_cell(self);
    if (cell_at(self, at)->terrain == SKB_TERRAIN_FLOOR && touches_ledge(self, at)) {
      paint(self, at, SKB_TERRAIN_RAMP);
      return;
    }
  }
}

/* Adds about as much of a terrain as a level can make use of. */
static void
add_terrain(const Draft *self, SkbTerrain terrain)
{
  int area = (int)self->cells->len;

  if (terrain == SKB_TERRAIN_PORTAL) {
    add_pair(self, SKB_TERRAIN_PORTAL, SKB_TERRAIN_PORTAL);
  } else if (terrain == SKB_TERRAIN_GATE) {
    add_pair(self, SKB_TERRAIN_GATE, SKB_TERRAIN_PLATE);
  } else if (terrain == SKB_TERRAIN_LEDGE || terrain == SKB_TERRAIN_RAMP) {
    add_ledge(self);
  } else {
    gboolean stands_alone = terrain == SKB_TERRAIN_POST || terrain == SKB_TERRAIN_GAP;
    int longest = terrain == SKB_TERRAIN_ICE ? 4 : stands_alone ? 1 : 2;
    for (int i = pick(self, 1, 1 + area / (terrain == SKB_TERRAIN_PIT ? 20 : 10)); i > 0; i--) {
      int width = pick(self, 1, longest);
      paint_patch(self, terrain, width, pick(self, 1, longest));
    }
  }
}

static gboolean
takes_piece(const Draft *self, SkbPoint at)
{
  return skb_order_is_free(self->order, at) && cell_at(self, at)->piece == SKB_PIECE_NONE &&
         (cell_at(self, at)->terrain == SKB_TERRAIN_FLOOR ||
          cell_at(self, at)->terrain == SKB_TERRAIN_ICE ||
          cell_at(self, at)->terrain == SKB_TERRAIN_LEDGE);
}

static void
place(const Draft *self, const Shape *shape, SkbPiece piece)
{
  for (int try = 0; try < MAX_TRIES; try++) {
    SkbPoint at = pick_cell(self);
    int n_fitting = 0;

    while (n_fitting < shape->n_tiles &&
           takes_piece(self, skb_point_add(at, shape->tiles[n_fitting])))
      n_fitting++;
    if (n_fitting < shape->n_tiles)
      continue;
    for (int i = 0; i < shape->n_tiles; i++)
      cell_at(self, skb_point_add(at, shape->tiles[i]))->piece = piece;
    return;
  }
}

static void
add_box(const Draft *self, gboolean may_be_crate)
{
  Shape shape;
  SkbPiece letter = 'A';

  do
    shape = shapes[pick(self, 0, G_N_ELEMENTS(shapes) - 1)];
  while (shape.n_tiles == 1 && !may_be_crate);
  for (int turns = pick(self, 0, 3); turns > 0; turns--)
    for (int i = 0; i < shape.n_tiles; i++)
      shape.tiles[i] = (SkbPoint){-shape.tiles[i].y, shape.tiles[i].x};
  while (letter < 'Z' && skb_level_find_piece(self->level, letter, NULL))
    letter++;

  /* A push limit of 1 marks a classic level, which stays one. */
  if (shape.n_tiles == 1 || self->level->push_limit == 1 || letter == 'Z')
    place(self, &shapes[0], SKB_PIECE_CRATE);
  else
    place(self, &shape, letter);
}

static void
clear_goals(const Draft *self)
{
  for (guint i = 0; i < self->cells->len; i++) {
    SkbCell *cell = cell_at(self, g_array_index(self->cells, SkbPoint, i));
    if (cell->goal != SKB_GOAL_EXIT)
      cell->goal = SKB_GOAL_NONE;
  }
}

static void
add_exit(const Draft *self)
{
  for (int try = 0; try < MAX_TRIES && !skb_level_has_exit(self->level); try++) {
    SkbPoint at = pick_cell(self);
    if (takes_piece(self, at))
      cell_at(self, at)->goal = SKB_GOAL_EXIT;
  }
}

static gboolean
has_goal_for_box(const SkbLevel *level)
{
  for (gsize i = 0; i < skb_level_get_area(level); i++)
    if (core_goal_is_for_box(level->cells[i].goal))
      return TRUE;
  return FALSE;
}

static void
fill(const Draft *self, SkbTerrain terrain)
{
  for (guint i = 0; i < self->cells->len; i++)
    *cell_at(self, g_array_index(self->cells, SkbPoint, i)) = (SkbCell){.terrain = terrain};
}

static SkbPoint
get_middle(const Draft *self)
{
  return (SkbPoint){self->level->width / 2, self->level->height / 2};
}

/* Fills the board with wall, and carves a room from the middle outwards, in patches. */
static void
carve_room(Draft *self)
{
  fill(self, SKB_TERRAIN_WALL);
  g_array_set_size(self->cells, 0);
  for (int try = 0; try < LARGEST_ROOM * MAX_TRIES && self->cells->len < LARGEST_ROOM; try++) {
    SkbPoint corner = self->cells->len > 0 ? pick_cell(self) : get_middle(self);
    int across = pick(self, 0, 1) ? 1 : -1;
    int down = pick(self, 0, 1) ? 1 : -1;

    for (int i = 0; i < 6; i++) {
      SkbPoint at = {corner.x + across * (i % 3), corner.y + down * (i / 3)};
      if (!takes_terrain(self, at, SKB_TERRAIN_FLOOR) ||
          cell_at(self, at)->terrain != SKB_TERRAIN_WALL)
        continue;
      paint(self, at, SKB_TERRAIN_FLOOR);
      g_array_append_val(self->cells, at);
    }
  }
}

static void
draw_anew(Draft *self)
{
  const SkbOrder *order = self->order;
  guint terrains = (order->needed_terrains | order->wished_terrains) & order->terrains;

  if (self->cells->len > LARGEST_ROOM && !order->has_kept &&
      skb_order_is_free(order, get_middle(self)) && order->terrains & 1U << SKB_TERRAIN_WALL)
    carve_room(self);
  else
    fill(self, SKB_TERRAIN_FLOOR);

  int area = (int)self->cells->len;
  for (int i = pick(self, area / 12, area / 3); i > 0 && order->terrains & 1U << SKB_TERRAIN_WALL;
       i -= order->symmetry != SKB_SYMMETRY_NONE ? 2 : 1)
    paint(self, pick_cell(self), SKB_TERRAIN_WALL);

  if (pick(self, 0, terrains == 0 ? 1 : 4) == 0)
    terrains |= 1U << pick_terrain(self);
  for (int terrain = SKB_N_TERRAINS - 1; terrain > SKB_TERRAIN_WALL; terrain--)
    if (terrains & 1U << terrain)
      add_terrain(self, terrain);

  int n_boxes = pick(self, order->has_kept || area < 12 ? 1 : 2, area < 20 ? 2 : 3);
  for (int i = 0; i < n_boxes; i++)
    add_box(self, i > 0 || area < 12);
  if (skb_level_has_exit(order->base))
    add_exit(self);
}

/* Takes a random piece off the board, unless it is kept. Returns it and its shape. */
static SkbPiece
take_piece(const Draft *self, Shape *shape)
{
  SkbPoint at = pick_cell(self);

  for (guint i = 0; i < self->cells->len && cell_at(self, at)->piece == SKB_PIECE_NONE; i++)
    at = pick_cell(self);

  SkbPiece piece = cell_at(self, at)->piece;
  *shape = shapes[0];
  cell_at(self, at)->piece = SKB_PIECE_NONE;
  for (int i = 0; skb_piece_is_letter(piece) && i < (int)skb_level_get_area(self->level); i++) {
    SkbPoint tile = {i % self->level->width, i / self->level->width};
    if (cell_at(self, tile)->piece != piece)
      continue;
    cell_at(self, tile)->piece = SKB_PIECE_NONE;
    if (shape->n_tiles < MAX_TILES)
      shape->tiles[shape->n_tiles++] = skb_point_subtract(tile, at);
  }
  return piece;
}

static void
move_goal(const Draft *self)
{
  SkbCell *to = cell_at(self, pick_cell(self));

  for (guint i = 0; i < self->cells->len; i++) {
    SkbCell *from = cell_at(self, pick_cell(self));
    if (from->goal != SKB_GOAL_NONE && to->goal == SKB_GOAL_NONE &&
        skb_terrains[to->terrain].admits_box) {
      to->goal = from->goal;
      from->goal = SKB_GOAL_NONE;
    }
  }
}

static void
change_terrain(const Draft *self)
{
  SkbPoint at = pick_cell(self);
  SkbTerrain terrain =
      cell_at(self, at)->terrain != SKB_TERRAIN_FLOOR ? SKB_TERRAIN_FLOOR : pick_terrain(self);

  if (skb_terrains[terrain].has_channel)
    add_terrain(self, terrain);
  else
    paint(self, at, terrain);
}

static void
change_one_thing(const Draft *self, gboolean lacks_goals)
{
  int choice = pick(self, 0, 9);
  Shape shape;

  if (choice < 6) {
    change_terrain(self);
  } else if (choice < 8) {
    SkbPiece piece = take_piece(self, &shape);
    place(self, &shape, piece);
  } else if (choice == 8 && !lacks_goals) {
    move_goal(self);
  } else {
    if (pick(self, 0, 1))
      take_piece(self, &shape);
    add_box(self, TRUE);
  }
}

/* Walls up free cells along one edge of the room. */
static void
narrow(const Draft *self)
{
  SkbDirection side = pick(self, 0, SKB_N_DIRECTIONS - 1);

  for (int i = pick(self, 1, (int)self->cells->len / 3); i > 0; i--) {
    SkbPoint at = pick_cell(self);
    for (SkbPoint next = at; skb_level_get_terrain(self->level, next.x, next.y) != SKB_TERRAIN_WALL;
         next = skb_point_next(next, side))
      at = next;
    paint(self, at, SKB_TERRAIN_WALL);
  }
}

static void
vary(const Draft *self, gboolean lacks_goals)
{
  const SkbOrder *order = self->order;
  int most_changes = order->aim == SKB_AIM_REPAIR ? 3 : order->aim == SKB_AIM_SMALLER ? 2 : 8;

  if (lacks_goals)
    clear_goals(self);
  if (order->aim == SKB_AIM_SMALLER)
    narrow(self);
  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++)
    if (order->missing_terrains & 1U << terrain)
      add_terrain(self, terrain);
  for (int i = pick(self, order->aim != SKB_AIM_SMALLER, pick(self, 1, most_changes)); i > 0; i--)
    change_one_thing(self, lacks_goals);
}

SkbLevel *
skb_draft_new(const SkbOrder *order, GRand *random, gboolean *lacks_goals)
{
  g_autoptr(GArray) cells = g_array_copy(order->free_cells);
  Draft draft = {order, random, skb_level_copy(order->base), cells};

  /* A repair moves the goals only now and then, for a level that small changes do not mend. */
  *lacks_goals =
      order->aim == SKB_AIM_NEW || pick(&draft, 0, order->aim == SKB_AIM_REPAIR ? 200 : 1) == 0;
  /* A level that is won by its exit alone stays so. */
  if (order->aim != SKB_AIM_NEW && skb_level_has_exit(order->base) &&
      !has_goal_for_box(order->base))
    *lacks_goals = FALSE;
  if (order->aim == SKB_AIM_NEW)
    draw_anew(&draft);
  else
    vary(&draft, *lacks_goals);
  if (!skb_level_find_piece(draft.level, SKB_PIECE_PUSHER, NULL))
    place(&draft, &shapes[0], SKB_PIECE_PUSHER);
  return draft.level;
}
