#include "reports/shortcuts.h"

#include <sokenban-internal.h>

/* Each costs a replay for every pin, and a person seldom wins more often in one visit. */
#define MOST_WINS_OF_AN_ATTEMPT 8

struct _ShortcutFinder {
  const SkbLevel *level;
  /* Of the stored solution. Both are 0 unless it wins, and then no win is shorter. */
  guint n_pushes;
  guint n_moves;
  GPtrArray *shortcuts;
  GHashTable *seen; /* the moves of those → the last Report that had them */
};

static void
shortcut_free(gpointer data)
{
  g_autofree Shortcut *self = data;

  g_free(self->moves);
  g_strfreev(self->avoided_pins);
}

ShortcutFinder *
shortcut_finder_new(const SkbLevel *level)
{
  ShortcutFinder *self = g_new0(ShortcutFinder, 1);
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  g_autofree char *solution = skb_moves_expand(skb_level_get_solution(level), NULL);

  self->level = level;
  self->shortcuts = g_ptr_array_new_with_free_func(shortcut_free);
  self->seen = g_hash_table_new(g_str_hash, g_str_equal);
  if (game != NULL && solution != NULL && skb_game_replay(game, solution) == SKB_REPLAY_WON) {
    self->n_pushes = skb_game_get_n_pushes(game);
    self->n_moves = skb_game_get_n_moves(game);
  }
  return self;
}

static int
compare_lengths(guint n_pushes, gsize n_moves, guint other_n_pushes, gsize other_n_moves)
{
  if (n_pushes != other_n_pushes)
    return n_pushes < other_n_pushes ? -1 : 1;
  return (n_moves > other_n_moves) - (n_moves < other_n_moves);
}

static int
compare_nodes(gconstpointer a, gconstpointer b, gpointer tree)
{
  const MoveNode *one = move_tree_get(tree, *(const guint *)a);
  const MoveNode *other = move_tree_get(tree, *(const guint *)b);

  return compare_lengths(one->n_pushes, one->n_moves, other->n_pushes, other->n_moves);
}

static int
compare_shortcuts(gconstpointer a, gconstpointer b)
{
  const Shortcut *one = *(Shortcut *const *)a;
  const Shortcut *other = *(Shortcut *const *)b;

  return compare_lengths(one->n_pushes, strlen(one->moves), other->n_pushes, strlen(other->moves));
}

static void
judge_win(ShortcutFinder *self, const Report *report, const MoveTree *tree, guint node,
          GCancellable *cancellable)
{
  const MoveNode *win = move_tree_get(tree, node);
  g_autofree char *moves = move_tree_dup_moves(tree, node);
  Shortcut shortcut = {report, .n_pushes = win->n_pushes};

  if (g_hash_table_lookup(self->seen, moves) == report)
    return;
  shortcut.is_shorter =
      compare_lengths(win->n_pushes, win->n_moves, self->n_pushes, self->n_moves) < 0;
  g_auto(GStrv) avoided = skb_level_list_avoided_pins(self->level, moves, cancellable);
  if (!shortcut.is_shorter && avoided[0] == NULL)
    return;
  shortcut.avoided_pins = g_steal_pointer(&avoided);
  shortcut.moves = g_steal_pointer(&moves);
  g_hash_table_insert(self->seen, shortcut.moves, (gpointer)report);
  g_ptr_array_add(self->shortcuts, g_memdup2(&shortcut, sizeof shortcut));
}

void
shortcut_finder_add(ShortcutFinder *self, const Report *report, const MoveTree *tree,
                    GCancellable *cancellable)
{
  g_autoptr(GArray) wins = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint node = 0; node < tree->nodes->len; node++)
    if (move_tree_is_win(tree, node))
      g_array_append_val(wins, node);
  g_array_sort_with_data(wins, compare_nodes, (gpointer)tree);
  for (guint i = 0; i < MIN(wins->len, MOST_WINS_OF_AN_ATTEMPT); i++)
    judge_win(self, report, tree, g_array_index(wins, guint, i), cancellable);
}

GPtrArray *
shortcut_finder_finish(ShortcutFinder *self, guint *n_different)
{
  GPtrArray *shortcuts = self->shortcuts;

  *n_different = g_hash_table_size(self->seen);
  g_hash_table_unref(self->seen);
  g_free(self);
  g_ptr_array_sort(shortcuts, compare_shortcuts);
  g_ptr_array_set_size(shortcuts, (int)MIN(shortcuts->len, FINDINGS_MAX_SHORTCUTS));
  return shortcuts;
}
