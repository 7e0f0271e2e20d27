/* The page of the right panel that asks for ideas and lists them. */

#pragma once

#include "document/ideas/idea-finder.h"
#include "editor/canvas/canvas.h"

#define TYPE_IDEAS_PAGE (ideas_page_get_type())
G_DECLARE_FINAL_TYPE(IdeasPage, ideas_page, APP, IDEAS_PAGE, GtkBox)

void ideas_page_bind(IdeasPage *self, Canvas *canvas, IdeaFinder *finder);

/* Gives the focus to the button that starts a search. */
void ideas_page_focus(IdeasPage *self);
