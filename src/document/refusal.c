#include "document/refusal.h"

G_DEFINE_QUARK(refusal, refusal_error)

gboolean
refuse(GError **error, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(REFUSAL_ERROR, 0, format, arguments));
  va_end(arguments);
  return FALSE;
}
