/* Finds the boards of a classic text, and assigns the text between them to levels. */

#include "config.h"

#include "formats/classic/skb-classic-private.h"
#include "formats/classic/skb-sok-private.h"
#include "formats/common/skb-board-private.h"
#include "rules/skb-run-length-private.h"

#include <glib/gi18n-lib.h>

#define TAB_WIDTH 8
#define CHEAP_EXPANSION 4096
#define LONGEST_ENCODED_BOARD (SKB_MAX_SIDE * (SKB_MAX_SIDE + 1))

/* A board and the text before it. The last entry of a file has only the text. */
typedef struct {
  SkbLines text;
  SkbLines rows;

  /* About the text. A place in it is given as the lines from there on. */
  guint n_lines; /* that are not blank */
  SkbLines last_line;
  SkbLines last_paragraph;
  gboolean last_is_alone;         /* in its paragraph */
  gboolean last_follows_heading;  /* of moves */
  gboolean starts_with_remark;    /* a ";" line right under the board before */
  gboolean starts_with_title_key; /* in a paragraph right under the board before */
  gboolean has_title_key;
  gboolean last_paragraph_has_title_key;
  gboolean last_paragraph_touches_previous;
  gboolean touches_board;

  /* What of the text belongs to this board. */
  SkbSpan title;
  SkbLines text_above; /* notes of this board, although they stand before it */
} Entry;

static SkbLines
cut_before(SkbLines lines, SkbLines place)
{
  lines.rest.end = place.rest.start;
  return lines;
}

static SkbSpan
peek_line(SkbLines lines)
{
  SkbSpan line;
  skb_sok_next_line(&lines, &line);
  return line;
}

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
      has_piece |= *at == '@' || *at == '$';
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

static gboolean
find_entries(SkbReader *reader, SkbSpan text, GArray *entries, GError **error)
{
  SkbLines lines = {text};
  SkbLines before = lines;
  Entry entry = {lines};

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
      entry.text = cut_before(entry.text, before);
      entry.rows = cut_before(before, after);
      g_array_append_val(entries, entry);
      entry = (Entry){lines};
    } else if (memchr(line.start, '#', skb_span_length(line)) != NULL &&
               (n_rows > 1 || skb_span_is_empty(lines.rest))) {
      skb_reader_warn(reader, before.number + 1,
                      _("These rows have no pusher, box or goal, so they are read as a note"));
    }
  }
  g_array_append_val(entries, entry);
  return skb_reader_check_line(reader, lines.number, error);
}

static void
describe_text(Entry *entry)
{
  SkbLines lines = entry->text;
  SkbLines before = lines;
  SkbSpan previous = skb_span_of_string("");
  gboolean after_blank = FALSE;
  gboolean seen_blank = FALSE;

  for (SkbSpan line, key, value; skb_sok_next_line(&lines, &line); before = lines) {
    if (skb_span_is_empty(line)) {
      after_blank = seen_blank = TRUE;
      continue;
    }

    entry->last_is_alone = after_blank || entry->n_lines == 0;
    if (entry->last_is_alone) {
      entry->last_paragraph = before;
      entry->last_paragraph_has_title_key = FALSE;
      entry->last_paragraph_touches_previous = !seen_blank;
    }
    if (skb_span_has_prefix(skb_span_trim(line), "title") &&
        skb_span_split_key(line, &key, &value) && skb_span_is(key, "title")) {
      entry->has_title_key = entry->last_paragraph_has_title_key = TRUE;
      entry->starts_with_title_key |= !seen_blank;
    }
    entry->starts_with_remark |= entry->n_lines == 0 && !seen_blank && *line.start == ';';
    entry->last_follows_heading = skb_sok_is_moves(line) && skb_sok_is_heading_of_moves(previous);
    entry->last_line = before;
    entry->n_lines++;
    previous = line;
    after_blank = FALSE;

    SkbLines comment;
    if (skb_sok_take_comment(&lines, line, &comment))
      entry->last_is_alone = FALSE;
  }
  entry->touches_board = !after_blank;
}

static gboolean
last_line_is_title(const Entry *entry)
{
  static const char *const usual_keys[] = {
      "title", "author",    "collection", "id",       "needs",      "email", "url", "homepage",
      "date",  "copyright", "difficulty", "solution", "push-limit", "under", NULL};
  SkbSpan line = peek_line(entry->last_line);
  SkbSpan key;
  SkbSpan value;

  if (!entry->last_is_alone || skb_sok_classify(line) == SKB_SOK_FILLER)
    return FALSE;
  if (skb_sok_is_moves(line))
    return !entry->last_follows_heading && !entry->last_paragraph_touches_previous &&
           skb_span_length(line) <= strlen("Lurdur");
  if (!skb_sok_split_key(line, &key, &value))
    return TRUE;
  return !skb_span_is_any(key, usual_keys) && !skb_sok_is_key_of_notes(key) &&
         (entry->touches_board || !entry->last_paragraph_touches_previous ||
          entry->text.number == 0);
}

static SkbSpan
strip_remark(SkbSpan line)
{
  line = skb_span_trim(line);
  if (skb_span_has_prefix(line, ";"))
    line.start++;
  return skb_span_trim(line);
}

/* Whether the line is one such as "; 12". */
static gboolean
is_numbered_remark(SkbSpan line)
{
  SkbSpan remark = strip_remark(line);
  return skb_span_has_prefix(line, ";") && !skb_span_is_empty(remark) &&
         g_ascii_isdigit(*remark.start);
}

/* Gives the text from @place on to the board below it. */
static void
take_text_above(Entry *entry, SkbLines place, gboolean starts_with_title)
{
  entry->text_above = place;
  entry->text = cut_before(entry->text, place);
  if (starts_with_title) {
    skb_sok_next_line(&entry->text_above, &entry->title);
    entry->title = strip_remark(entry->title);
  }
}

/* Where titles stand, which only the whole file shows. */
typedef struct {
  gboolean remarks_after; /* each board has a "; title" under it, and nothing else */
  gboolean keys_before;   /* each board has a "Title:" above it, and the last has none below */
} TitleLayout;

static TitleLayout
find_title_layout(const Entry *entries, guint n_boards)
{
  TitleLayout layout = {n_boards > 1, n_boards > 1 && !entries[n_boards].has_title_key};

  for (guint i = 0; i < n_boards; i++) {
    layout.remarks_after &= entries[i + 1].starts_with_remark && entries[i + 1].n_lines == 1;
    layout.keys_before &= entries[i].last_paragraph_has_title_key &&
                          (i == 0 || !entries[i].last_paragraph_touches_previous);
  }
  return layout;
}

static void
assign_text(Entry *entry, Entry *next, TitleLayout layout)
{
  gboolean is_apart = entry->text.number == 0 || !entry->last_paragraph_touches_previous;

  if (entry->n_lines == 0 || layout.remarks_after) {
    /* The title can only be below the board. */
  } else if (entry->last_paragraph_has_title_key) {
    if (layout.keys_before || (is_apart && entry->touches_board && !next->starts_with_title_key))
      take_text_above(entry, entry->last_paragraph, FALSE);
  } else if (last_line_is_title(entry)) {
    take_text_above(entry, entry->last_line, TRUE);
  } else if (is_apart && is_numbered_remark(peek_line(entry->last_paragraph))) {
    take_text_above(entry, entry->last_paragraph, TRUE);
  }

  if (skb_span_is_empty(entry->title) && next->starts_with_remark && !next->starts_with_title_key) {
    skb_sok_next_line(&next->text, &entry->title);
    entry->title = strip_remark(entry->title);
    next->n_lines = next->last_paragraph_touches_previous ? 0 : next->n_lines - 1;
  }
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

static SkbLevel *
read_board(SkbReader *reader, SkbLines rows, gsize *n_expanded, GError **error)
{
  g_auto(SkbBoard) board = skb_board_begin(reader, SKB_GLYPHS_CLASSIC);
  g_autoptr(GString) row = g_string_new(NULL);
  guint first_line = rows.number + 1;
  gsize indent = measure_indent(rows);

  for (SkbSpan line; skb_sok_next_line(&rows, &line);) {
    line.start += indent;
    expand_tabs(row, line);

    gboolean is_encoded =
        strpbrk(row->str, "0123456789(|") != NULL && skb_sok_classify(line) != SKB_SOK_DAMAGED;
    if (!(is_encoded ? add_encoded_rows(&board, row->str, rows.number, n_expanded, error)
                     : skb_board_add_row(&board, skb_span_of_string(row->str), rows.number, error)))
      return NULL;
  }
  return skb_board_finish(&board, first_line, error);
}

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

static gboolean
read_level(SkbReader *reader, const Entry *entry, const Entry *next, gsize *n_expanded,
           GError **error)
{
  GError *problem = NULL;
  SkbLevel *level = read_board(reader, entry->rows, n_expanded, &problem);

  if (level != NULL && skb_sok_read_notes(reader, entry->text_above, level, &problem) &&
      skb_sok_read_notes(reader, next->text, level, &problem) && !skb_span_is_empty(entry->title))
    apply_bare_title(level->details, entry->title);
  return skb_reader_take_level(reader, level, problem, error);
}

gboolean
skb_sok_read(SkbReader *reader, SkbSpan text, GError **error)
{
  g_autoptr(GArray) array = g_array_new(FALSE, FALSE, sizeof(Entry));
  if (!find_entries(reader, text, array, error))
    return FALSE;

  Entry *entries = (Entry *)array->data;
  guint n_boards = array->len - 1;
  if (n_boards > SKB_MAX_LEVELS)
    return skb_reader_check_totals(reader, n_boards, entries[SKB_MAX_LEVELS].rows.number + 1,
                                   error);
  if (n_boards == 0)
    return TRUE;

  for (guint i = 0; i <= n_boards; i++)
    describe_text(&entries[i]);
  TitleLayout layout = find_title_layout(entries, n_boards);
  for (guint i = 0; i < n_boards; i++)
    assign_text(&entries[i], &entries[i + 1], layout);

  gsize n_expanded = 0;
  if (!skb_sok_read_notes(reader, entries[0].text, NULL, error))
    return FALSE;
  for (guint i = 0; i < n_boards; i++)
    if (!read_level(reader, &entries[i], &entries[i + 1], &n_expanded, error))
      return FALSE;
  return TRUE;
}
