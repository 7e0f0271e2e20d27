/* One level in the sidebar. It can be dragged onto another to take its place. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_LEVEL_ROW (level_row_get_type())
G_DECLARE_FINAL_TYPE(LevelRow, level_row, APP, LEVEL_ROW, GtkBox)

GtkWidget *level_row_new(Workspace *workspace);

LevelEntry *level_row_get_entry(LevelRow *self);

/* @entry may be NULL. */
void level_row_set_entry(LevelRow *self, LevelEntry *entry);

/* The row has a heading if its chapter is not that of @above, which is NULL at the top of the list. */
void level_row_show_heading(LevelRow *self, LevelEntry *above);

/* A list keeps far more rows than it shows. Only those in view draw their level and have it solved. */
void level_row_set_in_view(LevelRow *self, gboolean in_view);
