#include "generator/skb-generator-private.h"

#include "generator/skb-materials-private.h"

#include <math.h>

/**
 * SkbGenerator:
 *
 * An order for levels.
 *
 * Every level that it gives is playable, has its fewest pushes proved and in range, its needs proved
 * and pinned, and its solution stored. It has no idle part outside what was kept. Where the order
 * allows it, a new level also starts clean, has goals in the shapes of its boxes, and takes a box
 * through what it needs.
 *
 * Since: 1.1
 */

G_DEFINE_BOXED_TYPE(SkbGenerator, skb_generator, skb_generator_ref, skb_generator_unref)

/**
 * skb_generator_new:
 *
 * Makes an order for new levels of 7×7 cells, with seed 0, for 30 seconds on all cores.
 *
 * Returns: (transfer full): the generator
 *
 * Since: 1.1
 */
SkbGenerator *
skb_generator_new(void)
{
  SkbGenerator *self = g_atomic_rc_box_new0(SkbGenerator);

  self->width = self->height = 7;
  self->kept = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  self->pins = g_ptr_array_new_with_free_func(g_free);
  self->max_difficulty = INFINITY;
  self->seconds = 30;
  return self;
}

/**
 * skb_generator_ref:
 * @self: a generator
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 *
 * Since: 1.1
 */
SkbGenerator *
skb_generator_ref(SkbGenerator *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
generator_clear(gpointer data)
{
  SkbGenerator *self = data;

  g_clear_pointer(&self->source, skb_level_unref);
  g_array_unref(self->kept);
  g_ptr_array_unref(self->pins);
}

/**
 * skb_generator_unref:
 * @self: (transfer full): a generator
 *
 * Drops a reference.
 *
 * Since: 1.1
 */
void
skb_generator_unref(SkbGenerator *self)
{
  g_atomic_rc_box_release_full(self, generator_clear);
}

/**
 * skb_generator_set_size:
 * @self: a generator
 * @width: columns
 * @height: rows
 *
 * Sets the size, with the outer wall, of levels that have no source.
 *
 * Since: 1.1
 */
void
skb_generator_set_size(SkbGenerator *self, int width, int height)
{
  g_return_if_fail(self != NULL);
  self->width = width;
  self->height = height;
}

/**
 * skb_generator_set_source:
 * @self: a generator
 * @level: any level, which is copied
 * @aim: what to make of it
 *
 * Starts from a level. Its size, push limit, weights and pins carry over.
 *
 * Since: 1.1
 */
void
skb_generator_set_source(SkbGenerator *self, const SkbLevel *level, SkbAim aim)
{
  g_return_if_fail(self != NULL && level != NULL && (guint)aim <= SKB_AIM_START);

  g_clear_pointer(&self->source, skb_level_unref);
  self->source = skb_level_copy(level);
  self->aim = aim;
}

/**
 * skb_generator_keep:
 * @self: a generator
 * @x: a column of the source
 * @y: a row of the source
 *
 * Leaves a cell as it is, and with it the rest of a box on it and the twin of a portal.
 *
 * Since: 1.1
 */
void
skb_generator_keep(SkbGenerator *self, int x, int y)
{
  g_return_if_fail(self != NULL);
  g_array_append_vals(self->kept, &(SkbPoint){x, y}, 1);
}

/**
 * skb_generator_add_need:
 * @self: a generator
 * @mechanic: a mechanic
 *
 * Asks for levels that cannot be won without it.
 *
 * Since: 1.1
 */
void
skb_generator_add_need(SkbGenerator *self, SkbMechanic mechanic)
{
  g_return_if_fail(self != NULL && (guint)mechanic < SKB_N_MECHANICS);
  skb_generator_add_pin(self, skb_mechanic_get_name(mechanic));
}

void
skb_generator_add_pin(SkbGenerator *self, const char *pin)
{
  g_return_if_fail(self != NULL && pin != NULL);
  g_ptr_array_add(self->pins, g_strdup(pin));
}

void
skb_generator_set_n_boxes(SkbGenerator *self, guint n_boxes)
{
  g_return_if_fail(self != NULL && n_boxes <= SKB_MAX_GENERATED_BOXES);
  self->n_boxes = n_boxes;
}

void
skb_generator_add_shape(SkbGenerator *self, SkbShape shape)
{
  g_return_if_fail(self != NULL && (guint)shape < SKB_N_SHAPES);
  self->shapes |= 1U << shape;
}

void
skb_generator_add_exit(SkbGenerator *self)
{
  g_return_if_fail(self != NULL);
  self->has_exit = TRUE;
}

void
skb_generator_set_difficulty(SkbGenerator *self, double least, double most)
{
  g_return_if_fail(self != NULL && least >= 0 && most >= 0);
  self->min_difficulty = least;
  self->max_difficulty = most;
}

/**
 * skb_generator_set_pushes:
 * @self: a generator
 * @fewest: the start of the range, from 1
 * @most: its end
 *
 * Sets the range of the fewest pushes. Without it, new levels take 5 to 20, and others any number.
 *
 * Since: 1.1
 */
void
skb_generator_set_pushes(SkbGenerator *self, guint fewest, guint most)
{
  g_return_if_fail(self != NULL && fewest > 0 && most > 0);
  self->min_pushes = fewest;
  self->max_pushes = most;
}

/**
 * skb_generator_set_allowed:
 * @self: a generator
 * @terrain: a terrain; plates go with gates, and ramps with ledges
 * @allowed: whether it may be added
 *
 * Chooses a material. Unless told, the generator uses walls, posts, spikes, what the source has, and
 * what the needs take.
 *
 * Since: 1.1
 */
void
skb_generator_set_allowed(SkbGenerator *self, SkbTerrain terrain, gboolean allowed)
{
  g_return_if_fail(self != NULL && (guint)terrain < SKB_N_TERRAINS);

  guint bit = 1U << skb_terrain_get_master(terrain);
  self->allowed = allowed ? self->allowed | bit : self->allowed & ~bit;
  self->forbidden = allowed ? self->forbidden & ~bit : self->forbidden | bit;
}

/**
 * skb_generator_set_symmetry:
 * @self: a generator
 * @symmetry: a symmetry
 *
 * Asks for symmetric walls. A variation is symmetric only in what it changes.
 *
 * Since: 1.1
 */
void
skb_generator_set_symmetry(SkbGenerator *self, SkbSymmetry symmetry)
{
  g_return_if_fail(self != NULL && (guint)symmetry <= SKB_SYMMETRY_HALF_TURN);
  self->symmetry = symmetry;
}

/**
 * skb_generator_set_seed:
 * @self: a generator
 * @seed: any number
 *
 * Picks the levels. Within a release, the same order and seed give the same ones, on any number of
 * threads, unless time runs out.
 *
 * Since: 1.1
 */
void
skb_generator_set_seed(SkbGenerator *self, guint32 seed)
{
  g_return_if_fail(self != NULL);
  self->seed = seed;
}

/**
 * skb_generator_set_limits:
 * @self: a generator
 * @seconds: for the whole order, or 0 for no limit
 * @n_threads: the most threads, or 0 for one on each core
 *
 * Bounds a run.
 *
 * Since: 1.1
 */
void
skb_generator_set_limits(SkbGenerator *self, double seconds, guint n_threads)
{
  g_return_if_fail(self != NULL && seconds >= 0);
  self->seconds = seconds;
  self->n_threads = n_threads;
}
