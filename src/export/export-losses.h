/* What writing a picture or a web game would lose. A writer names the losses of the formats. */

#pragma once

#include <sokenban.h>

/* The losses of replacing the file at @path. @web_game is the pack to be written as one, or NULL. */
GStrv export_list_losses(const char *path, const SkbPack *web_game);
