/* The named move lists that a level keeps beside its solution. */

#include "config.h"

#include "model/skb-move-list.h"

#include "model/skb-level-private.h"
#include "model/skb-move-list-private.h"

#include <glib/gi18n-lib.h>

static void
move_list_clear(gpointer data)
{
  SkbMoveList *list = data;
  g_free(list->name);
  g_free(list->moves);
}

static guint
count_lists(const GArray *lists)
{
  return lists != NULL ? lists->len : 0;
}

/* Takes over the list's text. */
static void
append_list(GArray **lists, SkbMoveList list)
{
  if (*lists == NULL) {
    *lists = g_array_new(FALSE, FALSE, sizeof(SkbMoveList));
    g_array_set_clear_func(*lists, move_list_clear);
  }
  g_array_append_val(*lists, list);
}

GArray *
skb_move_lists_copy(const GArray *lists)
{
  GArray *copy = NULL;

  for (guint i = 0; i < count_lists(lists); i++) {
    const SkbMoveList *list = &g_array_index(lists, SkbMoveList, i);
    append_list(&copy, (SkbMoveList){g_strdup(list->name), g_strdup(list->moves), list->must_win});
  }
  return copy;
}

gboolean
skb_move_lists_equal(const GArray *lists, const GArray *others)
{
  if (count_lists(lists) != count_lists(others))
    return FALSE;

  for (guint i = 0; i < count_lists(lists); i++) {
    const SkbMoveList *list = &g_array_index(lists, SkbMoveList, i);
    const SkbMoveList *other = &g_array_index(others, SkbMoveList, i);

    if (list->must_win != other->must_win || !g_str_equal(list->name, other->name) ||
        !g_str_equal(list->moves, other->moves))
      return FALSE;
  }
  return TRUE;
}

static char *
dup_one_line(const char *text)
{
  return g_strstrip(g_strdelimit(g_utf8_make_valid(text, -1), "\t\n\v\f\r", ' '));
}

/* Gives the number of lists if none has the name. */
static guint
find_list(const SkbLevel *self, const char *name)
{
  guint index = 0;

  while (index < count_lists(self->move_lists) &&
         !g_str_equal(g_array_index(self->move_lists, SkbMoveList, index).name, name))
    index++;
  return index;
}

/**
 * skb_level_get_n_move_lists:
 * @self: a level
 *
 * Counts the named move lists that the level keeps beside its solution. [ctor@Health.new] checks
 * them.
 *
 * Returns: their number
 *
 * Since: 1.1
 */
guint
skb_level_get_n_move_lists(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return count_lists(self->move_lists);
}

/**
 * skb_level_get_move_list:
 * @self: a level
 * @index: which list, from 0
 * @name: (out) (optional) (transfer none): its name
 * @must_win: (out) (optional): whether it must win; otherwise it must not
 *
 * Gets a move list.
 *
 * Returns: its moves as they were written; see [func@moves_expand]
 *
 * Since: 1.1
 */
const char *
skb_level_get_move_list(const SkbLevel *self, guint index, const char **name, gboolean *must_win)
{
  g_return_val_if_fail(index < skb_level_get_n_move_lists(self), "");

  const SkbMoveList *list = &g_array_index(self->move_lists, SkbMoveList, index);
  if (name != NULL)
    *name = list->name;
  if (must_win != NULL)
    *must_win = list->must_win;
  return list->moves;
}

/**
 * skb_level_set_move_list:
 * @self: a level
 * @name: any text that is not blank
 * @moves: LURD moves
 * @must_win: `TRUE` if they must win, `FALSE` if they must not
 * @error: return location for an error
 *
 * Adds a move list, or replaces the one of that name, without replaying it. The name and the moves
 * are each kept as one line, without spaces at its ends. A level keeps at most
 * [const@MAX_MOVE_LISTS].
 *
 * Returns: whether the list is allowed
 *
 * Since: 1.1
 */
gboolean
skb_level_set_move_list(SkbLevel *self, const char *name, const char *moves, gboolean must_win,
                        GError **error)
{
  g_return_val_if_fail(self != NULL && name != NULL && moves != NULL, FALSE);

  g_autofree char *plain_name = dup_one_line(name);
  guint index = find_list(self, plain_name);

  if (*plain_name == '\0') {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID, _("A move list needs a name"));
    return FALSE;
  }
  /* In text, the last one parts the name from the moves. */
  if (strchr(moves, '=') != NULL) {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID,
                        _("“=” is not a move: use l, u, r and d"));
    return FALSE;
  }
  if (index >= SKB_MAX_MOVE_LISTS) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
                _("The level has more move lists than the limit of %d"), SKB_MAX_MOVE_LISTS);
    return FALSE;
  }

  SkbMoveList list = {g_steal_pointer(&plain_name), dup_one_line(moves), must_win != FALSE};
  if (index == count_lists(self->move_lists)) {
    append_list(&self->move_lists, list);
  } else {
    move_list_clear(&g_array_index(self->move_lists, SkbMoveList, index));
    g_array_index(self->move_lists, SkbMoveList, index) = list;
  }
  return TRUE;
}

/**
 * skb_level_remove_move_list:
 * @self: a level
 * @name: a list's name
 *
 * Removes a move list, if there is one of that name.
 *
 * Since: 1.1
 */
void
skb_level_remove_move_list(SkbLevel *self, const char *name)
{
  g_return_if_fail(self != NULL && name != NULL);

  g_autofree char *plain_name = dup_one_line(name);
  guint index = find_list(self, plain_name);

  if (index < count_lists(self->move_lists))
    g_array_remove_index(self->move_lists, index);
}

void
skb_level_assign_move_lists(SkbLevel *self, const SkbLevel *source)
{
  g_return_if_fail(self != NULL);

  GArray *copy = source != NULL ? skb_move_lists_copy(source->move_lists) : NULL;
  g_clear_pointer(&self->move_lists, g_array_unref);
  self->move_lists = copy;
}
