/* Plans an export in one of the engine's formats. */

#pragma once

#include "export/export-plan.h"

/* As one file: a pack, or a map. */
gboolean plan_level_file(ExportPlan *plan, const char *name, GError **error);

/* As a folder with a file for each level. */
gboolean plan_level_folder(ExportPlan *plan, GError **error);
