/* Output for people. Control characters in what is printed never reach the terminal. */

#pragma once

#include <sokenban.h>

/* Each prints one line: to standard output, or to standard error. */
void text_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
void text_print_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* As in "Level 3: Hook". */
void text_print_heading(guint number, const SkbLevel *level);

/* The rows with their numbers, and a line that lists what their glyphs hide. */
void text_print_board(const SkbLevel *level);

/* Takes rows of cells parted by tabs, and prints them in columns. */
void text_print_table(const GPtrArray *rows);

/* Warns of each thing that writing to @path loses. */
void text_print_losses(const char *path, const char *const *losses);
