/* Writes what a command has made, through the one way out. */

#pragma once

#include "export/export-request.h"

/* How a pack is written to @path: as a folder if that ends in a slash, and in the @format, or with
 * SKB_FORMAT_AUTO in the one that its extension names. */
ExportChoice output_choose(const char *path, SkbFormat format);

/* Fails if the request could not be written as things are, and touches nothing. */
gboolean output_check(const ExportRequest *request, gboolean is_forced, GError **error);

/* Names each loss and then writes; a signal leaves the output as it was. Obstacles stop it, unless
 * it @is_forced. */
gboolean output_write(const ExportRequest *request, gboolean is_forced, GError **error);
