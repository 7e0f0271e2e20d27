/* Finds a folder's files that have no record, but the name that an export gives one of the levels. */

#pragma once

#include "export/export-plan.h"

/* From each EarlierFile that can be taken over to the level of the whole pack that it is named after,
 * by id or by title under any number. */
GHashTable *plan_list_unrecorded(ExportPlan *plan);
