#include "solver/puzzle/skb-links-private.h"

#include "solver/puzzle/skb-specials-private.h"

SkbLinks *
skb_links_new(const SkbPuzzle *puzzle)
{
  SkbLinks *self = skb_budget_new(puzzle->budget, SkbLinks, 1);

  *self = (SkbLinks){
      .items = skb_budget_new(puzzle->budget, SkbLink, puzzle->specials->entries.length),
      .is_stale = TRUE,
      .ordinary = skb_puzzle_new_bits(puzzle),
      .region = skb_puzzle_new_bits(puzzle),
      .way_back = skb_puzzle_new_bits(puzzle),
  };
  return self;
}

const SkbLinks *
skb_state_get_links(const SkbState *self)
{
  const SkbVector *entries = &self->puzzle->specials->entries;
  SkbLinks *links = self->links;

  if (!links->is_stale)
    return links;
  links->is_stale = FALSE;
  links->length = 0;
  for (guint i = 0; i < entries->length; i++) {
    SkbPush entry = skb_vector_at(entries, SkbPush, i);
    SkbMovers movers = {entry.from};

    if (self->box_at[entry.from] < 0 && skb_state_try_move(self, &movers, entry.direction))
      links->items[links->length++] = (SkbLink){{entry.from, movers.pusher}, entry.direction};
  }
  return links;
}

static void
spread(const SkbState *self, int seed, SkbBits *reach)
{
  SkbLinks *links = self->links;

  skb_bits_add(reach, seed);
  if (skb_bits_has(links->ordinary, seed)) {
    skb_puzzle_flood(self->puzzle, links->ordinary, seed, links->region);
    skb_bits_unite(reach, links->region, self->puzzle->n_words);
  }
}

void
skb_state_follow_links(const SkbState *self, SkbSide side, int seed, SkbBits *reach)
{
  const SkbPuzzle *puzzle = self->puzzle;
  const SkbLinks *links = skb_state_get_links(self);

  for (int i = 0; i < puzzle->n_words; i++) {
    links->ordinary[i] = self->open[i] & puzzle->ordinary[i];
    reach[i] = 0;
  }
  spread(self, seed, reach);

  /* It goes round the list until a whole round has added nothing. */
  for (int i = 0, n_left = links->length; n_left > 0; n_left--) {
    const SkbLink *link = &links->items[i];

    if (skb_bits_has(reach, link->ends[side]) & !skb_bits_has(reach, link->ends[!side])) {
      spread(self, link->ends[!side], reach);
      n_left = links->length;
    }
    i = i + 1 < links->length ? i + 1 : 0;
    puzzle->budget->work++;
  }
}

const SkbBits *
skb_state_find_round_trips(const SkbState *self, SkbSide side, int seed, const SkbBits *reach)
{
  SkbBits *cells = self->links->way_back;

  skb_state_follow_links(self, !side, seed, cells);
  for (int i = 0; i < self->puzzle->n_words; i++)
    cells[i] &= reach[i];
  return cells;
}
