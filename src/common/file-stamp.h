#pragma once

#include <glib.h>

/* Tells one version of a file from another. NULL if there is no file. */
char *file_read_stamp(const char *path);
