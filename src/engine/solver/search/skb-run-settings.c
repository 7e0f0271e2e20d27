#include "solver/search/skb-run-settings-private.h"

#define LEAST_PATIENCE 8000000
#define MAX_DOUBLINGS 4

SkbRunSettings
skb_run_settings_for_run(guint run)
{
  static const SkbPlanning plannings[] = {SKB_PLANNING_FAR_EXITS,    SKB_PLANNING_ANY_EXIT,
                                          SKB_PLANNING_SHARED_EXITS, SKB_PLANNING_FAR_EXITS,
                                          SKB_PLANNING_NONE,         SKB_PLANNING_SHARED_EXITS,
                                          SKB_PLANNING_ANY_EXIT};
  static const guint carry_overs[] = {7, 4, 8};
  static const guint noises[] = {4, 4, 16, 16};

  /* The patience goes 4, 4, 2, 1, 4, 1, 2, 1, 8: the first orders are the likeliest. The cycles share
   * few factors, so few runs are alike. */
  return (SkbRunSettings){
      .run = run,
      .patience = (guint64)LEAST_PATIENCE << (run < 2 ? 2 : MIN(__builtin_ctz(run), MAX_DOUBLINGS)),
      .planning = plannings[run % G_N_ELEMENTS(plannings)],
      .carry_over = carry_overs[run % G_N_ELEMENTS(carry_overs)],
      .packs_ahead = run % 2 == 1,
      .noise = run == 0 ? 0 : noises[run % G_N_ELEMENTS(noises)],
      .groups_by_late = run % 5 % 2 == 0,
  };
}
