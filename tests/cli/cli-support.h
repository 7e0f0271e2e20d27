/* Runs the built command line, as a user would. */

#pragma once

#include "support.h"

#include <json-glib/json-glib.h>

/* Runs sokenban in the scratch folder, with @arguments split as by a shell and with @input, which
 * may be NULL, on standard input. Asserts its exit status. */
SupportRun *cli_run_with_input(SupportScratch *folder, const char *arguments, const char *input,
                               int status);
SupportRun *cli_run(SupportScratch *folder, const char *arguments, int status);

/* Asserts exit status 2, no output, and one line of error that starts with @place and has @part. */
void cli_assert_fails(SupportScratch *folder, const char *arguments, const char *place,
                      const char *part);

/* Asserts the exit status, and that each line of output matches that line of @expected: JSON with
 * ' for ", whose objects may leave members out. */
void cli_assert_json(SupportScratch *folder, const char *arguments, int status,
                     const char *expected);
