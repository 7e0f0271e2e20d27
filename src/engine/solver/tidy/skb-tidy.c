#include "solver/tidy/skb-tidy-private.h"

#include "solver/puzzle/skb-routes-private.h"

#define TIDYING_WORK 20000000

void
skb_path_tidy(SkbVector *path, const SkbPuzzle *puzzle)
{
  SkbBudget *budget = puzzle->budget;

  /* Tidying is skipped near a limit, which would otherwise cost the solution. */
  if (!skb_budget_allows_extras(budget, G_MAXUINT64))
    return;
  if (skb_routes_are_affordable(puzzle))
    skb_path_remove_detours(path, puzzle, budget->work + TIDYING_WORK);
  if (puzzle->specials == NULL)
    skb_path_choose_push_cells(path, puzzle, budget->work + TIDYING_WORK);
}
