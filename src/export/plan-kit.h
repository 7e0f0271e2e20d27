#pragma once

#include "export/export-plan.h"

/* A folder with the levels as a text pack, and the rules that play them: the files of src/kit. */
gboolean plan_kit(ExportPlan *plan, GError **error);
