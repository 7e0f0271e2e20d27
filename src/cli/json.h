/* Output for programs: always UTF-8, never translated. */

#pragma once

#include "common/glyph-layer.h"

#include <json-glib/json-glib.h>
#include <sokenban.h>

/* Prints an object as one line, and flushes it. */
void print_json(JsonObject *object);

/* An object with the member "file". */
JsonObject *json_describe_file(const char *path);

/* The answer of a command that writes levels to a file. */
void print_json_written(const char *path, guint n_levels);

/* A pack's levels and a plan's steps can be too many to hold as JSON, so an object may end in
 * arrays that are printed item by item. @head holds its other members, at least one. */
typedef JsonObject *(*JsonItemFunc)(gconstpointer items, guint index);

void print_json_head(JsonObject *head);
void print_json_array(const char *name, gconstpointer items, guint n_items, JsonItemFunc make_item);
void print_json_numbers(const char *name, const GArray *numbers); /* of guint */
void print_json_cells(const char *name, const SkbPoint *cells, guint n_cells);
void print_json_end(void);

/* [x, y], or null for NULL. */
void set_json_cell(JsonObject *object, const char *name, const SkbPoint *cell);

/* The layer's rows, as the member "terrain", "goals", "pieces" or "channels". */
void set_json_layer(JsonObject *object, const SkbLevel *level, GlyphLayer layer);

/* As in "push-limit" for SKB_BLOCK_REASON_PUSH_LIMIT. */
const char *enum_get_nick(GType enum_type, int value);
