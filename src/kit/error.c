/* snprintf() would double the size of the WebAssembly, and make it import a file system. */

#include "kit/error.h"

#include "core/span.h"

#include <stdarg.h>
#include <string.h>

bool
kit_fail(SkpError *error, unsigned line, const char *format, ...)
{
  va_list values;
  size_t length = 0;

  if (error == NULL)
    return false;
  *error = (SkpError){(int)line};
  va_start(values, format);
  for (const char *at = format; *at != '\0'; at++) {
    char spelled[CORE_NUMBER_SIZE] = {*at};
    const char *part = spelled;

    if (*at == '%') {
      at++;
      if (*at == 'd')
        part = core_spell_number(va_arg(values, unsigned), spelled);
      else if (*at == 'c')
        spelled[0] = (char)va_arg(values, int);
      else
        part = va_arg(values, const char *);
    }
    while (*part != '\0' && length + 1 < sizeof error->message)
      error->message[length++] = *part++;
  }
  va_end(values);
  return false;
}

bool
kit_fail_for_memory(SkpError *error)
{
  return kit_fail(error, 0, "Out of memory");
}
