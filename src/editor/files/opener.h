/* Opening packs, and adding their levels to the open one. What replaces the document asks about
 * unsaved work first. */

#pragma once

#include "editor/window.h"

/* The window that has the file open, or NULL. */
Window *opener_find_window(GtkApplication *application, const char *path);

/* Shows the file in a new window, which @create makes from a pack or from NULL. */
typedef Window *(*WindowFunc)(GtkApplication *application, const SkbPack *pack);
Window *opener_open_window(GtkApplication *application, const char *path, WindowFunc create);

void opener_open_blank(Window *window);
void opener_open(Window *window, const char *path);
void opener_choose(Window *window);
void opener_reload(Window *window);

/* A shipped pack opens untitled, so that saving never touches the installed one. */
void opener_open_shipped(Window *window, const char *name);
SkbPack *opener_read_shipped(const char *name, GError **error);

void opener_choose_levels(Window *window);

/* Files that are dropped on the window add their levels or their reports, and text its reports. */
void opener_accept_drops(Window *window);
