/* Makes a pack of a text. The notation is the core's. Where the library would guess, convert or
 * leave something out, this refuses. */

#include "core/cut.h"
#include "core/prose.h"
#include "kit/error.h"
#include "kit/pack.h"

#include <string.h>

typedef struct {
  SkpPack *pack;
  SkpError *error;
  char *spare; /* where the pack's next characters go */
  unsigned version;
  size_t n_cells;
} Reading;

/* How many bytes the character at the start of @text has, or 0 if it is a NUL or no UTF-8. */
static size_t
measure_character(SkbSpan text)
{
  static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  const unsigned char *bytes = (const unsigned char *)text.start;

  if (bytes[0] < 0x80)
    return bytes[0] != 0;

  size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
  uint32_t code = bytes[0] & (0xffu >> length);
  if (bytes[0] < 0xc0 || length > skb_span_length(text))
    return 0;
  for (size_t i = 1; i < length; i++) {
    if ((bytes[i] & 0xc0) != 0x80)
      return 0;
    code = code << 6 | (bytes[i] & 0x3fu);
  }
  return code < least[length] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff) ? 0 : length;
}

static bool
check_encoding(SkbLines lines, SkpError *error)
{
  for (SkbSpan line; skb_lines_next(&lines, &line);) {
    while (!skb_span_is_empty(line)) {
      size_t length = measure_character(line);
      if (length == 0)
        return kit_fail(error, lines.number, "This is not text in UTF-8");
      line.start += length;
    }
  }
  return true;
}

/* A newer version may have new glyphs, so it is refused before any row is looked at. */
static bool
read_version(Reading *self, const CoreBlock *block)
{
  SkbLines lines = block->lines;

  for (CoreKey key; core_take_key(block, &lines, &key);) {
    if (!skb_span_is(key.name, "format"))
      continue;
    if (!core_read_number(key.value, &self->version) || self->version < 1)
      return kit_fail(self->error, lines.number, "The format version is a number from 1");
    if (self->version > core_get_newest_version())
      return kit_fail(self->error, lines.number,
                      "The pack is in format version %d, but this kit reads only up to version %d",
                      self->version, core_get_newest_version());
  }
  return true;
}

static bool
check_glyphs(const Reading *self, SkbSpan glyphs, unsigned line)
{
  for (const char *at = glyphs.start; at < glyphs.end; at++) {
    SkbCell cell;
    unsigned version = core_read_glyph(*at, &cell);

    if (version == CORE_NO_VERSION && (*at < ' ' || *at > '~'))
      return kit_fail(self->error, line, "Unknown glyph after %d cells",
                      (unsigned)(at - glyphs.start));
    if (version == CORE_NO_VERSION)
      return kit_fail(self->error, line, "Unknown glyph \"%c\"", *at);
    if (version > self->version)
      return kit_fail(self->error, line,
                      "The glyph \"%c\" needs format version %d, and the pack states %d", *at,
                      version, self->version);
  }
  return true;
}

static bool
measure_board(Reading *self, KitLevel *level, const CoreBlock *block)
{
  SkbLines lines = block->lines;

  level->line = block->first_row;
  for (SkbSpan row; core_take_row(&lines, &row);) {
    size_t length = skb_span_length(row);

    if (!check_glyphs(self, row, lines.number))
      return false;
    if (lines.number == block->stray_row)
      return kit_fail(self->error, lines.number,
                      "A key stands between rows; part two levels with a blank line");
    if (length > CORE_MAX_SIDE || level->height == CORE_MAX_SIDE)
      return kit_fail(self->error, lines.number, "The board is larger than %d by %d cells",
                      CORE_MAX_SIDE, CORE_MAX_SIDE);
    level->height++;
    if ((int)length > level->width)
      level->width = (int)length;
  }
  self->n_cells += (size_t)level->width * (size_t)level->height;
  return self->n_cells <= CORE_MAX_PACK_CELLS ||
         kit_fail(self->error, level->line, "The pack has more than %d cells", CORE_MAX_PACK_CELLS);
}

static bool
check_for_prose(const Reading *self, const KitLevel *level, const CoreBlock *block)
{
  CoreBoard board = kit_level_get_board(level);
  unsigned remark = core_block_find_remark(block, &board);

  if (core_block_has_bare_title(block) && core_block_is_typed(block, board.width))
    return kit_fail(self->error, block->first_row, "If this is a title, put \"Title:\" before it");
  return remark == 0 ||
         kit_fail(self->error, remark,
                  "This row looks like words; if it is a comment, put \";\" before it");
}

static bool
read_board(Reading *self, KitLevel *level, const CoreBlock *block)
{
  if (!measure_board(self, level, block))
    return false;
  level->cells = core_allocate((size_t)level->width * (size_t)level->height, sizeof *level->cells);
  if (level->cells == NULL)
    return kit_fail_for_memory(self->error);

  SkbCell *cells = level->cells;
  SkbLines lines = block->lines;
  for (SkbSpan row; core_take_row(&lines, &row); cells += level->width)
    for (size_t x = 0; x < skb_span_length(row); x++)
      core_read_glyph(row.start[x], &cells[x]);
  return check_for_prose(self, level, block);
}

static bool
read_under(const Reading *self, KitLevel *level, SkbSpan entries, unsigned line)
{
  CoreBoard board = kit_level_get_board(level);

  while (!skb_span_is_empty(entries)) {
    int64_t x = 0, y = 0;
    SkbSpan under;

    if (!core_take_under(&entries, &x, &y, &under))
      return kit_fail(self->error, line, "\"Under\" takes entries such as 3,2=^ and 4,1=a^");
    if (x < 0 || y < 0 || x >= board.width || y >= board.height)
      return kit_fail(self->error, line, "Something lies under a cell outside the board");

    SkbPoint cell = {(int)x, (int)y};
    SkbSpan glyphs = core_under_get_glyphs(under);
    if (!check_glyphs(self, glyphs, line))
      return false;
    if (core_put_under(&level->cells[core_board_index(&board, cell)], under) != CORE_UNDER_FITS)
      return kit_fail(
          self->error, line,
          "That cannot lie under %d,%d: a cell has one goal, one terrain, and last that "
          "terrain's channel",
          cell.x, cell.y);
  }
  return true;
}

static bool
read_weights(const Reading *self, KitLevel *level, SkbSpan entries, unsigned line)
{
  if (self->version < CORE_WEIGHTS_VERSION)
    return kit_fail(self->error, line, "Weights need format version %d", CORE_WEIGHTS_VERSION);
  return core_read_weights(&entries, level->extra_weights) == CORE_WEIGHTS_READ ||
         kit_fail(self->error, line,
                  "Each capital letter has at most one weight from 1 to %d, as in A=2",
                  SKB_MAX_WEIGHT);
}

static void
keep_characters(Reading *self, SkbSpan text, char ending)
{
  memcpy(self->spare, text.start, skb_span_length(text));
  self->spare += skb_span_length(text);
  *self->spare++ = ending;
}

static const char *
keep_string(Reading *self, SkbSpan text)
{
  const char *kept = self->spare;

  keep_characters(self, text, '\0');
  return kept;
}

static bool
add_text(Reading *self, KitText text)
{
  if (!CORE_TRY_RESERVE(self->pack->texts, self->pack->texts.length + 1))
    return kit_fail_for_memory(self->error);
  CORE_APPEND(self->pack->texts) = text;
  return true;
}

/* The format's own keys are the same in any letter case, but the names of properties are not. */
static const char *
keep_key(Reading *self, SkbSpan key)
{
  static const char *const names[] = {"Author", "Id", "Needs", "Solution", "Title"};

  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    if (skb_span_is(key, names[i]))
      return names[i];
  return keep_string(self, key);
}

/* The keys that decide how a level plays. */
typedef struct {
  unsigned n_limits;
  unsigned n_weights;
} RuleKeys;

/* @level is NULL in the pack's own block. */
static bool
read_key(Reading *self, KitLevel *level, RuleKeys *seen, CoreKey line, unsigned number)
{
  int index = level != NULL ? (int)self->pack->levels.length - 1 : SKP_PACK;
  SkbSpan key = line.name, value = line.value;

  if (line.meant != NULL)
    return kit_fail(self->error, number,
                    "This key looks like a level's \"%s\"; write that, or rename the property",
                    line.meant);
  if (level == NULL && core_key_belongs_to_level(key))
    return kit_fail(self->error, number,
                    "This key belongs to a level, but a blank line parts it from any rows");
  if (skb_span_is_empty(key))
    return kit_fail(self->error, number, "A key needs a name before its colon");
  if ((skb_span_is(key, "push-limit") && seen->n_limits++ > 0) ||
      (skb_span_is(key, SKB_WEIGHTS_KEY) && seen->n_weights++ > 0))
    return kit_fail(self->error, number, "This key is given twice");

  if (level != NULL && skb_span_is(key, "under"))
    return read_under(self, level, value, number);
  if (level != NULL && skb_span_is(key, SKB_WEIGHTS_KEY))
    return read_weights(self, level, value, number);
  if (level != NULL && skb_span_is(key, "push-limit"))
    return core_read_number(value, &level->push_limit) ||
           kit_fail(self->error, number, "The push limit is a whole number from 0");
  if (index <= 0 && skb_span_is(key, "collection"))
    return add_text(self, (KitText){SKP_PACK, number, "Title", keep_string(self, value)});
  /* These are read elsewhere, or are the designer's business. */
  static const char *const passed_over[] = {"format", "notes", SKB_MOVES_KEY, SKB_TARGET_KEY, NULL};
  if (skb_span_is_any(key, passed_over))
    return true;
  if (skb_span_has_prefix(key, "sokenban-"))
    return kit_fail(self->error, number,
                    "This key is unknown, and no property starts with \"Sokenban-\"");

  const char *name = keep_key(self, key);
  return add_text(self, (KitText){index, number, name, keep_string(self, value)});
}

static bool
read_notes(Reading *self, int level, const CoreBlock *block)
{
  const char *notes = self->spare;
  SkbLines lines = block->lines;

  for (CoreKey key; core_take_key(block, &lines, &key);)
    if (skb_span_is(key.name, "notes"))
      keep_characters(self, key.value, '\n');
  if (self->spare == notes)
    return true;
  self->spare[-1] = '\0';
  return add_text(self, (KitText){level, lines.number, "Notes", notes});
}

static bool
read_keys(Reading *self, KitLevel *level, const CoreBlock *block)
{
  RuleKeys seen = {0};
  SkbLines lines = block->lines;

  for (CoreKey key; core_take_key(block, &lines, &key);) {
    if (!read_key(self, level, &seen, key, lines.number))
      return false;
    /* The text's first line is the last string that was kept. */
    while (core_take_next_line(block, &lines, &key)) {
      self->spare[-1] = '\n';
      keep_string(self, key.value);
    }
  }
  return read_notes(self, level != NULL ? (int)self->pack->levels.length - 1 : SKP_PACK, block);
}

static bool
read_level(Reading *self, const CoreBlock *block)
{
  SkpPack *pack = self->pack;

  if (block->first_row == 0)
    return kit_fail(self->error, block->lines.number + 1,
                    "These keys have no rows: the pack is cut, or a blank line parts them from "
                    "their level");
  if (!CORE_TRY_RESERVE(pack->levels, pack->levels.length + 1))
    return kit_fail_for_memory(self->error);

  KitLevel *level = &CORE_APPEND(pack->levels);
  return read_board(self, level, block) && read_keys(self, level, block);
}

static bool
check_ending(const Reading *self, const CoreBlock *block, unsigned last_line)
{
  CoreBoard board = kit_level_get_board(&self->pack->levels.items[self->pack->levels.length - 1]);
  CoreLooks looks = core_judge_last_block(&board, block->lines);

  if (looks == CORE_LOOKS_NO_MEMORY)
    return kit_fail_for_memory(self->error);
  return looks == CORE_LOOKS_WHOLE ||
         kit_fail(self->error, last_line,
                  "The last board looks unfinished, so the pack may be cut short; if it is whole, "
                  "add an empty line");
}

static int
compare_texts(const void *first, const void *second)
{
  const KitText *a = first, *b = second;
  int order = a->level != b->level ? a->level - b->level : strcmp(a->key, b->key);

  return order != 0 ? order : (int)a->line - (int)b->line;
}

static bool
sort_texts(SkpPack *pack, SkpError *error)
{
  const KitText *texts = pack->texts.items;

  if (pack->texts.length > 1)
    qsort(pack->texts.items, pack->texts.length, sizeof *texts, compare_texts);
  for (unsigned i = 1; i < pack->texts.length; i++)
    if (texts[i].level == texts[i - 1].level && strcmp(texts[i].key, texts[i - 1].key) == 0)
      return kit_fail(error, texts[i].line, "This key is given twice");
  return true;
}

static bool
read_pack(SkpPack *pack, SkbSpan text, SkpError *error)
{
  text = skb_span_strip_marks(text);
  if (skb_span_has_prefix(skb_span_trim(text), "<"))
    return kit_fail(error, 1, "This is XML; convert it to a text pack, which ends in .skb");

  /* A line's colon and line break make room for two NULs. The last line may lack its break. */
  pack->characters = core_allocate(skb_span_length(text) + 1, 1);
  if (pack->characters == NULL)
    return kit_fail_for_memory(error);

  Reading self = {pack, error, pack->characters, core_get_newest_version()};
  SkbLines lines = {text};
  if (!check_encoding(lines, error))
    return false;
  for (bool is_first = true;; is_first = false) {
    CoreBlock block = core_take_block(&lines, UINT32_MAX);
    bool has_rows = block.first_row > 0;

    if (!block.has_keys && !has_rows)
      break;
    if (!read_version(&self, &block) ||
        !(is_first && !has_rows ? read_keys(&self, NULL, &block) : read_level(&self, &block)))
      return false;
    if (has_rows && skb_span_is_empty(lines.rest) && !check_ending(&self, &block, lines.number))
      return false;
  }
  if (pack->levels.length == 0)
    return kit_fail(error, lines.number > 0 ? lines.number : 1, "The pack has no levels");
  return sort_texts(pack, error);
}

SkpPack *
skp_pack_new(const char *text, size_t size, SkpError *error)
{
  if (size > (size_t)CORE_MAX_FILE_MIB << 20) {
    kit_fail(error, 0, "The pack is larger than %d MiB", CORE_MAX_FILE_MIB);
    return NULL;
  }

  SkpPack *pack = core_allocate(1, sizeof *pack);
  if (pack == NULL) {
    kit_fail_for_memory(error);
    return NULL;
  }
  if (read_pack(pack, size > 0 ? (SkbSpan){text, text + size} : skb_span_of_string(""), error))
    return pack;
  skp_pack_free(pack);
  return NULL;
}
