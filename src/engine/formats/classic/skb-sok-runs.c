/* Parts a run of rows into boards. A rule such as "-----" looks like a row, but a level has one
 * pusher, so it is no row if there is a pusher on each side of it. */

#include "config.h"

#include "formats/classic/skb-sok-private.h"

#include <glib/gi18n-lib.h>

static gboolean
is_made_of(SkbSpan line, const char *glyphs)
{
  return skb_span_count(line, glyphs) == skb_span_length(line);
}

static gboolean
is_wall(SkbSpan line)
{
  return skb_span_count(line, "#") > 0 && is_made_of(line, "# -_\t");
}

/* Stars may be a board's edge, so they can be a rule only below a row of walls. A row of floor with
 * a run length is always a row. */
static gboolean
can_be_rule(SkbSpan line, SkbSpan above)
{
  if (skb_sok_classify(line) == SKB_SOK_FILLER)
    return !g_ascii_isdigit(*line.start);
  return is_wall(above) && (is_made_of(line, "* ") || is_made_of(line, "+ "));
}

static gboolean
has_pusher(SkbSpan line)
{
  return skb_span_count(line, skb_sok_classify(line) == SKB_SOK_ROW ? "@+pP" : "@+") > 0;
}

/* The first rule that is alone between two pushers, else the widest between any. */
static SkbSpan
find_usual_rule(SkbLines lines)
{
  SkbSpan none = skb_span_of_string("");
  SkbSpan usual = none;
  SkbSpan widest = none;
  SkbSpan above = none;
  guint n_rules = 0;
  gboolean below_pusher = FALSE;

  for (SkbSpan line; skb_sok_next_line(&lines, &line); above = line) {
    if (can_be_rule(line, above)) {
      n_rules++;
      widest = skb_span_length(line) > skb_span_length(widest) ? line : widest;
    } else if (has_pusher(line)) {
      if (below_pusher && n_rules == 1)
        return widest;
      if (below_pusher && skb_span_is_empty(usual))
        usual = widest;
      below_pusher = TRUE;
      widest = none;
      n_rules = 0;
    }
  }
  return usual;
}

SkbSokRun
skb_sok_run_begin(SkbLines rows)
{
  return (SkbSokRun){rows, find_usual_rule(rows)};
}

static gboolean
is_rectangle(SkbLines rows)
{
  SkbSpan first = {0};

  for (SkbSpan line; skb_sok_next_line(&rows, &line);) {
    first = first.start != NULL ? first : line;
    if (skb_span_length(line) != skb_span_length(first) || !is_made_of(line, "#-@+$*."))
      return FALSE;
  }
  return TRUE;
}

static void
warn_of_rule(SkbReader *reader, guint line)
{
  skb_reader_warn(
      reader, line,
      _("This line is read as parting two boards, but may be a row; an empty line between the boards settles it"));
}

/* An empty row is saved as one glyph or as wide as its board, and may have the board's inside beside
 * it. A rule that is used again is taken for one. */
static void
warn_if_rule_may_be_row(const SkbSokRun *self, SkbReader *reader)
{
  SkbLines lines = self->rest;
  SkbSpan above = skb_span_of_string("");
  gsize width = 0;
  guint n_rules = 0;
  guint number = 0;
  gboolean is_open = FALSE;

  for (SkbSpan line; skb_sok_next_line(&lines, &line); above = line) {
    if (skb_span_equal(line, self->rule)) {
      n_rules++;
      number = lines.number;
      is_open |= skb_span_count(above, "@+$.") > 0;
    } else {
      width = MAX(width, skb_span_length(line));
      is_open |= skb_span_equal(above, self->rule) && skb_span_count(line, "@+$.") > 0;
    }
  }

  gsize length = skb_span_length(self->rule);
  if (n_rules == 1 && is_made_of(self->rule, "-_ ") && (is_open || length == 1 || length == width))
    warn_of_rule(reader, number);
}

/* Two rows of walls between two pushers may be one board's end and the next one's start. */
static void
warn_if_boards_touch(SkbReader *reader, SkbLines lines)
{
  guint n_walls = 0;
  guint number = 0;
  gboolean below_pusher = FALSE;

  for (SkbSpan line; skb_sok_next_line(&lines, &line);) {
    n_walls = is_wall(line) ? n_walls + 1 : 0;
    if (n_walls == 2 && below_pusher)
      number = lines.number;
    if (number > 0 && has_pusher(line)) {
      skb_reader_warn(
          reader, number,
          _("This board has several pushers; if another board starts here, put an empty line before it"));
      return;
    }
    below_pusher |= has_pusher(line);
  }
}

void
skb_sok_run_settle(SkbSokRun *self, SkbReader *reader, SkbLines below)
{
  SkbSpan line;
  SkbSpan key;
  SkbSpan value;

  if (skb_span_is_empty(self->rule))
    warn_if_boards_touch(reader, self->rest);
  else if (is_rectangle(self->rest) && skb_sok_next_line(&below, &line) &&
           skb_sok_split_key(line, &key, &value))
    self->rule = skb_span_of_string("");
  else
    warn_if_rule_may_be_row(self, reader);
}

static gboolean
is_between_boards(const SkbSokRun *self, SkbSpan line)
{
  return skb_span_equal(line, self->rule) || skb_sok_classify(line) == SKB_SOK_FILLER;
}

/* Where the first board of @lines ends: at the run's usual rule, if there are pieces on both sides,
 * or else at the first rule before the next pusher. */
static SkbLines
find_end_of_board(const SkbSokRun *self, SkbReader *reader, SkbLines lines)
{
  SkbLines end = {0};
  SkbSpan above = skb_span_of_string("");
  gboolean ends_at_usual = FALSE;
  gboolean below_piece = FALSE;
  gboolean below_pusher = FALSE;
  gboolean is_in_doubt = FALSE;

  for (SkbSpan line; skb_sok_next_line(&lines, &line); above = line) {
    gboolean is_usual = skb_span_equal(line, self->rule);

    if (is_usual || can_be_rule(line, above)) {
      if (below_piece && (end.rest.start == NULL || (is_usual && !ends_at_usual))) {
        end = lines;
        ends_at_usual = is_usual;
        is_in_doubt = FALSE;
      } else if (below_piece && is_usual == ends_at_usual && !is_between_boards(self, above)) {
        is_in_doubt = TRUE;
      }
      continue;
    }

    gboolean is_pusher = has_pusher(line);
    gboolean is_piece = is_pusher || skb_span_count(line, "$b") > 0;
    if (end.rest.start != NULL && (ends_at_usual ? is_piece : is_pusher && below_pusher)) {
      if (is_in_doubt)
        warn_of_rule(reader, end.number);
      return end;
    }
    end = is_pusher ? (SkbLines){0} : end;
    below_piece |= is_piece;
    below_pusher |= is_pusher;
  }
  return lines;
}

/* Leaves out the rules at both ends. */
static SkbLines
trim_rules(const SkbSokRun *self, SkbLines lines)
{
  SkbLines rows = {{lines.rest.end, lines.rest.end}};
  SkbLines place = lines;

  for (SkbSpan line; skb_sok_next_line(&lines, &line); place = lines) {
    if (is_between_boards(self, line))
      continue;
    if (skb_span_is_empty(rows.rest))
      rows = place;
    rows.rest.end = lines.rest.start;
  }
  return rows;
}

gboolean
skb_sok_run_next_board(SkbSokRun *self, SkbReader *reader, SkbLines *rows)
{
  *rows = self->rest;
  if (skb_span_is_empty(self->rule)) {
    self->rest.rest.start = self->rest.rest.end;
  } else {
    self->rest = find_end_of_board(self, reader, *rows);
    *rows = trim_rules(self, skb_lines_before(*rows, self->rest));
  }
  return !skb_span_is_empty(rows->rest);
}
