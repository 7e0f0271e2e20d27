/* What the editor remembers from one run to the next. */

#pragma once

#include <gio/gio.h>

GSettings *settings_get(void);

/* Paths, newest first. Files that have gone are left out. */
GStrv settings_dup_recent(void);
void settings_add_recent(const char *path);
