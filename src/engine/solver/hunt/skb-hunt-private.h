/* A hunt brings the search over pushes, with all that it knows of classic levels, to a level that is
 * not one. It keeps to some of the moves and cuts what is only likely to be lost, so it proves
 * nothing. It runs beside a search that does, and takes a share of the work. */

#pragma once

#include "solver/search/skb-search-private.h"

/* The level as one search of the hunt takes it. */
typedef struct {
  SkbPuzzle puzzle;
  SkbEndings endings;
  SkbAnySearch *search; /* NULL if it is over */
  guint64 share;        /* as a multiple of the other search's work */
  guint64 delay;        /* of its start, in work */
  guint64 work;
} SkbView;

#define SKB_N_VIEWS 2

typedef struct {
  const SkbLevel *level;
  const SkbRestrictions *restrictions;
  const SkbPuzzle *whole; /* of the other search */
  guint64 first_work;     /* before which it does nothing */
  gboolean has_started;
  SkbView views[SKB_N_VIEWS];
} SkbHunt;

void skb_hunt_init(SkbHunt *self, const SkbLevel *level, const SkbRestrictions *restrictions,
                   const SkbPuzzle *whole);

/* Searches until it has had its share. Returns the moves of a solution, or NULL. */
char *skb_hunt_keep_up(SkbHunt *self);

/* Returns a tidied copy of another search's solution, or NULL if that has moves which the hunt does
 * not know, or would be slow at. */
char *skb_hunt_tidy(const SkbHunt *self, const char *moves);
