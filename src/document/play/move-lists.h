/* The open level's named move lists. Each edit is one undo step. */

#pragma once

#include "document/history/document.h"

/* The moves of the list of that name, or NULL. @must_win may be NULL. */
const char *move_lists_find(const SkbLevel *level, const char *name, gboolean *must_win);

/* Whether a list that must not win has these very moves. */
gboolean move_lists_forbid(const SkbLevel *level, const char *moves);

/* Whether a list of a game's moves must win unless the designer says otherwise: if they do win, and
 * not by going round a pin. */
gboolean move_lists_suggest_must_win(const SkbLevel *level, const SkbGame *game);

/* @name, or it with a number if the level has a list of that name. */
char *move_lists_dup_free_name(const SkbLevel *level, const char *name);

/* These two refuse a name that another list has. */
gboolean move_lists_add(Document *document, const char *name, const char *moves, gboolean must_win,
                        GError **error);
gboolean move_lists_change(Document *document, const char *old_name, const char *name,
                           gboolean must_win, GError **error);

void move_lists_remove(Document *document, const char *name);
