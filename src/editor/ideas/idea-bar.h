/* The strip over the board while an idea is tried out, which offers to take it. */

#pragma once

#include "document/ideas/idea-finder.h"

#include <gtk/gtk.h>

#define TYPE_IDEA_BAR (idea_bar_get_type())
G_DECLARE_FINAL_TYPE(IdeaBar, idea_bar, APP, IDEA_BAR, GtkBox)

void idea_bar_bind(IdeaBar *self, IdeaFinder *finder);
