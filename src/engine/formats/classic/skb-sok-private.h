/* Classic Sokoban as text. Its lines have no markers, so each is classified by its characters. */

#pragma once

#include "formats/common/skb-reader-private.h"
#include "formats/common/skb-writer-private.h"
#include "rules/skb-moves.h"

typedef enum {
  SKB_SOK_BLANK,
  SKB_SOK_TEXT,
  SKB_SOK_ROW,
  SKB_SOK_FILLER,  /* only floor and the like: a row if it stands between rows */
  SKB_SOK_DAMAGED, /* much like a row, but with an unknown glyph */
} SkbSokLine;

/* Drops the ">" of a quoted mail. */
SkbSpan skb_sok_unquote(SkbSpan line);

#define SKB_SOK_COMMENT_MARK "::"

/* Takes a line, unquoted, and passes over those that start with the comment mark. */
gboolean skb_sok_next_line(SkbLines *lines, SkbSpan *line);

SkbSokLine skb_sok_classify(SkbSpan line);
gboolean skb_sok_is_moves(SkbSpan line);

/* Whether a line of text is a damaged row after all, if it stands between rows. */
gboolean skb_sok_resembles_row(SkbSpan line);

/* Whether the line is one such as "Solution/Moves 96/25". */
gboolean skb_sok_is_heading_of_moves(SkbSpan line);

/* Splits a line such as "Solution (Moves: 3): rRR" before its moves. A remark in parentheses after
 * them is left out. */
gboolean skb_sok_split_moves(SkbSpan line, SkbSpan *title, SkbSpan *moves);

/* Like skb_span_split_key(), but past a leading ";", and not for a sentence, an address or a remark
 * in parentheses that has a colon in it. */
gboolean skb_sok_split_key(SkbSpan line, SkbSpan *key, SkbSpan *value);

/* Whether the key's text goes to the notes. */
gboolean skb_sok_is_key_of_notes(SkbSpan key);

/* If @line opens a comment block that is closed, gives its lines and moves @lines past it. */
gboolean skb_sok_take_comment(SkbLines *lines, SkbSpan line, SkbLines *comment);

/* Whether the line is one such as "-----" or "~", which only parts others. */
gboolean skb_sok_is_rule(SkbSpan line);

/* Whether a line that is made of moves also reads as words, such as "Dull Lull 2". */
gboolean skb_sok_is_wordlike(SkbSpan line);

/* Whether the line is text, and not one of the keys that classic files usually have. */
gboolean skb_sok_can_be_title(SkbSpan line);

gboolean skb_sok_is_remark(SkbSpan line);

/* The line less its leading ";", trimmed. */
SkbSpan skb_sok_strip_remark(SkbSpan line);

/* The text with the reader's glyph mapping applied to its rows, or NULL if that changes nothing. */
GBytes *skb_sok_map_glyphs(const SkbReader *reader, SkbSpan text);

/* Boards */

/* A board and the text before it. The last entry of a file has only the text. */
typedef struct {
  SkbLines text;
  SkbLines rows;
  SkbSpan title;    /* one that has no "Title:" before it */
  SkbLines heading; /* the rest of the text above the board that is about it */
} SkbSokEntry;

/* Rows with no empty line or text between them. They are one board, unless rules part them. */
typedef struct {
  SkbLines rest;
  SkbSpan rule; /* the usual one between its boards; empty if it is one board */
} SkbSokRun;

SkbSokRun skb_sok_run_begin(SkbLines rows);

/* A full rectangle with a key right @below it is how a board with an empty row is saved, so that is
 * one board however many pushers it has. Warns where the number of boards stays in doubt. */
void skb_sok_run_settle(SkbSokRun *self, SkbReader *reader, SkbLines below);

gboolean skb_sok_run_next_board(SkbSokRun *self, SkbReader *reader, SkbLines *rows);

gboolean skb_sok_find_boards(SkbReader *reader, SkbSpan text, GArray *entries, GError **error);

/* Adds the size of the rows that had run lengths to @n_expanded. */
SkbLevel *skb_sok_read_board(SkbReader *reader, SkbLines rows, gsize *n_expanded, GError **error);

/* Moves titles and headings out of each entry's text. What stays is about the board before. */
void skb_sok_assign_headings(SkbReader *reader, SkbSokEntry *entries, guint n_boards);

/* Games: solutions and saved games */

typedef struct {
  char *title; /* may be empty */
  char *moves;
  GPtrArray *notes; /* its lines */
  guint line;
} SkbSokGame;

/* The names of a game's notes repeat its title, so a longer line is text. */
#define SKB_SOK_LONGEST_GAME_TITLE 200

/* How many more cells and moves a file may spend on replays. */
#define SKB_SOK_REPLAY_BUDGET 20000000

GArray *skb_sok_games_new(void);
SkbSokGame *skb_sok_games_add(GArray *games, SkbSpan title, const char *moves, guint line);

/* Gives SKB_REPLAY_TOO_LONG once @budget is spent. */
SkbReplay skb_sok_replay(const SkbLevel *level, const char *moves, gsize *budget);

/* The game that counts as the level's solution, or NULL. */
const SkbSokGame *skb_sok_games_find_solution(const GArray *games, const SkbLevel *level,
                                              gsize *budget);

/* Gives the level its solution, and the other games and the notes of all as properties. */
gboolean skb_sok_games_store(SkbReader *reader, const GArray *games, SkbLevel *level, gsize *budget,
                             GError **error);

/* The name of the property that holds a line, from 0, of a game's notes. */
char *skb_sok_dup_note_name(const char *game_name, guint index);

/* Notes */

/* Reads text into @level and its @games, or into the pack if both are NULL. */
gboolean skb_sok_read_notes(SkbReader *reader, SkbLines lines, SkbLevel *level, GArray *games,
                            gsize *budget, GError **error);

/* Whether the line is taken for the start of moves. @title is what stands above it, if anything. */
gboolean skb_sok_starts_moves(const SkbLevel *level, SkbSpan title, SkbSpan line, gsize *budget);

/* Writes the level's solution and the properties that are games or their notes. Adds the names of
 * those to @written. */
void skb_sok_write_games(SkbWriter *writer, const SkbLevel *level, GHashTable *written,
                         gsize *budget, GString *out);
