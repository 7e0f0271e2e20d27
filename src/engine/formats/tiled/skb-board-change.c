/* A pack may be edited as text, so the change is worked out from the two boards alone.
 *
 * Each change has a cost: that of its symmetry, of its runs of added and removed lines, and of the
 * things that it leaves to be erased or painted. Matching rows and columns at once is NP-hard, but
 * either is easy once the other is known. So a few rough guesses are made for each symmetry, and the
 * best are improved by matching rows and columns in turn. */

#include "formats/tiled/skb-board-change-private.h"

#include "formats/tiled/skb-tmx-private.h"

/* Larger boards have fewer of their guesses improved. */
#define MOST_IMPROVED 24
#define FEWEST_IMPROVED 2
#define CELLS_TO_IMPROVE 250000
#define MAX_ROUNDS 3

/* The points for erasing or painting a thing. */
static const int thing_points[SKB_N_LAYERS] = {2, 3, 3};

/* A symmetry costs more than moving one piece, and less than moving two walls. Those that take two
 * commands cost a little more, for a board that is its own mirror image. */
static const struct {
  SkbSymmetry symmetry;
  int points;
} symmetries[] = {
    {{FALSE, {FALSE, FALSE}}, 0}, {{FALSE, {TRUE, FALSE}}, 7}, {{FALSE, {FALSE, TRUE}}, 7},
    {{TRUE, {TRUE, FALSE}}, 7},   {{TRUE, {FALSE, TRUE}}, 7},  {{FALSE, {TRUE, TRUE}}, 8},
    {{TRUE, {FALSE, FALSE}}, 8},  {{TRUE, {TRUE, TRUE}}, 8},
};

/* A terrain other than floor, a goal or a piece. */
typedef struct {
  gint16 at[SKB_N_AXES];
  guint8 layer;
  guint8 code;
} Thing;

typedef struct {
  const SkbLevel *level;
  GArray *things;
  Thing pusher; /* the first; its code is 0 if there is none */
} Board;

typedef struct {
  SkbBoardChange change;
  gint64 symmetry_cost;
  gint64 cost;
} Guess;

typedef struct {
  Board old;
  Board fresh;
  const SkbArtCounts *art;
  GArray *guesses;
} Search;

static Board
list_things(const SkbLevel *level)
{
  Board board = {level, g_array_new(FALSE, FALSE, sizeof(Thing))};

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      for (SkbLayer layer = 0; layer < SKB_N_LAYERS; layer++) {
        Thing thing = {
            {(gint16)x, (gint16)y}, layer, skb_cell_get_code(*skb_level_cell(level, x, y), layer)};

        if (thing.code != 0)
          g_array_append_val(board.things, thing);
        if (layer == SKB_LAYER_PIECES && thing.code == SKB_PIECE_PUSHER && board.pusher.code == 0)
          board.pusher = thing;
      }
    }
  }
  return board;
}

static inline int
turn(const SkbBoardChange *change, SkbAxis axis, const Thing *thing)
{
  return skb_board_change_turn(change, axis, thing->at[SKB_AXIS_X], thing->at[SKB_AXIS_Y]);
}

static void
turn_art(const Search *search, const SkbBoardChange *change, SkbAxis axis, guint *art)
{
  const guint *counts = search->art->counts[change->symmetry.transposes ? !axis : axis];

  for (int i = 0; i < change->lines[axis].n_old; i++)
    art[skb_board_change_turn(change, axis, i, i)] = counts[i];
}

/* The points for the things that a change does not account for. */
typedef struct {
  gint64 repainted;
  gint64 in_runs; /* of added or removed lines */
} Rest;

static Rest
count_rest(const Search *search, const SkbBoardChange *change)
{
  gboolean is_kept[SKB_N_AXES][SKB_MAX_SIDE] = {0};
  Rest rest = {0};

  for (SkbAxis axis = 0; axis < SKB_N_AXES; axis++)
    skb_line_match_mark_kept(&change->lines[axis], is_kept[axis]);
  for (guint i = 0; i < search->fresh.things->len; i++) {
    const Thing *thing = &g_array_index(search->fresh.things, Thing, i);

    if (is_kept[SKB_AXIS_X][thing->at[SKB_AXIS_X]] && is_kept[SKB_AXIS_Y][thing->at[SKB_AXIS_Y]])
      rest.repainted += thing_points[thing->layer];
    else
      rest.in_runs += thing_points[thing->layer];
  }
  for (guint i = 0; i < search->old.things->len; i++) {
    const Thing *thing = &g_array_index(search->old.things, Thing, i);
    int points = thing_points[thing->layer];
    SkbPoint place;

    if (!skb_board_change_follow(change, thing->at[SKB_AXIS_X], thing->at[SKB_AXIS_Y], &place)) {
      rest.in_runs += points;
      continue;
    }

    SkbCell cell = *skb_level_cell(search->fresh.level, place.x, place.y);
    rest.repainted += skb_cell_get_code(cell, thing->layer) == thing->code ? -points : points;
  }
  return rest;
}

/* On a board that is much repainted, some symmetry or exchange fits a little better by chance. So
 * with those, repainting costs half as much again. */
static void
price(const Search *search, Guess *guess)
{
  const SkbBoardChange *change = &guess->change;
  Rest rest = count_rest(search, change);
  gboolean exchanges = FALSE;
  guint art[SKB_MAX_SIDE];

  guess->cost = guess->symmetry_cost;
  for (SkbAxis axis = 0; axis < SKB_N_AXES; axis++) {
    turn_art(search, change, axis, art);
    guess->cost += skb_line_match_get_cost(&change->lines[axis], art);
    exchanges |= skb_line_match_exchanges(&change->lines[axis]);
  }

  gint64 halves = rest.repainted * (exchanges || guess->symmetry_cost > 0 ? 3 : 2) +
                  rest.in_runs * (exchanges ? 2 : 1);
  guess->cost += halves * (SKB_COST_POINT / 2);
}

/* What the lines along one axis hold. */
typedef struct {
  SkbSignature old[SKB_MAX_SIDE];
  SkbSignature fresh[SKB_MAX_SIDE];
} Signatures;

static inline void
sign(SkbSignature *signature, const Thing *thing, int number)
{
  skb_signature_add(signature, (guint32)number << 16 | thing->layer << 8 | thing->code);
}

/* Knows each thing by its place in its line, as the other axis is matched now. */
static Signatures *
sign_by_place(const Search *search, const SkbBoardChange *change, SkbAxis axis)
{
  Signatures *signatures = g_new0(Signatures, 1);
  const SkbLineMatch *across = &change->lines[!axis];
  gboolean is_kept[SKB_MAX_SIDE] = {0};

  skb_line_match_mark_kept(across, is_kept);
  for (guint i = 0; i < search->old.things->len; i++) {
    const Thing *thing = &g_array_index(search->old.things, Thing, i);
    int place = across->to[turn(change, !axis, thing)];

    if (place != SKB_LINE_REMOVED)
      sign(&signatures->old[turn(change, axis, thing)], thing, place);
  }
  for (guint i = 0; i < search->fresh.things->len; i++) {
    const Thing *thing = &g_array_index(search->fresh.things, Thing, i);

    if (is_kept[thing->at[!axis]])
      sign(&signatures->fresh[thing->at[axis]], thing, thing->at[!axis]);
  }
  return signatures;
}

/* Knows only how many things of each layer a line has, which needs no match of the other axis. */
static Signatures *
sign_by_count(const Search *search, const SkbBoardChange *change, SkbAxis axis)
{
  Signatures *signatures = g_new0(Signatures, 1);
  int n_old[SKB_MAX_SIDE][SKB_N_LAYERS] = {0};
  int n_fresh[SKB_MAX_SIDE][SKB_N_LAYERS] = {0};

  for (guint i = 0; i < search->old.things->len; i++) {
    const Thing *thing = &g_array_index(search->old.things, Thing, i);
    int line = turn(change, axis, thing);

    sign(&signatures->old[line], &(Thing){.layer = thing->layer}, n_old[line][thing->layer]++);
  }
  for (guint i = 0; i < search->fresh.things->len; i++) {
    const Thing *thing = &g_array_index(search->fresh.things, Thing, i);
    int line = thing->at[axis];

    sign(&signatures->fresh[line], &(Thing){.layer = thing->layer}, n_fresh[line][thing->layer]++);
  }
  return signatures;
}

static void
match_lines(const Search *search, SkbBoardChange *change, SkbAxis axis,
            const Signatures *signatures, gboolean exchanges)
{
  guint art[SKB_MAX_SIDE];

  turn_art(search, change, axis, art);
  skb_line_match_find(&change->lines[axis], signatures->old, signatures->fresh, art, exchanges);
}

static gboolean
is_same(const Guess *a, const Guess *b)
{
  return memcmp(&a->change, &b->change, sizeof a->change) == 0;
}

static void
add_guess(Search *search, Guess *guess)
{
  for (guint i = 0; i < search->guesses->len; i++)
    if (is_same(guess, &g_array_index(search->guesses, Guess, i)))
      return;
  price(search, guess);

  /* The cheapest is first, and of equal ones the earlier. */
  guint place = search->guesses->len;
  while (place > 0 && g_array_index(search->guesses, Guess, place - 1).cost > guess->cost)
    place--;
  g_array_insert_vals(search->guesses, place, guess, 1);
}

static void
add_shift(Search *search, Guess *guess, int dx, int dy)
{
  skb_line_match_shift(&guess->change.lines[SKB_AXIS_X], dx);
  skb_line_match_shift(&guess->change.lines[SKB_AXIS_Y], dy);
  add_guess(search, guess);
}

static void
add_guesses(Search *search, SkbSymmetry symmetry, gint64 symmetry_cost)
{
  const SkbLevel *old = search->old.level;
  const SkbLevel *fresh = search->fresh.level;
  int width = symmetry.transposes ? old->height : old->width;
  int height = symmetry.transposes ? old->width : old->height;
  Guess guess = {{symmetry, {{width, fresh->width}, {height, fresh->height}}}, symmetry_cost};
  const Thing *pusher = &search->old.pusher;
  const Thing *new_pusher = &search->fresh.pusher;

  add_shift(search, &guess, 0, 0);
  add_shift(search, &guess, fresh->width - width, fresh->height - height);
  if (pusher->code != 0 && new_pusher->code != 0)
    add_shift(search, &guess, new_pusher->at[SKB_AXIS_X] - turn(&guess.change, SKB_AXIS_X, pusher),
              new_pusher->at[SKB_AXIS_Y] - turn(&guess.change, SKB_AXIS_Y, pusher));

  g_autofree Signatures *columns = sign_by_count(search, &guess.change, SKB_AXIS_X);
  g_autofree Signatures *rows = sign_by_count(search, &guess.change, SKB_AXIS_Y);
  for (gboolean exchanges = FALSE; exchanges <= TRUE; exchanges++) {
    match_lines(search, &guess.change, SKB_AXIS_X, columns, exchanges);
    match_lines(search, &guess.change, SKB_AXIS_Y, rows, exchanges);
    add_guess(search, &guess);
  }
}

/* Returns whether the guess got cheaper. */
static gboolean
improve(const Search *search, Guess *guess)
{
  gint64 first_cost = guess->cost;

  for (SkbAxis axis = 0; axis < SKB_N_AXES; axis++) {
    g_autofree Signatures *signatures = sign_by_place(search, &guess->change, axis);

    for (gboolean exchanges = FALSE; exchanges <= TRUE; exchanges++) {
      Guess next = *guess;

      match_lines(search, &next.change, axis, signatures, exchanges);
      if (!is_same(&next, guess))
        price(search, &next);
      if (next.cost < guess->cost)
        *guess = next;
    }
  }
  return guess->cost < first_cost;
}

void
skb_board_change_find(SkbBoardChange *self, const SkbLevel *old, const SkbLevel *fresh,
                      const SkbArtCounts *art)
{
  g_autoptr(GArray) guesses = g_array_new(FALSE, FALSE, sizeof(Guess));
  Search search = {list_things(old), list_things(fresh), art, guesses};
  gsize n_affordable = CELLS_TO_IMPROVE / (skb_level_get_area(old) + skb_level_get_area(fresh));

  for (gsize i = 0; i < G_N_ELEMENTS(symmetries); i++) {
    gint64 cost = symmetries[i].points * SKB_COST_POINT;

    if (i == 0 || cost < g_array_index(guesses, Guess, 0).cost)
      add_guesses(&search, symmetries[i].symmetry, cost);
  }

  Guess *best = &g_array_index(guesses, Guess, 0);
  for (guint i = 0; i < guesses->len && i < CLAMP(n_affordable, FEWEST_IMPROVED, MOST_IMPROVED);
       i++) {
    Guess *guess = &g_array_index(guesses, Guess, i);

    for (int round = 0; round < MAX_ROUNDS && guess->symmetry_cost < best->cost; round++)
      if (!improve(&search, guess))
        break;
    if (guess->cost < best->cost)
      best = guess;
  }
  *self = best->change;
  g_array_unref(search.old.things);
  g_array_unref(search.fresh.things);
}

gboolean
skb_board_change_is_none(const SkbBoardChange *self)
{
  for (SkbAxis axis = 0; axis < SKB_N_AXES; axis++)
    if (self->lines[axis].n_old != self->lines[axis].n_new ||
        skb_line_match_exchanges(&self->lines[axis]))
      return FALSE;
  return skb_symmetry_is_none(self->symmetry);
}
