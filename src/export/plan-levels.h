/* Plans an export in one of the engine's formats. */

#pragma once

#include "export/export-plan.h"

/* As one file: a pack, or a map. */
gboolean plan_level_file(ExportPlan *plan, const char *name, GError **error);

/* As a folder with a file for each level. */
gboolean plan_level_folder(ExportPlan *plan, GError **error);

/* All levels in one file that is no map. It has @name in the output's folder, and so @path. */
gboolean plan_pack_file(ExportPlan *plan, const char *name, const char *path, GError **error);
