#include "generator/skb-climb-private.h"

#include "analysis/skb-pins-internal.h"
#include "generator/skb-draft-private.h"
#include "generator/skb-goals-private.h"
#include "generator/skb-materials-private.h"
#include "generator/skb-taste-private.h"

#include <math.h>

/* A climb ends after so many boards for each free cell, or after so much work. */
#define STEPS_PER_CELL 18
#define MAX_STEPS 500
#define WORK_PER_CLIMB 60000000
#define WORK_PER_CHECK 200000

/* The share of its steps in which it draws boards anew, to find one to start from. */
#define OPENING_SHARE 0.15

/* How much worse a board it takes at its first step, to get off a small hill. At its last, none. */
#define FIRST_SLACK 3

#define START_STEPS 120
#define MAX_SHUFFLES 4
#define STEPS_PER_LARGE_START 10

/* The difficulty that an ambition of 1 tends to reach. */
#define MIDDLING_DIFFICULTY 5.5

static void
add_candidate(GArray *found, SkbLevel *level, double promise)
{
  g_array_append_vals(found, &(SkbCandidate){skb_level_ref(level), promise}, 1);
}

static void
candidate_clear(gpointer data)
{
  skb_level_unref(((SkbCandidate *)data)->level);
}

static SkbFancy
pick_fancy(const SkbOrder *order, GRand *random)
{
  double target = CLAMP(MIDDLING_DIFFICULTY, order->min_difficulty + 0.5,
                        MAX(order->max_difficulty - 0.5, order->min_difficulty + 0.5));

  return (SkbFancy){
      .ambition =
          pow(MIN(target, 12) / MIDDLING_DIFFICULTY, 1.5) * g_rand_double_range(random, 0.75, 1.25),
      .spares_crates = g_rand_int_range(random, 0, 5) == 0,
  };
}

/* Asks the solver whether the special terrain does more than save a push or two. */
static void
check_guess(SkbGuess *guess, const SkbOrder *order, GCancellable *cancellable)
{
  int weight = skb_taste_weigh_terrains(guess->level, guess->n_pushes, order, cancellable);

  guess->score -= weight == 0 ? SKB_COST_OF_FLAW : 1.3 * MAX(5 - weight, 0);
}

/* Mostly a terrain that was wished for, and now and then any that is allowed. */
static SkbTerrain
pick_theme(const SkbOrder *order, GRand *random)
{
  gboolean is_plain = order->needed_terrains == 0;
  guint wished = order->wished_terrains & ~order->needed_terrains;

  if (wished != 0 && g_rand_int_range(random, 0, 4) < (is_plain ? 3 : 1))
    return skb_terrains_pick(wished, random);
  if (g_rand_int_range(random, 0, is_plain ? 2 : 20) == 0)
    return skb_terrains_pick(order->terrains & ~order->needed_terrains, random);
  return SKB_TERRAIN_FLOOR;
}

static void
climb_anew(GArray *found, const SkbOrder *order, GRand *random, GCancellable *cancellable)
{
  SkbFancy fancy = pick_fancy(order, random);
  guint n_steps = MIN(STEPS_PER_CELL * order->free_cells->len, MAX_STEPS);
  double max_work = WORK_PER_CLIMB * MAX(order->min_pushes / 10.0, 1);
  g_autoptr(SkbLevel) current = NULL;
  double score = -INFINITY;
  double record = -INFINITY;
  double work = 0;

  fancy.theme = pick_theme(order, random);

  guint terrains = (order->needed_terrains & order->terrains) | 1U << fancy.theme;
  for (guint step = 0; step < n_steps && work < max_work; step++) {
    double progress = MAX((double)step / n_steps, work / max_work);
    gboolean is_opening = current == NULL || progress < OPENING_SHARE;
    double bar = score - (is_opening ? 0 : FIRST_SLACK * (1 - progress) * g_rand_double(random));
    g_autoptr(SkbLevel) draft = is_opening ? skb_draft_new(order, terrains, random)
                                           : skb_draft_tweak(current, order, random);

    if (g_cancellable_is_cancelled(cancellable))
      return;
    if (draft == NULL || !skb_order_has_its_parts(order, draft))
      continue;

    SkbGuess guess = skb_goals_choose(draft, order, fancy, bar, cancellable);
    g_autoptr(SkbLevel) level = guess.level;
    work += (double)guess.work;
    if (level != NULL && guess.meets_order) {
      check_guess(&guess, order, cancellable);
      work += WORK_PER_CHECK;
    }
    if (level == NULL || guess.score < bar)
      continue;
    if (guess.meets_order && guess.score > record) {
      add_candidate(found, level, guess.score);
      record = guess.score;
    }
    score = guess.score;
    g_clear_pointer(&current, skb_level_unref);
    current = g_steal_pointer(&draft);
  }
}

/* With the goals given, each start is priced by the solver. Gives -INFINITY if it cannot be won.
 * A start with too many positions to list takes long, so it adds to @n_steps. */
static double
score_start(const SkbLevel *level, const SkbOrder *order, int *n_steps, GCancellable *cancellable)
{
  g_autoptr(SkbAnalysis) analysis = skb_taste_analyse(level);
  guint n_pushes = 0;
  SkbVerdict verdict = skb_analysis_find_fewest(analysis, &n_pushes, NULL, cancellable);
  g_autoptr(SkbDifficulty) difficulty =
      verdict == SKB_VERDICT_SOLVED ? skb_analysis_estimate_difficulty(analysis, cancellable)
                                    : NULL;

  if (verdict == SKB_VERDICT_UNKNOWN ||
      (difficulty != NULL && skb_difficulty_is_sampled(difficulty)))
    *n_steps += STEPS_PER_LARGE_START;
  if (difficulty == NULL)
    return -INFINITY;

  double hardness = skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY);
  double miss = fabs(n_pushes - (double)CLAMP(n_pushes, order->min_pushes, order->max_pushes)) +
                fabs(hardness - CLAMP(hardness, order->min_difficulty, order->max_difficulty));
  double score = skb_taste_score_level(level, difficulty, order) - SKB_COST_OF_FLAW * miss -
                 2 * skb_taste_count_flaws(analysis, order, cancellable);

  for (char **pin = order->pins; *pin != NULL; pin++)
    if (skb_analysis_check_pin(analysis, *pin, NULL, cancellable) != SKB_ANSWER_YES)
      score -= SKB_COST_OF_UNMET;
  return score;
}

/* The source's own start is not scored, so that the climb leaves it for any that can be won. Until
 * then it wanders, and it sets out with some steps of that, so that climbs find different starts. */
static void
climb_to_start(GArray *found, const SkbOrder *order, GRand *random, GCancellable *cancellable)
{
  g_autoptr(SkbLevel) current = skb_level_ref(order->base);
  int n_extra = 0;
  int n_shuffles = g_rand_int_range(random, 0, MAX_SHUFFLES + 1);
  double score = -INFINITY;

  for (int step = 0; step + n_extra < START_STEPS && !g_cancellable_is_cancelled(cancellable);
       step++) {
    g_autoptr(SkbLevel) level = skb_draft_tweak(current, order, random);
    double reached = level != NULL && step >= n_shuffles
                         ? score_start(level, order, &n_extra, cancellable)
                         : -INFINITY;

    if (level == NULL || reached < score)
      continue;
    /* Far from a source that can be won, few starts can. */
    if (isinf(reached) && step % (2 * MAX_SHUFFLES) == 2 * MAX_SHUFFLES - 1 &&
        g_rand_boolean(random)) {
      g_clear_pointer(&level, skb_level_unref);
      level = skb_level_ref(order->base);
    }
    if (reached > score && !skb_level_same_puzzle(level, order->base))
      add_candidate(found, level, 0);
    score = reached;
    g_clear_pointer(&current, skb_level_unref);
    current = g_steal_pointer(&level);
  }
}

static SkbLevel *
vary(const SkbOrder *order, GRand *random, GCancellable *cancellable)
{
  gboolean lacks_goals = FALSE;
  g_autoptr(SkbLevel) draft = skb_draft_vary(order, random, &lacks_goals);

  if (draft == NULL || !lacks_goals)
    return g_steal_pointer(&draft);

  SkbGuess guess =
      skb_goals_choose(draft, order, pick_fancy(order, random), -INFINITY, cancellable);
  if (!guess.meets_order)
    g_clear_pointer(&guess.level, skb_level_unref);
  return guess.level;
}

GArray *
skb_climb(const SkbOrder *order, GRand *random, GCancellable *cancellable)
{
  GArray *found = g_array_new(FALSE, FALSE, sizeof(SkbCandidate));

  g_array_set_clear_func(found, candidate_clear);
  if (order->aim == SKB_AIM_NEW) {
    climb_anew(found, order, random, cancellable);
  } else if (order->aim == SKB_AIM_START) {
    climb_to_start(found, order, random, cancellable);
  } else {
    g_autoptr(SkbLevel) level = vary(order, random, cancellable);
    if (level != NULL)
      add_candidate(found, level, 0);
  }
  return found;
}
