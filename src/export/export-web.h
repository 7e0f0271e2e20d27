/* Writes a pack as one web page that plays it. Any thread may call these. */

#pragma once

#include <sokenban.h>

/* Fails, saying why, in a build without the WebAssembly tools. */
gboolean export_web_check_available(GError **error);

/* Fails for a pack without a level that can be played. */
gboolean export_web_check_playable(const SkbPack *pack, GError **error);

/* Whether a file's name ends in .html or .htm. */
gboolean export_web_is_page(const char *path);

/* A sentence for each level that the page lists but cannot play. */
GStrv export_web_list_losses(const SkbPack *pack);

/* Fails for a pack without a level that can be played. */
GBytes *export_web_build(const SkbPack *pack, GError **error);

/* An error names the file, and leaves what was there as it was. */
gboolean export_web_game(const SkbPack *pack, const char *path, GCancellable *cancellable,
                         GError **error);

/* The address that opens a level, counted from 0, in the page at @path. */
char *export_web_dup_uri(const char *path, guint index);
