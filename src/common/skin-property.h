/* The properties that name a pack's look, which comes with the program or is a picture, and the
 * folder of its sounds. A path is relative to the pack's folder. */

#pragma once

#include "common/property.h"

#define PROPERTY_SKIN "Skin"
#define PROPERTY_SOUNDS "Sounds"

/* "" without one. */
const char *skin_property_get(const SkbDetails *details);

/* "" removes it. */
gboolean skin_property_set(SkbDetails *details, const char *value, GError **error);

/* A look's name has neither a dot nor a slash. */
gboolean skin_property_names_file(const SkbDetails *details);

/* @pack_path is that of a file or a folder, or NULL for a pack that is in neither yet. NULL if no
 * picture is named, or if it cannot be found from there. */
char *skin_property_dup_path(const SkbDetails *details, const char *pack_path);

/* Likewise for the folder of sounds. */
char *sounds_property_dup_path(const SkbDetails *details, const char *pack_path);

/* How a pack at @pack_path names the picture at an absolute @path. */
char *skin_property_refer(const char *pack_path, const char *path);

/* Makes them name the same picture and sounds from the pack's new place. @to ends in a slash if it
 * is a folder that is not there yet. */
void skin_property_move(SkbDetails *details, const char *from, const char *to);
