/* Joins a window to what acts on it: its actions, its keys, dropped files and closing. */

#pragma once

#include "editor/window.h"

/* @pack is NULL for a blank one. */
Window *window_factory_create(GtkApplication *application, const SkbPack *pack);
