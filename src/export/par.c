#include "export/par.h"

#include "common/property.h"

#define PUSHES "Par pushes"
#define MOVES "Par moves"

gboolean
par_is_property(const char *name)
{
  return g_str_equal(name, PUSHES) || g_str_equal(name, MOVES);
}

gboolean
par_is_set(const SkbLevel *level)
{
  const SkbDetails *details = skb_level_get_details(level);

  return property_find_name(details, PUSHES) != NULL && property_find_name(details, MOVES) != NULL;
}

/* @moves may be NULL. Fewer pushes go first, then fewer moves. */
static void
offer(Par *par, const char *moves)
{
  if (moves == NULL)
    return;

  Par offered = {PAR_UNPROVED, 0, strlen(moves)};
  for (; *moves != '\0'; moves++)
    offered.n_pushes += g_ascii_isupper(*moves);
  if (par->kind == PAR_MISSING || offered.n_pushes < par->n_pushes ||
      (offered.n_pushes == par->n_pushes && offered.n_moves < par->n_moves))
    *par = offered;
}

static SkbVerdict
search(Par *par, const SkbLevel *level, SkbSolver *solver, SkbOptimal optimal,
       GCancellable *cancellable)
{
  skb_solver_set_optimal(solver, optimal);

  g_autoptr(SkbSolverResult) result = skb_solver_solve(solver, level, cancellable);
  SkbVerdict verdict = skb_solver_result_get_verdict(result);
  if (verdict == SKB_VERDICT_SOLVED)
    offer(par, skb_solver_result_get_solution(result));
  return verdict;
}

Par
par_find(const SkbLevel *level, SkbSolver *solver, GCancellable *cancellable)
{
  g_autoptr(SkbHealth) kept = skb_health_new(level, NULL, cancellable);
  Par par = {PAR_MISSING};

  offer(&par, kept != NULL ? skb_health_get_solution(kept) : NULL);

  SkbVerdict verdict = search(&par, level, solver, SKB_OPTIMAL_PUSHES, cancellable);
  if (verdict == SKB_VERDICT_SOLVED)
    par.kind = PAR_FEWEST;
  else if (verdict == SKB_VERDICT_UNKNOWN && par.kind == PAR_MISSING)
    search(&par, level, solver, SKB_OPTIMAL_NONE, cancellable);
  return par;
}

static void
add_number(SkbDetails *details, const char *name, guint number)
{
  g_autofree char *text = g_strdup_printf("%u", number);

  if (property_find_name(details, name) == NULL)
    skb_details_set_property(details, name, text, NULL);
}

void
par_add(Par par, SkbLevel *level)
{
  if (par.kind == PAR_FEWEST || par.kind == PAR_UNPROVED) {
    add_number(skb_level_get_details(level), PUSHES, par.n_pushes);
    add_number(skb_level_get_details(level), MOVES, par.n_moves);
  }
}
