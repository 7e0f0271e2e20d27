/* Follows the game in the background: whether it can still be won, how, and where it was lost.
 * It starts from the level's analysis, and adds to it each win that it finds or that is played.
 *
 * Signal: "changed". */

#pragma once

#include "document/play/play-mode.h"
#include "document/solving/health-finder.h"

typedef struct {
  gboolean ready;
  SkbVerdict verdict; /* on the present position */
  gboolean has_hint;
  SkbPoint hint_cell; /* from which to make the next push */
  SkbDirection hint_direction;
  gboolean has_point_of_no_return;
  guint point_of_no_return; /* the move after which the level is proved lost */
  gboolean exact;           /* and it is proved not lost before */
} Advice;

#define TYPE_HINT_FINDER (hint_finder_get_type())
G_DECLARE_FINAL_TYPE(HintFinder, hint_finder, APP, HINT_FINDER, GObject)

HintFinder *hint_finder_new(PlayMode *play_mode, HealthFinder *health_finder);
const Advice *hint_finder_get_advice(HintFinder *self);
