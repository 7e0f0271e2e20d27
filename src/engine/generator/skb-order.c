#include "config.h"

#include "generator/skb-order-private.h"

#include "analysis/skb-kept-parts-internal.h"
#include "analysis/skb-pins-internal.h"
#include "generator/skb-materials-private.h"
#include "generator/skb-shapes-private.h"
#include "model/skb-pin-private.h"
#include "solver/puzzle/skb-region-private.h"

#include <glib/gi18n-lib.h>

#define MIN_SIDE 3
#define MIN_ROOM 3 /* the pusher, a box and its goal */

/* Floor for a fact that takes none. */
static const SkbTerrain terrain_of_verb[SKB_VERB_AT + 1] = {
    [SKB_VERB_BOX_ON_SPIKES] = SKB_TERRAIN_SPIKES,
    [SKB_VERB_PUSHER_ON_POST] = SKB_TERRAIN_POST,
    [SKB_VERB_SLIDE] = SKB_TERRAIN_ICE,
    [SKB_VERB_PORTAL] = SKB_TERRAIN_PORTAL,
    [SKB_VERB_FALL] = SKB_TERRAIN_PIT,
    [SKB_VERB_GATE] = SKB_TERRAIN_GATE,
    [SKB_VERB_SQUEEZE] = SKB_TERRAIN_GAP,
    [SKB_VERB_CLIMB] = SKB_TERRAIN_LEDGE,
    [SKB_VERB_DROP] = SKB_TERRAIN_LEDGE,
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

static void
note_piece(SkbOrder *self, SkbWho who, gboolean is_small)
{
  if (skb_piece_is_letter(who)) {
    self->needed_letters |= 1U << (who - 'A');
    self->small_letters |= (guint)is_small << (who - 'A');
  }
  self->needs_crate |= who == SKB_PIECE_CRATE;
  self->wants_crate |= is_small && who != SKB_PIECE_PUSHER && !skb_piece_is_letter(who);
}

static gboolean
note_fact(SkbOrder *self, const SkbFact *fact, const char *word, guint banned, GError **error)
{
  SkbTerrain terrain = terrain_of_verb[fact->verb];
  gboolean is_chain = fact->verb == SKB_VERB_CHAIN ||
                      (fact->verb == SKB_VERB_PUSH && fact->who != SKB_PIECE_PUSHER &&
                       fact->whom != SKB_PIECE_PUSHER);

  if (terrain != SKB_TERRAIN_FLOOR && banned & 1U << terrain)
    return refuse(error, _("The need “%s” takes a material that is not allowed: %s"), word,
                  skb_terrain_get_label(terrain));
  if (is_chain && self->base->push_limit == 1)
    return refuse(error, _("No level with a push limit of 1 can need a chain push"));
  if ((fact->verb == SKB_VERB_FALL && fact->who == SKB_PIECE_PUSHER) ||
      (fact->verb == SKB_VERB_PUSH && fact->who == fact->whom && fact->who != SKB_WHO_BOX &&
       fact->who != SKB_PIECE_CRATE))
    return refuse(error, _("The need “%s” asks for what the rules never do"), word);
  if (fact->verb == SKB_VERB_AT) {
    if (!skb_level_contains(self->base, fact->cell.x, fact->cell.y) ||
        (!skb_order_is_free(self, fact->cell) &&
         skb_level_is_solid(self->base, fact->cell.x, fact->cell.y)))
      return refuse(error, _("The need “%s” names a cell outside the room"), word);
    self->middle = fact->cell;
  }
  note_piece(self, fact->who, skb_terrains[terrain].lets_through);
  note_piece(self, fact->whom, FALSE);
  if (self->shapes != 0 && !(self->shapes & 1U << SKB_SHAPE_CRATE) && !self->has_kept &&
      (self->needs_crate || (skb_terrains[terrain].lets_through && fact->who != SKB_WHO_ANY &&
                             fact->who != SKB_PIECE_PUSHER)))
    return refuse(error, _("The need “%s” takes a crate, which is not among the shapes"), word);
  if (terrain != SKB_TERRAIN_FLOOR)
    self->needed_terrains |= 1U << terrain;

  guint n_named = __builtin_popcount(self->needed_letters) + self->needs_crate;
  if (self->n_boxes > 0 && (n_named > self->n_boxes || (is_chain && self->n_boxes == 1)))
    return refuse(error, _("The need “%s” takes more boxes than were asked for"), word);
  return TRUE;
}

/* Has a box do what the pin leaves to any piece, and returns whether there was such a thing. */
static gboolean
give_to_boxes(SkbPin *pin)
{
  gboolean is_open = FALSE;

  for (SkbFact *fact = pin->facts; fact < pin->facts + pin->n_facts; fact++) {
    if (fact->who == SKB_WHO_ANY && fact->verb >= SKB_VERB_SLIDE && fact->verb != SKB_VERB_FALL) {
      fact->who = SKB_WHO_BOX;
      is_open = TRUE;
    }
  }
  return is_open;
}

char *
skb_terrain_dup_pin(SkbTerrain terrain)
{
  for (SkbVerb verb = SKB_VERB_AT; terrain != SKB_TERRAIN_FLOOR && verb > 0; verb--) {
    SkbPin pin = {.facts = {{verb}}, .n_facts = 1, .then = 1};

    if (terrain_of_verb[verb] == terrain) {
      give_to_boxes(&pin);
      return skb_pin_to_word(&pin);
    }
  }
  return NULL;
}

/* @banned has the terrains that the base lacks, and may not get. */
static gboolean
settle_pins(SkbOrder *self, const SkbGenerator *generator, guint banned, GError **error)
{
  g_autoptr(GString) needs =
      g_string_new(generator->source != NULL ? skb_level_get_needs(generator->source) : "");
  g_autoptr(GStrvBuilder) wishes = g_strv_builder_new();
  SkbPin pin;

  for (guint i = 0; i < generator->pins->len; i++) {
    const char *word = generator->pins->pdata[i];

    if (!skb_pin_parse(&pin, word))
      return refuse(error, _("“%s” is not a pin: write it as in chain, slide:box or fall..portal"),
                    word);
    g_string_append_printf(needs, " %s", word);
  }
  skb_level_set_needs(self->base, needs->str);
  self->pins = skb_level_list_pins(self->base);

  g_autofree char *known = g_strjoinv(" ", self->pins);
  skb_level_set_needs(self->base, known);
  for (char **word = self->pins; *word != NULL; word++) {
    skb_pin_parse(&pin, *word);
    for (guint i = 0; i < pin.n_facts; i++)
      if (!note_fact(self, &pin.facts[i], *word, banned, error))
        return FALSE;

    g_autofree char *wish = give_to_boxes(&pin) ? skb_pin_to_word(&pin) : NULL;
    if (wish != NULL)
      g_strv_builder_add(wishes, wish);
  }
  self->wishes = g_strv_builder_end(wishes);
  return TRUE;
}

static gboolean
settle_materials(SkbOrder *self, const SkbGenerator *generator, GError **error)
{
  guint present = 0;
  guint plain = 0;

  for (gsize i = 0; i < skb_level_get_area(self->base); i++)
    present |= 1U << skb_terrain_get_master(self->base->cells[i].terrain);
  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++)
    plain |= skb_terrain_is_plain(terrain) << terrain;
  if (!settle_pins(self, generator,
                   self->aim == SKB_AIM_START ? ~present : generator->forbidden & ~present, error))
    return FALSE;

  self->missing_terrains = self->needed_terrains & ~present;
  self->terrains = (plain | present | self->needed_terrains | generator->allowed) &
                   ~(generator->forbidden | 1U << SKB_TERRAIN_FLOOR);
  self->wished_terrains = self->terrains & ~plain;
  return TRUE;
}

static gboolean
check_boxes(const SkbOrder *self, GError **error)
{
  if (self->aim == SKB_AIM_START && !skb_level_check_playable(self->base, error))
    return FALSE;
  if (self->aim == SKB_AIM_START && !skb_order_has_its_parts(self, self->base))
    return refuse(
        error, _("A new start keeps the level’s boxes and goals, but the order asks for others"));
  if (self->base->push_limit == 1 && (self->shapes & ~(1U << SKB_SHAPE_CRATE)) != 0)
    return refuse(error, _("A level with a push limit of 1 gets only crates"));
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
  if (generator->min_difficulty > generator->max_difficulty)
    return refuse(error, _("No difficulty is at least %g and at most %g"),
                  generator->min_difficulty, generator->max_difficulty);

  gboolean rests_on_cells =
      source != NULL && (generator->aim != SKB_AIM_NEW || generator->kept->len > 0);
  *self = (SkbOrder){
      .base = source != NULL ? dup_puzzle(source) : new_empty_room(width, height),
      .aim = generator->aim,
      .scenery = rests_on_cells ? skb_level_list_kept_parts(source) : NULL,
      .symmetry = generator->symmetry,
      .has_exit = generator->has_exit || (source != NULL && skb_level_has_exit(source)),
      .n_boxes = generator->n_boxes,
      .shapes = generator->shapes,
      .min_pushes = generator->min_pushes,
      .max_pushes = generator->max_pushes,
      .min_difficulty = generator->min_difficulty,
      .max_difficulty = generator->max_difficulty,
      .seed = generator->seed,
      .middle = {width / 2, height / 2},
  };
  if (self->max_pushes == 0) {
    self->min_pushes = self->aim == SKB_AIM_NEW ? 5 : 1;
    self->max_pushes = self->aim == SKB_AIM_NEW ? 20 : G_MAXINT;
  }
  return find_free_cells(self, generator->kept, error) &&
         settle_materials(self, generator, error) && check_boxes(self, error);
}

void
skb_order_clear(SkbOrder *self)
{
  g_clear_pointer(&self->base, skb_level_unref);
  g_clear_pointer(&self->scenery, g_array_unref);
  g_clear_pointer(&self->free_cells, g_array_unref);
  g_clear_pointer(&self->base_difficulty, skb_difficulty_unref);
  g_strfreev(self->pins);
  g_strfreev(self->wishes);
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

gboolean
skb_order_has_its_parts(const SkbOrder *self, const SkbLevel *level)
{
  g_autoptr(GArray) parts = skb_level_list_parts(level);
  guint n_boxes = 0;
  guint n_free = 0;
  guint shapes = 0;

  for (guint i = 0; i < parts->len; i++) {
    const SkbPart *part = &g_array_index(parts, SkbPart, i);

    n_boxes += part->kind == SKB_PART_KIND_BOX;
    if (part->kind != SKB_PART_KIND_BOX || self->shapes == 0 ||
        !skb_order_is_free(self, part->cell))
      continue;

    SkbOutline outline = skb_outline_read(level, part->cell);
    guint shape = skb_outline_get_shape(&outline);
    if (!(shape & self->shapes))
      return FALSE;
    shapes |= shape;
    n_free++;
  }
  return (self->n_boxes == 0 || n_boxes == self->n_boxes) &&
         (shapes == self->shapes || (guint)__builtin_popcount(shapes) == n_free) &&
         (!self->has_exit || skb_level_has_exit(level));
}
