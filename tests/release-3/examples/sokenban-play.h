/* Sokenban's rules for any game. Compile sokenban-play.c with it; it needs C11 and nothing else.
 *
 * There is no global state, so packs and games are independent of each other. A pointer that a game
 * returns is borrowed until that game's next change: a move, an undo, a redo or a restore.
 * Cell 0,0 is at the top left. Glyphs are those of a board's rows, with '-' for nothing.
 *
 * To use another allocator, define both SKP_REALLOC(pointer, size) and SKP_FREE(pointer) when you
 * compile sokenban-play.c. A call that runs out of memory fails, and leaves the game as it was. */

#ifndef SOKENBAN_PLAY_H
#define SOKENBAN_PLAY_H

#include <stdbool.h>
#include <stddef.h>

/* Define SKP_BUILD_DLL to compile sokenban-play.c into a library for Windows. */
#ifndef SKP_API
#if defined(_WIN32) && defined(SKP_BUILD_DLL)
#define SKP_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SKP_API __attribute__((visibility("default")))
#else
#define SKP_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SkpPack SkpPack;
typedef struct SkpGame SkpGame;

typedef struct {
  int line;          /* of the pack's text, from 1; 0 if no line is at fault */
  char message[128]; /* in English */
} SkpError;

enum {
  SKP_LEFT,
  SKP_UP,
  SKP_RIGHT,
  SKP_DOWN
};

/* Packs */

/* In place of a level's number, the pack itself. */
#define SKP_PACK (-1)

/* Reads a text pack, and copies what it needs. On failure it returns NULL, and fills @error unless
 * that is NULL. */
SKP_API SkpPack *skp_pack_new(const char *text, size_t size, SkpError *error);
SKP_API void skp_pack_free(SkpPack *pack);

/* How many levels it has. They count from 0. */
SKP_API int skp_pack_count(const SkpPack *pack);

/* A text of a level or of SKP_PACK, in UTF-8: "Id", "Title", "Author", "Notes", "Solution" or any
 * property, in any letter case. It is "" if there is none, and lasts as long as the pack. */
SKP_API const char *skp_pack_text(const SkpPack *pack, int level, const char *key);

/* The keys that have a text there, from 0; NULL after the last. */
SKP_API const char *skp_pack_key(const SkpPack *pack, int level, int index);

/* Playing */

/* Starts a level; it fails for one that cannot be played. The game may outlive the pack. */
SKP_API SkpGame *skp_game_new(const SkpPack *pack, int level, SkpError *error);
SKP_API void skp_game_free(SkpGame *game);

/* Each returns whether it changed the game. */
SKP_API bool skp_game_move(SkpGame *game, int direction);
SKP_API bool skp_game_undo(SkpGame *game);
SKP_API bool skp_game_redo(SkpGame *game);

SKP_API bool skp_game_is_solved(const SkpGame *game);

typedef struct {
  int moves;
  int pushes;
  int redos;         /* the moves that wait for a redo */
  int direction;     /* of the last move that was made, rejected, undone or redone; else SKP_DOWN */
  int goals;         /* without the exits */
  int covered;       /* how many of them are covered, on the board as it is shown */
  int pieces;        /* the pusher and the boxes */
  int push_limit;    /* the most weight that one push may shift; 0 for no limit */
  int out_of_memory; /* 1 if that is why the last call that needs memory failed */
} SkpStatus;

SKP_API void skp_game_status(const SkpGame *game, SkpStatus *status);

/* Events */

/* Later releases may add kinds, passages and reasons. Skip those that you do not know. */
enum {
  SKP_EVENT_MOVE,    /* a piece moves: it walks, is pushed or slides */
  SKP_EVENT_FALL,    /* a box falls, and fills the pits under it */
  SKP_EVENT_RISE,    /* in an undo, it comes out of them */
  SKP_EVENT_GATE,    /* a gate opens, with the value 1, or closes */
  SKP_EVENT_ATTEMPT, /* a piece would move, but the move is rejected */
  SKP_EVENT_BLOCK,   /* one tile's step is refused, with a reason as the value */
  SKP_EVENT_PLATE,   /* a plate is pressed, with the value 1, or released */
  SKP_EVENT_GOAL,    /* a goal is covered or an exit reached, with the value 1, or left */
  SKP_EVENT_WIN,     /* the level has become solved; it comes last */
};

enum {
  SKP_PASSAGE_NONE,
  SKP_PASSAGE_PORTAL,
  SKP_PASSAGE_GAP
};

enum {
  SKP_REASON_WALL,
  SKP_REASON_EDGE,
  SKP_REASON_POST,
  SKP_REASON_SPIKES,
  SKP_REASON_PUSH_LIMIT,
  SKP_REASON_PIT,
  SKP_REASON_GATE,
  SKP_REASON_COLLISION,
  SKP_REASON_LOOP,
  SKP_REASON_LEDGE,
  SKP_REASON_GAP,
};

/* Eleven integers. A wave is one round of steps, and ice gives a move several. In each wave the
 * pieces move, and then come falls, plates, gates and goals. An undo has them backwards. */
typedef struct {
  int kind;
  int wave;    /* from 0, in playing order, in an undo too */
  int piece;   /* its id; 0 for the pusher, and where no piece is concerned */
  int x, y;    /* the piece's first tile before the event, or the refused tile, or the cell */
  int dx, dy;  /* how far the piece goes */
  int passage; /* what it goes through */
  int entry_x, entry_y; /* where the move enters the passage; an undo comes out there */
  int value;
} SkpEvent;

/* The events of the last move, rejection, undo or redo. There are none after a restore, or when
 * there was nothing to undo or redo. A move of over two million steps of tiles lists only a win. */
SKP_API const SkpEvent *skp_game_events(const SkpGame *game, int *count);

/* For animation: shows the board as it is before a wave of those events, and returns that wave's.
 * After the last wave there are none, and the board is shown as it is. So it is after any change. */
SKP_API const SkpEvent *skp_game_show_wave(SkpGame *game, int wave, int *count);

/* The events that a move would have, until the next look ahead; NULL if memory runs out. */
SKP_API const SkpEvent *skp_game_look_ahead(SkpGame *game, int direction, int *count);

/* A shortest walk to a cell that pushes nothing, in the letters l, u, r and d, until the next is
 * asked for; NULL if there is none. */
SKP_API const char *skp_game_find_walk(SkpGame *game, int x, int y);

/* The board as it is shown */

SKP_API int skp_game_width(const SkpGame *game);
SKP_API int skp_game_height(const SkpGame *game);

/* '@' for the pusher, '$' for a crate, a box's capital letter, or '-'. */
SKP_API int skp_game_piece_at(const SkpGame *game, int x, int y);

typedef struct {
  int terrain;    /* its glyph: '-', '#', '~' and so on. A filled pit is '-' */
  int channel;    /* of a portal, a plate or a gate, from 1; else 0 */
  int goal;       /* '.' for any box, a small letter for that box, '}' for the pusher, or '-' */
  int piece;      /* the id of the piece on it, or -1 */
  int is_covered; /* the piece is what the goal asks for */
  int is_open;    /* it is an open gate */
  int is_filled;  /* it is a pit that a box has filled */
} SkpCell;

/* Beyond the edge it returns false, and gives a wall. */
SKP_API bool skp_game_cell(const SkpGame *game, int x, int y, SkpCell *cell);

typedef struct {
  int x, y;
} SkpPoint;

typedef struct {
  int glyph;
  int x, y; /* of its first tile */
  int weight;
  int has_fallen;
  int n_tiles;
  const SkpPoint
      *tiles; /* as seen from the first, in reading order; they last as long as the game */
} SkpPiece;

/* The pusher has the id 0, and boxes count from 1 in reading order. Ids last through the game.
 * Returns false after the last. */
SKP_API bool skp_game_piece(const SkpGame *game, int id, SkpPiece *piece);

/* Saving */

/* One line: the board's fingerprint of 16 characters, a space, and the moves in LURD. It lasts until
 * the next save, and is NULL if memory runs out. */
SKP_API const char *skp_game_save(SkpGame *game);

enum {
  SKP_RESTORE_FAILED, /* the text is no save, or memory ran out; the game is as it was */
  SKP_RESTORE_DONE,
  SKP_RESTORE_EDITED, /* the board has changed since; the moves were played as far as they go */
};

/* Starts again and plays a saved text. With "" it only starts again. */
SKP_API int skp_game_restore(SkpGame *game, const char *text);

#ifdef __cplusplus
}
#endif

#endif
