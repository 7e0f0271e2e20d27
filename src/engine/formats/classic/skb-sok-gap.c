#include "formats/classic/skb-sok-gap-private.h"
#include "formats/classic/skb-sok-private.h"

/* Distances are counted in blank lines, and a rule is as many as this. */
#define RULE_DISTANCE 100
#define LONGEST_DOUBTFUL_MOVES 6

SkbSpan
skb_sok_peek(SkbLines place)
{
  SkbSpan line;
  skb_sok_next_line(&place, &line);
  return line;
}

/* Short moves that stand alone may be a title, such as "D", until a replay shows otherwise. */
static gboolean
is_surely_moves(SkbSpan line, SkbSpan previous, guint distance)
{
  if (!skb_sok_is_moves(line))
    return FALSE;
  if (skb_sok_is_heading_of_moves(previous))
    return TRUE;
  if (skb_span_length(line) > LONGEST_DOUBTFUL_MOVES)
    return !skb_sok_is_wordlike(line);
  return distance == 0 && g_ascii_isupper(line.end[-1]) && !skb_sok_is_wordlike(line);
}

static void
add_line(SkbSokParagraph *paragraph, SkbLines place, SkbSpan line)
{
  SkbSpan key;
  SkbSpan value;

  paragraph->n_lines++;
  paragraph->last_line = place;
  if (!skb_span_split_key(skb_sok_strip_remark(line), &key, &value))
    return;
  paragraph->names_collection |= skb_span_is(key, "collection");
  if (skb_span_is(key, "title") && !skb_span_is_empty(value)) {
    paragraph->title_key = place;
    paragraph->n_title_keys++;
  }
}

/* Whether @line is a bare ";" within a block of ";" lines. In a block that touches the board above,
 * it may part that board's text from the next title. */
static gboolean
is_within_remark(SkbSpan line, SkbSpan above, SkbLines lines, gboolean touches_board)
{
  if (!skb_span_is(skb_span_trim(line), ";") || !skb_sok_is_remark(above))
    return FALSE;

  SkbSpan below = skb_sok_peek(lines);
  return skb_sok_is_remark(below) && !skb_sok_is_rule(below) &&
         !(touches_board && skb_sok_can_be_title(below));
}

SkbSokGap
skb_sok_describe_gap(SkbLines lines, gboolean follows_board, gboolean joins_remarks)
{
  SkbSokGap gap = {.after_moves = lines};
  SkbLines place = lines;
  SkbSpan previous = skb_span_of_string("");
  gboolean in_moves = FALSE;
  guint distance = 0;

  for (SkbSpan line; skb_sok_next_line(&lines, &line); place = lines) {
    if (joins_remarks && distance == 0 &&
        is_within_remark(line, previous, lines, follows_board && gap.last.above == 0)) {
      add_line(&gap.last, place, line);
      gap.last.has_empty_remark = TRUE;
      continue;
    }
    if (skb_span_is_empty(line) || skb_sok_is_rule(line)) {
      distance += skb_span_is_empty(line) ? 1 : RULE_DISTANCE;
      continue;
    }

    in_moves = in_moves && distance == 0
                   ? skb_sok_is_moves(line)
                   : follows_board && is_surely_moves(line, previous, distance);
    if (in_moves) {
      if (gap.last.is_first && skb_sok_is_heading_of_moves(skb_sok_peek(gap.last.start)))
        gap.first = (SkbSokParagraph){0};
      gap.last = (SkbSokParagraph){0};
      gap.after_moves = lines;
      gap.has_moves = TRUE;
    } else {
      if (distance > 0 || gap.last.n_lines == 0)
        gap.last = (SkbSokParagraph){
            .start = place, .is_first = skb_span_is_empty(previous), .above = distance};
      add_line(&gap.last, place, line);
      gap.has_title_key |= gap.last.n_title_keys > 0;
      gap.first = gap.last.is_first ? gap.last : gap.first;

      SkbLines comment;
      skb_sok_take_comment(&lines, line, &comment);
    }
    previous = line;
    distance = 0;
  }
  gap.last.below = distance;
  return gap;
}
