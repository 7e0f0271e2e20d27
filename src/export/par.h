/* A level's par: the pushes and moves of its best solution. */

#pragma once

#include <sokenban.h>

#define PROPERTY_PAR_PUSHES "Par pushes"
#define PROPERTY_PAR_MOVES "Par moves"

typedef enum {
  PAR_NOT_SOUGHT,
  PAR_MISSING,  /* no solution is known */
  PAR_UNPROVED, /* the search ran out, so it is that of another solution */
  PAR_FEWEST,
} ParKind;

typedef struct {
  ParKind kind;
  guint n_pushes;
  guint n_moves;
  gboolean was_starved; /* other work took much of the search's time */
} Par;

gboolean par_is_property(const char *name);

/* Whether the designer has set both properties, which then stay as they are. */
gboolean par_is_set(const SkbLevel *level);

/* Searches only for what the level's @analysis does not know yet. @time_limit is its solver's. */
Par par_find(SkbAnalysis *analysis, double time_limit, GCancellable *cancellable);

/* Sets those of the properties that the level lacks. */
void par_add(Par par, SkbLevel *level);
