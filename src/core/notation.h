/* How a board is written in rows, and a pack in text. docs/formats.md specifies both. The library
 * and the kit read with these, and each words its own errors. */

#pragma once

#include "core/board.h"
#include "core/span.h"

#define CORE_MAX_SIDE 1024
#define CORE_MAX_PACK_CELLS 64000000
#define CORE_MAX_FILE_MIB 64

#define CORE_NO_VERSION UINT8_MAX
#define CORE_WEIGHTS_VERSION 2
#define CORE_EXIT_VERSION 3
#define SKB_WEIGHTS_KEY "Sokenban-weights"
#define SKB_MOVES_KEY "Sokenban-moves"
#define SKB_TARGET_KEY "Sokenban-target"

/* The lowest format version that holds every feature of this release. */
unsigned core_get_newest_version(void);

/* Returns the first format version that has the glyph, or CORE_NO_VERSION. */
unsigned core_read_glyph(char glyph, SkbCell *cell);

/* Each gives '-' for none. */
char core_get_goal_glyph(SkbGoal goal);
char core_get_piece_glyph(SkbPiece piece);

/* 0 where the terrain has none. */
int core_cell_get_channel(const SkbCell *cell);

typedef enum {
  CORE_UNDER_FITS,
  CORE_UNDER_BAD_GLYPHS,
  CORE_UNDER_BAD_CHANNEL,
} CoreUnderResult;

/* Takes an entry such as "3,2=a|2" from the value of "Under". */
bool core_take_under(SkbSpan *entries, int64_t *x, int64_t *y, SkbSpan *under);

/* What lies under a cell, without the channel. */
SkbSpan core_under_get_glyphs(SkbSpan under);

/* Puts any of a goal, a terrain and a channel under what a cell shows. */
CoreUnderResult core_put_under(SkbCell *cell, SkbSpan under);

typedef enum {
  CORE_WEIGHTS_READ,
  CORE_WEIGHTS_BAD_ENTRY,
  CORE_WEIGHTS_REPEATED,
} CoreWeightsResult;

/* Reads "A=2 C=3". After a failure @entries start with the one at fault. */
CoreWeightsResult core_read_weights(SkbSpan *entries, uint8_t extra_weights[SKB_N_LETTERS]);

/* Reads a push limit or a version: a whole number from 0 that fits an int. */
bool core_read_number(SkbSpan text, unsigned *number);

typedef enum {
  CORE_LINE_BLANK,
  CORE_LINE_COMMENT,
  CORE_LINE_KEY,
  CORE_LINE_ROW,
} CoreLineKind;

CoreLineKind core_classify_line(SkbSpan line);

/* Lines between blank ones. */
typedef struct {
  SkbLines lead; /* the comments and blank lines before its first key or row */
  SkbLines lines;
  bool has_keys;
  unsigned first_row; /* its line, or 0 if there are no rows */
  unsigned stray_row; /* the first that a key parts from the rows above, or 0 */
} CoreBlock;

/* One without keys or rows ends the text. It stops early once past @last_line. */
CoreBlock core_take_block(SkbLines *lines, unsigned last_line);

/* Takes the next row of a block's @lines. */
bool core_take_row(SkbLines *lines, SkbSpan *row);

/* For a name such as "Push limit" or "Weights", the key that would change the puzzle; else NULL. */
const char *core_find_meant_key(SkbSpan name, SkbSpan value);

typedef struct {
  SkbSpan name;
  SkbSpan value;     /* that of "Notes" keeps its indentation */
  const char *meant; /* for a property that may be a mistyped key, that key */
} CoreKey;

/* Takes the next key of a block's @lines. A mistyped one gets its right name wherever no writer
 * puts a property of that name. */
bool core_take_key(const CoreBlock *block, SkbLines *lines, CoreKey *key);

/* Whether the property is one of the texts that take a key for each of their lines. */
bool core_key_takes_lines(SkbSpan key);

/* If the next key of @lines goes on with the text of @key, takes it in that one's place. */
bool core_take_next_line(const CoreBlock *block, SkbLines *lines, CoreKey *key);

/* A writer puts this before the colon of a property that looks like a mistyped key. */
#define CORE_PROPERTY_MARK '\t'

bool core_key_belongs_to_level(SkbSpan key);
