/* What many tests need. A failure in here fails the test that called it. */

#pragma once

#include <sokenban-internal.h>

/* Levels */

/* Makes a level from board rows parted by '|' or by line breaks, as in "#@A.#|#-A-#". What a glyph
 * hides may follow a ';', as in "@A-;1,0=a^ 0,0=!". Uses the model alone, and no format. Where
 * there is a line break, '|' is a gate. */
SkbLevel *support_level_new(const char *rows);

/* The glyphs that the board shows, with '|' between rows. */
char *support_level_dup_rows(const SkbLevel *level);

/* A playable level of up to @max_side cells a side, crowded with each plain terrain, goal and piece.
 * It may have a push limit, and may well be unsolvable. */
SkbLevel *support_level_new_random(GRand *random, int max_side);

/* The same with ice, pits, portals, plates, gates and weights, in various mixes. */
SkbLevel *support_level_new_random_mechanics(GRand *random, int max_side);

/* Either of the two, with ledges, ramps, gaps or exits. */
SkbLevel *support_level_new_random_ground(GRand *random, int max_side);

/* The codes of problems, parted by spaces, with their cells: "no-pusher blocked-goal@1,2". */
char *support_problems_dup_codes(const GPtrArray *problems);

/* Scratch folders, removed with all that is in them. Names are relative and may hold '/'. */

typedef struct _SupportScratch SupportScratch;

SupportScratch *support_scratch_new(void);
void support_scratch_free(SupportScratch *self);

/* The absolute path of @name, or of the folder itself for "". The scratch folder owns it. */
const char *support_scratch_path(SupportScratch *self, const char *name);

/* Writes a file, and the folders that lead to it. Returns its path, as above. */
const char *support_scratch_write(SupportScratch *self, const char *name, const char *text);

/* The file's text, or NULL if there is no such file. The scratch folder owns it. */
const char *support_scratch_read(SupportScratch *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SupportScratch, support_scratch_free)

/* Programs */

typedef struct {
  int status;
  char *out;
  char *err;
} SupportRun;

/* Runs a program to its end; dying of a signal fails the test. @folder and @input may be NULL. */
SupportRun *support_run(const char *const *argv, const char *folder, const char *input);
void support_run_free(SupportRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SupportRun, support_run_free)

/* If the program is not installed, skips the test, saying so, and returns TRUE. */
gboolean support_skip_without(const char *program);

#define support_assert_contains(text, part)                                                        \
  support_assert_contains_at(__FILE__, __LINE__, G_STRFUNC, text, part)
void support_assert_contains_at(const char *file, int line, const char *function, const char *text,
                                const char *part);
