/* Plans an export that is drawn or built: pictures, animations and the web game. */

#pragma once

#include "export/export-plan.h"

gboolean plan_picture_file(ExportPlan *plan, const char *name, GError **error);
gboolean plan_picture_folder(ExportPlan *plan, GError **error);
gboolean plan_web_game(ExportPlan *plan, const char *name, GError **error);
