/* The text between classic boards: keys, free notes and moves. */

#include "config.h"

#include "formats/classic/skb-sok-gap-private.h"
#include "formats/classic/skb-sok-private.h"
#include "model/skb-details-private.h"

#include <glib/gi18n-lib.h>

typedef struct {
  SkbReader *reader;
  SkbLevel *level; /* NULL for the pack, like the games */
  GArray *games;
  gsize *budget;
  SkbDetails *details;
  GString *text;
  GPtrArray *game_notes; /* of the last moves, once there are any */
  gboolean new_paragraph;
} Notes;

static void
add_line(Notes *notes, SkbSpan line)
{
  if (notes->game_notes != NULL) {
    if (!skb_span_is_blank(line) && notes->game_notes->len <= SKB_MAX_PROPERTIES)
      g_ptr_array_add(notes->game_notes, skb_span_dup(skb_span_trim(line)));
    return;
  }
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

/* Lines wrap anywhere, even inside a count, so they are joined as they are. */
static void
read_moves(Notes *notes, SkbLines *lines, SkbSpan title, SkbSpan line)
{
  g_autoptr(GString) moves = g_string_new(NULL);
  SkbLines ahead = *lines;

  do {
    line = skb_span_trim(line);
    g_string_append_len(moves, line.start, (gssize)skb_span_length(line));
    *lines = ahead;
  } while (skb_sok_next_line(&ahead, &line) && skb_sok_is_moves(line));
  notes->game_notes = skb_sok_games_add(notes->games, title, moves->str, lines->number)->notes;
}

/* Reads a game whose moves start on the line of its title. That is a key, so the text after it is
 * not the game's. "Solution by: Rudd" is no game, unless those moves win. */
static gboolean
take_keyed_game(Notes *notes, SkbLines *lines, SkbSpan line)
{
  SkbSpan title;
  SkbSpan first;

  if (notes->level == NULL || !skb_sok_split_moves(line, &title, &first))
    return FALSE;

  g_autoptr(GString) moves = g_string_new_len(first.start, (gssize)skb_span_length(first));
  SkbLines after = *lines;
  SkbLines ahead = *lines;
  for (SkbSpan more;
       skb_sok_next_line(&ahead, &more) && skb_sok_is_moves(more) && !skb_sok_is_wordlike(more);
       after = ahead) {
    more = skb_span_trim(more);
    g_string_append_len(moves, more.start, (gssize)skb_span_length(more));
  }
  if (!skb_span_is(title, "solution") && skb_span_count(title, "0123456789") == 0 &&
      skb_sok_replay(notes->level, moves->str, notes->budget) != SKB_REPLAY_WON)
    return FALSE;

  g_autoptr(GString) whole_title = g_string_new_len(title.start, (gssize)skb_span_length(title));
  g_string_append_len(whole_title, first.end, line.end - first.end);
  *lines = after;
  skb_sok_games_add(notes->games, skb_span_of_string(whole_title->str), moves->str, lines->number);
  return TRUE;
}

/* A title of moves is the last line before them, if it stands alone or says what they are. */
static gboolean
can_be_title_of_moves(SkbSpan line, gboolean follows_blank)
{
  SkbSpan key;
  SkbSpan value;

  if (skb_span_length(line) > SKB_SOK_LONGEST_GAME_TITLE)
    return FALSE;
  if (skb_sok_split_key(line, &key, &value) && !skb_span_is_empty(value))
    return follows_blank && skb_sok_can_be_title(line);
  return skb_sok_is_heading_of_moves(line) || (follows_blank && skb_sok_can_be_title(line));
}

/* Reads a game if @line is its title or its first moves. */
static gboolean
take_game(Notes *notes, SkbLines *lines, SkbSpan line, gboolean follows_blank)
{
  SkbSpan no_title = skb_span_of_string("");
  SkbLines ahead = *lines;
  SkbSpan below;

  if (notes->level == NULL)
    return FALSE;
  if (skb_sok_starts_moves(notes->level, no_title, line, notes->budget)) {
    read_moves(notes, lines, no_title, line);
    return TRUE;
  }
  if (!can_be_title_of_moves(line, follows_blank))
    return FALSE;
  while (skb_sok_next_line(&ahead, &below) && skb_span_is_empty(below))
    ;
  if (!skb_sok_starts_moves(notes->level, line, below, notes->budget))
    return FALSE;
  *lines = ahead;
  read_moves(notes, lines, line, below);
  return TRUE;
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
  gboolean is_remark = skb_sok_is_remark(line);

  line = is_remark ? skb_sok_strip_remark(line) : line;
  if (!is_remark &&
      ((skb_span_is(key, "push-limit") && !g_str_equal(value, "1")) ||
       (skb_span_is(key, "under") && g_ascii_isdigit(*value) && strchr(value, '=') != NULL)))
    return skb_reader_fail(notes->reader, number, error, SKB_ERROR_INVALID,
                           _("“%s” is not classic Sokoban; read the file as a text pack, .skb"),
                           name);
  if (!is_remark && !g_str_equal(value, "1"))
    skb_reader_warn_of_mistyped_key(notes->reader, name, value, number);

  /* Moves have their title above them, so a "Title:" after them is still the level's. */
  const char *field = get_field(notes, key);
  if (notes->game_notes != NULL && !(skb_span_is(key, "title") && g_strcmp0(field, "") == 0)) {
    add_line(notes, line);
    return TRUE;
  }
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

  if (is_key && skb_sok_is_key_of_notes(key)) {
    if (!skb_span_is_empty(value) || skb_span_is(key, "notes"))
      add_line(notes, skb_span_get_note(line));
    return TRUE;
  }
  if (is_key && !skb_span_is_empty(value))
    return read_key(notes, line, key, value, number, error);
  if (is_key && get_field(notes, key) != NULL)
    return TRUE;

  add_line(notes, skb_sok_is_remark(line) ? skb_sok_strip_remark(line) : line);
  return TRUE;
}

/* Walls that touch other rows are part of a drawing, and no rule. */
static gboolean
parts_paragraphs(SkbSpan line, SkbSpan above, SkbLines below)
{
  if (!skb_sok_is_rule(line))
    return skb_span_is_empty(line);
  return skb_span_count(line, "#") == 0 || (skb_sok_classify(above) != SKB_SOK_ROW &&
                                            skb_sok_classify(skb_sok_peek(below)) != SKB_SOK_ROW);
}

gboolean
skb_sok_read_notes(SkbReader *reader, SkbLines lines, SkbLevel *level, GArray *games, gsize *budget,
                   GError **error)
{
  SkbDetails *details =
      level != NULL ? skb_level_get_details(level) : skb_pack_get_details(reader->pack);
  g_autoptr(GString) text = g_string_new(skb_details_get_notes(details));
  Notes notes = {reader, level, games, .details = details, .text = text};
  SkbSpan above = skb_span_of_string("");
  gboolean follows_blank = FALSE;

  notes.budget = budget;
  if (text->len > 0)
    g_string_append_c(text, '\n');
  for (SkbSpan line; skb_sok_next_line(&lines, &line); above = line) {
    SkbLines comment;
    gboolean is_blank = parts_paragraphs(line, above, lines);

    if (!skb_reader_check_cancelled(reader, error))
      return FALSE;
    if (games != NULL && games->len > SKB_MAX_PROPERTIES) {
      reader->n_properties += games->len;
      return skb_reader_check_totals(reader, 0, lines.number, error);
    }
    if (is_blank)
      notes.new_paragraph = TRUE;
    else if (skb_sok_take_comment(&lines, line, &comment))
      add_comment(&notes, line, comment);
    else if (!take_keyed_game(&notes, &lines, line) &&
             !take_game(&notes, &lines, line, follows_blank) &&
             !read_text(&notes, line, lines.number, error))
      return FALSE;
    follows_blank = is_blank;
  }
  if (text->len > 0)
    skb_details_set_notes(details, g_string_truncate(text, text->len - 1)->str);
  return TRUE;
}
