/* Asks for a file or a folder. */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *title;
  GtkFileChooserAction action;
  const char *name;   /* to suggest for saving; its extension completes a name without one */
  const char *folder; /* to start in; may be NULL */
  gboolean levels_only;
  void (*chosen)(gpointer data, const char *path);
  gboolean several; /* files may be chosen; `chosen` is called for each */
} FileQuestion;

/* The dialog takes over @data. */
void file_chooser_show(GtkWindow *parent, const FileQuestion *question, gpointer data,
                       GDestroyNotify free_data);
