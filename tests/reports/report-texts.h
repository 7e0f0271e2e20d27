#pragma once

#include "reports/report.h"

/* A whole report, in which @attempts are the lines between its heading and its end. */
char *make_report_text(guint tester, guint written, const char *attempts);

/* Asserts that the text holds one report. */
Report *read_one_report(const char *text);
