/* Finds the reports in a text that nobody vouches for. */

#pragma once

#include "reports/report.h"

#define REPORT_MAX_INPUT_MIB 64

/* Returns every whole Report, which may be none. For each other one, or if there is no report at all,
 * it adds a message to @problems, which starts with @name and the line. It fails only if the text
 * is too long. */
GPtrArray *report_read_text(const char *text, gsize length, const char *name, GPtrArray *problems,
                            GError **error);

GPtrArray *report_read_path(const char *path, GPtrArray *problems, GError **error);

/* Whether the text has a report's first or last line, and so is meant as one, even if it is cut. */
gboolean report_is_in_text(const char *text, gsize length);
