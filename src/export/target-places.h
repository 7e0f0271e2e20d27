/* Where an export target would write. A pack from elsewhere can name any place. */

#pragma once

#include "export/export-task.h"

/* The folder that a pack lies in, and the files that it is made of. */
typedef struct _PackPlace PackPlace;

/* @path is NULL for a pack that is in no file. @reader is the one that has read it; with NULL the
 * pack is read again, since it may refer to other files. */
PackPlace *pack_place_new(const char *path, const SkbReader *reader);
void pack_place_free(PackPlace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PackPlace, pack_place_free)

/* The real folder of the pack at @path, which may be a folder itself. */
char *pack_dup_folder(const char *path);

/* A path as it is shown: relative if it lies in @folder, which may be NULL. */
char *place_dup_shown(const char *path, const char *folder);

/* Where @path is once every symbolic link is followed, whether or not anything is there. NULL if
 * the links never end. */
char *place_dup_real(const char *path);

/* NULL for a format that this release does not have. */
const ExportChoice *target_get_choice(const SkbTarget *target);

/* A format of one level gives a folder too, with a file for each level. */
gboolean target_choice_writes_folder(const ExportChoice *choice);

/* Lists the real places that must not be written without consent: those outside the pack's folder,
 * hidden ones, and files whose extension is not their format's. Fails for a target that must not run
 * at all, such as one that would write over the pack. */
GStrv target_list_doubtful_places(const SkbTarget *target, const PackPlace *pack, GError **error);
