/* What reports say about the levels of a pack. Nothing in a report is believed that a replay can
 * tell. Findings hold their own copies and references, and any thread may make them. */

#pragma once

#include "reports/move-tree.h"

/* The most shortcuts that are listed for a level. */
#define FINDINGS_MAX_SHORTCUTS 100

/* An attempt, replayed on the board as it is now. */
typedef struct {
  const ReportAttempt *recorded;
  gboolean is_changed; /* it was made on another board */
  gboolean is_won;
  Effort effort; /* up to its first win, if it has one */
  /* That win; or else the line on which the tester stopped, as far as it is legal. */
  char *moves;
  guint n_pushes;
  SkbPoint pusher; /* after those moves */
} PlayedAttempt;

typedef struct {
  Report *report;
  GPtrArray *attempts; /* PlayedAttempt, earliest first */
  Effort effort;       /* up to the first win, if there is one */
  /* One of these is set, unless all attempts are changed and none wins. */
  const PlayedAttempt *first_win;
  const PlayedAttempt *given_up; /* the last attempt at this board, unless that was only a look */
} TesterFindings;

/* A win that the designer did not intend. */
typedef struct {
  const Report *report;
  char *moves;
  guint n_pushes;
  gboolean is_shorter; /* fewer pushes than the stored solution, or as many and fewer moves */
  GStrv avoided_pins;  /* the level's pins that it does without */
} Shortcut;

/* A move after which the level could no longer be won. Only where there is ice, a portal or a gate
 * can it be a walk. */
typedef struct {
  SkbPoint from; /* the pusher's cell */
  SkbDirection direction;
  guint n_testers;
  guint n_times;     /* by different ways, or in different attempts */
  gboolean is_exact; /* at least once, the level is proved not to have been lost before */
  char *moves;       /* one way to it, which ends with it */
} LosingMove;

typedef struct {
  guint index; /* in the pack */
  SkbLevel *level;
  GPtrArray *testers; /* TesterFindings */
  guint n_solved;
  guint n_changed;        /* attempts */
  guint64 median_seconds; /* to the first win, of those who won */
  guint n_restarts;
  GPtrArray *shortcuts; /* Shortcut, the shortest first; one for each tester who found it */
  guint n_different_shortcuts;

  /* Set by losing_moves_find(). */
  GPtrArray *losing_moves; /* LosingMove, the commonest first */
  guint n_unjudged;        /* lines of play about which the solver found nothing in time */
} LevelFindings;

typedef struct {
  GPtrArray *levels; /* LevelFindings, of those that were played, in the pack's order */
  guint n_strays;    /* attempts that fit no level */
} Findings;

/* @reports is as from report_set_list(), and each has passed level_finder_check_game(). It replays,
 * but does not search. Returns NULL if it is cancelled. */
Findings *findings_new(const SkbPack *pack, const GPtrArray *reports, GCancellable *cancellable);
void findings_free(Findings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Findings, findings_free)
