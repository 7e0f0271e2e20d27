/* A pack of any size in one file.
 *
 * Where it can be, that is an ordinary XML pack. A pack whose XML would pass the limit of a file is
 * kept as several, with a zero byte between them. */

#pragma once

#include <sokenban-internal.h>

gboolean pack_parts_save(const SkbPack *pack, const char *path, GError **error);
SkbPack *pack_parts_load(const char *path, GError **error);
