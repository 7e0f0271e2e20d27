#pragma once

#include <json-glib/json-glib.h>
#include <sokenban.h>

/* Gives the page's data the boards, for the kit to read, and what the page must explain of them. */
gboolean web_boards_add(JsonObject *data, const SkbPack *pack, GError **error);
