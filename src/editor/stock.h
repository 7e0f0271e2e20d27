/* The stock dialogs of the toolkit, kept in one place because later versions replace them. */

#pragma once

#include <adwaita.h>

typedef struct {
  const char *label;             /* NULL ends a list */
  void (*chosen)(gpointer data); /* may be NULL */
  AdwResponseAppearance appearance;
} Answer;

/* The first answer is the one for Escape. The dialog takes over @data. */
void stock_ask(GtkWindow *parent, const char *heading, const char *body, const Answer *answers,
               gpointer data, GDestroyNotify free_data);
void stock_tell(GtkWindow *parent, const char *heading, const char *body);

typedef struct {
  const char *title;
  GtkFileChooserAction action;
  const char *name;   /* to suggest for saving; its extension completes a name without one */
  const char *folder; /* to start in; may be NULL */
  gboolean levels_only;
  void (*chosen)(gpointer data, const char *path);
} FileQuestion;

/* The dialog takes over @data. */
void stock_choose_file(GtkWindow *parent, const FileQuestion *question, gpointer data,
                       GDestroyNotify free_data);

void stock_show_about(GtkWindow *parent);
void stock_show_shortcuts(GtkWindow *parent);
