/* Writes a level's solution and further games, each as a title, lines of moves and its notes. */

#include "config.h"

#include "formats/classic/skb-sok-private.h"
#include "model/skb-details-private.h"
#include "model/skb-level-private.h"

#include <glib/gi18n-lib.h>

static gboolean
is_plain_line(const char *text)
{
  return *text != '\0' && strpbrk(text, "\r\n") == NULL &&
         skb_span_length(skb_span_trim(skb_span_of_string(text))) == strlen(text);
}

/* Whether a line without a key before it is read as the same text. */
static gboolean
reads_back_bare(const char *text)
{
  SkbSpan line = skb_span_of_string(text);
  SkbSpan key;
  SkbSpan value;

  if (!is_plain_line(text) || strchr(";>:", *text) != NULL ||
      skb_sok_classify(line) != SKB_SOK_TEXT || skb_sok_resembles_row(line) ||
      skb_sok_is_rule(line) || skb_sok_is_moves(line) || skb_sok_split_moves(line, &key, &value))
    return FALSE;
  if (!skb_span_split_key(line, &key, &value))
    return TRUE;

  g_autofree char *name = skb_span_dup(key);
  return !skb_span_is_empty(value) && !skb_sok_is_key_of_notes(key) &&
         (skb_span_is(key, "author") || !skb_property_name_is_reserved(name));
}

/* A short text such as "D" is taken for moves only if the level lets them be played. */
static gboolean
is_game(const SkbLevel *level, const char *name, const char *value, gsize *budget)
{
  SkbSpan title = skb_span_of_string(name);
  SkbSpan moves = skb_span_of_string(value);

  if (!skb_sok_is_moves(moves) || !is_plain_line(value) || !reads_back_bare(name) ||
      strpbrk(name, ":;") != NULL || strlen(name) > SKB_SOK_LONGEST_GAME_TITLE ||
      !skb_sok_starts_moves(level, title, moves, budget))
    return FALSE;
  return skb_sok_is_heading_of_moves(title) || strlen(value) > strlen("lurd") ||
         skb_sok_replay(level, value, budget) != SKB_REPLAY_REJECTED;
}

static void
write_game(const SkbDetails *details, const SkbSokGame *game, const char *name, GHashTable *written,
           GString *out)
{
  g_string_append_printf(out, "\n%s\n%s\n", game->title, game->moves);
  for (guint i = 0;; i++) {
    g_autofree char *note_name = skb_sok_dup_note_name(name, i);
    const char *note = skb_details_get_property(details, note_name);

    if (note == NULL || !is_plain_line(note) || !g_hash_table_add(written, g_strdup(note_name)))
      return;
    g_string_append_printf(out, "%s%s\n", reads_back_bare(note) ? "" : "Notes: ", note);
  }
}

static const char *
get_solution_title(const SkbLevel *level, const char *moves, gsize *budget)
{
  const char *title = skb_details_get_solution_title(level->details, moves);
  return title != NULL && is_game(level, title, moves, budget) ? title : "Solution";
}

void
skb_sok_write_games(SkbWriter *writer, const SkbLevel *level, GHashTable *written, gsize *budget,
                    GString *out)
{
  g_autoptr(GArray) games = skb_sok_games_new();
  g_autofree char *solution =
      g_strstrip(g_strdelimit(g_strdup(skb_level_get_solution(level)), "\r\n", ' '));
  gboolean has_solution = skb_sok_is_moves(skb_span_of_string(solution));

  if (has_solution) {
    SkbSpan title = skb_span_of_string(get_solution_title(level, solution, budget));
    write_game(level->details, skb_sok_games_add(games, title, solution, 0), "Solution", written,
               out);
    if (!g_str_equal(solution, skb_level_get_solution(level)))
      skb_writer_lose(writer, _("Line breaks in “%s” become spaces."), "Solution");
  }
  for (guint i = 0; i < skb_details_get_n_properties(level->details); i++) {
    const char *name = skb_details_get_property_name(level->details, i);
    const char *moves = skb_details_get_property(level->details, name);

    if (!g_hash_table_contains(written, name) && is_game(level, name, moves, budget)) {
      g_hash_table_add(written, g_strdup(name));
      write_game(level->details, skb_sok_games_add(games, skb_span_of_string(name), moves, 0), name,
                 written, out);
    }
  }

  const SkbSokGame *meant = has_solution ? &g_array_index(games, SkbSokGame, 0) : NULL;
  if (skb_sok_games_find_solution(games, level, budget) != meant)
    skb_writer_lose(
        writer,
        _("Classic text does not mark a level’s own solution, so other moves will be read as that."));
}
