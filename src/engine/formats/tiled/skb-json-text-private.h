/* The text of Tiled's JSON, with what JSON-GLib lacks: limits, long lists of cells, and strictness. */

#pragma once

#include "formats/common/skb-reader-private.h"

#include <json-glib/json-glib.h>

/* In a string, a list of numbers after this mark is written as that list. It is no character. */
#define SKB_JSON_LIST_MARK "\xef\xbf\xbf"

/* @text is UTF-8. A member "data" that is a list of cells becomes a string of CSV. */
JsonNode *skb_json_parse_object(SkbReader *reader, SkbSpan text, GError **error);

char *skb_json_dup_text(JsonNode *value);
