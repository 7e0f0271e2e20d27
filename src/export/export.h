/* The one way out, for targets and for every command that writes:
 *
 *   export_prepare(); stop or ask if the plan has obstacles; export_commit().
 *
 * Any thread may call these. */

#pragma once

#include "export/export-plan.h"

/* Works out all that the export would do, and writes nothing. The request's writer has the losses.
 * Fails for an export that must not or cannot be made at all. */
ExportPlan *export_prepare(const ExportRequest *request, GError **error);

/* Writes and records, whatever the obstacles. After an error the output is as it was. */
gboolean export_commit(ExportPlan *plan, GError **error);
