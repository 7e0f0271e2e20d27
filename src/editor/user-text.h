/* Users' text, made fit to show. What is stored never goes through here. */

#pragma once

#include <glib.h>

/* A title or a file's name, to stand in a label or a sentence: one short line, whose direction
 * does not reorder what is around it. */
char *user_text_dup_name(const char *name);

/* Likewise a chapter's name, or "No Chapter" for "". */
char *user_text_dup_chapter(const char *chapter);

/* A message that may quote users' text. Accents pile up no higher than a line allows, and each line
 * runs in the direction of the interface. */
char *user_text_dup_message(const char *message);

/* "12  Title", with the number first in either direction. */
char *user_text_dup_heading(guint number, const char *title);

/* The start of a text on one line, in its own direction. */
char *user_text_dup_line(const char *text, guint max_characters);
