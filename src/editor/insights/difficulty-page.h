/* The open level's estimated difficulty, the facts behind it, and its solution push by push. */

#pragma once

#include "editor/canvas/canvas.h"

#define TYPE_DIFFICULTY_PAGE (difficulty_page_get_type())
G_DECLARE_FINAL_TYPE(DifficultyPage, difficulty_page, APP, DIFFICULTY_PAGE, GtkBox)

void difficulty_page_bind(DifficultyPage *self, Canvas *canvas);
