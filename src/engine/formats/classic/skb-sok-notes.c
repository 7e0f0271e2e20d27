/* The text between classic boards: keys, free notes and moves. */

#include "config.h"

#include "formats/classic/skb-sok-private.h"
#include "model/skb-details-private.h"

#include <glib/gi18n-lib.h>

/* Fewer letters than these, without a heading, may well be a word such as "dull". */
#define SHORTEST_BARE_MOVES 8

typedef struct {
  SkbReader *reader;
  SkbLevel *level; /* NULL for the pack */
  SkbDetails *details;
  GString *text;
  gboolean new_paragraph;
  SkbSpan heading;      /* the last line, if it could be the heading of moves */
  gsize before_heading; /* the length that the text had without it */
  guint n_further_moves;
} Notes;

static void
add_line(Notes *notes, SkbSpan line)
{
  if (notes->new_paragraph && notes->text->len > 0)
    g_string_append_c(notes->text, '\n');
  notes->new_paragraph = FALSE;
  g_string_append_len(notes->text, line.start, (gssize)skb_span_length(line));
  g_string_append_c(notes->text, '\n');
}

static void
add_comment(Notes *notes, SkbSpan opening, SkbLines comment)
{
  if (!skb_span_is_empty(skb_span_get_note(opening)))
    add_line(notes, skb_span_get_note(opening));
  for (SkbSpan line; skb_sok_next_line(&comment, &line);)
    add_line(notes, line);
}

static gboolean
store_moves(Notes *notes, SkbSpan heading, const char *moves, guint line, GError **error)
{
  g_autofree char *name = g_strstrip(g_strdelimit(skb_span_dup(heading), ":;", ' '));
  g_autofree char *lower = g_ascii_strdown(name, -1);
  gboolean is_solution = strstr(lower, "save") == NULL && strstr(lower, "snapshot") == NULL &&
                         strpbrk(moves, "[{") == NULL;

  if (is_solution && *skb_level_get_solution(notes->level) == '\0') {
    skb_level_set_solution(notes->level, moves);
    return TRUE;
  }

  g_autofree char *numbered =
      g_strdup_printf("%s %u", *name != '\0' ? name : "Solution", ++notes->n_further_moves + 1);
  gboolean name_is_free = *name != '\0' && !skb_property_name_is_reserved(name) &&
                          skb_details_get_property(notes->details, name) == NULL;
  return skb_reader_set_property(notes->reader, notes->details, name_is_free ? name : numbered,
                                 moves, line, error);
}

static gboolean
starts_moves(const Notes *notes, SkbSpan line)
{
  if (notes->level == NULL || !skb_sok_is_moves(line))
    return FALSE;
  if (!skb_span_is_empty(notes->heading) || skb_span_length(line) >= SHORTEST_BARE_MOVES)
    return TRUE;

  /* No word ends in a capital, and every solution ends in a push. */
  return g_ascii_isupper(line.end[-1]);
}

/* Lines wrap anywhere, even inside a count, so they are joined as they are. */
static gboolean
read_moves(Notes *notes, SkbLines *lines, SkbSpan line, GError **error)
{
  g_autoptr(GString) moves = g_string_new(NULL);
  SkbLines ahead = *lines;
  SkbSpan heading = notes->heading;

  do {
    line = skb_span_trim(line);
    g_string_append_len(moves, line.start, (gssize)skb_span_length(line));
    *lines = ahead;
  } while (skb_sok_next_line(&ahead, &line) && skb_sok_is_moves(line));

  if (!skb_span_is_empty(heading))
    g_string_truncate(notes->text, notes->before_heading);
  notes->heading.end = notes->heading.start;
  return store_moves(notes, heading, moves->str, lines->number, error);
}

/* The field that a key fills, or NULL if it is none that classic files have. */
static const char *
get_field(const Notes *notes, SkbSpan key)
{
  if (skb_span_is(key, "title") || (notes->level == NULL && skb_span_is(key, "collection")))
    return skb_details_get_title(notes->details);
  if (skb_span_is(key, "author"))
    return skb_details_get_author(notes->details);
  if (notes->level != NULL && skb_span_is(key, "id"))
    return skb_level_get_id(notes->level);
  if (notes->level != NULL && skb_span_is(key, "needs"))
    return skb_level_get_needs(notes->level);
  return NULL;
}

static gboolean
set_field(Notes *notes, const char *name, const char *value, guint line, GError **error)
{
  if (notes->level == NULL && g_ascii_strcasecmp(name, "author") == 0)
    skb_details_set_author(notes->details, value);
  else if (notes->level == NULL)
    skb_details_set_title(notes->details, value);
  else
    return skb_reader_set_foreign_key(notes->reader, notes->level, name, value, line, error);
  return TRUE;
}

static gboolean
read_key(Notes *notes, SkbSpan line, SkbSpan key, SkbSpan rest, guint number, GError **error)
{
  g_autofree char *name = skb_span_dup(key);
  g_autofree char *value = skb_span_dup(rest);

  if ((skb_span_is(key, "push-limit") && !g_str_equal(value, "1")) ||
      (skb_span_is(key, "under") && g_ascii_isdigit(*value) && strchr(value, '=') != NULL))
    return skb_reader_fail(notes->reader, number, error, SKB_ERROR_INVALID,
                           _("“%s” is not classic Sokoban; read the file as a text pack, .skb"),
                           name);
  if (notes->level != NULL && skb_span_is(key, "solution") && skb_sok_is_moves(rest))
    return store_moves(notes, key, value, number, error);

  const char *field = get_field(notes, key);
  if (field != NULL && *field == '\0')
    return set_field(notes, name, value, number, error);

  const char *old = field != NULL ? field : skb_details_get_property(notes->details, name);
  if (old == NULL && !skb_property_name_is_reserved(name))
    return skb_reader_set_property(notes->reader, notes->details, name, value, number, error);
  if (g_strcmp0(old, value) != 0)
    add_line(notes, line);
  return TRUE;
}

static gboolean
read_text(Notes *notes, SkbSpan line, guint number, GError **error)
{
  SkbSpan key;
  SkbSpan value;
  gboolean is_key = skb_sok_split_key(line, &key, &value);

  notes->heading.end = notes->heading.start;
  if (is_key && skb_sok_is_key_of_notes(key)) {
    if (!skb_span_is_empty(value) || skb_span_is(key, "notes"))
      add_line(notes, skb_span_get_note(line));
    return TRUE;
  }
  if (is_key && !skb_span_is_empty(value))
    return read_key(notes, line, key, value, number, error);
  if (is_key && get_field(notes, key) != NULL)
    return TRUE;

  if (skb_sok_is_heading_of_moves(line)) {
    notes->heading = line;
    notes->before_heading = notes->text->len;
  }
  if (skb_span_has_prefix(line, ";"))
    line = skb_span_trim((SkbSpan){line.start + 1, line.end});
  add_line(notes, line);
  return TRUE;
}

gboolean
skb_sok_read_notes(SkbReader *reader, SkbLines lines, SkbLevel *level, GError **error)
{
  SkbDetails *details =
      level != NULL ? skb_level_get_details(level) : skb_pack_get_details(reader->pack);
  g_autoptr(GString) text = g_string_new(skb_details_get_notes(details));
  Notes notes = {reader, level, details, text, .heading = skb_span_of_string("")};

  if (text->len > 0)
    g_string_append_c(text, '\n');
  for (SkbSpan line; skb_sok_next_line(&lines, &line);) {
    SkbLines comment;
    if (skb_span_is_empty(line))
      notes.new_paragraph = TRUE;
    else if (skb_sok_take_comment(&lines, line, &comment))
      add_comment(&notes, line, comment);
    else if (!(starts_moves(&notes, line) ? read_moves(&notes, &lines, line, error)
                                          : read_text(&notes, line, lines.number, error)))
      return FALSE;
  }
  if (text->len > 0)
    skb_details_set_notes(details, g_string_truncate(text, text->len - 1)->str);
  return TRUE;
}
