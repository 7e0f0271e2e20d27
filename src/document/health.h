/* A level's analysis, how far the work on it has come, and what follows from it: its verdict, and its
 * problems as `sokenban check --solve` lists them. Whatever shows a level's state reads it here. */

#pragma once

#include <sokenban-internal.h>

/* From the worst to the best. */
typedef enum {
  GRADE_ERRORS,
  GRADE_WARNINGS,
  GRADE_UNKNOWN, /* the check ended without a proof */
  GRADE_UNCHECKED,
  GRADE_SOUND,
  N_GRADES,
} Grade;

/* The stages of the work on a level, in order. */
typedef enum {
  DEPTH_NONE,
  DEPTH_REPLAY,     /* all that takes no search */
  DEPTH_CHECK,      /* the verdict and the pins */
  DEPTH_SOLUTION,   /* the solver's own, which may beat the designer's */
  DEPTH_FEWEST,     /* the fewest pushes */
  DEPTH_DIFFICULTY, /* with the needs and the number of boxes */
  N_DEPTHS,
} Depth;

typedef struct {
  Depth depth;         /* the last stage that is done */
  gboolean is_stopped; /* the designer has ended the searches */
  SkbAnalysis
      *analysis; /* of the present puzzle, or NULL; never changed, so threads may share it */
  SkbVerdictInfo verdict; /* a view of it */
  SkbHealth *check; /* another; before the replay, NULL or that of the level before its edit */
  char *last_win;   /* of an earlier puzzle, which may well win this one too; or NULL */
  guint n_boxes;
  guint same_id_as; /* the number of an earlier level with this one's id, or 0 */
} Health;

typedef enum {
  CHANGE_OF_DETAILS, /* the title, the id and such, which leave the health alone */
  CHANGE_OF_CLAIMS,  /* the stored solution, the move lists or the pins */
  CHANGE_OF_PUZZLE,
} LevelChange;

Health health_copy(const Health *self);
void health_clear(Health *self);

/* Drops what the change may have made false. */
void health_forget(Health *self, LevelChange change);

gboolean health_reaches(const Health *self, Depth depth);

/* Whether there is a verdict to show, though more work may improve it. */
gboolean health_has_verdict(const Health *self);

/* An analysis of @level for a job to work on, which starts from all that is known. On any thread. */
SkbAnalysis *health_dup_analysis(const Health *self, const SkbLevel *level, SkbSolver *solver,
                                 GCancellable *cancellable);

/* Takes what such an analysis of the present puzzle has found. Returns whether any of it was new. */
gboolean health_merge(Health *self, const SkbAnalysis *analysis);

/* Does the next stage of the work, on any thread. */
void health_advance(Health *self, const SkbLevel *level, SkbSolver *solver,
                    GCancellable *cancellable);

/* Ends the searches with what is known. */
void health_give_up(Health *self);

/* Whether more time could add to it, and the call that takes up those searches again. */
gboolean health_is_cut_short(const Health *self);
void health_reopen(Health *self);

Grade health_get_grade(const Health *self);

/* Of SkbProblem. A shared id is not among them. */
const GPtrArray *health_get_problems(const Health *self);

/* Every problem in words, a shared id last. */
GStrv health_dup_messages(const Health *self);

/* Whether a solution is known that is shorter than the stored one, which wins. */
gboolean health_beats_stored(const Health *self);

SkbAnswer health_get_need(const Health *self, SkbMechanic mechanic);

/* NULL if there is none. */
SkbDifficulty *health_get_estimate(const Health *self);

/* Its figure for the difficulty, or a negative number. */
double health_get_difficulty(const Health *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Health, health_clear)
