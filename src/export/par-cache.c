#include "config.h"

#include "export/par-cache.h"

#include <sokenban-internal.h>

#define GROUP "Pars"

enum {
  KIND,
  PUSHES,
  MOVES,
  N_NUMBERS
};

static char *
dup_path(const TargetRun *run)
{
  g_autofree char *pack = g_canonicalize_filename(run->path, NULL);
  g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, pack, -1);

  return g_build_filename(g_get_user_cache_dir(), "sokenban", "pars", name, NULL);
}

/* The checksum of all that the search starts from. */
static char *
dup_key(const TargetRun *run, guint index)
{
  const SkbLevel *level = skb_pack_get_level(run->pack, index);
  g_autofree char *board = skb_level_dup_board_text(level);
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, "%s\n%.0f\n%s\n%s", PACKAGE_VERSION,
                  skb_solver_get_time_limit(run->solver) * 1000, board,
                  skb_level_get_solution(level));
  for (guint i = 0; i < skb_level_get_n_move_lists(level); i++)
    g_string_append_printf(text, "\n%s", skb_level_get_move_list(level, i, NULL, NULL));
  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
}

static Par
read_par(GKeyFile *file, const char *key)
{
  gsize length = 0;
  g_autofree int *numbers = g_key_file_get_integer_list(file, GROUP, key, &length, NULL);

  if (length != N_NUMBERS || numbers[KIND] < PAR_MISSING || numbers[KIND] > PAR_FEWEST ||
      numbers[PUSHES] < 0 || numbers[MOVES] < numbers[PUSHES])
    return (Par){PAR_NOT_SOUGHT};
  return (Par){numbers[KIND], numbers[PUSHES], numbers[MOVES]};
}

static gboolean
is_outdone(Par par, const SkbAnalysis *analysis)
{
  SkbVerdictInfo known = skb_analysis_get_verdict(analysis);

  return known.answer == SKB_VERDICT_SOLVED &&
         (par.kind == PAR_MISSING || (par.kind == PAR_UNPROVED && known.fewest) ||
          skb_score_beats(known.best, (SkbScore){par.n_moves, par.n_pushes}));
}

void
par_cache_load(TargetRun *run)
{
  g_autofree char *path = run->path != NULL ? dup_path(run) : NULL;
  g_autoptr(GKeyFile) file = g_key_file_new();

  if (path == NULL || !g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL))
    return;
  for (guint i = 0; i < skb_pack_get_n_levels(run->pack); i++) {
    if (run->pars[i].kind != PAR_NOT_SOUGHT)
      continue;

    g_autofree char *key = dup_key(run, i);
    Par par = read_par(file, key);
    if (run->analyses[i] == NULL || !is_outdone(par, run->analyses[i]))
      run->pars[i] = par;
  }
}

void
par_cache_save(const TargetRun *run)
{
  if (run->path == NULL)
    return;

  g_autofree char *path = dup_path(run);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GKeyFile) file = g_key_file_new();

  for (guint i = 0; i < skb_pack_get_n_levels(run->pack); i++) {
    Par par = run->pars[i];

    if (par.kind == PAR_NOT_SOUGHT || par.was_starved)
      continue;

    g_autofree char *key = dup_key(run, i);
    g_key_file_set_integer_list(file, GROUP, key,
                                (int[]){par.kind, (int)par.n_pushes, (int)par.n_moves}, N_NUMBERS);
  }
  g_mkdir_with_parents(folder, 0700);
  g_key_file_save_to_file(file, path, NULL);
}
