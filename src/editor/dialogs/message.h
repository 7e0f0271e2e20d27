/* A dialog with a message and its answers. */

#pragma once

#include <adwaita.h>

typedef struct {
  const char *label;             /* NULL ends a list */
  void (*chosen)(gpointer data); /* may be NULL */
  AdwResponseAppearance appearance;
} Answer;

/* The first answer is the one for Escape. The dialog takes over @data. */
AdwMessageDialog *message_ask(GtkWindow *parent, const char *heading, const char *body,
                              const Answer *answers, gpointer data, GDestroyNotify free_data);
void message_tell(GtkWindow *parent, const char *heading, const char *body);

/* Closes a dialog of any kind, with no answer. */
void message_withdraw(gpointer dialog);
