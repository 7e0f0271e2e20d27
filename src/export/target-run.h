/* One run of export targets, for the editor and the command line alike:
 *
 *   target_run_check_places(), then ask about the doubtful ones;
 *   target_run_check_levels();
 *   target_run_write() of target-write.h, and again for those that the designer lets go on.
 *
 * Any thread may call these, one at a time. */

#pragma once

#include "export/pack-check.h"
#include "export/pack-skin.h"
#include "export/pack-sounds.h"
#include "export/par.h"
#include "export/target-places.h"

#include <stdatomic.h>

#define EVERY_LEVEL G_MAXUINT

typedef enum {
  TARGET_READY,
  TARGET_WRITTEN,
  TARGET_STOPPED, /* by errors in its levels */
  TARGET_REFUSED, /* for want of consent to its places */
  TARGET_BLOCKED, /* by what it would replace or lose */
  TARGET_FAILED,
} TargetState;

typedef struct {
  SkbTarget *target;
  gboolean is_saved;   /* the pack remembers it */
  guint only_level;    /* the index of the one level that it writes as a file, or EVERY_LEVEL */
  gboolean saves_pack; /* it is the folder that the pack was opened from */
  TargetState state;
  GStrv doubtful_places; /* NULL until they are checked, and if that fails */
  guint n_levels;        /* that it takes */
  guint n_cut;           /* that it leaves out for their status `cut` */
  GPtrArray *messages;   /* why it failed, or what was left out of what it wrote */
  GPtrArray *notes;      /* what else it did */
  GPtrArray *obstacles;  /* why it is blocked */
  GPtrArray *edits;      /* of MapEdit, with indices in the run's pack */
  GHashTable *accepted;  /* the obstacles that block it no longer */
} TargetOutcome;

typedef struct {
  SkbPack *pack;
  char *path; /* of the pack, or NULL */
  SkbSolver *solver;
  PackPlace *place;
  PackSkin skin;      /* from target_run_check_places() on */
  PackSounds *sounds; /* set along with the skin */
  GPtrArray *outcomes;
  Par *pars;         /* by level, since several targets may ask for them */
  GPtrArray *errors; /* that the check found, a sentence each */

  /* Through the stage that is under way, in levels. */
  atomic_uint n_done;
  atomic_uint n_to_do;

  /* For the caller to set. */
  const guint *numbers; /* of the levels, for messages; NULL to count from 1 */
  char *origin;         /* the map or folder that the pack came from, whose art is kept; or NULL */
  gboolean is_partial;  /* the pack's file was only partly read */
  gboolean is_forced;   /* no obstacle blocks a target */
  gboolean *is_sound;   /* by level: it is proved to have no error, and needs no check */

  /* By level, NULL or all that is known of it. The check and par start from it, and replace it. */
  SkbAnalysis **analyses;
} TargetRun;

/* Nothing else may change @pack, or use @solver, while the run does. */
TargetRun *target_run_new(SkbPack *pack, const char *path, SkbSolver *solver);
TargetRun *target_run_ref(TargetRun *self);
void target_run_unref(gpointer self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TargetRun, target_run_unref)

/* A run has either the pack's own targets, or one that is not saved. */
void target_run_add_saved(TargetRun *self);
void target_run_add_unsaved(TargetRun *self, SkbTarget *target, guint only_level);

TargetOutcome *target_run_get(const TargetRun *self, guint index);
guint target_run_get_number(const TargetRun *self, guint level_index);
guint target_run_count(const TargetRun *self, TargetState state);
void target_run_change_states(TargetRun *self, TargetState from, TargetState to);

/* Fails the targets that cannot run, and refuses those with doubtful places, of which the
 * skin's `outside` may be one. @reader is as for
 * pack_place_add(). */
void target_run_check_places(TargetRun *self, const SkbReader *reader);

/* Stops the targets that take a level with errors. @listener, which may be NULL, hears of all that
 * the check finds: only its `found`, its `data` and its batch's progress count. */
void target_run_check_levels(TargetRun *self, const PackCheck *listener, GCancellable *cancellable);

gboolean target_outcome_takes(const TargetRun *self, const TargetOutcome *outcome, guint index);
gboolean target_outcome_writes_folder(const TargetOutcome *outcome);
void target_outcome_fail(TargetOutcome *outcome, const char *message);
