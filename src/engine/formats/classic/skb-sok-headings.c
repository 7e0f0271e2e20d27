/* Decides which board a run of classic text is about, by the rule in docs/classic.md. */

#include "config.h"

#include "formats/classic/skb-sok-gap-private.h"
#include "formats/classic/skb-sok-private.h"

#include <glib/gi18n-lib.h>

#define MOST_NUMBERINGS_TO_TRY 8

/* The two ends of a file show on which side of a board its text stands. */
typedef struct {
  SkbReader *reader;
  const SkbSokGap *head;
  const SkbSokGap *tail;
  gboolean is_numbered;  /* the titles are such as "Level 1" and "Level 2" */
  SkbLines first_number; /* the first of them */
} Layout;

/* "; Level 1: Fern" is a title. */
static gboolean
is_key(SkbSpan line)
{
  SkbSpan key;
  SkbSpan value;
  return skb_sok_split_key(line, &key, &value) &&
         !(skb_sok_is_remark(line) && skb_sok_can_be_title(line));
}

/* Whether the line above a board says what "Title:" says under it, in @next. */
static gboolean
repeats_title(const SkbSokGap *gap, const SkbSokGap *next)
{
  SkbSpan key;
  SkbSpan title;

  return gap->last.n_lines == 1 && next->first.n_title_keys > 0 &&
         skb_span_split_key(skb_sok_peek(next->first.title_key), &key, &title) &&
         skb_span_equal(title, skb_sok_strip_remark(skb_sok_peek(gap->last.start)));
}

static gboolean
starts_bare(const SkbSokParagraph *paragraph)
{
  return paragraph->n_lines > 0 && skb_sok_can_be_title(skb_sok_peek(paragraph->start));
}

/* Splits a line such as "Level 12: Fern" before its first digit. */
static gboolean
split_number(SkbSpan line, SkbSpan *stem, SkbSpan *digits)
{
  const char *at = line.start;

  while (at < line.end && !g_ascii_isdigit(*at))
    at++;
  *stem = skb_span_trim((SkbSpan){line.start, at});
  *digits = (SkbSpan){at, at};
  while (digits->end < line.end && g_ascii_isdigit(*digits->end))
    digits->end++;
  return !skb_span_is_empty(*digits) && skb_sok_can_be_title(line);
}

static gboolean
is_numbered_alike(SkbSpan line, SkbSpan other)
{
  SkbSpan stem;
  SkbSpan other_stem;
  SkbSpan digits;

  return split_number(line, &stem, &digits) && split_number(other, &other_stem, &digits) &&
         skb_span_equal(stem, other_stem);
}

/* Whether the line's number is 0 or 1. */
static gboolean
has_first_number(SkbSpan line)
{
  SkbSpan stem;
  SkbSpan digits;

  if (!split_number(line, &stem, &digits))
    return FALSE;

  SkbSpan leading = {digits.start, digits.end - 1};
  return digits.end[-1] <= '1' && skb_span_count(leading, "0") == skb_span_length(leading);
}

/* Whether the line is one such as "; 12". */
static gboolean
is_numbered_remark(SkbSpan line)
{
  SkbSpan remark = skb_sok_strip_remark(line);
  return skb_sok_is_remark(line) && !skb_span_is_empty(remark) && g_ascii_isdigit(*remark.start);
}

static gboolean
find_numbered_alike(SkbLines lines, SkbSpan other, SkbLines *found)
{
  SkbLines place = lines;

  for (SkbSpan line; skb_sok_next_line(&lines, &line); place = lines) {
    if (is_numbered_alike(line, other)) {
      *found = place;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
has_text_touching_last_board(const Layout *layout)
{
  return layout->tail->first.n_lines > 0 && layout->tail->first.above == 0;
}

/* Where a heading may start: in the last paragraph, or anywhere if no text follows the last board. */
static SkbLines
get_room_for_heading(const Layout *layout, const SkbSokGap *gap)
{
  return layout->tail->last.n_lines == 0 ? gap->after_moves : gap->last.start;
}

static void
find_numbering(Layout *layout, const SkbSokGap *second)
{
  if (layout->head->last.n_lines == 0 || second->last.n_lines == 0)
    return;

  SkbLines lines = get_room_for_heading(layout, layout->head);
  SkbLines place = lines;
  SkbLines unused;
  guint n_tried = 0;
  for (SkbSpan line; n_tried < MOST_NUMBERINGS_TO_TRY && skb_sok_next_line(&lines, &line);
       place = lines) {
    if (!has_first_number(line))
      continue;
    n_tried++;
    if (find_numbered_alike(get_room_for_heading(layout, second), line, &unused)) {
      layout->is_numbered = TRUE;
      layout->first_number = place;
      return;
    }
  }
}

static void
warn_of_doubt(const Layout *layout, SkbLines place, gboolean is_title)
{
  skb_reader_warn(
      layout->reader, place.number + 1,
      is_title
          ? _("This line is read as the title of the board below, but the layout leaves that in doubt; “Title:” under a board settles it")
          : _("This line is read as being about the board above, but may be the title of the one below; “Title:” under a board settles it"));
}

/* For the only paragraph between two boards: whether it stands as the text before the first board
 * does, rather than as the text after the last. */
static gboolean
stands_like_head(const Layout *layout, const SkbSokParagraph *paragraph)
{
  const SkbSokParagraph *head = &layout->head->last;
  const SkbSokParagraph *tail = &layout->tail->first;
  SkbSpan line = skb_sok_peek(paragraph->start);
  gboolean like_head = head->n_lines > 0 && (head->below == 0) == (paragraph->below == 0) &&
                       (starts_bare(head) || skb_sok_can_be_title(skb_sok_peek(head->last_line)));
  gboolean like_tail = starts_bare(tail) && (tail->above == 0) == (paragraph->above == 0);

  if (like_tail && (!like_head || is_numbered_alike(line, skb_sok_peek(tail->start))))
    return FALSE;
  if (paragraph->above == 0 && paragraph->below > 0) {
    if (like_head && !like_tail && skb_sok_is_remark(line))
      warn_of_doubt(layout, paragraph->start, TRUE);
    return like_head && !like_tail;
  }
  if (like_tail && paragraph->above == 0) {
    warn_of_doubt(layout, paragraph->start, !skb_sok_is_remark(line));
    return !skb_sok_is_remark(line);
  }
  return !like_tail || paragraph->below <= paragraph->above;
}

static gboolean
find_keyed_heading(const Layout *layout, const SkbSokGap *gap, const SkbSokGap *next,
                   SkbLines *start)
{
  const SkbSokParagraph *paragraph = &gap->last;
  const SkbSokParagraph *head = &layout->head->last;

  *start = paragraph->start;
  if (paragraph->above > 0 && paragraph->below == 0)
    return !layout->tail->has_title_key || !next->has_title_key;
  if (layout->tail->has_title_key || head->n_title_keys == 0)
    return FALSE;

  gboolean head_starts_with_title = head->title_key.number == head->start.number ||
                                    head->n_title_keys > 1 || head->names_collection;
  if (paragraph->above == 0 && (head_starts_with_title || has_text_touching_last_board(layout)))
    *start = paragraph->title_key;
  return paragraph->above > 0 || head->below == 0;
}

/* For a paragraph that touches both boards. */
static gboolean
find_heading_between(const Layout *layout, const SkbSokParagraph *paragraph, SkbLines *start)
{
  const SkbSokParagraph *head = &layout->head->last;
  gboolean all_text_is_above =
      !has_text_touching_last_board(layout) && head->n_lines > 1 && head->below == 0 &&
      is_key(skb_sok_peek(paragraph->start)) == is_key(skb_sok_peek(head->start));

  *start = all_text_is_above ? paragraph->start : paragraph->last_line;
  return all_text_is_above || (skb_sok_can_be_title(skb_sok_peek(*start)) &&
                               (!paragraph->is_first || stands_like_head(layout, paragraph)));
}

/* For a paragraph that does not touch the board below. */
static gboolean
is_heading_apart(const Layout *layout, const SkbSokParagraph *paragraph)
{
  const SkbSokParagraph *head = &layout->head->last;
  SkbSpan line = skb_sok_peek(paragraph->start);

  /* A block of ";" lines, such as the first board has above it and the last has none below. */
  if (paragraph->above > 0 && skb_sok_is_remark(line) && head->n_lines > 0 &&
      skb_sok_is_remark(skb_sok_peek(head->start)) && layout->tail->last.above == 0)
    return TRUE;
  if (!skb_sok_can_be_title(line) ||
      (paragraph->above == 0 && (!paragraph->is_first || paragraph->n_lines > 1 || is_key(line))))
    return FALSE;
  if (paragraph->n_lines == 1 || is_numbered_remark(line))
    return !paragraph->is_first || stands_like_head(layout, paragraph);

  guint n_closing_lines = layout->tail->first.n_lines;
  gboolean fits_head_alone =
      head->n_lines == paragraph->n_lines && n_closing_lines != paragraph->n_lines;
  if ((n_closing_lines > 0 && !fits_head_alone) || !starts_bare(head) || is_key(line) ||
      !paragraph->is_first)
    return FALSE;
  if (head->n_lines == 1)
    warn_of_doubt(layout, paragraph->start, FALSE);
  return head->n_lines > 1;
}

/* Finds where the text about the board below @gap starts, if there is any. */
static gboolean
find_heading(const Layout *layout, const SkbSokGap *gap, const SkbSokGap *next, SkbLines *start)
{
  const SkbSokParagraph *paragraph = &gap->last;

  if (paragraph->n_lines == 0)
    return FALSE;
  if (layout->is_numbered && find_numbered_alike(get_room_for_heading(layout, gap),
                                                 skb_sok_peek(layout->first_number), start))
    return TRUE;

  *start = paragraph->start;
  if (repeats_title(gap, next))
    return TRUE;
  if (paragraph->n_title_keys > 0)
    return find_keyed_heading(layout, gap, next, start);
  if (paragraph->below > 0)
    return is_heading_apart(layout, paragraph);
  if (paragraph->above == 0)
    return find_heading_between(layout, paragraph, start);

  /* After moves, several lines are their notes, unless the first board also has text touching it. */
  gboolean is_note = gap->has_moves && paragraph->n_lines > 1 && layout->head->last.below > 0;
  if (is_note)
    warn_of_doubt(layout, paragraph->start, FALSE);
  return !is_note;
}

static guint
count_lines(SkbLines lines, const SkbSokParagraph *paragraph)
{
  return paragraph->last_line.number + 1 - lines.number;
}

static SkbLines
get_last_lines(const SkbSokParagraph *paragraph, guint n_lines)
{
  SkbLines lines = paragraph->start;

  for (SkbSpan line; count_lines(lines, paragraph) > n_lines && skb_sok_next_line(&lines, &line);)
    ;
  return lines;
}

/* The pack's text may run into the first heading, so that takes the shape of the second, which
 * starts at @second_start, or is absent if that is NULL. */
static gboolean
find_first_heading(const Layout *layout, const SkbSokGap *second, const SkbLines *second_start,
                   SkbLines *start)
{
  const SkbSokParagraph *head = &layout->head->last;
  gboolean second_has_key = second_start != NULL && second->last.n_title_keys > 0;
  gboolean has_key_below = second->has_title_key && !second_has_key;
  gboolean ends_bare = head->n_lines > 0 && skb_sok_can_be_title(skb_sok_peek(head->last_line));

  *start = layout->is_numbered ? layout->first_number : head->start;
  if (layout->is_numbered || head->n_lines == 0)
    return layout->is_numbered;
  if (head->n_title_keys > 0 && (second_has_key || second_start == NULL || !ends_bare)) {
    if (head->n_title_keys > 1 || head->names_collection)
      *start = head->title_key;
    gboolean is_only_remark = second == layout->tail && skb_sok_is_remark(skb_sok_peek(*start));
    return second_has_key || ((head->below == 0 || is_only_remark) && !has_key_below);
  }
  if (is_numbered_remark(skb_sok_peek(head->start)) && head->below > 0)
    return TRUE;

  guint n_lines = second_start != NULL ? count_lines(*second_start, &second->last) : head->n_lines;
  gboolean second_starts_with_key = second_start != NULL && is_key(skb_sok_peek(*second_start));
  if (head->names_collection || (head->is_first && head->n_lines > n_lines))
    *start = get_last_lines(head, head->names_collection && second_start == NULL ? 1 : n_lines);
  if (second_start != NULL && !head->names_collection && starts_bare(head) &&
      !second_starts_with_key && !skb_sok_can_be_title(skb_sok_peek(*start)) &&
      (head->below == 0) == (second->last.below == 0)) {
    *start = head->start; /* a title with more keys than the second has */
    return TRUE;
  }

  gboolean is_part = start->number > head->start.number;
  if (head->below > 0 && head->n_lines > 1 && (second_start == NULL || n_lines == 1))
    return FALSE;
  if (!skb_sok_can_be_title(skb_sok_peek(*start)))
    return second_starts_with_key && (head->below == 0 || second->last.below > 0);
  if (is_part && second_start != NULL && second->last.above > 0 &&
      !is_key(skb_sok_peek(head->start)))
    warn_of_doubt(layout, *start, TRUE);
  return TRUE;
}

static void
take_heading(SkbSokEntry *entry, const SkbSokGap *gap, const SkbSokGap *next, SkbLines start)
{
  SkbSpan line = skb_sok_peek(start);

  entry->text = skb_lines_before(entry->text, start);
  if (repeats_title(gap, next) ||
      (skb_sok_can_be_title(line) && !(gap->last.n_title_keys > 0 && is_key(line)))) {
    skb_sok_next_line(&start, &line);
    entry->title = skb_sok_strip_remark(line);
  }
  entry->heading = start;
}

/* Whether the line under a board can be its title. @next is the gap there. */
static gboolean
has_title_below(const SkbSokGap *next, gboolean needs_remark)
{
  const SkbSokParagraph *paragraph = &next->first;

  if (paragraph->n_lines == 0 || paragraph->n_title_keys > 0)
    return FALSE;

  SkbSpan line = skb_sok_peek(paragraph->start);
  if (needs_remark)
    return paragraph->above == 0 && skb_sok_is_remark(line) && skb_sok_can_be_title(line);
  return !next->has_title_key && skb_sok_can_be_title(line) && !is_key(line) &&
         !skb_sok_is_heading_of_moves(line) && !skb_sok_is_moves(line);
}

static void
take_title_below(SkbSokEntry *entry, SkbSokEntry *next, const SkbSokGap *gap)
{
  SkbLines lines = gap->first.start;
  SkbSpan line;

  lines.rest.end = next->text.rest.end;
  if (lines.rest.start < lines.rest.end && skb_sok_next_line(&lines, &line)) {
    entry->title = skb_sok_strip_remark(line);
    next->text = lines;
  }
}

typedef struct {
  gboolean is_found;
  SkbLines start;
} Heading;

/* Those of all boards but the first. */
static guint
count_later_headings(const Heading *headings, guint n_boards)
{
  guint n_headings = 0;

  for (guint i = 1; i < n_boards; i++)
    n_headings += headings[i].is_found ? 1 : 0;
  return n_headings;
}

/* Whether each board has a line under it that is no heading, while headings are missing: any such
 * line if there are none at all, and else a ";" line right under the board. */
static gboolean
has_titles_below(const SkbSokGap *gaps, const Heading *headings, guint n_boards)
{
  guint n_headings = count_later_headings(headings, n_boards);

  if (n_headings == n_boards - 1)
    return FALSE;
  for (guint i = 1; i <= n_boards; i++)
    if (!has_title_below(&gaps[i], n_headings > 0) ||
        (headings[i].is_found && headings[i].start.number <= gaps[i].first.start.number))
      return FALSE;
  return TRUE;
}

/* A line before the first board may name the pack. It is no title if no other board has one there. */
static gboolean
confirm_first_title(const Layout *layout, const SkbSokGap *second, const Heading *headings,
                    guint n_boards)
{
  const SkbSokParagraph *head = &layout->head->last;

  if (n_boards == 1 || layout->is_numbered || head->n_title_keys > 0 ||
      !skb_sok_can_be_title(skb_sok_peek(headings[0].start)))
    return TRUE;
  if (count_later_headings(headings, n_boards) == 0 &&
      (second->has_title_key || (head->below > 0 && n_boards > 2)))
    return FALSE;
  if (!headings[1].is_found || (head->below > 0 && second->last.below == 0))
    warn_of_doubt(layout, headings[0].start, TRUE);
  return TRUE;
}

void
skb_sok_assign_headings(SkbReader *reader, SkbSokEntry *entries, guint n_boards)
{
  g_autofree SkbSokGap *gaps = g_new0(SkbSokGap, n_boards + 1);
  g_autofree Heading *headings = g_new0(Heading, n_boards + 1);
  Layout layout = {reader, &gaps[0], &gaps[n_boards]};

  for (guint i = 1; i <= n_boards; i++)
    gaps[i] = skb_sok_describe_gap(entries[i].text, TRUE, TRUE);
  gaps[0] = skb_sok_describe_gap(entries[0].text, FALSE, gaps[1].last.has_empty_remark);
  if (n_boards > 1)
    find_numbering(&layout, &gaps[1]);
  for (guint i = 1; i < n_boards; i++)
    headings[i].is_found = find_heading(&layout, &gaps[i], &gaps[i + 1], &headings[i].start);

  gboolean titles_are_below = has_titles_below(gaps, headings, n_boards);
  if (!titles_are_below) {
    const SkbLines *second_start = headings[1].is_found ? &headings[1].start : NULL;

    headings[0].start = gaps[0].last.start;
    headings[0].is_found =
        (!layout.is_numbered && repeats_title(&gaps[0], &gaps[1])) ||
        (find_first_heading(&layout, &gaps[1], second_start, &headings[0].start) &&
         confirm_first_title(&layout, &gaps[1], headings, n_boards));
    for (guint i = 0; i < n_boards; i++)
      if (headings[i].is_found)
        take_heading(&entries[i], &gaps[i], &gaps[i + 1], headings[i].start);
  }
  for (guint i = 0; i < n_boards; i++)
    if (titles_are_below || (!headings[i].is_found && has_title_below(&gaps[i + 1], TRUE)))
      take_title_below(&entries[i], &entries[i + 1], &gaps[i + 1]);
}
