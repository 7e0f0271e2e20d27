#include "core/notation.h"

#include <string.h>

unsigned
core_get_newest_version(void)
{
  unsigned version = CORE_EXIT_VERSION;

  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++)
    if (skb_terrains[terrain].version > version)
      version = skb_terrains[terrain].version;
  return version;
}

unsigned
core_read_glyph(char glyph, SkbCell *cell)
{
  *cell = (SkbCell){0};
  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++) {
    if (skb_terrains[terrain].glyph == glyph) {
      cell->terrain = (uint8_t)terrain;
      return skb_terrains[terrain].version;
    }
  }
  if (glyph == SKB_GOAL_EXIT) {
    cell->goal = SKB_GOAL_EXIT;
    return CORE_EXIT_VERSION;
  }
  if (glyph == '.' || glyph == '*' || glyph == '+')
    cell->goal = SKB_GOAL_PLAIN;
  else if (glyph >= 'a' && glyph <= 'z')
    cell->goal = (uint8_t)(glyph - 'a' + 'A');

  if (glyph == '@' || glyph == '+')
    cell->piece = SKB_PIECE_PUSHER;
  else if (glyph == '$' || glyph == '*')
    cell->piece = SKB_PIECE_CRATE;
  else if (glyph >= 'A' && glyph <= 'Z')
    cell->piece = (uint8_t)glyph;

  bool is_known =
      cell->goal != SKB_GOAL_NONE || cell->piece != SKB_PIECE_NONE || glyph == ' ' || glyph == '_';
  return is_known ? 1 : CORE_NO_VERSION;
}

char
core_get_goal_glyph(SkbGoal goal)
{
  if (goal == SKB_GOAL_NONE)
    return '-';
  return (char)(core_piece_is_letter(goal) ? goal - 'A' + 'a' : goal);
}

char
core_get_piece_glyph(SkbPiece piece)
{
  return (char)(piece == SKB_PIECE_NONE ? '-' : piece);
}

int
core_cell_get_channel(const SkbCell *cell)
{
  return skb_terrains[cell->terrain].has_channel ? cell->channel_index + 1 : 0;
}

static void
skip_any_of(SkbSpan *text, const char *characters)
{
  while (!skb_span_is_empty(*text) && *text->start != '\0' && strchr(characters, *text->start))
    text->start++;
}

static bool
take_character(SkbSpan *text, char character)
{
  bool is_next = !skb_span_is_empty(*text) && *text->start == character;

  text->start += is_next;
  return is_next;
}

#define WHITE_SPACE " \t\r\n"

/* As strtoll() does, with white space and a sign before it. */
static bool
take_number(SkbSpan *text, int64_t *number)
{
  skip_any_of(text, WHITE_SPACE);

  bool is_negative = take_character(text, '-');
  if (!is_negative)
    take_character(text, '+');

  const char *digits = text->start;
  for (*number = 0; !skb_span_is_empty(*text) && core_is_digit(*text->start); text->start++)
    *number = *number < INT64_MAX / 10 ? *number * 10 + (*text->start - '0') : INT64_MAX;
  if (is_negative)
    *number = -*number;
  return text->start > digits;
}

bool
core_take_under(SkbSpan *entries, int64_t *x, int64_t *y, SkbSpan *under)
{
  if (!take_number(entries, x) || !take_character(entries, ',') || !take_number(entries, y) ||
      !take_character(entries, '='))
    return false;
  under->start = entries->start;
  while (!skb_span_is_empty(*entries) && *entries->start != ' ' && *entries->start != '\t')
    entries->start++;
  under->end = entries->start;
  return true;
}

SkbSpan
core_under_get_glyphs(SkbSpan under)
{
  under.end -= !skb_span_is_empty(under) && core_is_digit(under.end[-1]);
  return under;
}

static bool
put_glyph_under(SkbCell *cell, char glyph)
{
  SkbCell hidden;

  if (core_read_glyph(glyph, &hidden) == CORE_NO_VERSION || hidden.piece != SKB_PIECE_NONE)
    return false;

  uint8_t *layer = hidden.goal != SKB_GOAL_NONE ? &cell->goal : &cell->terrain;
  uint8_t value = hidden.goal != SKB_GOAL_NONE ? hidden.goal : hidden.terrain;
  if (*layer != 0 && *layer != value)
    return false;
  *layer = value;
  return true;
}

static bool
put_channel(SkbCell *cell, char digit)
{
  int index = digit - '1';

  if (index < 0 || !skb_terrains[cell->terrain].has_channel ||
      (cell->channel_index != 0 && cell->channel_index != index))
    return false;
  cell->channel_index = (uint8_t)index;
  return true;
}

CoreUnderResult
core_put_under(SkbCell *cell, SkbSpan under)
{
  SkbSpan glyphs = core_under_get_glyphs(under);

  if (skb_span_is_empty(under))
    return CORE_UNDER_BAD_GLYPHS;
  for (const char *at = glyphs.start; at < glyphs.end; at++)
    if (!put_glyph_under(cell, *at))
      return CORE_UNDER_BAD_GLYPHS;
  return glyphs.end == under.end || put_channel(cell, *glyphs.end) ? CORE_UNDER_FITS
                                                                   : CORE_UNDER_BAD_CHANNEL;
}

/* Takes "A=2", and the spaces and commas that people put in and after it. */
static bool
take_weight(SkbSpan *entries, int64_t *weight)
{
  if (!core_piece_is_letter((SkbPiece)*entries->start++))
    return false;
  skip_any_of(entries, WHITE_SPACE);
  if (!take_character(entries, '=') || !take_number(entries, weight))
    return false;

  const char *end = entries->start;
  skip_any_of(entries, WHITE_SPACE ",");
  return *weight >= 1 && *weight <= SKB_MAX_WEIGHT &&
         (entries->start > end || skb_span_is_empty(*entries));
}

CoreWeightsResult
core_read_weights(SkbSpan *entries, uint8_t extra_weights[SKB_N_LETTERS])
{
  bool is_given[SKB_N_LETTERS] = {0};

  for (skip_any_of(entries, WHITE_SPACE); !skb_span_is_empty(*entries);) {
    SkbSpan rest = *entries;
    int letter = *entries->start - 'A';
    int64_t weight = 0;

    if (!take_weight(&rest, &weight))
      return CORE_WEIGHTS_BAD_ENTRY;
    if (is_given[letter])
      return CORE_WEIGHTS_REPEATED;
    is_given[letter] = true;
    extra_weights[letter] = (uint8_t)(weight - 1);
    *entries = rest;
  }
  return CORE_WEIGHTS_READ;
}

bool
core_read_number(SkbSpan text, unsigned *number)
{
  int64_t value = 0;

  text = skb_span_trim(text);
  if (skb_span_is_empty(text) || !core_is_digit(*text.start) || !take_number(&text, &value) ||
      !skb_span_is_empty(text) || value > INT32_MAX)
    return false;
  *number = (unsigned)value;
  return true;
}

CoreLineKind
core_classify_line(SkbSpan line)
{
  if (skb_span_is_empty(line))
    return CORE_LINE_BLANK;
  if (*skb_span_trim(line).start == ';')
    return CORE_LINE_COMMENT;
  return memchr(line.start, ':', skb_span_length(line)) != NULL ? CORE_LINE_KEY : CORE_LINE_ROW;
}

CoreBlock
core_take_block(SkbLines *lines, unsigned last_line)
{
  CoreBlock block = {*lines, *lines};
  bool is_past_rows = false;

  for (SkbSpan line; lines->number <= last_line && skb_lines_next(lines, &line);) {
    CoreLineKind kind = core_classify_line(line);
    if (kind == CORE_LINE_BLANK && (block.has_keys || block.first_row > 0))
      break;
    block.has_keys |= kind == CORE_LINE_KEY;
    is_past_rows |= kind == CORE_LINE_KEY && block.first_row > 0;
    if (kind == CORE_LINE_ROW && block.first_row == 0)
      block.first_row = lines->number;
    if (kind == CORE_LINE_ROW && is_past_rows && block.stray_row == 0)
      block.stray_row = lines->number;
    if (!block.has_keys && block.first_row == 0)
      block.lines = *lines;
  }
  block.lines.rest.end = lines->rest.start;
  block.lead = skb_lines_before(block.lead, block.lines);
  return block;
}

/* Whether @name is @word, with or without an s, if only its letters and digits count. */
static bool
spells(SkbSpan name, const char *word)
{
  char letters[32];
  SkbSpan spelled = {letters, letters};
  size_t length = 0;

  for (const char *at = name.start; at < name.end && length < sizeof letters; at++)
    if (core_is_letter(*at) || core_is_digit(*at))
      letters[length++] = *at;
  spelled.end += length - (length > 0 && (letters[length - 1] | 0x20) == 's');
  if (skb_span_has_prefix(spelled, "sokenban"))
    spelled.start += strlen("sokenban");
  return skb_span_is(spelled, word);
}

/* "Weight: 3" and "Weight: heavy" are a game's own. */
static bool
looks_like_weights(SkbSpan value)
{
  for (const char *at = value.start; at < value.end; at++)
    if (core_is_digit(*at))
      return core_is_letter(*value.start);
  return false;
}

const char *
core_find_meant_key(SkbSpan name, SkbSpan value)
{
  /* "# Push-limit: 2" is meant to have no effect. */
  if (skb_span_is_empty(name) || !core_is_letter(*name.start))
    return NULL;
  if (skb_span_is_empty(value) || core_key_belongs_to_level(name))
    return NULL;
  if (spells(name, "pushlimit"))
    return "Push-limit";
  if (spells(name, "weight") && looks_like_weights(value))
    return SKB_WEIGHTS_KEY;
  return spells(name, "under") ? "Under" : NULL;
}

static bool
take_line(SkbLines *lines, CoreLineKind kind, SkbSpan *line)
{
  while (skb_lines_next(lines, line))
    if (core_classify_line(*line) == kind)
      return true;
  return false;
}

bool
core_take_row(SkbLines *lines, SkbSpan *row)
{
  return take_line(lines, CORE_LINE_ROW, row);
}

bool
core_take_key(const CoreBlock *block, SkbLines *lines, CoreKey *key)
{
  SkbSpan line;

  if (!block->has_keys || !take_line(lines, CORE_LINE_KEY, &line))
    return false;
  skb_span_split_key(line, &key->name, &key->value);
  if (skb_span_is(key->name, "notes"))
    key->value = skb_span_get_note(line);

  const char *meant = core_find_meant_key(key->name, key->value);
  key->meant = NULL;
  if (meant == NULL)
    return true;
  if (lines->number < block->first_row || skb_span_has_prefix(key->name, "sokenban-"))
    key->name = skb_span_of_string(meant);
  else if (*key->name.end != CORE_PROPERTY_MARK)
    key->meant = meant;
  return true;
}

static bool
names_opening(SkbSpan key)
{
  unsigned number = 0;

  return skb_span_has_prefix(key, "opening ") &&
         core_read_number((SkbSpan){key.start + strlen("opening "), key.end}, &number);
}

bool
core_key_takes_lines(SkbSpan key)
{
  static const char *const keys[] = {"credits", "ending", "hint", "remarks", NULL};

  return skb_span_is_any(key, keys) || names_opening(key);
}

bool
core_take_next_line(const CoreBlock *block, SkbLines *lines, CoreKey *key)
{
  size_t length = skb_span_length(key->name);
  SkbLines after = *lines;
  CoreKey next;

  if (!core_key_takes_lines(key->name) || !core_take_key(block, &after, &next) ||
      skb_span_length(next.name) != length || memcmp(next.name.start, key->name.start, length) != 0)
    return false;
  *lines = after;
  *key = next;
  return true;
}

bool
core_key_belongs_to_level(SkbSpan key)
{
  static const char *const keys[] = {"id",    "needs",         "push-limit",  "solution",
                                     "under", SKB_WEIGHTS_KEY, SKB_MOVES_KEY, NULL};

  return skb_span_is_any(key, keys);
}
