/* Finds the lines of a free text that hold moves which win a level. */

#pragma once

#include <sokenban.h>

typedef struct _MovesInText MovesInText;

/* Lines that call their moves a solution are marked from the start, since they may be for an earlier
 * board. */
MovesInText *moves_in_text_new(const char *text);
void moves_in_text_free(gpointer data);

/* Whether the text has anything left that could be moves. */
gboolean moves_in_text_has_candidates(const MovesInText *self);

/* Marks the lines that win the @game, which is at its start before and after. */
void moves_in_text_mark(MovesInText *self, SkbGame *game);

/* The first lends the marked lines to a set of strings, and the second marks those that are in it. */
void moves_in_text_list_marked(const MovesInText *self, GHashTable *lines);
void moves_in_text_mark_lines(MovesInText *self, GHashTable *lines);

/* The lines that are not marked; NULL if none is. */
char *moves_in_text_dup_rest(const MovesInText *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MovesInText, moves_in_text_free)
