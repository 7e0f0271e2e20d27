#include "formats/classic/skb-sok-private.h"

#define LONGEST_KEY 48
#define MOST_WORDS_IN_KEY 4
#define LONGEST_HEADING 80
#define MOST_TYPOS_IN_ROW 2
#define LONGEST_WORD 7

SkbSpan
skb_sok_unquote(SkbSpan line)
{
  while (skb_span_has_prefix(line, ">"))
    line.start += skb_span_has_prefix(line, "> >") ? 2 : 1;
  return line;
}

gboolean
skb_sok_next_line(SkbLines *lines, SkbSpan *line)
{
  while (skb_lines_next(lines, line)) {
    *line = skb_sok_unquote(*line);
    if (!skb_span_has_prefix(*line, SKB_SOK_COMMENT_MARK))
      return TRUE;
  }
  return FALSE;
}

/* The characters of a line, by kind. */
typedef struct {
  gsize n_walls;
  gsize n_pieces;
  gsize n_floors;
  gsize n_unknown;
  gboolean encoded;
  gboolean has_colon;
  char first; /* that is neither floor nor part of the encoding */
  char last;
} GlyphCounts;

static GlyphCounts
count_glyphs(SkbSpan line)
{
  GlyphCounts counts = {0};

  for (const char *at = line.start; at < line.end; at++) {
    switch (*at) {
    case ' ':
    case '\t':
    case '-':
    case '_':
      counts.n_floors++;
      continue;
    case '0' ... '9':
    case '(':
    case ')':
    case '|':
      counts.encoded = TRUE;
      continue;
    case '#':
      counts.n_walls++;
      break;
    case '@':
    case '+':
    case '$':
    case '*':
      counts.n_pieces++;
      break;
    case '.':
    case 'p':
    case 'P':
    case 'b':
    case 'B':
      break;
    default:
      counts.n_unknown++;
      counts.has_colon |= *at == ':';
    }
    counts.first = counts.first != '\0' ? counts.first : *at;
    counts.last = *at;
  }
  return counts;
}

static gboolean
is_solid(char glyph)
{
  return glyph == '#' || glyph == '*' || glyph == 'B';
}

/* A title such as "#50 (3)" has a count with nothing after it. */
static gboolean
ends_in_count(SkbSpan line)
{
  while (line.end > line.start && line.end[-1] == ')')
    line.end--;
  return line.end > line.start && g_ascii_isdigit(line.end[-1]);
}

static gboolean
is_row_with_typos(const GlyphCounts *counts)
{
  return counts->n_unknown <= MOST_TYPOS_IN_ROW && !counts->encoded && counts->first != ';' &&
         (counts->first == '#' || counts->last == '#');
}

gboolean
skb_sok_resembles_row(SkbSpan line)
{
  GlyphCounts counts = count_glyphs(line);
  return is_row_with_typos(&counts);
}

SkbSokLine
skb_sok_classify(SkbSpan line)
{
  if (skb_span_is_empty(line))
    return SKB_SOK_BLANK;

  GlyphCounts counts = count_glyphs(line);
  gboolean has_solids = counts.n_walls + counts.n_pieces > 0;
  gboolean enclosed = is_solid(counts.first) && is_solid(counts.last);

  if (counts.n_unknown > 0) {
    if (counts.first == ':' && counts.encoded && counts.n_walls > 1)
      return SKB_SOK_DAMAGED; /* a numbered row */

    gboolean is_key =
        counts.has_colon && (g_ascii_isalpha(counts.first) || !is_row_with_typos(&counts));
    if (is_key || counts.first == ';' || counts.n_walls == 0)
      return SKB_SOK_TEXT;
    return (counts.first == '#' && counts.last == '#' && counts.n_walls > 1) ||
                   counts.n_walls + counts.n_pieces > counts.n_unknown
               ? SKB_SOK_DAMAGED
               : SKB_SOK_TEXT;
  }
  if (!counts.encoded)
    return has_solids || enclosed ? SKB_SOK_ROW : SKB_SOK_FILLER;
  if (ends_in_count(line))
    return counts.n_walls > 1 ? SKB_SOK_DAMAGED : SKB_SOK_TEXT;
  if (enclosed || counts.n_walls > 1)
    return SKB_SOK_ROW;
  return counts.first == '\0' && counts.n_floors > 0 ? SKB_SOK_FILLER : SKB_SOK_TEXT;
}

gboolean
skb_sok_is_moves(SkbSpan line)
{
  gboolean has_move = FALSE;

  for (const char *at = line.start; at < line.end; at++) {
    if (strchr("lurdLURD", *at) != NULL)
      has_move = TRUE;
    else if (strchr("0123456789 \t*()[]{}", *at) == NULL)
      return FALSE;
  }
  return has_move;
}

/* Each word of these letters has the one vowel among them, and one case after its first letter. */
gboolean
skb_sok_is_wordlike(SkbSpan line)
{
  for (line = skb_span_trim(line); !skb_span_is_empty(line); line = skb_span_trim(line)) {
    SkbSpan word = {line.start, line.start};
    while (word.end < line.end && !g_ascii_isspace(*word.end))
      word.end++;
    line.start = word.end;

    gsize length = skb_span_length(word);
    gboolean has_one_case =
        skb_span_count((SkbSpan){word.start + 1, word.end}, "lurd") == length - 1 ||
        skb_span_count(word, "LURD") == length;
    if (skb_span_count(word, "0123456789()") < length &&
        (length > LONGEST_WORD || !has_one_case || !g_ascii_isalpha(*word.start) ||
         skb_span_count(word, "uU") == 0))
      return FALSE;
  }
  return TRUE;
}

gboolean
skb_sok_is_remark(SkbSpan line)
{
  return skb_span_has_prefix(skb_span_trim(line), ";");
}

SkbSpan
skb_sok_strip_remark(SkbSpan line)
{
  line = skb_span_trim(line);
  while (skb_span_has_prefix(line, ";"))
    line.start++;
  return skb_span_trim(line);
}

gboolean
skb_sok_is_rule(SkbSpan line)
{
  /* Walls that stand in from the margin are part of a drawing. */
  if (skb_span_has_prefix(line, " ") && skb_span_has_prefix(skb_span_trim(line), "#"))
    return FALSE;
  for (const char *at = line.start; at < line.end; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    gboolean draws_boxes = character >= 0x2500 && character <= 0x257f;
    if (!draws_boxes && g_unichar_type(character) != G_UNICODE_DASH_PUNCTUATION &&
        strchr("=~_*#+.;/ \t", *at) == NULL)
      return FALSE;
  }
  return !skb_span_is_empty(line);
}

gboolean
skb_sok_can_be_title(SkbSpan line)
{
  static const char *const usual_keys[] = {
      "title", "author",    "collection", "id",       "needs",      "email", "url", "homepage",
      "date",  "copyright", "difficulty", "solution", "push-limit", "under", NULL};
  SkbSpan key;
  SkbSpan value;

  if (skb_sok_split_moves(line, &key, &value) && !skb_sok_is_wordlike(value))
    return FALSE;
  if (!skb_sok_split_key(line, &key, &value))
    return !skb_span_is_empty(line) && !skb_sok_is_rule(skb_span_trim(line));
  return !skb_span_is_any(key, usual_keys) && !skb_sok_is_key_of_notes(key);
}

gboolean
skb_sok_is_heading_of_moves(SkbSpan line)
{
  static const char *const words[] = {"solution", "savegame", "saved game", "snapshot"};

  if (skb_span_length(line) > LONGEST_HEADING)
    return FALSE;
  for (; line.start < line.end; line.start++)
    for (gsize i = 0; (*line.start | 0x20) == 's' && i < G_N_ELEMENTS(words); i++)
      if (skb_span_has_prefix(line, words[i]))
        return TRUE;
  return FALSE;
}

/* The last place of @character in the line, or NULL. */
static const char *
find_last(SkbSpan line, char character)
{
  while (line.end > line.start)
    if (*--line.end == character)
      return line.end;
  return NULL;
}

static gboolean
split_at_last_colon(SkbSpan line, SkbSpan *title, SkbSpan *moves)
{
  const char *colon = find_last(line, ':');

  if (colon == NULL || colon - line.start > SKB_SOK_LONGEST_GAME_TITLE)
    return FALSE;
  *title = skb_span_trim((SkbSpan){line.start, colon});
  *moves = skb_span_trim((SkbSpan){colon + 1, line.end});
  return skb_sok_is_moves(*moves) &&
         skb_sok_is_heading_of_moves(
             (SkbSpan){title->start, title->start + MIN(skb_span_length(*title), LONGEST_HEADING)});
}

static gboolean
split_before_remark(SkbSpan line, SkbSpan *title, SkbSpan *moves)
{
  const char *remark = find_last(line, '(');

  return remark != NULL && line.end[-1] == ')' &&
         split_at_last_colon((SkbSpan){line.start, remark}, title, moves);
}

gboolean
skb_sok_split_moves(SkbSpan line, SkbSpan *title, SkbSpan *moves)
{
  SkbSpan key;
  SkbSpan value;

  line = skb_sok_strip_remark(line);
  if (!split_at_last_colon(line, title, moves) && !split_before_remark(line, title, moves))
    return FALSE;

  /* An earlier colon may be that of a time, but not that of a key. */
  return !skb_sok_split_key(line, &key, &value) || key.end == title->end ||
         (skb_sok_is_heading_of_moves(key) && value.start == key.end + 1);
}

gboolean
skb_sok_split_key(SkbSpan line, SkbSpan *key, SkbSpan *value)
{
  static const char *const schemes[] = {"http", "https", "ftp", "mailto", NULL};

  if (!skb_span_split_key(skb_sok_strip_remark(line), key, value) || skb_span_is_empty(*key) ||
      skb_span_length(*key) > LONGEST_KEY || !g_unichar_isalpha(g_utf8_get_char(key->start)))
    return FALSE;
  if (skb_span_count(*key, "([{") > skb_span_count(*key, ")]}") &&
      skb_span_count(*value, ")]}") > 0)
    return FALSE;

  SkbSpan last_word = *key;
  int n_words = 1;
  for (const char *at = key->start; at < key->end; at++) {
    if (*at == ' ') {
      last_word.start = at + 1;
      n_words++;
    }
  }
  return n_words <= MOST_WORDS_IN_KEY && !skb_span_is_any(last_word, schemes);
}

gboolean
skb_sok_is_key_of_notes(SkbSpan key)
{
  static const char *const keys[] = {"notes",       "comment",     "description",
                                     "comment-end", "comment_end", NULL};
  return skb_span_is_any(key, keys);
}

gboolean
skb_sok_take_comment(SkbLines *lines, SkbSpan line, SkbLines *comment)
{
  if (!skb_span_has_prefix(line, "comment:"))
    return FALSE;

  SkbLines ahead = *lines;
  for (const char *end = ahead.rest.start;
       ahead.number <= SKB_MAX_LINES && skb_sok_next_line(&ahead, &line); end = ahead.rest.start) {
    if (skb_span_has_prefix(line, "comment:"))
      break;
    if (skb_span_has_prefix(line, "comment-end") || skb_span_has_prefix(line, "comment_end")) {
      *comment = (SkbLines){{lines->rest.start, end}, lines->number};
      *lines = ahead;
      return TRUE;
    }
  }
  return FALSE;
}
