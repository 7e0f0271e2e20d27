/* "This must happen": makes a pin from the facts of a move that the designer is looking at. */

#pragma once

#include "document/workspace.h"

typedef enum {
  OFFER_PLANNED,   /* the move in the push plan, unless it has been made */
  OFFER_LAST_MADE, /* the move before the present place on the timeline */
} OfferedMove;

/* FALSE without a legal move, and while an idea is being tried. */
gboolean pin_offer_is_available(Workspace *workspace, OfferedMove move);

/* The move's facts, each as the word of a pin, with those that say most first. */
GStrv pin_offer_list_facts(Workspace *workspace, OfferedMove move);

/* The pin that says that the @facts are true of one move, after the moment @first unless that is
 * NULL. With @any_box they name no particular box. Returns NULL if there are no facts. */
char *pin_offer_compose(const char *first, const char *const *facts, gboolean any_box);
