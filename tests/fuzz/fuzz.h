/* What the fuzz targets share. Each target aborts when a parser breaks a promise. */

#pragma once

#include <sokenban.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void
fuzz_check_message(const char *message)
{
  g_assert_cmpstr(message, !=, "");
  g_assert_true(g_utf8_validate(message, -1, NULL));
  g_assert_null(strpbrk(message, "\r\n"));
}

/* A parser either succeeds, or says in one line why not. */
static inline gboolean
fuzz_check_outcome(gboolean succeeded, const GError *error)
{
  g_assert_true(succeeded == (error == NULL));
  if (error != NULL)
    fuzz_check_message(error->message);
  return succeeded;
}
