#include "config.h"

#include "formats/common/skb-move-lists-private.h"
#include "model/skb-move-list.h"

#include <glib/gi18n-lib.h>

const char *
skb_move_lists_get_rule(gboolean must_win)
{
  return must_win ? "must-win" : "must-not-win";
}

gboolean
skb_move_lists_add(SkbReader *reader, SkbLevel *level, const char *rule, const char *name,
                   const char *moves, guint line, GError **error)
{
  gboolean must_win = g_ascii_strcasecmp(rule, skb_move_lists_get_rule(TRUE)) == 0;
  guint n_before = skb_level_get_n_move_lists(level);

  if (!must_win && g_ascii_strcasecmp(rule, skb_move_lists_get_rule(FALSE)) != 0) {
    g_autofree char *shown = skb_text_excerpt(rule);
    return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID,
                           _("A move list is “must-win” or “must-not-win”, not “%s”"), shown);
  }
  reader->n_properties++;
  if (!skb_reader_check_totals(reader, 0, line, error))
    return FALSE;
  if (!skb_level_set_move_list(level, name, moves, must_win, error))
    return skb_reader_locate(reader, line, error);
  if (skb_level_get_n_move_lists(level) > n_before)
    return TRUE;

  g_autofree char *shown = skb_text_excerpt(name);
  return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID, _("“%s” is given twice"), shown);
}

static gboolean
read_line(SkbReader *reader, SkbLevel *level, SkbSpan text, guint line, GError **error)
{
  g_autofree char *rule = skb_span_dup(skb_span_trim(text));
  char *name = strpbrk(rule, " \t");
  char *moves = name != NULL ? strrchr(name, '=') : NULL;

  if (moves == NULL)
    return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID,
                           _("A move list is written as in “must-not-win Shortcut = rrUL”"));
  *name = *moves = '\0';
  return skb_move_lists_add(reader, level, rule, g_strstrip(name + 1), moves + 1, line, error);
}

gboolean
skb_move_lists_read(SkbReader *reader, SkbLevel *level, const char *text, guint line,
                    GError **error)
{
  SkbLines lines = {skb_span_of_string(text)};

  for (SkbSpan one; skb_lines_next(&lines, &one);)
    if (!skb_span_is_blank(one) && !read_line(reader, level, one, line, error))
      return FALSE;
  return TRUE;
}

char *
skb_move_lists_dup_text(const SkbLevel *level)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < skb_level_get_n_move_lists(level); i++) {
    const char *name = NULL;
    gboolean must_win = FALSE;
    const char *moves = skb_level_get_move_list(level, i, &name, &must_win);

    g_string_append_printf(text, "%s%s %s =%s%s", i > 0 ? "\n" : "",
                           skb_move_lists_get_rule(must_win), name, *moves != '\0' ? " " : "",
                           moves);
  }
  return g_string_free(text, FALSE);
}
