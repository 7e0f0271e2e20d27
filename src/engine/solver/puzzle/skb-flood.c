/* The flood fill, where a search spends much of its time. */

#include "solver/puzzle/skb-puzzle-private.h"

static inline SkbBits
fill_word(SkbBits region, SkbBits open, int stride)
{
  SkbBits pairs = open & open >> 1;
  SkbBits fours = pairs & pairs >> 2;
  SkbBits fresh = 0;

  do {
    region |= fresh;
    /* The addition carries along each run of open cells, which fills it to the right at once. */
    region |= ((open + region) ^ open) & open;
    /* To the left it takes steps of 1, 2 and 4. */
    region |= region >> 1 & open;
    region |= region >> 2 & pairs;
    region |= region >> 4 & fours;
    fresh = (region << stride | region >> stride | region >> 1) & open & ~region;
  } while (fresh != 0);
  return region;
}

/* Fills a word at a time, and goes back to those that a neighbour spills into. */
static void
flood_by_words(const SkbPuzzle *self, const SkbBits *open, SkbBits *region, guint64 waiting)
{
  int stride = self->stride;
  int last = self->n_words - 1;

  while (waiting != 0) {
    int i = __builtin_ctzll(waiting);
    SkbBits word = fill_word(region[i], open[i], stride);

    waiting &= waiting - 1;
    region[i] = word;
    if (i > 0) {
      SkbBits spill = (word << 63 | word << (64 - stride)) & open[i - 1] & ~region[i - 1];
      region[i - 1] |= spill;
      waiting |= (guint64)(spill != 0) << (i - 1);
    }
    if (i < last) {
      SkbBits spill = (word >> 63 | word >> (64 - stride)) & open[i + 1] & ~region[i + 1];
      region[i + 1] |= spill;
      waiting |= (guint64)(spill != 0) << (i + 1);
    }
  }
}

static void
flood_by_cells(const SkbPuzzle *self, const SkbBits *open, int seed, SkbBits *region)
{
  int length = 0;

  self->queue[length++] = seed;
  for (int i = 0; i < length; i++) {
    for (int d = 0; d < SKB_N_DIRECTIONS; d++) {
      int next = self->queue[i] + self->delta[d];
      if (skb_bits_has(open, next) && !skb_bits_has(region, next)) {
        skb_bits_add(region, next);
        self->queue[length++] = next;
      }
    }
  }
  self->budget->work += length;
}

void
skb_puzzle_flood(const SkbPuzzle *self, const SkbBits *open, int seed, SkbBits *region)
{
  skb_bits_empty(region, self->n_words);
  skb_bits_add(region, seed);
  self->budget->work += 8 * self->n_words;
  if (self->stride < 64 && self->n_words <= 64 && skb_bits_has(open, seed))
    flood_by_words(self, open, region, (guint64)1 << (seed / 64));
  else
    flood_by_cells(self, open, seed, region);
}

int
skb_puzzle_count_regions(const SkbPuzzle *self, SkbBits *cells, SkbBits *region)
{
  int n_regions = 0;

  for (int i = 0; i < self->n_words; i++) {
    for (SkbBits seeds; (seeds = cells[i] & self->ordinary[i]) != 0; n_regions++) {
      skb_puzzle_flood(self, cells, i * 64 + __builtin_ctzll(seeds), region);
      skb_bits_subtract(cells, cells, region, self->n_words);
    }
  }
  return n_regions;
}
