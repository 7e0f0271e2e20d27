/* A look as the web game gets it; src/player/script/sheet.js has its type. */

#pragma once

#include "render/skin.h"

#include <json-glib/json-glib.h>

JsonObject *web_look_describe(const Skin *skin);
