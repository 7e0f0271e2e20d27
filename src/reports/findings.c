#include "reports/findings.h"

#include "reports/level-finder.h"
#include "reports/shortcuts.h"

static void
attempt_free(gpointer data)
{
  g_autofree PlayedAttempt *self = data;

  g_free(self->moves);
}

static void
tester_free(gpointer data)
{
  g_autofree TesterFindings *self = data;

  g_ptr_array_unref(self->attempts);
  report_unref(self->report);
}

static void
level_free(gpointer data)
{
  g_autofree LevelFindings *self = data;

  skb_level_unref(self->level);
  g_ptr_array_unref(self->testers);
  g_clear_pointer(&self->shortcuts, g_ptr_array_unref);
  g_clear_pointer(&self->losing_moves, g_ptr_array_unref);
}

void
findings_free(Findings *self)
{
  g_ptr_array_unref(self->levels);
  g_free(self);
}

static LevelFindings *
level_new(const SkbPack *pack, guint index)
{
  LevelFindings *self = g_new0(LevelFindings, 1);

  self->index = index;
  self->level = skb_level_copy(skb_pack_get_level(pack, index));
  self->testers = g_ptr_array_new_with_free_func(tester_free);
  return self;
}

/* One report is added after the other, so its tester is the last or a new one. */
static void
add_attempt(LevelFindings *self, Report *report, const ReportAttempt *recorded, gboolean is_changed)
{
  TesterFindings *tester =
      self->testers->len > 0 ? self->testers->pdata[self->testers->len - 1] : NULL;
  PlayedAttempt attempt = {recorded, is_changed};

  if (tester == NULL || tester->report != report) {
    tester = g_new0(TesterFindings, 1);
    tester->report = report_ref(report);
    tester->attempts = g_ptr_array_new_with_free_func(attempt_free);
    g_ptr_array_add(self->testers, tester);
  }
  g_ptr_array_add(tester->attempts, g_memdup2(&attempt, sizeof attempt));
  self->n_changed += is_changed;
}

static void
sum_up_attempt(PlayedAttempt *self, const MoveTree *tree)
{
  guint node = 0;

  while (node < tree->nodes->len && !move_tree_is_win(tree, node))
    node++;
  self->is_won = node < tree->nodes->len;
  self->effort = self->is_won ? move_tree_get(tree, node)->effort : tree->effort;
  if (!self->is_won)
    node = tree->last;
  while (node != MOVE_TREE_START && !move_tree_get(tree, node)->is_legal)
    node = move_tree_get(tree, node)->parent;
  self->moves = move_tree_dup_moves(tree, node);
  self->n_pushes = move_tree_get(tree, node)->n_pushes;
  self->pusher = move_tree_get(tree, node)->pusher;
}

static void
sum_up_tester(TesterFindings *self)
{
  for (guint i = 0; i < self->attempts->len && self->first_win == NULL; i++) {
    const PlayedAttempt *attempt = self->attempts->pdata[i];

    self->effort.seconds += attempt->effort.seconds;
    self->effort.n_undos += attempt->effort.n_undos;
    self->effort.n_restarts += attempt->effort.n_restarts;
    if (attempt->is_won) {
      self->first_win = attempt;
      self->given_up = NULL;
    } else if (!attempt->is_changed && (self->given_up == NULL || *attempt->moves != '\0')) {
      self->given_up = attempt;
    }
  }
}

static int
compare_seconds(gconstpointer a, gconstpointer b)
{
  guint64 one = *(const guint64 *)a;
  guint64 other = *(const guint64 *)b;

  return (one > other) - (one < other);
}

static void
sum_up_level(LevelFindings *self)
{
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(guint64));

  for (guint i = 0; i < self->testers->len; i++) {
    TesterFindings *tester = self->testers->pdata[i];

    sum_up_tester(tester);
    self->n_restarts += tester->effort.n_restarts;
    if (tester->first_win != NULL)
      g_array_append_val(times, tester->effort.seconds);
  }
  g_array_sort(times, compare_seconds);
  self->n_solved = times->len;
  if (times->len > 0)
    self->median_seconds = (g_array_index(times, guint64, (times->len - 1) / 2) +
                            g_array_index(times, guint64, times->len / 2)) /
                           2;
}

static void
replay_tester(const TesterFindings *self, SkbGame *game, ShortcutFinder *shortcuts,
              GCancellable *cancellable)
{
  const char *abandoned = NULL; /* the board that the attempt before left half played */

  for (guint i = 0; i < self->attempts->len && !g_cancellable_is_cancelled(cancellable); i++) {
    PlayedAttempt *attempt = self->attempts->pdata[i];
    const ReportAttempt *recorded = attempt->recorded;
    g_autoptr(MoveTree) tree = move_tree_new(recorded->events, game, cancellable);

    sum_up_attempt(attempt, tree);
    /* To leave and come back, or to reload, is to restart. */
    attempt->effort.n_restarts += g_strcmp0(abandoned, recorded->fingerprint) == 0;
    abandoned = attempt->is_won || tree->ends_at_start ? NULL : recorded->fingerprint;
    shortcut_finder_add(shortcuts, self->report, tree, cancellable);
  }
}

static void
replay_level(LevelFindings *self, GCancellable *cancellable)
{
  g_autoptr(SkbGame) game = skb_game_new(self->level, NULL);
  ShortcutFinder *shortcuts = shortcut_finder_new(self->level);

  for (guint i = 0; i < self->testers->len; i++)
    replay_tester(self->testers->pdata[i], game, shortcuts, cancellable);
  self->shortcuts = shortcut_finder_finish(shortcuts, &self->n_different_shortcuts);
  sum_up_level(self);
}

Findings *
findings_new(const SkbPack *pack, const GPtrArray *reports, GCancellable *cancellable)
{
  g_autoptr(Findings) self = g_new0(Findings, 1);
  g_autoptr(LevelFinder) finder = level_finder_new(pack);
  g_autofree LevelFindings **levels = g_new0(LevelFindings *, skb_pack_get_n_levels(pack));

  for (guint i = 0; i < reports->len; i++) {
    Report *report = reports->pdata[i];

    for (guint j = 0; j < report->attempts->len; j++) {
      const ReportAttempt *attempt = report_get_attempt(report, j);
      guint index = 0;
      gboolean is_changed = FALSE;

      if (!level_finder_find(finder, report, attempt, &index, &is_changed)) {
        self->n_strays++;
        continue;
      }
      if (levels[index] == NULL)
        levels[index] = level_new(pack, index);
      add_attempt(levels[index], report, attempt, is_changed);
    }
  }

  self->levels = g_ptr_array_new_with_free_func(level_free);
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    if (levels[i] != NULL) {
      replay_level(levels[i], cancellable);
      g_ptr_array_add(self->levels, levels[i]);
    }
  }
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&self);
}
