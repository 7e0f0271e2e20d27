#include "config.h"

#include "generator/skb-order-private.h"

#include "analysis/skb-kept-parts-internal.h"
#include "analysis/skb-pins-internal.h"
#include "solver/puzzle/skb-region-private.h"

#include <glib/gi18n-lib.h>

#define MIN_SIDE 3
#define MIN_ROOM 3 /* the pusher, a box and its goal */
#define PLAIN_TERRAINS (1U << SKB_TERRAIN_WALL | 1U << SKB_TERRAIN_POST | 1U << SKB_TERRAIN_SPIKES)

static const SkbTerrain terrain_of_need[SKB_N_MECHANICS] = {
    [SKB_MECHANIC_BOX_ON_SPIKES] = SKB_TERRAIN_SPIKES,
    [SKB_MECHANIC_PUSHER_ON_POST] = SKB_TERRAIN_POST,
    [SKB_MECHANIC_SLIDE] = SKB_TERRAIN_ICE,
    [SKB_MECHANIC_PORTAL] = SKB_TERRAIN_PORTAL,
    [SKB_MECHANIC_FALL] = SKB_TERRAIN_PIT,
    [SKB_MECHANIC_GATE] = SKB_TERRAIN_GATE,
};

static gboolean G_GNUC_PRINTF(2, 3) refuse(GError **error, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(SKB_ERROR, SKB_ERROR_INVALID, format, arguments));
  va_end(arguments);
  return FALSE;
}

static SkbLevel *
new_empty_room(int width, int height)
{
  SkbLevel *level = skb_level_new(width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (x == 0 || y == 0 || x == width - 1 || y == height - 1)
        skb_level_cell(level, x, y)->terrain = SKB_TERRAIN_WALL;
  return level;
}

static SkbLevel *
dup_puzzle(const SkbLevel *source)
{
  SkbLevel *level = skb_level_new(source->width, source->height);

  memcpy(level->cells, source->cells, skb_level_get_area(source) * sizeof(SkbCell));
  memcpy(level->extra_weights, source->extra_weights, sizeof level->extra_weights);
  level->push_limit = source->push_limit;
  return level;
}

/* The source's puzzle, with its pins that name no mechanic. Those that do are the order's needs. */
static SkbLevel *
dup_base(const SkbLevel *source)
{
  SkbLevel *level = dup_puzzle(source);
  g_auto(GStrv) pins = skb_level_list_pins(source);
  g_autofree char *needs = g_strjoinv(" ", pins);

  skb_level_set_needs(level, needs);
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    skb_level_set_pinned(level, mechanic, FALSE);
  return level;
}

/* A wall may go if that opens nothing to the outside. */
static gboolean
may_change(const SkbLevel *level, const SkbRegion *rooms, SkbPoint cell)
{
  if (skb_level_cell(level, cell.x, cell.y)->terrain != SKB_TERRAIN_WALL)
    return rooms == NULL || skb_region_has(rooms, cell.x, cell.y);

  for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
    SkbPoint next = skb_point_next(cell, direction);
    if (!skb_level_contains(level, next.x, next.y) ||
        (skb_level_cell(level, next.x, next.y)->terrain != SKB_TERRAIN_WALL && rooms != NULL &&
         !skb_region_has(rooms, next.x, next.y)))
      return FALSE;
  }
  return TRUE;
}

static void
keep_with_partners(SkbOrder *self, SkbPoint at)
{
  const SkbCell *kept = skb_level_cell(self->base, at.x, at.y);

  for (gsize i = 0; i < skb_level_get_area(self->base); i++) {
    const SkbCell *cell = &self->base->cells[i];
    if (cell == kept || (skb_piece_is_letter(kept->piece) && cell->piece == kept->piece) ||
        (kept->terrain == SKB_TERRAIN_PORTAL && cell->terrain == SKB_TERRAIN_PORTAL &&
         cell->channel_index == kept->channel_index))
      self->is_free[i] = FALSE;
  }
}

static gboolean
find_free_cells(SkbOrder *self, const GArray *kept, GError **error)
{
  const SkbLevel *base = self->base;
  int area = (int)skb_level_get_area(base);
  g_autoptr(SkbRegion) rooms =
      skb_level_find_piece(base, SKB_PIECE_PUSHER, NULL) ? skb_region_new_rooms(base) : NULL;

  self->is_free = g_new(gboolean, area);
  for (int i = 0; i < area; i++)
    self->is_free[i] = may_change(base, rooms, (SkbPoint){i % base->width, i / base->width});
  for (guint i = 0; i < kept->len; i++) {
    SkbPoint cell = g_array_index(kept, SkbPoint, i);
    if (!skb_level_contains(base, cell.x, cell.y))
      return refuse(error, _("The cell %d,%d is to be kept, but lies outside the board"), cell.x,
                    cell.y);
    keep_with_partners(self, cell);
  }

  self->has_kept = kept->len > 0;
  self->free_cells = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  for (int i = 0; i < area; i++)
    if (self->is_free[i])
      g_array_append_vals(self->free_cells, &(SkbPoint){i % base->width, i / base->width}, 1);
  if (self->has_kept)
    return self->free_cells->len > 0 ||
           refuse(error, _("Every cell is kept, so nothing can change"));
  return self->free_cells->len >= MIN_ROOM ||
         refuse(error, _("The board has no room for a pusher, a box and a goal"));
}

static gboolean
settle_needs(SkbOrder *self, const SkbGenerator *generator, GError **error)
{
  guint present = 0;

  for (gsize i = 0; i < skb_level_get_area(self->base); i++)
    present |= 1U << self->base->cells[i].terrain;

  self->needs = generator->needs;
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++) {
    SkbTerrain terrain = terrain_of_need[mechanic];

    if (generator->source != NULL && skb_level_get_pinned(generator->source, mechanic))
      self->needs |= 1U << mechanic;
    if (!(self->needs & 1U << mechanic) || terrain == SKB_TERRAIN_FLOOR)
      continue;
    if (generator->forbidden & ~present & 1U << terrain)
      return refuse(error, _("The need “%s” takes a material that is not allowed: %s"),
                    skb_mechanic_get_name(mechanic), skb_terrain_get_label(terrain));
    self->needed_terrains |= 1U << terrain;
  }
  /* No need names a ledge or a gap, so a new level tries for them whenever they are at hand. */
  self->wished_terrains =
      (present | generator->allowed) & (1U << SKB_TERRAIN_LEDGE | 1U << SKB_TERRAIN_GAP);
  self->missing_terrains = self->needed_terrains & ~present;
  self->terrains = (PLAIN_TERRAINS | present | self->needed_terrains | generator->allowed) &
                   ~(generator->forbidden | 1U << SKB_TERRAIN_FLOOR | 1U << SKB_TERRAIN_PLATE |
                     1U << SKB_TERRAIN_RAMP);
  if (self->terrains & 1U << SKB_TERRAIN_LEDGE)
    self->terrains |= 1U << SKB_TERRAIN_RAMP;

  if (self->needs & 1U << SKB_MECHANIC_CHAIN && self->base->push_limit == 1)
    return refuse(error, _("No level with a push limit of 1 can need a chain push"));
  return TRUE;
}

gboolean
skb_order_init(SkbOrder *self, const SkbGenerator *generator, GError **error)
{
  const SkbLevel *source = generator->source;
  int width = source != NULL ? source->width : generator->width;
  int height = source != NULL ? source->height : generator->height;

  if (MAX(width, height) > SKB_MAX_GENERATED_SIDE ||
      (source == NULL && MIN(width, height) < MIN_SIDE))
    return refuse(error, _("A generated board has from %d to %d cells a side, with its outer wall"),
                  MIN_SIDE, SKB_MAX_GENERATED_SIDE);
  if (generator->min_pushes > generator->max_pushes)
    return refuse(error, _("No number of pushes is at least %u and at most %u"),
                  generator->min_pushes, generator->max_pushes);

  *self = (SkbOrder){
      .base = source != NULL ? dup_base(source) : new_empty_room(width, height),
      .aim = generator->aim,
      .scenery = source != NULL ? skb_level_list_kept_parts(source) : NULL,
      .symmetry = generator->symmetry,
      .min_pushes = generator->min_pushes,
      .max_pushes = generator->max_pushes,
      .seed = generator->seed,
  };
  if (self->max_pushes == 0) {
    self->min_pushes = self->aim == SKB_AIM_NEW ? 5 : 1;
    self->max_pushes = self->aim == SKB_AIM_NEW ? 20 : G_MAXINT;
  }
  return find_free_cells(self, generator->kept, error) && settle_needs(self, generator, error);
}

void
skb_order_clear(SkbOrder *self)
{
  g_clear_pointer(&self->base, skb_level_unref);
  g_clear_pointer(&self->scenery, g_array_unref);
  g_clear_pointer(&self->free_cells, g_array_unref);
  g_free(self->is_free);
}

SkbPoint
skb_order_mirror(const SkbOrder *self, SkbPoint cell)
{
  SkbPoint mirror = cell;

  if (self->symmetry == SKB_SYMMETRY_LEFT_RIGHT || self->symmetry == SKB_SYMMETRY_HALF_TURN)
    mirror.x = self->base->width - 1 - cell.x;
  if (self->symmetry == SKB_SYMMETRY_TOP_BOTTOM || self->symmetry == SKB_SYMMETRY_HALF_TURN)
    mirror.y = self->base->height - 1 - cell.y;
  return skb_order_is_free(self, mirror) ? mirror : cell;
}
