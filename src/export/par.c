#include "export/par.h"

#include "common/property.h"

#include <sokenban-internal.h>
#include <time.h>

#define CLOCK_SLACK 0.05 /* seconds */

gboolean
par_is_property(const char *name)
{
  return g_str_equal(name, PROPERTY_PAR_PUSHES) || g_str_equal(name, PROPERTY_PAR_MOVES);
}

gboolean
par_is_set(const SkbLevel *level)
{
  const SkbDetails *details = skb_level_get_details(level);

  return skb_details_find_name(details, PROPERTY_PAR_PUSHES) != NULL &&
         skb_details_find_name(details, PROPERTY_PAR_MOVES) != NULL;
}

static Par
search(SkbAnalysis *analysis, GCancellable *cancellable)
{
  g_autofree char *solution = NULL; /* asking for it also saves moves */

  skb_analysis_find_fewest(analysis, NULL, &solution, cancellable);
  if (skb_analysis_find_verdict(analysis, cancellable) != SKB_VERDICT_SOLVED)
    return (Par){PAR_MISSING};

  SkbVerdictInfo verdict = skb_analysis_get_verdict(analysis);
  return (Par){verdict.fewest ? PAR_FEWEST : PAR_UNPROVED, verdict.best.n_pushes,
               verdict.best.n_moves};
}

static double
read_clock(clockid_t clock)
{
  struct timespec time = {0};

  clock_gettime(clock, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

Par
par_find(SkbAnalysis *analysis, double time_limit, GCancellable *cancellable)
{
  double start = read_clock(CLOCK_MONOTONIC);
  double start_on_processor = read_clock(CLOCK_THREAD_CPUTIME_ID);
  Par par = search(analysis, cancellable);
  double passed = read_clock(CLOCK_MONOTONIC) - start;
  double worked = read_clock(CLOCK_THREAD_CPUTIME_ID) - start_on_processor;

  par.was_starved = MIN(passed, time_limit) - worked > time_limit / 5 + CLOCK_SLACK;
  return par;
}

static void
add_number(SkbDetails *details, const char *name, guint number)
{
  g_autofree char *text = g_strdup_printf("%u", number);

  if (skb_details_find_name(details, name) == NULL)
    skb_details_set_property(details, name, text, NULL);
}

void
par_add(Par par, SkbLevel *level)
{
  if (par.kind == PAR_FEWEST || par.kind == PAR_UNPROVED) {
    add_number(skb_level_get_details(level), PROPERTY_PAR_PUSHES, par.n_pushes);
    add_number(skb_level_get_details(level), PROPERTY_PAR_MOVES, par.n_moves);
  }
}
