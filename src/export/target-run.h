/* One run of a pack's export targets, for the editor and the command line alike:
 *
 *   target_run_check_places(), then ask about the doubtful ones;
 *   target_run_stop_at() for each level that the check finds an error in;
 *   target_run_write(). */

#pragma once

#include "export/par.h"
#include "export/target-places.h"

typedef enum {
  TARGET_READY,
  TARGET_WRITTEN,
  TARGET_STOPPED, /* by errors in its levels */
  TARGET_REFUSED, /* for want of consent to its places */
  TARGET_FAILED,
} TargetState;

typedef struct {
  SkbTarget *target; /* the pack's */
  TargetState state;
  GStrv doubtful_places; /* NULL until they are checked, and if that fails */
  guint n_levels;        /* that it takes */
  GPtrArray *messages;   /* why it failed, or what was left out of what it wrote */
} TargetOutcome;

typedef struct {
  SkbPack *pack;
  char *path; /* of the pack, or NULL */
  SkbSolver *solver;
  const guint *numbers; /* of the levels, for messages; NULL to count from 1 */
  char *origin;         /* as in an ExportTask */
  guint n_targets;
  TargetOutcome *outcomes;
  Par *pars; /* by level, since several targets may ask for them */
} TargetRun;

/* Nothing else may change @pack, or use @solver, while the run does. */
TargetRun *target_run_new(SkbPack *pack, const char *path, SkbSolver *solver);
TargetRun *target_run_ref(TargetRun *self);
void target_run_unref(gpointer self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TargetRun, target_run_unref)

/* Fails the targets that cannot run, and refuses those with doubtful places. @reader is as for
 * pack_place_new(). Any thread may call it. */
void target_run_check_places(TargetRun *self, const SkbReader *reader);

/* Whether a target that is ready takes the level at @index. */
gboolean target_run_takes(const TargetRun *self, guint index);
void target_run_stop_at(TargetRun *self, guint index);

guint target_run_count(const TargetRun *self, TargetState state);
void target_run_change_states(TargetRun *self, TargetState from, TargetState to);

/* Writes the targets that are ready in the run @data, on any thread. A cancellation leaves the rest ready. */
void target_run_write(gpointer data, GCancellable *cancellable);
