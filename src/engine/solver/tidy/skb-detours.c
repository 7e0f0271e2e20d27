/* A search for any solution makes detours. This replaces a run of pushes on one box, or two
 * successive runs on it, with one shortest route wherever that saves. */

#include "solver/puzzle/skb-pushes-private.h"
#include "solver/puzzle/skb-routes-private.h"
#include "solver/tidy/skb-tidy-private.h"

/* Pushes count for more than any number of steps. */
#define PUSH_COST ((gint64)1 << 32)
#define IMPOSSIBLE G_MAXINT64

/* The pushes from `first` to `end` are those of two runs, and of other boxes from `gap` to
 * `resume`. Either of the later parts may be empty. */
typedef struct {
  int box;
  guint first;
  guint gap;
  guint resume;
  guint end;
} Span;

typedef struct {
  const SkbPuzzle *puzzle;
  SkbVector *path;
  SkbVector draft; /* what might replace the span */
  SkbState state;
  SkbRoutes routes;
  SkbSpot *before; /* the anchors by box, and the pusher, at either end of the span */
  SkbSpot *after;
  SkbBits *reach;
  guint16 *walks;
} Tidier;

static SkbPush *
push_at(const SkbVector *path, guint index)
{
  return &skb_vector_at(path, SkbPush, index);
}

static int
find_pushed_box(const Tidier *self, guint index)
{
  return skb_state_find_pushed_box(&self->state, *push_at(self->path, index));
}

static void
note_position(const Tidier *self, SkbSpot *position)
{
  memcpy(position, self->state.anchors, sizeof(SkbSpot) * self->puzzle->n_boxes);
  position[self->puzzle->n_boxes] = self->state.pusher;
}

/* Returns the steps to the push at @index of @path, none past its end, or SKB_FAR. */
static int
measure_walk(Tidier *self, const SkbVector *path, guint index)
{
  if (index == path->length || push_at(path, index)->from == self->state.pusher)
    return 0;
  skb_state_measure_walks(&self->state, push_at(path, index)->from, self->walks);
  return self->walks[push_at(path, index)->from];
}

/* Plays pushes that take the place of the span, and walks on to the next. Returns the cost. */
static gint64
play(Tidier *self, const SkbVector *pushes, guint first, guint end, Span span)
{
  gint64 cost = 0;

  skb_state_load(&self->state, self->before);
  for (guint i = first; i < end; i++) {
    int n_steps = measure_walk(self, pushes, i);
    if (n_steps == SKB_FAR || !skb_budget_spend(self->puzzle->budget, 8) ||
        !skb_state_push(&self->state, *push_at(pushes, i)))
      return IMPOSSIBLE;
    cost += PUSH_COST + n_steps;
  }

  int n_steps = measure_walk(self, self->path, span.end);
  return n_steps == SKB_FAR ? IMPOSSIBLE : cost + n_steps;
}

static gboolean
draft_gap(Tidier *self, Span span)
{
  for (guint i = span.gap; i < span.resume; i++) {
    SkbPush push = *push_at(self->path, i);

    if (push.from != self->state.pusher) {
      skb_state_flood(&self->state, SKB_FORWARD, self->reach);
      if (!skb_bits_has(self->reach, push.from))
        return FALSE;
    }
    if (!skb_budget_spend(self->puzzle->budget, 8) || !skb_state_push(&self->state, push))
      return FALSE;
    skb_vector_append(&self->draft, self->puzzle->budget, push);
  }
  return TRUE;
}

/* Takes the box to where the span leaves it, so that the push at @next can follow. */
static gboolean
draft_route(Tidier *self, int box, guint next)
{
  gboolean is_last = next == self->path->length;

  if (is_last && skb_state_is_solved(&self->state))
    return TRUE;

  int last = skb_routes_find_way(&self->routes, &self->state, box, self->after[box],
                                 is_last ? SKB_ANY_SIDE : push_at(self->path, next)->from);
  if (last < 0)
    return FALSE;
  skb_routes_trace(&self->routes, last, &self->draft);
  skb_state_lift(&self->state, box);
  skb_state_drop(&self->state, box, self->after[box]);
  self->state.pusher = skb_routes_get(&self->routes, last)->pusher;
  return TRUE;
}

static gboolean
draft(Tidier *self, Span span, gboolean route_first)
{
  self->draft.length = 0;
  skb_state_load(&self->state, self->before);
  if (!(route_first ? draft_route(self, span.box, span.gap) && draft_gap(self, span)
                    : draft_gap(self, span) && draft_route(self, span.box, span.end)))
    return FALSE;
  if (span.end == self->path->length)
    return skb_state_is_solved(&self->state);
  return memcmp(self->state.anchors, self->after, sizeof(SkbSpot) * self->puzzle->n_boxes) == 0;
}

static void
adopt_draft(Tidier *self, Span span)
{
  guint n_later = self->path->length - span.end;
  guint end = span.first + self->draft.length;

  for (guint i = 0; i < self->draft.length; i++)
    *push_at(self->path, span.first + i) = *push_at(&self->draft, i);
  memmove(push_at(self->path, end), push_at(self->path, span.end), sizeof(SkbPush) * n_later);
  self->path->length = end + n_later;
}

/* The state must be at the end of the span. */
static gboolean
shorten(Tidier *self, Span span)
{
  note_position(self, self->after);
  for (int route_first = FALSE; route_first <= (span.gap < span.resume); route_first++) {
    if (!draft(self, span, route_first))
      continue;

    gint64 cost = play(self, &self->draft, 0, self->draft.length, span);
    if (cost < play(self, self->path, span.first, span.end, span) &&
        self->puzzle->budget->stop == SKB_STOP_CAUSE_NONE) {
      adopt_draft(self, span);
      return TRUE;
    }
  }
  return FALSE;
}

/* Plays on from @index while the pushes are on @box, or while they are not. Returns where it ends.
 * A win ends the path. */
static guint
skip(Tidier *self, guint index, int box, gboolean on_box)
{
  while (index < self->path->length && (find_pushed_box(self, index) == box) == on_box) {
    skb_state_push(&self->state, *push_at(self->path, index++));
    if (skb_state_is_solved(&self->state))
      self->path->length = index;
  }
  return index;
}

/* Returns the span of the run at @first alone, and leaves the state at its end. */
static Span
play_run(Tidier *self, guint first)
{
  skb_state_load(&self->state, self->before);

  int box = find_pushed_box(self, first);
  guint end = skip(self, first, box, TRUE);
  return (Span){box, first, end, end, end};
}

static gboolean
shorten_run(Tidier *self, guint first)
{
  Span span = play_run(self, first);

  span.resume = skip(self, span.gap, span.box, FALSE);
  span.end = skip(self, span.resume, span.box, TRUE);
  if (shorten(self, span))
    return TRUE;
  span = play_run(self, first);
  return span.end - first > 1 && shorten(self, span);
}

void
skb_path_remove_detours(SkbVector *path, const SkbPuzzle *puzzle, guint64 last_work)
{
  Tidier self = {
      .puzzle = puzzle,
      .path = path,
      .draft = SKB_EMPTY_PATH,
      .before = skb_puzzle_new_key(puzzle),
      .after = skb_puzzle_new_key(puzzle),
      .reach = skb_puzzle_new_bits(puzzle),
      .walks = skb_budget_new(puzzle->budget, guint16, puzzle->n_cells),
  };

  skb_state_init(&self.state, puzzle);
  skb_routes_init(&self.routes, puzzle);
  for (guint old_length = G_MAXUINT; path->length < old_length;) {
    old_length = path->length;
    memcpy(self.before, puzzle->start, sizeof(SkbSpot) * puzzle->key_length);
    for (guint first = 0;
         first < path->length && skb_budget_allows_extras(puzzle->budget, last_work);) {
      if (shorten_run(&self, first))
        continue;
      first = play_run(&self, first).end;
      note_position(&self, self.before);
    }
  }
}
