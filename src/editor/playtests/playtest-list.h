/* A list of the Playtests page: moves to watch, with buttons for what else can be done. A filling
 * keeps the rows that are as before, so that the focus stays.
 *
 * Signal: "unfolded", when it has room for more rows and is to be filled again. */

#pragma once

#include "editor/insights/insight-row.h"

#define TYPE_PLAYTEST_LIST (playtest_list_get_type())
G_DECLARE_FINAL_TYPE(PlaytestList, playtest_list, APP, PLAYTEST_LIST, GtkBox)

#define N_ROW_BUTTONS 2

typedef struct {
  const char *icon; /* NULL for no button */
  const char *tooltip;
  const char *action;
} RowButton;

typedef struct {
  const char *title;
  const char *subtitle;
  Tone tone;          /* of the subtitle */
  const char *action; /* that plays its moves, or NULL */
  const char *target; /* of that action, and of those of the buttons */
  RowButton buttons[N_ROW_BUTTONS];
} PlaytestRow;

/* From the next filling on, it shows only a few rows, and a button for more. */
void playtest_list_fold(PlaytestList *self);

/* Fills the next row. Past a limit, rows are only counted. */
void playtest_list_add(PlaytestList *self, const PlaytestRow *row);

/* Ends a filling. Both texts may be NULL. With no row and no note, the list hides. */
void playtest_list_finish(PlaytestList *self, const char *heading, const char *note);
