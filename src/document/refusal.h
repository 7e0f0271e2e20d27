/* Why an edit is not allowed, in words for the designer. */

#pragma once

#include <glib.h>

#define REFUSAL_ERROR (refusal_error_quark())

GQuark refusal_error_quark(void);

/* Sets @error and returns FALSE. */
gboolean refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
