/* Joins two reports from one tester. A later one may lack what an earlier one had, since a browser's
 * storage can be full. */

#pragma once

#include "reports/report.h"

/* A new report with every attempt of both, or NULL if @arrived adds nothing to @known. */
Report *report_merge(const Report *known, const Report *arrived);
