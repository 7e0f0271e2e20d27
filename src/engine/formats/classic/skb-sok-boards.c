/* Finds the boards of a classic text, and reads them. */

#include "config.h"

#include "formats/classic/skb-sok-private.h"
#include "formats/common/skb-board-private.h"
#include "formats/common/skb-glyphs-private.h"
#include "rules/skb-run-length-private.h"

#include <glib/gi18n-lib.h>

#define TAB_WIDTH 8
#define CHEAP_EXPANSION 4096
#define LONGEST_ENCODED_BOARD (SKB_MAX_SIDE * (SKB_MAX_SIDE + 1))
#define NARROWEST_EDGE 3
#define LONGEST_ROW_NUMBER 4

/* Takes rows up to the last that is more than filler. Returns whether they are a level: walls alone
 * are a rule or a drawing, and stars alone part paragraphs. */
static gboolean
take_board(SkbLines *lines, guint *n_rows)
{
  gboolean has_wall = FALSE;
  gboolean has_star = FALSE;
  gboolean has_piece = FALSE;
  gboolean has_goal = FALSE;
  guint n_valid_rows = 0;
  SkbLines ahead = *lines;

  *n_rows = 0;
  for (SkbSpan line; ahead.number <= SKB_MAX_LINES && skb_sok_next_line(&ahead, &line);) {
    SkbSokLine kind = skb_sok_classify(line);
    if (kind == SKB_SOK_TEXT && skb_sok_resembles_row(line))
      continue;
    if (kind == SKB_SOK_BLANK || kind == SKB_SOK_TEXT)
      break;
    for (const char *at = line.start; at < line.end; at++) {
      gboolean is_letter = kind == SKB_SOK_ROW && g_ascii_isalpha(*at);
      has_wall |= *at == '#';
      has_star |= *at == '*';
      has_piece |= *at == '@' || *at == '$' || (is_letter && *n_rows > 0 && (*at | 0x20) == 'p');
      has_goal |= *at == '+' || is_letter || (kind == SKB_SOK_ROW && *at == '.');
    }
    n_valid_rows += kind == SKB_SOK_ROW;
    if (kind != SKB_SOK_FILLER) {
      *lines = ahead;
      ++*n_rows;
    }
  }
  if (n_valid_rows == 0)
    return has_piece;
  return has_piece || (has_wall && (has_goal || has_star));
}

/* A line such as "BBB" or "6B", which may be boxes on goals or text. */
static gboolean
is_only_b(SkbSpan line)
{
  line = skb_span_trim(line);
  return skb_span_count(line, "B") > 0 &&
         skb_span_count(line, "B0123456789") == skb_span_length(line);
}

/* At the top or bottom of a board, such a line is a row if the row beside it has more than walls. */
static gboolean
is_text_beside_board(SkbReader *reader, SkbSpan line, SkbSpan neighbour, guint number)
{
  if (!is_only_b(line))
    return FALSE;

  neighbour = skb_span_trim(neighbour);
  gboolean is_text = skb_span_count(neighbour, "#0123456789") == skb_span_length(neighbour);
  gboolean is_wide = skb_span_length(skb_span_trim(line)) >= NARROWEST_EDGE ||
                     skb_span_count(line, "0123456789") > 0;
  if (is_text && is_wide)
    skb_reader_warn(
        reader, number,
        _("This line is read as text; if it is a row of boxes on goals, write “*” for “B”"));
  if (!is_text && !is_wide)
    skb_reader_warn(
        reader, number,
        _("This line is read as a row of boxes on goals; if it is a title, put “;” before it"));
  return is_text;
}

static SkbLines
drop_text_beside_board(SkbReader *reader, SkbLines rows)
{
  SkbLines lines = rows;
  SkbSpan above = {0};
  const char *start = lines.rest.start;

  for (SkbSpan line; skb_sok_next_line(&lines, &line); above = line, start = lines.rest.start) {
    if (above.start == NULL)
      continue;
    if (lines.number == rows.number + 2 &&
        is_text_beside_board(reader, above, line, lines.number - 1))
      rows = (SkbLines){{start, rows.rest.end}, lines.number - 1};
    else if (skb_span_is_empty(lines.rest) &&
             is_text_beside_board(reader, line, above, lines.number))
      rows.rest.end = start;
  }
  return rows;
}

/* Moves @text, which is what follows the last board so far, past the boards among @rows. */
static void
add_boards(SkbReader *reader, SkbLines rows, GArray *entries, SkbLines *text)
{
  SkbSokRun run = skb_sok_run_begin(rows);

  skb_sok_run_settle(&run, reader, (SkbLines){{rows.rest.end, text->rest.end}});
  while (entries->len <= SKB_MAX_LEVELS && skb_sok_run_next_board(&run, reader, &rows)) {
    rows = drop_text_beside_board(reader, rows);

    SkbSokEntry entry = {skb_lines_before(*text, rows), rows};
    g_array_append_val(entries, entry);
    for (SkbSpan line; skb_lines_next(&rows, &line);)
      ;
    *text = (SkbLines){{rows.rest.end, text->rest.end}, rows.number};
  }
}

gboolean
skb_sok_find_boards(SkbReader *reader, SkbSpan text, GArray *entries, GError **error)
{
  SkbLines lines = {text};
  SkbLines before = lines;
  SkbSokEntry entry = {lines};

  for (SkbSpan line; entries->len <= SKB_MAX_LEVELS && skb_sok_next_line(&lines, &line);
       before = lines) {
    if (!skb_reader_check_line(reader, lines.number, error))
      return FALSE;

    SkbLines comment;
    SkbSokLine kind = skb_sok_classify(line);
    if (skb_sok_take_comment(&lines, line, &comment) ||
        (kind != SKB_SOK_ROW && kind != SKB_SOK_DAMAGED))
      continue;

    SkbLines after = before;
    guint n_rows = 0;
    gboolean is_level = take_board(&after, &n_rows);
    if (n_rows > 0)
      lines = after;
    if (is_level) {
      add_boards(reader, skb_lines_before(before, after), entries, &entry.text);
    } else if (skb_span_count(line, "#") > 0 && (n_rows > 1 || skb_span_is_empty(lines.rest))) {
      skb_reader_warn(reader, before.number + 1,
                      _("These rows have no pusher, box or goal, so they are read as a note"));
    }
  }
  g_array_append_val(entries, entry);
  return skb_reader_check_line(reader, lines.number, error);
}

/* The number that starts a row, or -1. */
static int
parse_row_number(SkbSpan line, gboolean *has_bar)
{
  int number = 0;

  line = skb_span_trim(line);
  const char *start = line.start;
  for (; !skb_span_is_empty(line) && g_ascii_isdigit(*line.start); line.start++) {
    if (line.start - start == LONGEST_ROW_NUMBER)
      return -1;
    number = 10 * number + (*line.start - '0');
  }
  *has_bar = line.start > start && skb_span_has_prefix(skb_span_trim(line), "|");
  return line.start > start ? number : -1;
}

/* Row numbers would pass for run lengths. They count the rows up or down, from 0 or 1. */
static gboolean
check_rows_are_not_numbered(SkbReader *reader, SkbLines rows, GError **error)
{
  guint first_line = 0;
  guint n_rows = 0;
  guint n_numbered = 0;
  int previous = -1;
  int step = 0;
  int lowest = G_MAXINT;
  gboolean has_bars = TRUE;

  for (SkbSpan line; skb_sok_next_line(&rows, &line); n_rows++) {
    gboolean has_bar = FALSE;
    int number = parse_row_number(line, &has_bar);
    if (number < 0 || skb_sok_classify(line) == SKB_SOK_FILLER)
      continue;
    if (n_numbered++ == 0)
      first_line = rows.number;
    else if (ABS(number - previous) != 1 || (step != 0 && number - previous != step))
      return TRUE;
    else
      step = number - previous;
    previous = number;
    lowest = MIN(lowest, number);
    has_bars &= has_bar;
  }

  gboolean counts_rows = n_numbered > 2 && n_numbered + 2 >= n_rows && lowest <= 1;
  if (n_numbered == 0 || !(counts_rows || has_bars))
    return TRUE;
  return skb_reader_fail(
      reader, first_line, error, SKB_ERROR_INVALID,
      _("The rows are numbered, which would read as run lengths; take the numbers away"));
}

/* Counts the tabs that indent every row. */
static gsize
measure_indent(SkbLines rows)
{
  gsize indent = G_MAXSIZE;

  for (SkbSpan line; indent > 0 && skb_sok_next_line(&rows, &line);) {
    gsize n_tabs = 0;
    while (n_tabs < skb_span_length(line) && line.start[n_tabs] == '\t')
      n_tabs++;
    indent = MIN(indent, n_tabs);
  }
  return indent;
}

static void
expand_tabs(GString *out, SkbSpan line)
{
  g_string_truncate(out, 0);
  for (const char *at = line.start; at < line.end && out->len <= LONGEST_ENCODED_BOARD; at++) {
    g_string_append_c(out, *at == '\t' ? ' ' : *at);
    while (*at == '\t' && out->len % TAB_WIDTH != 0)
      g_string_append_c(out, ' ');
  }
}

/* Adds the work to @n_expanded. A row that fails while it is still short has cost next to none. */
static char *
expand_rows(const char *encoded, gsize *n_expanded, GError **error)
{
  g_autoptr(GError) cause = NULL;
  char *rows = skb_run_length_expand(encoded, CHEAP_EXPANSION, &cause);

  if (rows == NULL && !g_error_matches(cause, SKB_ERROR, SKB_ERROR_LIMIT)) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
  }
  if (rows == NULL)
    rows = skb_run_length_expand(encoded, LONGEST_ENCODED_BOARD, error);
  *n_expanded += rows != NULL ? strlen(rows) : LONGEST_ENCODED_BOARD;
  return rows;
}

static gboolean
add_encoded_rows(SkbBoard *board, const char *encoded, guint line, gsize *n_expanded,
                 GError **error)
{
  g_autofree char *rows = expand_rows(encoded, n_expanded, error);

  if (*n_expanded > SKB_MAX_FILE_SIZE) {
    g_clear_error(error);
    board->reader->error_is_fatal = TRUE;
    return skb_reader_fail(board->reader, line, error, SKB_ERROR_LIMIT,
                           _("The file expands past the limit of %d MiB"), SKB_MAX_FILE_MIB);
  }
  if (rows == NULL) {
    /* Translators: what is wrong with them follows. */
    g_prefix_error(error, _("Bad run lengths in a board: "));
    return skb_reader_locate(board->reader, line, error);
  }

  for (const char *at = rows + (*rows == '|'); *at != '\0';) {
    SkbSpan row = {at, at + strcspn(at, "|")};
    if (!skb_board_add_row(board, row, line, error))
      return FALSE;
    at = row.end + (*row.end == '|');
  }
  return TRUE;
}

SkbLevel *
skb_sok_read_board(SkbReader *reader, SkbLines rows, gsize *n_expanded, GError **error)
{
  g_auto(SkbBoard) board = skb_board_begin(reader, SKB_GLYPHS_CLASSIC);
  g_autoptr(GString) row = g_string_new(NULL);
  guint first_line = rows.number + 1;
  gsize indent = measure_indent(rows);

  if (!check_rows_are_not_numbered(reader, rows, error))
    return NULL;
  for (SkbSpan line; skb_sok_next_line(&rows, &line);) {
    line.start += indent;
    expand_tabs(row, line);

    gboolean is_encoded =
        strpbrk(row->str, "0123456789(|") != NULL && skb_sok_classify(line) != SKB_SOK_DAMAGED;
    if (!(is_encoded
              ? add_encoded_rows(&board, row->str, rows.number, n_expanded, error)
              : skb_board_add_row(&board, skb_span_of_string(row->str), rows.number, error))) {
      do
        skb_glyphs_note_foreign(reader, line);
      while (skb_sok_next_line(&rows, &line));
      return NULL;
    }
  }
  return skb_board_finish(&board, first_line, error);
}
