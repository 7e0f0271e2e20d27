#pragma once

#include "reports/report.h"

/* Adds the last line. */
char *finish_report_text(const char *body);

/* A whole report of version 1, in which @attempts are the lines between its heading and its end. */
char *make_report_text(guint tester, guint written, const char *attempts);

/* Asserts that no report in the text is bad. */
GPtrArray *read_whole_reports(const char *text, gsize length);

/* Asserts that the text holds one report. */
Report *read_one_report(const char *text);
