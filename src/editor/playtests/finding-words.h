/* What the reports say, in words. */

#pragma once

#include "reports/findings.h"

/* "1:05", or "2:01:05". */
char *duration_describe(guint64 seconds);

/* "2 of 3 testers won" */
char *findings_dup_heading(const LevelFindings *findings);

/* Their time and restarts, and the attempts at another board; a line for each. */
char *findings_describe(const LevelFindings *findings);

char *attempt_dup_title(const TesterFindings *tester, guint index);
char *attempt_describe(const TesterFindings *tester, guint index);

char *shortcut_dup_title(const Shortcut *shortcut);
char *shortcut_describe(const Shortcut *shortcut);

char *losing_move_dup_title(const LosingMove *move);
char *losing_move_describe(const LosingMove *move);

/* The tester's name, fit to show. */
char *report_dup_title(const Report *report);
char *report_describe(const Report *report);
