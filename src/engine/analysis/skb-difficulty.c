#include "analysis/skb-difficulty-private.h"

/**
 * SkbDifficulty:
 *
 * An estimate of how hard a level is for people, and the figures behind it.
 *
 * Since: 1.1
 */

G_DEFINE_BOXED_TYPE(SkbDifficulty, skb_difficulty, skb_difficulty_ref, skb_difficulty_unref)

/**
 * skb_difficulty_ref:
 * @self: an estimate
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 *
 * Since: 1.1
 */
SkbDifficulty *
skb_difficulty_ref(SkbDifficulty *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
difficulty_clear(gpointer data)
{
  SkbDifficulty *self = data;

  g_free(self->solution);
  g_array_unref(self->choices);
}

/**
 * skb_difficulty_unref:
 * @self: (transfer full): an estimate
 *
 * Drops a reference.
 *
 * Since: 1.1
 */
void
skb_difficulty_unref(SkbDifficulty *self)
{
  g_atomic_rc_box_release_full(self, difficulty_clear);
}

/**
 * skb_difficulty_get:
 * @self: an estimate
 * @measure: which figure
 *
 * Reads a figure.
 *
 * Returns: its value
 *
 * Since: 1.1
 */
double
skb_difficulty_get(const SkbDifficulty *self, SkbMeasure measure)
{
  g_return_val_if_fail(self != NULL && (guint)measure < SKB_N_MEASURES, 0);
  return self->measures[measure];
}

/**
 * skb_difficulty_is_sampled:
 * @self: an estimate
 *
 * Tells whether only the positions near one solution were looked at. A position then counts as lost
 * if no way from it to a win was seen.
 *
 * Returns: whether the level had too many positions to see them all
 *
 * Since: 1.1
 */
gboolean
skb_difficulty_is_sampled(const SkbDifficulty *self)
{
  g_return_val_if_fail(self != NULL, FALSE);
  return self->is_sampled;
}

/**
 * skb_difficulty_get_solution:
 * @self: an estimate
 *
 * Gets the solution that the figures speak of.
 *
 * Returns: LURD moves, with pushes in capitals
 *
 * Since: 1.1
 */
const char *
skb_difficulty_get_solution(const SkbDifficulty *self)
{
  g_return_val_if_fail(self != NULL, "");
  return self->solution;
}

/**
 * skb_difficulty_get_choices:
 * @self: an estimate
 * @push: which push of the solution, from 0
 * @n_winnable: (out): how many of the pushes leave a level that can be won
 *
 * Counts the pushes that the player could make instead, this one included.
 *
 * Returns: their number
 *
 * Since: 1.1
 */
guint
skb_difficulty_get_choices(const SkbDifficulty *self, guint push, guint *n_winnable)
{
  g_return_val_if_fail(self != NULL && n_winnable != NULL && push < self->choices->len, 0);

  const SkbChoices *choices = &g_array_index(self->choices, SkbChoices, push);
  *n_winnable = choices->n_living;
  return choices->n_pushes;
}
