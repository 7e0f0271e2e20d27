/* All that is known about a level: its problems as `sokenban check --solve` lists them, its verdict,
 * and its profile. Whatever shows a level's state reads it from here. */

#pragma once

#include "document/verdict.h"

/* From the worst to the best. */
typedef enum {
  GRADE_ERRORS,
  GRADE_WARNINGS,
  GRADE_UNKNOWN, /* the check ended without a proof */
  GRADE_UNCHECKED,
  GRADE_SOUND,
  N_GRADES,
} Grade;

typedef enum {
  CHECK_NOT_BEGUN,
  CHECK_BEGUN, /* all that takes no search */
  CHECK_DONE,
} CheckStage;

/* How far to take the work on a level. Each includes those before it. */
typedef enum {
  DEPTH_CHECK,
  DEPTH_FEWEST,
  DEPTH_PROFILE,
} Depth;

/* What sets a level apart from the others of its pack. */
typedef struct {
  gboolean is_in;
  guint n_boxes;
  SkbAnswer needs[SKB_N_MECHANICS];
  SkbDifficulty *difficulty; /* NULL without a solution */
} Profile;

typedef struct {
  CheckStage stage;
  SkbHealth *check; /* until the check has begun, NULL or that of the level before its edit */
  Verdict verdict;
  Profile profile;
  guint same_id_as; /* the number of an earlier level with this one's id, or 0 */
} Health;

typedef enum {
  CHANGE_OF_DETAILS, /* the title, the id and such, which leave the health alone */
  CHANGE_OF_CLAIMS,  /* the stored moves or the pins */
  CHANGE_OF_PUZZLE,
} LevelChange;

Health health_copy(const Health *self);
void health_clear(Health *self);

/* Drops what the change may have made false. */
void health_forget(Health *self, LevelChange change);

gboolean health_reaches(const Health *self, Depth depth);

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

/* The estimate, or a negative number if there is none. */
double health_get_difficulty(const Health *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Health, health_clear)
