/* Which of a pack's levels to show. All zeroes lets every level through. */

#pragma once

#include "document/health.h"

typedef struct {
  char *title;     /* a part of it, folded by level_filter_set_title() */
  char *chapter;   /* "" for levels without one */
  guint grades;    /* a bit for each Grade that passes */
  guint statuses;  /* likewise for each LevelStatus */
  guint mechanics; /* a bit for each SkbMechanic that the level is proved to need */
} LevelFilter;

void level_filter_clear(LevelFilter *self);
void level_filter_set_title(LevelFilter *self, const char *text);
gboolean level_filter_matches(const LevelFilter *self, const SkbLevel *level, const Health *health);
gboolean level_filter_is_empty(const LevelFilter *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LevelFilter, level_filter_clear)
