/* A workspace with its parts at hand, and a designer's gestures on it. */

#pragma once

#include "document/level-edits.h"
#include "document/pack-edits.h"
#include "document/workspace.h"
#include "support.h"

typedef struct {
  Workspace *workspace;
  Document *document;
  Selection *selection;
  Toolbox *toolbox;
  Proposal *proposal;
  Playtest *playtest;
  Judge *judge;
  char *notice; /* the latest */
  GError *error;
} Desk;

/* Opens a pack of boards, each as for support_level_new(), parted by '/'. */
Desk *desk_new(const char *boards);
Desk *desk_new_for_pack(const SkbPack *pack);

/* Waits for the background work to end, and checks that the workspace is gone. */
void desk_free(Desk *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)

const SkbLevel *desk_level(Desk *self);
const Verdict *desk_verdict(Desk *self);

/* A copy that later edits leave alone. */
SkbPack *desk_snapshot(Desk *self);

/* The pointer */

void desk_point(Desk *self, int x, int y);
void desk_press(Desk *self, int x, int y);
void desk_click(Desk *self, int x, int y);
void desk_drag(Desk *self, int from_x, int from_y, int to_x, int to_y);
void desk_right_drag(Desk *self, int from_x, int from_y, int to_x, int to_y);

/* Takes up a material, and clicks. */
void desk_paint(Desk *self, Material material, int x, int y);

/* The keyboard: "lurd" are the arrows, their capitals are Ctrl+arrow, and ' ' is Space. */
void desk_type(Desk *self, const char *keys);

/* Moves in play, all of which must be legal. */
void desk_play(Desk *self, const char *moves);

void desk_set_title(Desk *self, const char *title);
void desk_set_push_limit(Desk *self, guint push_limit);

/* The number of steps in the history up to the present. It finds out by undoing and redoing. */
guint desk_count_steps(Desk *self);

/* Runs the main loop until nothing is left to do: no timer waits, and no thread works. */
void settle(void);

/* Counts a signal's emissions in @count, which must outlive @source. */
void count_signal(gpointer source, const char *name, guint *count);

/* Runs the main loop once, and fails if @deadline has passed. */
void wait_once(gint64 deadline);

#define WAIT_UNTIL(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 deadline = g_get_monotonic_time() + G_TIME_SPAN_MINUTE;                                 \
    while (!(condition))                                                                           \
      wait_once(deadline);                                                                         \
  }                                                                                                \
  G_STMT_END

/* All three layers must be as in @rows, which is as for support_level_new(). */
#define assert_level(level, rows) assert_level_at(__FILE__, __LINE__, G_STRFUNC, level, rows)
#define assert_board(desk, rows) assert_level(desk_level(desk), rows)
void assert_level_at(const char *file, int line, const char *function, const SkbLevel *level,
                     const char *rows);

/* @call must fail, set the desk's error to words that hold @reason, and make no step. */
#define assert_refused(desk, call, reason)                                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    guint state_before = document_get_state((desk)->document);                                     \
    g_assert_false(call);                                                                          \
    g_assert_nonnull((desk)->error);                                                               \
    support_assert_contains((desk)->error->message, reason);                                       \
    g_assert_cmpuint(document_get_state((desk)->document), ==, state_before);                      \
    g_clear_error(&(desk)->error);                                                                 \
  }                                                                                                \
  G_STMT_END

#define assert_point(point, column, row) g_assert_true(point_equal(point, (SkbPoint){column, row}))

/* As many boxes as there are letters. */
#define ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
