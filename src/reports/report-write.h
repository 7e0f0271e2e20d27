/* Writes a report so that it is read again as it is. */

#pragma once

#include "reports/report.h"

/* One that has grown past the limits is written as several, which a ReportSet joins again. */
void report_write(const Report *report, GString *out);
