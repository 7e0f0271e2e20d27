/* The doubtful places that the designer has let a pack write to, from one run to the next. */

#pragma once

#include <glib.h>

/* @pack_path is NULL for an untitled pack. */
gboolean consent_is_given(const char *pack_path, const char *place);
void consent_give(const char *pack_path, const char *place);
