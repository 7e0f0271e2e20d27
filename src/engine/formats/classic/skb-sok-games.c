/* Solutions and saved games. A level holds one as its solution, and the others as properties. */

#include "formats/classic/skb-sok-private.h"
#include "model/skb-details-private.h"
#include "model/skb-level-private.h"

/* Fewer letters than these may be anything, unless a heading or a replay speaks for them. */
#define SHORTEST_BARE_MOVES 8

/* Setting a game up takes about as long as this many moves. */
#define COST_OF_A_GAME 50

static void
game_clear(gpointer data)
{
  SkbSokGame *game = data;
  g_free(game->title);
  g_free(game->moves);
  g_ptr_array_unref(game->notes);
}

GArray *
skb_sok_games_new(void)
{
  GArray *games = g_array_new(FALSE, FALSE, sizeof(SkbSokGame));
  g_array_set_clear_func(games, game_clear);
  return games;
}

SkbSokGame *
skb_sok_games_add(GArray *games, SkbSpan title, const char *moves, guint line)
{
  GString *name = g_string_new_len(title.start, (gssize)skb_span_length(title));

  /* The title may become the name of a property. */
  g_string_replace(name, ": ", " ", 0);
  SkbSokGame game = {g_strstrip(g_strdelimit(g_string_free(name, FALSE), ":;", ' ')),
                     g_strdup(moves), g_ptr_array_new_with_free_func(g_free), line};

  g_array_append_val(games, game);
  return &g_array_index(games, SkbSokGame, games->len - 1);
}

SkbReplay
skb_sok_replay(const SkbLevel *level, const char *moves, gsize *budget)
{
  if (*budget < skb_level_get_area(level))
    return SKB_REPLAY_TOO_LONG;

  g_autoptr(GError) error = NULL;
  g_autofree char *expanded = skb_moves_expand(moves, &error);
  gsize cost =
      COST_OF_A_GAME + skb_level_get_area(level) + (expanded != NULL ? strlen(expanded) : 0);
  if (g_error_matches(error, SKB_ERROR, SKB_ERROR_LIMIT))
    cost += SKB_MAX_MOVES;
  *budget -= MIN(cost, *budget);

  g_autoptr(SkbGame) game = expanded != NULL ? skb_game_new(level, NULL) : NULL;
  return game != NULL ? skb_game_replay(game, expanded) : SKB_REPLAY_REJECTED;
}

gboolean
skb_sok_starts_moves(const SkbLevel *level, SkbSpan title, SkbSpan line, gsize *budget)
{
  if (!skb_sok_is_moves(line))
    return FALSE;
  if (skb_sok_is_heading_of_moves(title))
    return TRUE;

  /* Every solution ends in a push. */
  gboolean ends_in_capital = g_ascii_isupper(line.end[-1]);
  if (!skb_sok_is_wordlike(line) &&
      (ends_in_capital || skb_span_length(line) >= SHORTEST_BARE_MOVES))
    return TRUE;

  g_autofree char *moves = skb_span_dup(line);
  SkbReplay replay = skb_sok_replay(level, moves, budget);
  return replay == SKB_REPLAY_WON ||
         (replay != SKB_REPLAY_REJECTED && (ends_in_capital || !skb_span_is_empty(title)));
}

static gboolean
title_has(const SkbSokGame *game, const char *word)
{
  g_autofree char *lower = g_ascii_strdown(game->title, -1);
  return strstr(lower, word) != NULL;
}

/* Jumps and changes of player make moves that only other programs can play. */
static gboolean
is_called_solution(const SkbSokGame *game)
{
  return title_has(game, "solution") && strpbrk(game->moves, "[{") == NULL;
}

static gboolean
is_called_saved(const SkbSokGame *game)
{
  return !title_has(game, "solution") && (title_has(game, "save") || title_has(game, "snapshot"));
}

const SkbSokGame *
skb_sok_games_find_solution(const GArray *games, const SkbLevel *level, gsize *budget)
{
  const SkbSokGame *first_called = NULL;
  const SkbSokGame *winning_saved = NULL;

  for (guint i = 0; i < games->len; i++) {
    const SkbSokGame *game = &g_array_index(games, SkbSokGame, i);
    if (games->len == 1 && is_called_solution(game))
      return game;

    SkbReplay replay = skb_sok_replay(level, game->moves, budget);
    if (replay == SKB_REPLAY_WON && !is_called_saved(game))
      return game;
    if (replay == SKB_REPLAY_WON && winning_saved == NULL)
      winning_saved = game;
    if (first_called == NULL && is_called_solution(game))
      first_called = game;
  }
  return winning_saved != NULL ? winning_saved : first_called;
}

char *
skb_sok_dup_note_name(const char *game_name, guint index)
{
  return index == 0 ? g_strconcat(game_name, " note", NULL)
                    : g_strdup_printf("%s note %u", game_name, index + 1);
}

/* @number is the last that made a name unique. */
static char *
dup_free_name(const SkbSokGame *game, const SkbLevel *level, guint *number, gsize *budget)
{
  const char *title = game->title;

  if (*title == '\0')
    title =
        skb_sok_replay(level, game->moves, budget) == SKB_REPLAY_WON ? "Solution" : "Saved game";
  else if (g_ascii_strncasecmp(title, "sokenban-", strlen("sokenban-")) == 0)
    title += strlen("sokenban");

  char *name = g_strdup(title);
  while (skb_property_name_is_reserved(name) ||
         skb_details_get_property(level->details, name) != NULL) {
    g_free(name);
    name = g_strdup_printf("%s %u", title, ++*number);
  }
  return name;
}

static gboolean
store_notes(SkbReader *reader, const SkbSokGame *game, const char *game_name, SkbLevel *level,
            GError **error)
{
  for (guint i = 0, index = 0; i < game->notes->len; index++) {
    g_autofree char *name = skb_sok_dup_note_name(game_name, index);
    if (skb_details_get_property(level->details, name) == NULL &&
        !skb_reader_set_property(reader, level->details, name, game->notes->pdata[i++], game->line,
                                 error))
      return FALSE;
  }
  return TRUE;
}

gboolean
skb_sok_games_store(SkbReader *reader, const GArray *games, SkbLevel *level, gsize *budget,
                    GError **error)
{
  const SkbSokGame *solution = skb_sok_games_find_solution(games, level, budget);
  guint number = 1;

  if (solution != NULL) {
    skb_level_set_solution(level, solution->moves);
    if (*solution->title != '\0' && !g_str_equal(solution->title, "Solution"))
      skb_details_set_solution_title(level->details, solution->moves, solution->title);
    if (!store_notes(reader, solution, "Solution", level, error))
      return FALSE;
  }
  for (guint i = 0; i < games->len; i++) {
    const SkbSokGame *game = &g_array_index(games, SkbSokGame, i);
    if (game == solution)
      continue;

    g_autofree char *name = dup_free_name(game, level, &number, budget);
    if (!skb_reader_set_property(reader, level->details, name, game->moves, game->line, error) ||
        !store_notes(reader, game, name, level, error))
      return FALSE;
  }
  return TRUE;
}
