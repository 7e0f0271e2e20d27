/* Gotoh's alignment, in which a run of added or removed lines has a price of its own. */

#include "formats/tiled/skb-line-match-private.h"

/* How many lines an exchange can move another by, beyond the change of size. */
#define FARTHEST_EXCHANGE 64

#define UNREACHED (G_MAXINT64 / 2)

typedef enum {
  STEP_ADD,
  STEP_REMOVE,
  STEP_KEEP,
  N_STEPS,
} Step;

/* The cheapest ways to match so many old lines with so many new ones, by their last step. */
typedef struct {
  gint64 costs[N_STEPS];
} Ways;

void
skb_signature_add(SkbSignature *self, guint32 thing)
{
  guint32 hash = thing * 0x9e3779b1U;
  guint32 bit = ((hash ^ hash >> 15) * 0x85ebca6bU >> 16) % (SKB_SIGNATURE_WORDS * 64);

  self->words[bit / 64] ^= (guint64)1 << bit % 64;
}

static gint64
count_differences(const SkbSignature *a, const SkbSignature *b)
{
  gint64 count = 0;

  for (int i = 0; i < SKB_SIGNATURE_WORDS; i++)
    count += __builtin_popcountll(a->words[i] ^ b->words[i]);
  return count;
}

/* A change of size needs a run somewhere. An exchange does not, and must not be mistaken for a few
 * things that were moved by hand. */
static gint64
price_run(gboolean exchanges, gboolean is_at_edge)
{
  if (exchanges)
    return (is_at_edge ? 8 : 16) * SKB_COST_POINT;
  return (is_at_edge ? 1 : 3) * SKB_COST_POINT;
}

static gint64
price_line(const SkbSignature *line, gboolean exchanges)
{
  return count_differences(line, &(SkbSignature){0}) * (exchanges ? 2 : 1) * SKB_COST_POINT;
}

/* The cost of taking @step after the best of the ways @before, whose last step goes to @previous.
 * Of equal ways, the one with its runs latest wins, since that moves the fewest lines. */
static gint64
take_step(const Ways *before, Step step, gint64 run_price, guint8 *previous)
{
  gint64 best = UNREACHED;

  for (Step last = 0; last < N_STEPS; last++) {
    gint64 cost = before->costs[last] + (last != step ? run_price : 0);
    if (cost < best) {
      best = cost;
      *previous = last;
    }
  }
  return best;
}

static void
trace_back(SkbLineMatch *self, const guint8 *previous, const Ways *end)
{
  guint8 step = STEP_KEEP;

  take_step(end, STEP_KEEP, 0, &step);
  for (int i = self->n_old, j = self->n_new; i > 0;) {
    guint8 before = previous[(i * (self->n_new + 1) + j) * N_STEPS + step];

    j -= step != STEP_REMOVE;
    if (step != STEP_ADD)
      self->to[--i] = (gint16)(step == STEP_KEEP ? j : SKB_LINE_REMOVED);
    step = before;
  }
}

void
skb_line_match_find(SkbLineMatch *self, const SkbSignature *old, const SkbSignature *fresh,
                    const guint *art, gboolean exchanges)
{
  static const Ways none = {{UNREACHED, UNREACHED, UNREACHED}};
  int growth = self->n_new - self->n_old;
  int reach = exchanges ? FARTHEST_EXCHANGE : 0;
  gsize n_places = self->n_new + 1;
  g_autofree guint8 *previous = g_new0(guint8, (self->n_old + 1) * n_places * N_STEPS);
  g_autofree Ways *ways = g_new0(Ways, n_places);

  for (gsize j = 0; j < n_places; j++)
    ways[j] = none;
  for (int i = 0; i <= self->n_old; i++) {
    int first = MAX(0, i + MIN(growth, 0) - reach);
    int last = MIN(self->n_new, i + MAX(growth, 0) + reach);
    Ways diagonal = first > 0 ? ways[first - 1] : none;

    for (int j = first; j <= last; j++) {
      guint8 *from = &previous[(i * n_places + j) * N_STEPS];
      Ways here = none;

      if (i == 0 && j == 0)
        here.costs[STEP_KEEP] = 0;
      if (i > 0 && j > 0)
        here.costs[STEP_KEEP] = take_step(&diagonal, STEP_KEEP, 0, &from[STEP_KEEP]) +
                                2 * SKB_COST_POINT * count_differences(&old[i - 1], &fresh[j - 1]);
      if (i > 0 && (exchanges || growth < 0))
        here.costs[STEP_REMOVE] =
            take_step(&ways[j], STEP_REMOVE, price_run(exchanges, j == 0 || j == self->n_new),
                      &from[STEP_REMOVE]) +
            price_line(&old[i - 1], exchanges) + art[i - 1];
      if (j > first && (exchanges || growth > 0))
        here.costs[STEP_ADD] =
            take_step(&ways[j - 1], STEP_ADD, price_run(exchanges, i == 0 || i == self->n_old),
                      &from[STEP_ADD]) +
            price_line(&fresh[j - 1], exchanges);
      diagonal = ways[j];
      ways[j] = here;
    }
  }
  trace_back(self, previous, &ways[self->n_new]);
}

void
skb_line_match_shift(SkbLineMatch *self, int shift)
{
  for (int i = 0; i < self->n_old; i++)
    self->to[i] =
        (gint16)(i + shift >= 0 && i + shift < self->n_new ? i + shift : SKB_LINE_REMOVED);
}

gboolean
skb_line_match_exchanges(const SkbLineMatch *self)
{
  int n_kept = 0;

  for (int i = 0; i < self->n_old; i++)
    n_kept += self->to[i] != SKB_LINE_REMOVED;
  return n_kept < MIN(self->n_old, self->n_new);
}

gint64
skb_line_match_get_cost(const SkbLineMatch *self, const guint *art)
{
  gboolean exchanges = skb_line_match_exchanges(self);
  int last_kept = -1;
  gint64 cost = 0;

  for (int i = 0; i <= self->n_old; i++) {
    int place = i < self->n_old ? self->to[i] : self->n_new;
    if (place == SKB_LINE_REMOVED) {
      cost += art[i];
      continue;
    }

    int n_runs = (i > last_kept + 1) + (place > (last_kept >= 0 ? self->to[last_kept] + 1 : 0));
    cost += n_runs * price_run(exchanges, last_kept < 0 || i == self->n_old);
    last_kept = i;
  }
  return cost;
}

void
skb_line_match_mark_kept(const SkbLineMatch *self, gboolean *is_kept)
{
  for (int i = 0; i < self->n_old; i++)
    if (self->to[i] != SKB_LINE_REMOVED)
      is_kept[self->to[i]] = TRUE;
}
