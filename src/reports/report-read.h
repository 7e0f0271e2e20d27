/* Finds the reports in a text that nobody vouches for. */

#pragma once

#include "reports/report.h"

#define REPORT_MAX_INPUT_MIB 64
#define REPORT_MAX_CHARACTERS 2000000
#define REPORT_MAX_ATTEMPTS 10000

/* Returns at least one Report, or fails if any is unreadable. The message starts with @name, and
 * with the line on which that report starts. */
GPtrArray *report_read_text(const char *text, gsize length, const char *name, GError **error);

GPtrArray *report_read_path(const char *path, GError **error);

/* Whether the text has a report's first or last line, and so is meant as one, even if it is cut. */
gboolean report_is_in_text(const char *text, gsize length);
