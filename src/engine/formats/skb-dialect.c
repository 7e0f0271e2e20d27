#include "formats/common/skb-board-private.h"
#include "formats/skb-detect-private.h"
#include "formats/skb-dialect-private.h"
#include "model/skb-format-version-private.h"

#define CLASSIC_GLYPHS "#@+$*.-_ pPbB"

typedef struct {
  guint n_glyphs[128];
  gsize width;
  gboolean is_ragged;
  char own_glyph; /* the first */
} Board;

static void
add_row(Board *board, SkbSpan row)
{
  gboolean is_surely_row = skb_span_count(row, "#@$") > 0;

  board->is_ragged |= board->width > 0 && board->width != skb_span_length(row);
  board->width = skb_span_length(row);
  for (const char *at = row.start; at < row.end; at++) {
    board->n_glyphs[(guchar)*at]++;
    if (board->own_glyph == '\0' && is_surely_row && strchr(CLASSIC_GLYPHS, *at) == NULL)
      board->own_glyph = *at;
  }
}

/* Whether it has goals that no box can cover, or crates and neither goal nor exit. */
static gboolean
has_wrong_counts(const Board *board)
{
  const guint *n = board->n_glyphs;
  guint n_goals = n['.'] + n['+'] + n['*'];
  guint n_tiles = n['$'] + n['*'];

  for (int letter = 'A'; letter <= 'Z'; letter++) {
    guint n_its_goals = n[letter - 'A' + 'a'];
    if (n_its_goals > n[letter])
      return TRUE;
    n_goals += n_its_goals;
    n_tiles += n[letter];
  }
  return n_goals > n_tiles || (n_goals == 0 && n[SKB_GOAL_EXIT] == 0 && n['$'] > 0);
}

static gboolean
has_foreign_boards(SkbSpan text, guint version, char *glyph)
{
  SkbLines lines = {text};
  Board board = {0};
  guint n_own = 0;
  guint n_foreign = 0;

  *glyph = '\0';
  for (gboolean has_line = TRUE; has_line && lines.number <= SKB_MAX_LINES;) {
    SkbSpan line;

    has_line = skb_lines_next(&lines, &line);
    if (!skb_span_is_empty(line) && skb_board_is_row(line, version)) {
      add_row(&board, line);
    } else if (board.width > 0) {
      if (board.own_glyph != '\0') {
        n_own++;
        n_foreign += (board.is_ragged || board.n_glyphs[' '] > 0) && has_wrong_counts(&board);
      }
      if (*glyph == '\0')
        *glyph = board.own_glyph;
      board = (Board){0};
    }
  }
  return 2 * n_foreign > n_own;
}

gboolean
skb_text_is_classic_dialect(SkbSpan text, char *glyph)
{
  char earlier_glyph;

  /* Later glyphs make rows of titles, which must not change how a sound classic file is read. */
  return has_foreign_boards(text, core_get_newest_version(), glyph) ||
         (has_foreign_boards(text, SKB_SECOND_VERSION, &earlier_glyph) &&
          skb_format_reads_whole_as_classic(text));
}
