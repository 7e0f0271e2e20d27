/* Builds a pack into one web page that plays it. Any thread may call these. */

#pragma once

#include "export/web-data.h"

#include <json-glib/json-glib.h>

/* Fails, saying why, in a build without the WebAssembly tools. */
gboolean export_web_check_available(GError **error);

/* Fails for a pack without a level that can be played. */
gboolean export_web_check_playable(const SkbPack *pack, GError **error);

/* Fails for a pack without a level that can be played. */
GBytes *export_web_build(const SkbPack *pack, const WebOptions *options, GError **error);

/* What web_data_build() put into a page; NULL for any other file. */
JsonNode *export_web_read_data(GBytes *page);
