#include "solver/search/skb-novelty-private.h"

#define FIRST_BITS (1 << 16)
#define MAX_BITS (1 << 28)

void
skb_novelty_init(SkbNovelty *self, SkbBudget *budget)
{
  *self = (SkbNovelty){budget, skb_budget_new(budget, SkbBits, FIRST_BITS / 64), FIRST_BITS};
}

void
skb_novelty_forget(SkbNovelty *self)
{
  skb_budget_release(self->budget, self->seen);
  skb_novelty_init(self, self->budget);
}

/* Replaces a full table with a larger, empty one. */
static void
grow(SkbNovelty *self)
{
  guint n_bits = MIN(self->n_bits * 16ULL, MAX_BITS);
  SkbBits *seen = skb_budget_try(self->budget, n_bits / 8);

  if (seen == NULL)
    return;
  skb_budget_release(self->budget, self->seen);
  *self = (SkbNovelty){self->budget, seen, n_bits};
}

gboolean
skb_novelty_note(SkbNovelty *self, guint64 item)
{
  if (self->n_set > self->n_bits / 4)
    grow(self);

  guint bit = (item * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)) >> 36 & (self->n_bits - 1);
  gboolean unseen = !skb_bits_has(self->seen, bit);

  skb_bits_add(self->seen, bit);
  self->n_set += unseen;
  return unseen;
}

static guint64
place_of(const SkbState *state, int box)
{
  guint64 place = (guint64)state->puzzle->kind_of[box]->first_box << 16 | state->anchors[box];

  place *= G_GUINT64_CONSTANT(0xd6e8feb86659fd93);
  return place ^ place >> 32;
}

int
skb_novelty_rate(SkbNovelty *self, const SkbState *state, guint score)
{
  guint64 salt = score * G_GUINT64_CONSTANT(0xa0761d6478bd642f);
  gboolean has_new_place = FALSE;
  gboolean has_new_pair = FALSE;

  for (int i = 0; i < state->group_size; i++) {
    guint64 moved = place_of(state, state->group[i]) + salt;
    has_new_place |= skb_novelty_note(self, moved);
    for (int box = 0; box < state->puzzle->n_boxes; box++)
      has_new_pair |= skb_novelty_note(self, moved + place_of(state, box));
    self->budget->work += 2 * state->puzzle->n_boxes;
  }
  return has_new_place ? 0 : has_new_pair ? 1 : 2;
}
