/* Reads classic text: each board, with the text that is about it. */

#include "formats/classic/skb-classic-private.h"
#include "formats/classic/skb-sok-private.h"
#include "formats/common/skb-cut-board-private.h"
#include "model/skb-details-private.h"
#include "model/skb-level-private.h"

/* What the levels of a file have used up together. */
typedef struct {
  gsize n_expanded;
  gsize replay_budget;
} Costs;

/* "Title:" beats a bare title, which then stays as a note unless it says nothing more. */
static void
apply_bare_title(SkbDetails *details, SkbSpan bare_title)
{
  g_autofree char *title = skb_span_dup(bare_title);
  const char *notes = skb_details_get_notes(details);

  if (*skb_details_get_title(details) == '\0') {
    skb_details_set_title(details, title);
  } else if (title[strspn(title, "0123456789")] != '\0' &&
             !g_str_equal(title, skb_details_get_title(details))) {
    g_autofree char *joined = g_strconcat(title, *notes != '\0' ? "\n" : "", notes, NULL);
    skb_details_set_notes(details, joined);
  }
}

/* A lone line such as "RR" before a board is no title if it solves the level above. */
static void
take_back_winning_title(const SkbLevel *level, SkbSokEntry *next, GArray *games, Costs *costs)
{
  if (!skb_sok_is_moves(next->title) || !skb_span_is_blank(next->heading.rest) ||
      next->title.start < next->text.rest.end)
    return;

  g_autofree char *moves = skb_span_dup(next->title);
  gboolean is_remark =
      memchr(next->text.rest.end, ';', next->title.start - next->text.rest.end) != NULL;
  if (!is_remark && skb_sok_replay(level, moves, &costs->replay_budget) == SKB_REPLAY_WON) {
    skb_sok_games_add(games, skb_span_of_string(""), moves, next->heading.number);
    next->title.end = next->title.start;
  }
}

static void
read_text(SkbReader *reader, SkbLevel *level, const SkbSokEntry *entry, SkbSokEntry *next,
          Costs *costs, GError **error)
{
  g_autoptr(GArray) games = skb_sok_games_new();
  gsize *budget = &costs->replay_budget;

  if (!skb_sok_read_notes(reader, entry->heading, level, games, budget, error) ||
      !skb_sok_read_notes(reader, next->text, level, games, budget, error))
    return;
  take_back_winning_title(level, next, games, costs);
  if (skb_sok_games_store(reader, games, level, budget, error) && !skb_span_is_empty(entry->title))
    apply_bare_title(level->details, entry->title);
}

/* Those that open @text stand above, and those after any other line at @later_place. */
static void
keep_comments(SkbDetails *details, SkbCommentPlace later_place, SkbSpan text)
{
  SkbLines lines = {text};
  SkbCommentPlace place = SKB_COMMENTS_ABOVE;

  for (SkbSpan line; skb_lines_next(&lines, &line);) {
    line = skb_sok_unquote(line);
    if (!skb_span_has_prefix(line, SKB_SOK_COMMENT_MARK)) {
      place = later_place;
      continue;
    }
    line.start += strlen(SKB_SOK_COMMENT_MARK);
    skb_details_add_comments(details, place, line.start, skb_span_length(line));
  }
}

/* @section runs from the level's board, with the comments that touch it, to the next. */
static gboolean
read_level(SkbReader *reader, const SkbSokEntry *entry, SkbSokEntry *next, SkbSpan section,
           Costs *costs, GError **error)
{
  GError *problem = NULL;
  SkbLevel *level = skb_sok_read_board(reader, entry->rows, &costs->n_expanded, &problem);
  gboolean ends_file = next->rows.rest.start == NULL && skb_span_is_empty(next->text.rest) &&
                       next->text.rest.start == entry->rows.rest.end;

  if (level != NULL && ends_file && skb_board_looks_cut(level))
    skb_reader_warn_of_cut(reader, next->text.number);
  if (level != NULL) {
    keep_comments(level->details, SKB_COMMENTS_BELOW, section);
    read_text(reader, level, entry, next, costs, &problem);
  }
  return skb_reader_take_level(reader, level, problem, error);
}

gboolean
skb_sok_read(SkbReader *reader, SkbSpan text, GError **error)
{
  g_autoptr(GArray) array = g_array_new(FALSE, FALSE, sizeof(SkbSokEntry));
  g_autoptr(GBytes) mapped = skb_sok_map_glyphs(reader, text);

  text = mapped != NULL ? skb_span_of_bytes(mapped) : text;
  if (!skb_sok_find_boards(reader, text, array, error))
    return FALSE;

  SkbSokEntry *entries = (SkbSokEntry *)array->data;
  guint n_boards = array->len - 1;
  if (n_boards > SKB_MAX_LEVELS)
    return skb_reader_check_totals(reader, n_boards, entries[SKB_MAX_LEVELS].rows.number + 1,
                                   error);
  if (n_boards == 0)
    return TRUE;

  Costs costs = {.replay_budget = SKB_SOK_REPLAY_BUDGET};
  skb_sok_assign_headings(reader, entries, n_boards);
  if (!skb_sok_read_notes(reader, entries[0].text, NULL, NULL, &costs.replay_budget, error))
    return FALSE;
  keep_comments(skb_pack_get_details(reader->pack), SKB_COMMENTS_ABOVE,
                (SkbSpan){text.start, entries[0].rows.rest.start});
  for (guint i = 0; i < n_boards; i++) {
    SkbSpan section = {entries[i].rows.rest.start,
                       i + 1 < n_boards ? entries[i + 1].rows.rest.start : text.end};
    if (!read_level(reader, &entries[i], &entries[i + 1], section, &costs, error))
      return FALSE;
  }
  return TRUE;
}
