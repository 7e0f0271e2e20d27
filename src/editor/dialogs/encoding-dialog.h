/* Warns that a file is not UTF-8, and lets the designer name its encoding. */

#pragma once

#include "document/files/opening.h"

#include <gtk/gtk.h>

/* @encoding is NULL to keep the file as it was read. */
typedef void (*EncodingFunc)(gpointer data, const char *encoding);

/* The dialog takes over @data, which must keep @opening alive. */
void encoding_dialog_show(GtkWindow *parent, const Opening *opening, EncodingFunc chosen,
                          gpointer data, GDestroyNotify free_data);
