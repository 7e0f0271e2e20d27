/* A solution as a row of bars, one for each push: the choices there, and those that keep the level
 * alive. To the keyboard and to a screen reader it is a slider.
 *
 * Signals: "changed", when another push is singled out, or none. */

#pragma once

#include <gtk/gtk.h>
#include <sokenban.h>

#define TYPE_CHOICE_STRIP (choice_strip_get_type())
G_DECLARE_FINAL_TYPE(ChoiceStrip, choice_strip, APP, CHOICE_STRIP, GtkDrawingArea)

/* NULL leaves no push to single out. The bars stay, so that they do not flicker while painting. */
void choice_strip_set_difficulty(ChoiceStrip *self, SkbDifficulty *difficulty);

/* The push under the pointer or else, while the strip has the focus, the chosen one; from 0. */
gboolean choice_strip_get_push(ChoiceStrip *self, guint *push);

/* "Push 3 of 9: 1 of 5 choices keeps the level alive" */
char *choice_strip_describe(ChoiceStrip *self, guint push);
