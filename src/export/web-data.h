/* What the web game's script finds in its page; src/player/script/page.js has the types. */

#pragma once

#include "render/skin.h"

/* JSON that is safe inside a <script> element: the pack without its solutions, the colours, and the
 * translations of what @script says. */
char *web_data_build(const SkbPack *pack, const Skin *skin, const char *script, GError **error);
