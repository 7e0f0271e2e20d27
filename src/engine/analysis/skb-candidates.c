/* The facts that a pin may use are held as one large pin, so that a replay says which of them are
 * true of each move. A candidate is a set of up to three of them, or an order of two. */

#include "analysis/skb-candidates-private.h"

#include "model/skb-level-private.h"
#include "rules/skb-move-facts-private.h"

#define MOST_DETOURS 16
#define ORDER_WEIGHT 2
#define MOMENT_WEIGHT 3
#define LEAST_SCORE 4

typedef struct {
  SkbFactSet first;
  SkbFactSet then;
} Candidate;

struct _SkbCandidates {
  const SkbLevel *level;
  SkbPin all;
  int weights[SKB_MAX_PIN_FACTS];
  GArray *open; /* Candidate */
  Candidate taken;
  SkbFactSet common;  /* the facts that every solution seen has */
  SkbFactSet said;    /* the facts that the accepted ones have, or imply */
  SkbFactSet ordered; /* those that accepted orders have */
};

static SkbFactSet
set_of(guint index)
{
  return (SkbFactSet)1 << index;
}

/* How far the fact's cell lies outside the smallest rectangle that holds the box's start and the
 * goals that it could cover. A box may well pass the cells inside on its way. */
static int
measure_detour(const SkbLevel *level, const SkbFact *fact)
{
  SkbPoint low = {G_MAXINT, G_MAXINT};
  SkbPoint high = {0, 0};

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      const SkbCell *cell = skb_level_cell(level, x, y);

      if (cell->piece == fact->who || cell->goal == fact->who || cell->goal == SKB_GOAL_PLAIN) {
        low = (SkbPoint){MIN(low.x, x), MIN(low.y, y)};
        high = (SkbPoint){MAX(high.x, x), MAX(high.y, y)};
      }
    }
  }
  return ABS(fact->cell.x - CLAMP(fact->cell.x, low.x, high.x)) +
         ABS(fact->cell.y - CLAMP(fact->cell.y, low.y, high.y));
}

static void
add_fact(SkbCandidates *self, SkbFact fact, int bonus)
{
  gboolean is_chain =
      fact.verb == SKB_VERB_PUSH && fact.who == SKB_WHO_BOX && fact.whom == fact.who;

  if (self->all.n_facts == SKB_MAX_PIN_FACTS || skb_fact_weigh(&fact) == 0 || is_chain)
    return;
  for (guint i = 0; i < self->all.n_facts; i++)
    if (memcmp(&self->all.facts[i], &fact, sizeof fact) == 0)
      return;
  self->weights[self->all.n_facts] = skb_fact_weigh(&fact) + bonus;
  self->all.facts[self->all.n_facts++] = fact;
}

/* Another solution may do the same with another piece. */
static void
add_wider_facts(SkbCandidates *self, SkbFact fact)
{
  if (skb_who_is_box(fact.who))
    add_fact(self, (SkbFact){fact.verb, SKB_WHO_BOX, fact.whom}, 0);
  if (fact.verb == SKB_VERB_PUSH)
    add_fact(self, (SkbFact){fact.verb, fact.who, SKB_WHO_BOX}, 0);
  else
    add_fact(self, (SkbFact){fact.verb}, 0);
}

static void
choose_facts(SkbCandidates *self, const char *solution, const SkbDeadline *deadline)
{
  SkbPoint start = {0, 0};
  guint n_detours = 0;

  skb_level_find_piece(self->level, SKB_PIECE_PUSHER, &start);
  g_autoptr(GArray) facts = skb_level_gather_facts(self->level, start, solution);
  g_array_sort(facts, skb_fact_compare_weights);
  for (guint i = 0; i < facts->len && !skb_deadline_passed(deadline); i++) {
    SkbFact fact = g_array_index(facts, SkbFact, i);

    if (fact.verb != SKB_VERB_AT) {
      add_fact(self, fact, 0);
      add_wider_facts(self, fact);
    } else if (skb_who_is_box(fact.who) && n_detours < MOST_DETOURS) {
      int detour = measure_detour(self->level, &fact);

      n_detours += detour > 0;
      if (detour > 0)
        add_fact(self, fact, MIN(detour, 4) - 1);
    }
  }
}

/* Whether one sentence can have both, without saying a thing twice. */
static gboolean
are_distinct(const SkbFact *fact, const SkbFact *other)
{
  return !skb_fact_implies(fact, other) && !skb_fact_implies(other, fact);
}

/* A cell only clutters a moment, and which box moves says nothing new of one on spikes. */
static gboolean
fit_one_moment(const SkbFact *fact, const SkbFact *other)
{
  guint verbs = 1U << fact->verb | 1U << other->verb;

  return are_distinct(fact, other) && !(verbs & 1U << SKB_VERB_AT) &&
         (!(verbs & 1U << SKB_VERB_MOVE) ||
          !(verbs & (1U << SKB_VERB_BOX_ON_SPIKES | 1U << SKB_VERB_CHAIN | 1U << SKB_VERB_PUSH)));
}

static gboolean
names_its_pieces(const SkbFact *fact)
{
  return fact->who != SKB_WHO_ANY && fact->who != SKB_WHO_BOX && fact->whom != SKB_WHO_BOX;
}

/* Whether @fact is a cell on the way of a piece that @other is about. */
static gboolean
is_on_its_way(const SkbFact *fact, const SkbFact *other)
{
  return fact->verb == SKB_VERB_AT && (fact->who == other->who || fact->who == other->whom);
}

/* An order is hard to follow unless it names its pieces, and dull if it only traces the way of one
 * box, or that of the pusher to a box. */
static gboolean
fit_one_order(const SkbFact *first, const SkbFact *then)
{
  return are_distinct(first, then) && names_its_pieces(first) && names_its_pieces(then) &&
         !is_on_its_way(first, then) && !is_on_its_way(then, first) &&
         (first->who != SKB_PIECE_PUSHER || then->verb != SKB_VERB_AT);
}

static void
add_candidate(SkbCandidates *self, SkbFactSet first, SkbFactSet then)
{
  g_array_append_vals(self->open, &(Candidate){first, then}, 1);
}

static void
add_candidates_from(SkbCandidates *self, guint i)
{
  const SkbFact *facts = self->all.facts;

  add_candidate(self, 0, set_of(i));
  for (guint j = 0; j < self->all.n_facts; j++) {
    if (fit_one_order(&facts[i], &facts[j]))
      add_candidate(self, set_of(i), set_of(j));
    if (j < i || !fit_one_moment(&facts[i], &facts[j]))
      continue;
    add_candidate(self, 0, set_of(i) | set_of(j));
    for (guint k = j + 1; k < self->all.n_facts; k++)
      if (fit_one_moment(&facts[i], &facts[k]) && fit_one_moment(&facts[j], &facts[k]))
        add_candidate(self, 0, set_of(i) | set_of(j) | set_of(k));
  }
}

SkbCandidates *
skb_candidates_new(const SkbLevel *level, const char *solution, const SkbDeadline *deadline)
{
  SkbCandidates *self = g_new0(SkbCandidates, 1);

  self->level = level;
  self->common = G_MAXUINT64;
  self->open = g_array_new(FALSE, FALSE, sizeof(Candidate));
  choose_facts(self, solution, deadline);
  for (guint i = 0; i < self->all.n_facts; i++)
    add_candidates_from(self, i);
  skb_candidates_prune(self, solution, deadline);
  return self;
}

void
skb_candidates_free(SkbCandidates *self)
{
  g_array_unref(self->open);
  g_free(self);
}

/* The index of the first move that is the moment, or the number of moves. */
static guint
find_moment(const GArray *trace, SkbFactSet moment)
{
  guint index = 0;

  while (index < trace->len && (g_array_index(trace, SkbFactSet, index) & moment) != moment)
    index++;
  return index;
}

void
skb_candidates_prune(SkbCandidates *self, const char *solution, const SkbDeadline *deadline)
{
  g_autoptr(GArray) trace = skb_moves_trace(self->level, solution, &self->all, deadline);
  SkbFactSet shown = 0;
  guint n_kept = 0;

  if (trace == NULL)
    return;
  for (guint i = 0; i < trace->len; i++)
    shown |= g_array_index(trace, SkbFactSet, i);
  self->common &= shown;

  for (guint i = 0; i < self->open->len; i++) {
    Candidate candidate = g_array_index(self->open, Candidate, i);
    guint then = find_moment(trace, candidate.then);

    if (then < trace->len && (candidate.first == 0 || find_moment(trace, candidate.first) < then))
      g_array_index(self->open, Candidate, n_kept++) = candidate;
  }
  g_array_set_size(self->open, n_kept);
}

/* Those that leave a piece unnamed, while a fact that names it may still be needed. */
static SkbFactSet
find_vague_facts(const SkbCandidates *self)
{
  const SkbFact *facts = self->all.facts;
  SkbFactSet vague = 0;

  for (guint i = 0; i < self->all.n_facts; i++)
    for (guint j = 0; skb_fact_set_has(self->common, i) && j < self->all.n_facts; j++)
      if (i != j && facts[j].verb != SKB_VERB_MOVE && skb_fact_implies(&facts[i], &facts[j]))
        vague |= set_of(j);
  return vague;
}

/* The weight of what it would say anew. An order is news even if its facts are not. New facts
 * say more in one move than in an order. */
static int
score(const SkbCandidates *self, Candidate candidate, SkbFactSet vague)
{
  SkbFactSet facts = candidate.first | candidate.then;
  int sum = candidate.first != 0 ? ORDER_WEIGHT : 0;

  if ((facts & vague) || (candidate.first != 0 && (facts & self->ordered)))
    return 0;
  if ((candidate.then & (candidate.then - 1)) != 0 && !(facts & self->said))
    sum += MOMENT_WEIGHT;
  for (guint i = 0; i < self->all.n_facts; i++)
    if (skb_fact_set_has(facts, i))
      sum += skb_fact_set_has(self->said, i) ? -1 : self->weights[i];
  return sum;
}

/* As they come about in a move. */
static const SkbVerb telling_order[] = {
    SKB_VERB_CHAIN,          SKB_VERB_PUSH, SKB_VERB_MOVE,   SKB_VERB_SQUEEZE,
    SKB_VERB_CLIMB,          SKB_VERB_DROP, SKB_VERB_PORTAL, SKB_VERB_SLIDE,
    SKB_VERB_GATE,           SKB_VERB_AT,   SKB_VERB_FALL,   SKB_VERB_BOX_ON_SPIKES,
    SKB_VERB_PUSHER_ON_POST,
};

/* Returns their set in @pin. */
static SkbFactSet
copy_facts(const SkbCandidates *self, SkbFactSet facts, SkbPin *pin)
{
  SkbFactSet copied = 0;

  for (gsize place = 0; place < G_N_ELEMENTS(telling_order); place++) {
    for (guint i = 0; i < self->all.n_facts; i++) {
      if (skb_fact_set_has(facts, i) && self->all.facts[i].verb == telling_order[place]) {
        copied |= set_of(pin->n_facts);
        pin->facts[pin->n_facts++] = self->all.facts[i];
      }
    }
  }
  return copied;
}

char *
skb_candidates_take_best(SkbCandidates *self)
{
  SkbFactSet vague = find_vague_facts(self);
  int best_score = LEAST_SCORE - 1;
  guint best = G_MAXUINT;
  SkbPin pin = {0};

  for (guint i = 0; i < self->open->len; i++) {
    int value = score(self, g_array_index(self->open, Candidate, i), vague);

    if (value > best_score) {
      best_score = value;
      best = i;
    }
  }
  if (best == G_MAXUINT)
    return NULL;
  self->taken = g_array_index(self->open, Candidate, best);
  g_array_remove_index(self->open, best);
  pin.first = copy_facts(self, self->taken.first, &pin);
  pin.then = copy_facts(self, self->taken.then, &pin);
  return skb_pin_to_word(&pin);
}

/* One cell is enough for a box. */
static gboolean
makes_stale(const SkbFact *said, const SkbFact *fact)
{
  return skb_fact_implies(said, fact) ||
         (said->verb == SKB_VERB_AT && fact->verb == SKB_VERB_AT && said->who == fact->who);
}

void
skb_candidates_accept(SkbCandidates *self)
{
  SkbFactSet facts = self->taken.first | self->taken.then;

  if (self->taken.first != 0)
    self->ordered |= facts;
  for (guint i = 0; i < self->all.n_facts; i++)
    for (guint j = 0; skb_fact_set_has(facts, i) && j < self->all.n_facts; j++)
      if (makes_stale(&self->all.facts[i], &self->all.facts[j]))
        self->said |= set_of(j);
}
