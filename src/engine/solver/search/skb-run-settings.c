#include "solver/search/skb-run-settings-private.h"

#define SHORTEST_RUN 40000000
#define MAX_DOUBLINGS 4

SkbStyle
skb_style_for_run(guint run)
{
  static const SkbPlanning plannings[] = {SKB_PLANNING_FAR_EXITS, SKB_PLANNING_ANY_EXIT,
                                          SKB_PLANNING_FAR_EXITS, SKB_PLANNING_NONE,
                                          SKB_PLANNING_ANY_EXIT};
  static const guint grudges[] = {7, 4, 8};

  /* The lengths go 1, 1, 2, 1, 4, 1, 2, 1, 8. The cycles share no factor, so styles repeat late. */
  return (SkbStyle){
      .run = run,
      .work = (guint64)SHORTEST_RUN << (run == 0 ? 0 : MIN(__builtin_ctz(run), MAX_DOUBLINGS)),
      .planning = plannings[run % G_N_ELEMENTS(plannings)],
      .grudge = grudges[run % G_N_ELEMENTS(grudges)],
      .blurs = run % 2 == 1 || run >= G_N_ELEMENTS(plannings) * G_N_ELEMENTS(grudges),
      .files_late = run % 7 % 2 == 0,
  };
}
