/* An idea in the list: its thumbnail and its facts. */

#pragma once

#include "document/ideas/idea.h"

#include <gtk/gtk.h>

#define TYPE_IDEA_ROW (idea_row_get_type())
G_DECLARE_FINAL_TYPE(IdeaRow, idea_row, APP, IDEA_ROW, GtkListBoxRow)

GtkWidget *idea_row_new(Idea *idea);
Idea *idea_row_get_idea(IdeaRow *self);
