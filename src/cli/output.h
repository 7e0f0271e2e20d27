/* Writes what a command has made, through the one way out. */

#pragma once

#include "export/export-request.h"
#include "export/pack-skin.h"

/* How a pack is written to @path: as a folder if that ends in a slash, and in the @format, or with
 * SKB_FORMAT_AUTO in the one that its extension names. */
ExportChoice output_choose(const char *path, SkbFormat format);

/* The option for output_load_skin(). */
#define TRUST_SKIN_ENTRY(is_trusted)                                                               \
  {                                                                                                \
    "trust-paths", 0, 0, G_OPTION_ARG_NONE, is_trusted,                                            \
        N_("Use the pack’s skin also if it lies outside the pack’s folder"), NULL                  \
  }

/* Takes the names of the output, and of the skin or the sound that it would hold. */
#define OUTSIDE_MESSAGE                                                                            \
  _("%s: Not written: %s is outside the pack’s folder. If it may be exported, give --trust-paths")

/* Gives the request the look of its pack, which @skin holds, and warns if that cannot be used. */
gboolean output_load_skin(ExportRequest *request, gboolean is_trusted, PackSkin *skin,
                          GError **error);

/* Fails if the request could not be written as things are, and touches nothing. */
gboolean output_check(const ExportRequest *request, gboolean is_forced, GError **error);

/* Names each loss and then writes; a signal leaves the output as it was. Obstacles stop it, unless
 * it @is_forced. */
gboolean output_write(const ExportRequest *request, gboolean is_forced, GError **error);
