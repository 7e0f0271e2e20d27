#include "solver/hunt/skb-hunt-private.h"

#include "solver/hunt/skb-jobs-private.h"
#include "solver/puzzle/skb-placements-private.h"
#include "solver/puzzle/skb-pushes-private.h"
#include "solver/puzzle/skb-routes-private.h"
#include "solver/puzzle/skb-special-pushes-private.h"
#include "solver/tidy/skb-tidy-private.h"

/* Most levels are settled within this, before the hunt is even set up. */
#define HEAD_START 1500000
#define NEVER G_MAXUINT64

/* For a classic view of a level whose own limit is 1; for any other classic view; for the rest. */
#define LARGE_SHARE 12
#define MEDIUM_SHARE 3
#define SMALL_SHARE 1

/* Each flood goes through the steps into and out of special cells. With many the hunt is slow, so it
 * starts late, gets the small share and tidies for no other. On a large rink there is none. */
#define LATE_START 100000000
#define MANY_ENTRIES 200
#define MAX_ENTRIES 2000

void
skb_hunt_init(SkbHunt *self, const SkbLevel *level, const SkbRestrictions *restrictions,
              const SkbPuzzle *whole)
{
  gboolean is_wanted = restrictions->breaks == NULL && skb_routes_are_affordable(whole) &&
                       !(whole->classic && whole->is_plain);

  *self =
      (SkbHunt){level, restrictions, whole, is_wanted ? whole->budget->work + HEAD_START : NEVER};
}

static gboolean
has_weights(const SkbPuzzle *puzzle)
{
  for (int i = 0; i < puzzle->n_kinds; i++)
    if (puzzle->kinds[i].weight > 1)
      return TRUE;
  return FALSE;
}

static guint
count_entries(const SkbPuzzle *puzzle)
{
  return puzzle->specials != NULL ? puzzle->specials->entries.length : 0;
}

/* The search over pushes counts boxes and not their weights, so with those it takes one at a time. */
static gboolean
read_level(const SkbHunt *self, SkbPuzzle *puzzle, gboolean no_chain)
{
  SkbRestrictions restrictions = *self->restrictions;

  restrictions.no_chain |= no_chain || has_weights(self->whole);
  if (!skb_puzzle_init(puzzle, self->level, &restrictions, self->whole->budget))
    return FALSE;
  if (!puzzle->is_plain)
    skb_specials_init(puzzle, &restrictions);
  if (count_entries(puzzle) > MAX_ENTRIES)
    return FALSE;
  if (skb_placements_explore(puzzle) && !puzzle->is_plain)
    skb_special_pushes_init(puzzle);
  return skb_budget_spend(puzzle->budget, 0);
}

static void
start_search(SkbView *view, guint64 share)
{
  gboolean is_slow = count_entries(&view->puzzle) > MANY_ENTRIES;

  view->share = is_slow ? SMALL_SHARE : share;
  view->delay = is_slow ? LATE_START : 0;
  if (skb_endings_init(&view->endings, &view->puzzle))
    view->search = skb_any_search_new(&view->puzzle, &view->endings);
}

/* One view makes the level classic, if that can be done: it pushes no chains, and has a job for each
 * spare crate. The other leaves it as it is, unless the first does, or the other search. */
static void
start(SkbHunt *self)
{
  const SkbPuzzle *whole = self->whole;
  SkbView *classic = &self->views[0];
  SkbView *as_it_is = &self->views[1];

  self->has_started = TRUE;
  if (read_level(self, &classic->puzzle, TRUE)) {
    skb_jobs_assign(&classic->puzzle);
    if (classic->puzzle.classic)
      start_search(classic, whole->limit == 1 ? LARGE_SHARE : MEDIUM_SHARE);
  }
  if (!whole->classic && (!whole->is_plain || has_weights(whole)) &&
      read_level(self, &as_it_is->puzzle, FALSE))
    start_search(as_it_is, classic->search != NULL ? SMALL_SHARE : MEDIUM_SHARE);
}

/* The cuts are much stronger if they may take it that no distant box ends a slide. Returns a search
 * without that guess, or NULL if there is nothing more to try. */
static SkbAnySearch *
start_over(SkbView *view)
{
  SkbSpecials *specials = view->puzzle.specials;

  if (!view->puzzle.classic || specials == NULL || !specials->has_ice || specials->expects_stoppers)
    return NULL;
  specials->expects_stoppers = TRUE;
  return skb_any_search_new(&view->puzzle, &view->endings);
}

char *
skb_hunt_keep_up(SkbHunt *self)
{
  SkbBudget *budget = self->whole->budget;

  if (budget->work < self->first_work)
    return NULL;
  if (!self->has_started)
    start(self);

  guint64 other_work = budget->work - self->first_work;
  for (int i = 0; i < SKB_N_VIEWS; i++)
    other_work -= self->views[i].work;

  for (SkbView *view = self->views; view < self->views + SKB_N_VIEWS; view++) {
    while (view->search != NULL && view->delay + view->work < view->share * other_work) {
      guint64 before = budget->work;
      SkbTurn turn = skb_any_search_take_turn(view->search);

      view->work += budget->work - before;
      if (turn == SKB_TURN_SOLVES)
        return skb_any_search_dup_moves(view->search);
      if (turn != SKB_TURN_GOES_ON)
        view->search = start_over(view);
    }
  }
  return NULL;
}

char *
skb_hunt_tidy(const SkbHunt *self, const char *moves)
{
  SkbBudget *budget = self->whole->budget;
  SkbVector path = SKB_EMPTY_PATH;
  SkbDirection direction;
  SkbPuzzle puzzle;
  SkbState state;

  if (self->first_work == NEVER || !skb_budget_allows_extras(budget, G_MAXUINT64) ||
      !read_level(self, &puzzle, FALSE) || count_entries(&puzzle) > MANY_ENTRIES)
    return NULL;
  skb_state_init(&state, &puzzle);
  for (; skb_direction_from_letter(*moves, &direction); moves++) {
    SkbPush push = {state.pusher, direction};
    int next = skb_state_find_walk(&state, state.pusher, direction);

    if (next != 0)
      state.pusher = next;
    else if (skb_budget_spend(budget, 8) && skb_state_push(&state, push))
      skb_vector_append(&path, budget, push);
    else
      return NULL;
  }
  skb_path_tidy(&path, &puzzle);
  return skb_path_to_lurd(&path, &puzzle);
}
