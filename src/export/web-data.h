/* What the web game's script finds in its page; src/player/script/page.js has the types. */

#pragma once

#include "export/pack-sounds.h"
#include "render/skin.h"

typedef struct {
  const Skin *skin;         /* may be NULL */
  const PackSounds *sounds; /* may be NULL */
  gboolean is_release;      /* it records nothing */
} WebOptions;

/* JSON that is safe inside a <script> element: the pack without its solutions, the colours, and the
 * translations of what @script says. */
char *web_data_build(const SkbPack *pack, const WebOptions *options, const char *script,
                     GError **error);
