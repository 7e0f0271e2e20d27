/* A level's health in a few words, the same wherever it is shown. */

#pragma once

#include "document/history/level-entry.h"

#include <gtk/gtk.h>

/* "✓ 9 pushes", "✗ Broken pin", "Not checked yet" */
char *health_label_dup_text(const Health *health);

/* The first few problems, or NULL. */
char *health_label_dup_tooltip(const Health *health);

/* A CSS class. Only a sound level is green. */
const char *grade_get_style(Grade grade);
void health_label_style(GtkLabel *label, Grade grade);

/* Sets the text, its colour and its tooltip; while verdicts are hidden, the board's size. */
void health_label_show_or_size(GtkLabel *label, LevelEntry *entry);

/* The designer may hide the solver's verdicts as spoilers. */
gboolean verdicts_are_hidden(void);
gboolean problem_is_hidden(const SkbProblem *problem);
