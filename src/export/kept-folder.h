/* The folder where an output's maps wait while their levels are left out. It lies beside the pack,
 * since it may hold levels that must not ship. */

#pragma once

#include "export/pack-place.h"
#include "export/record.h"

/* Its folder for copies of the files that were taken over. */
#define KEPT_COPIES_NAME "replaced"

/* Finds it for the output @folder, which has @record, and notes it in @pack's entry. It need not
 * exist. NULL if there is no safe place. */
char *kept_folder_find(const PackPlace *place, const char *folder, GHashTable *record,
                       RecordEntry *pack);
