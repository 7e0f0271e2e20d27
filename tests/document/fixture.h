/* A workspace with its parts at hand, and a designer's gestures on it. */

#pragma once

#include "document/edits/bulk-edits.h"
#include "document/edits/level-edits.h"
#include "document/edits/pack-edits.h"
#include "document/files/opening.h"
#include "document/workspace.h"
#include "support.h"

#define MATERIAL_POST ((Material)SKB_TERRAIN_POST)
#define MATERIAL_SPIKES ((Material)SKB_TERRAIN_SPIKES)

typedef struct {
  Workspace *workspace;
  Document *document;
  Selection *selection;
  Toolbox *toolbox;
  Proposal *proposal;
  PlayMode *play_mode;
  HealthFinder *health_finder;
  char *notice; /* the latest */
  GError *error;
} Fixture;

/* Opens a pack of boards, each as for support_level_new(), parted by '/'. */
Fixture *fixture_new(const char *boards);
Fixture *fixture_new_for_pack(const SkbPack *pack);

/* Waits for the background work to end, and checks that the workspace is gone. */
void fixture_free(Fixture *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fixture, fixture_free)

const SkbLevel *fixture_level(Fixture *self);
const SkbVerdictInfo *fixture_verdict(Fixture *self);

/* A copy that later edits leave alone. */
SkbPack *fixture_snapshot(Fixture *self);

/* The pointer */

void fixture_point(Fixture *self, int x, int y);
void fixture_press(Fixture *self, int x, int y);
void fixture_click(Fixture *self, int x, int y);
void fixture_drag(Fixture *self, int from_x, int from_y, int to_x, int to_y);
void fixture_right_drag(Fixture *self, int from_x, int from_y, int to_x, int to_y);

/* Takes up a material, and clicks. */
void fixture_paint(Fixture *self, Material material, int x, int y);

/* The keyboard: "lurd" are the arrows, their capitals are Ctrl+arrow, and ' ' is Space. */
void fixture_type(Fixture *self, const char *keys);

/* Moves in play, all of which must be legal. */
void fixture_play(Fixture *self, const char *moves);

void delete_open_level(Document *document);
void fixture_set_title(Fixture *self, const char *title);
void fixture_set_push_limit(Fixture *self, guint push_limit);

/* The number of steps in the history up to the present. It finds out by undoing and redoing. */
guint fixture_count_steps(Fixture *self);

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
#define assert_board(fixture, rows) assert_level(fixture_level(fixture), rows)
void assert_level_at(const char *file, int line, const char *function, const SkbLevel *level,
                     const char *rows);

/* @call must fail, set the fixture's error to words that hold @reason, and make no step. */
#define assert_refused(fixture, call, reason)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    guint state_before = document_get_state((fixture)->document);                                  \
    g_assert_false(call);                                                                          \
    g_assert_nonnull((fixture)->error);                                                            \
    support_assert_contains((fixture)->error->message, reason);                                    \
    g_assert_cmpuint(document_get_state((fixture)->document), ==, state_before);                   \
    g_clear_error(&(fixture)->error);                                                              \
  }                                                                                                \
  G_STMT_END

#define assert_point(point, column, row) g_assert_true(point_equal(point, (SkbPoint){column, row}))

/* As many boxes as there are letters. */
#define ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Reads a file as the editor does to open it, but on this thread. */
Opening *fixture_read_file(const char *path);
