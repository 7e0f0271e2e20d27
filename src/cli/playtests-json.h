#pragma once

#include "reports/findings.h"

/* One line about a level whose losing moves have been searched for. */
void print_json_findings(const LevelFindings *findings, guint number);
