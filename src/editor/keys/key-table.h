/* Every key of the window. The handler, the tooltips and the shortcuts window all read this table. */

#pragma once

#include <gtk/gtk.h>

/* Where a key works. Those without Ctrl belong to the canvas, so that typing a title works. */
typedef enum {
  IN_WINDOW,       /* after the focused widget's own, so that an entry keeps its Ctrl+Z */
  IN_WINDOW_FIRST, /* before the focused widget's own, for keys that a list would page with */
  IN_SIDEBAR,
  IN_GRID,
  IN_CANVAS,
  IN_EDIT, /* on the canvas, while editing */
  IN_HAND, /* as IN_EDIT, and in Insights too, whose What If follows what is in hand */
  IN_PLAY,
} KeyScope;

/* As a title, adds the keys to the line above. */
#define SAME_LINE ""

typedef struct {
  KeyScope scope;
  const char *keys;   /* the usual one first; those after a '|' are not listed */
  const char *action; /* with its target; NULL for a line that only sums up other rows */
  const char *title;  /* in the shortcuts window, through gettext; NULL leaves the row out */
  const char *button; /* another action, whose buttons name this key too; may be NULL */
} Key;

typedef struct {
  const char *title; /* not yet translated; NULL ends the list */
  const Key *rows;   /* a row without keys ends them */
} KeyGroup;

const KeyGroup *key_table_get(void);

/* Visits every row of the table. `break` leaves only the row's group. */
#define FOR_EACH_KEY(key)                                                                          \
  for (const KeyGroup *group = key_table_get(); group->title != NULL; group++)                     \
    for (const Key *key = group->rows; key->keys != NULL; key++)
