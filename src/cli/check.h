/* The words of the check, for a command that must pass it first. */

#pragma once

#include "cli/input.h"
#include "export/pack-check.h"

/* Prints a finding about the Input @input on standard error. */
void check_warn_of_finding(const Finding *finding, gpointer input);
