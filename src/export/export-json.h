#pragma once

#include <json-glib/json-glib.h>

/* @object on one line. The characters of @also_escaped, which only strings may have, are escaped. */
char *export_dup_json(JsonObject *object, const char *also_escaped);
