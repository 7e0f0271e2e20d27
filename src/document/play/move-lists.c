#include "document/play/move-lists.h"

#include "document/edits/level-edits.h"
#include "document/history/command.h"
#include "document/refusal.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

const char *
move_lists_find(const SkbLevel *level, const char *name, gboolean *must_win)
{
  for (guint i = 0; i < skb_level_get_n_move_lists(level); i++) {
    const char *own_name = NULL;
    const char *moves = skb_level_get_move_list(level, i, &own_name, must_win);

    if (g_str_equal(own_name, name))
      return moves;
  }
  return NULL;
}

gboolean
move_lists_forbid(const SkbLevel *level, const char *moves)
{
  gboolean must_win = FALSE;

  for (guint i = 0; i < skb_level_get_n_move_lists(level); i++)
    if (g_str_equal(skb_level_get_move_list(level, i, NULL, &must_win), moves) && !must_win)
      return TRUE;
  return FALSE;
}

gboolean
move_lists_suggest_must_win(const SkbLevel *level, const SkbGame *game)
{
  g_autofree char *moves = skb_game_dup_moves(game);
  g_auto(GStrv) avoided = skb_level_list_avoided_pins(level, moves, NULL);

  return skb_game_is_solved(game) && *avoided == NULL;
}

char *
move_lists_dup_free_name(const SkbLevel *level, const char *name)
{
  char *free_name = g_strdup(name);

  for (guint number = 2; move_lists_find(level, free_name, NULL) != NULL; number++) {
    g_free(free_name);
    free_name = g_strdup_printf("%s %u", name, number);
  }
  return free_name;
}

/* The engine trims a name, so only the count tells whether it has replaced a list. */
static gboolean
append(SkbLevel *metadata, const char *name, const char *moves, gboolean must_win, GError **error)
{
  guint n_before = skb_level_get_n_move_lists(metadata);

  if (!skb_level_set_move_list(metadata, name, moves, must_win, error))
    return FALSE;
  if (skb_level_get_n_move_lists(metadata) == n_before)
    return refuse(error, _("Another move list has this name."));
  return TRUE;
}

gboolean
move_lists_add(Document *document, const char *name, const char *moves, gboolean must_win,
               GError **error)
{
  g_autoptr(SkbLevel) metadata = metadata_new(document_get_level(document));

  if (!append(metadata, name, moves, must_win, error))
    return FALSE;
  level_edit_commit_metadata(document, metadata, _("Keep Moves"));
  return TRUE;
}

gboolean
move_lists_change(Document *document, const char *old_name, const char *name, gboolean must_win,
                  GError **error)
{
  const SkbLevel *level = document_get_level(document);
  g_autoptr(SkbLevel) metadata = metadata_new(level);

  /* They are added anew, so that the list stays in its place. */
  skb_level_assign_move_lists(metadata, NULL);
  for (guint i = 0; i < skb_level_get_n_move_lists(level); i++) {
    const char *own_name = NULL;
    gboolean own_rule = FALSE;
    const char *moves = skb_level_get_move_list(level, i, &own_name, &own_rule);
    gboolean is_changed = g_str_equal(own_name, old_name);

    if (!append(metadata, is_changed ? name : own_name, moves, is_changed ? must_win : own_rule,
                error))
      return FALSE;
  }
  level_edit_commit_metadata(document, metadata, _("Change Move List"));
  return TRUE;
}

void
move_lists_remove(Document *document, const char *name)
{
  g_autoptr(SkbLevel) metadata = metadata_new(document_get_level(document));

  skb_level_remove_move_list(metadata, name);
  level_edit_commit_metadata(document, metadata, _("Remove Move List"));
}
